/**
 * What to say of each of the compiler's commonest errors.
 * @module
 */
import type ts from 'typescript';
import { say, type Phrase } from '../../../system/say';
import type { Sources } from '../../core/marks';
import { forClassMember, forMissingThis, forSuperCall } from './members';
import { forNearMember, forUnknownFile, forUnknownName } from './names';
import { forInvalid } from './syntax';
import {
  forArgumentCount,
  forArithmetic,
  forComparison,
  forMember,
  forMisfit,
  forMissingFunction,
  mayBeAbsent,
  NO_RESULT,
  NOT_CALLED,
} from './values';

/** What is known of an error. */
export interface Facts {
  /** The first line of the compiler's message. */
  readonly message: string;
  /** What the compiler's message has in quotes: names and types. */
  readonly quoted: readonly string[];
  /** The same for each further line, in which the compiler gives its reasons. */
  readonly reasons: readonly (readonly string[])[];
  /** The innermost node at the error's start, and the text that the error is about. */
  readonly node: ts.Node;
  readonly text: string;
  readonly project: Sources;
}

type Explainer = Phrase | ((facts: Facts) => Phrase | undefined);

/** By the compiler's codes. */
export const EXPLAINERS: readonly (readonly [codes: readonly number[], Explainer])[] = [
  [
    [2355, 2378],
    say(
      'This function must give a result back, but it has no return of its own. To work a value out is not enough: write return before it.',
    ),
  ],
  [
    [2366],
    say(
      'This function can reach its end without a return. It must give a result back in every case.',
    ),
  ],
  [
    [1313],
    say(
      'The semicolon after the round brackets ends this if. What follows it runs whatever the condition is. Remove that semicolon.',
    ),
  ],
  [[1345], NO_RESULT],
  [[2304, 18004], ({ node, project }) => forUnknownName(node, project)],
  [[2552], ({ node, project, quoted }) => forUnknownName(node, project, quoted[1])],
  [[2663], ({ text }) => forMissingThis(text)],
  [[2662], ({ node, project, quoted }) => forClassMember(node, quoted[1], project)],
  [[2337], ({ node }) => forSuperCall(node)],
  [[2551, 2561], ({ quoted: [name, , other] }) => forNearMember(name, other)],
  [
    [2339],
    ({ quoted: [name, type], node, reasons }) => forMember(name, type, node, reasons.length > 0),
  ],
  [
    [2341, 2445],
    ({ quoted: [name, owner] }) =>
      say(
        '{name} is for use inside the class {owner}. From outside, use one of its public methods.',
        { name, owner },
      ),
  ],
  [
    [2305, 2459, 2724],
    ({ text: name }) =>
      say(
        'That file does not export {name}. The name must be spelt as it is there, and have export before it.',
        { name },
      ),
  ],
  [[2307], ({ text, project }) => forUnknownFile(text, project)],
  [
    [2377, 17009],
    say(
      'In a class that extends another, the constructor must call super(...) before it uses this.',
    ),
  ],
  [
    [2588],
    ({ text: name }) =>
      say(
        '{name} is a const, so it cannot get a new value. If it must change, declare it with let.',
        { name },
      ),
  ],
  [
    [2540],
    ({ quoted: [name] }) =>
      say('{name} can be read, but it cannot get a new value here.', { name }),
  ],
  [
    [2300, 2451],
    ({ text: name }) =>
      say(
        '{name} is declared twice. To give a variable a new value, write no let or const before it.',
        { name },
      ),
  ],
  [
    [2448],
    ({ text: name }) =>
      say(
        '{name} is used before its let or const has run. Inside the same braces, that declaration hides any other {name}.',
        { name },
      ),
  ],
  [
    [7022],
    ({ text: name }) =>
      say(
        'The first value of {name} is worked out from {name} itself, so its type cannot be known.',
        { name },
      ),
  ],
  [
    [2454],
    ({ text: name }) =>
      say(
        '{name} may have no value yet when this line runs. Give it a first value where you declare it.',
        { name },
      ),
  ],
  [
    [2564],
    ({ text: name }) =>
      say(
        'The field {name} may never get a value. Give it one where you declare it, or write this.{name} = ... in the constructor.',
        { name },
      ),
  ],
  [[2532, 2722, 18048], mayBeAbsent('undefined')],
  [[2531, 2721, 18047], mayBeAbsent('null')],
  [[2533, 2723, 18049], mayBeAbsent('undefined', 'null')],
  [[2769], ({ reasons: [, [given = '', wanted = ''] = []] }) => forMissingFunction(given, wanted)],
  [[1127], ({ text }) => forInvalid([...text][0])],
  [
    [1117],
    ({ text: name }) => say('This object has the field {name} twice. Keep only one.', { name }),
  ],
  [
    [2783],
    ({ quoted: [name] }) =>
      say(
        'The three dots that follow bring their own {name}, which replaces this one. Put the part with the three dots first, and {name} after it.',
        { name },
      ),
  ],
  [[2322, 2345], ({ quoted: [given, wanted], node }) => forMisfit(given, wanted, node)],
  [[2362, 2363], ({ text }) => forArithmetic(text)],
  [[2365], ({ quoted: [sign, ...types] }) => forComparison(sign, types)],
  [[2367], ({ quoted }) => forComparison('===', quoted)],
  [
    [2839],
    say(
      'Two arrays or objects are equal only if they are one and the same. For an empty array, ask whether its length is 0.',
    ),
  ],
  [[2774], NOT_CALLED],
  [
    [2349, 6234],
    say('What stands before these round brackets is not a function, so it cannot be called.'),
  ],
  [[2348], say('To make an object of a class, write new before the name of the class.')],
  [[2554, 2555], ({ message }) => forArgumentCount(message)],
  [
    [7006],
    ({ text: name }) =>
      say('The parameter {name} needs a type. Write a colon and the type after its name.', {
        name,
      }),
  ],
];
