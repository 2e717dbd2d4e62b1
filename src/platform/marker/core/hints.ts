/**
 * The advice that fits what happened in a test.
 * @module
 */
import type { Row } from '../../assignment/assignment';
import { fromAssignment, joined, say, type Phrase } from '../../system/say';
import type { Fault } from './build';
import type { Cause } from './causes';
import type { Explanation, Problem } from './marks';
import { meaningOfError } from './matlabErrors';

/** What to look at in a loop that does not end. */
export const FOR_LOOP = say(
  'Look at the condition of the loop. Something inside the loop must change it, so that the loop can end.',
);
/** For a check that lacks its second half. */
export const EXPECT_ALONE = say(
  'expect(…) alone checks nothing. Say what the value must be, as in expect(score).toBe(3).',
);
/** What an engine says of calls without end. */
export const OVERFLOW = /Maximum call stack|too much recursion/;
/** What that means. */
export const ENDLESS_CALLS = say('A function calls itself without end.');
/** What to look at then. */
export const FOR_RECURSION = say(
  'Check that the function does not call itself by mistake. If it must, it needs a case in which it stops.',
);
const FOR_NO_RESULT = say(
  'The function must give its result back in every case. Check its first line, and each place where it ends.',
);
const FOR_ASKING = say(
  'Your code asks more often than it should. The mistake may lie earlier, in the values that decide whether to ask again.',
);

const FOR_CAUSES = {
  'endless-recursion': FOR_RECURSION,
  'endless-loop': FOR_LOOP,
  'endless-screen': FOR_LOOP,
  'no-more-answers': FOR_ASKING,
  'too-many-questions': FOR_ASKING,
  'unknown-name': say('Check the spelling of the name, and its capital letters.'),
  'no-value': say(
    'Give the variable a value before it is used, in every branch of the code. If it is a parameter, check that the call passes all the arguments.',
  ),
  'no-result': FOR_NO_RESULT,
  'no-struct': FOR_NO_RESULT,
  'missing-method': undefined,
  'bad-index': say(
    'Here an index was not a whole number from 1 to the length of the vector. The mistake may lie earlier, where the index or the vector got its value: print them both.',
  ),
  'undefined-value': say(
    'Find where the undefined value comes from: print the values with console.log. An index outside an array gives undefined, and so do an empty array and a function with no return.',
  ),
} satisfies Record<Cause['kind'], Phrase | undefined>;

/** By the words of JavaScript's engines and of Octave. The first that fits. */
const FOR_ERRORS: readonly (readonly [RegExp, Phrase])[] = [
  [
    /is not defined/,
    say(
      'Nothing of this name exists at this line. A name must be declared or imported, and a field or a method needs this and a dot before it.',
    ),
  ],
  [/before initialization/, say('The name is used before the line that declares it has run.')],
  [
    /Assignment to constant/,
    say('A const cannot get a new value. If it must change, declare it with let.'),
  ],
  [/called with too many outputs/, FOR_NO_RESULT],
  [/subscripts must be|out of bound\b/, FOR_CAUSES['bad-index']],
  [
    /is not a (function|constructor)|invalid use of undefined value/,
    say(
      'Check the spelling of the name, and that the value before the dot is what you think it is.',
    ),
  ],
  [/\bundefined\b/, FOR_CAUSES['undefined-value']],
];

const FOR_OTHER_CRASHES = say(
  'The code stopped with an error. Start from the position above, and work out by hand which values reach this line.',
);

/** The advice for code that crashed or passed a limit. */
export function hintForFault({ kind, cause, message, line }: Fault): Phrase | undefined {
  if (cause) return FOR_CAUSES[cause.kind];
  if (kind !== 'crash') return undefined;
  const text = typeof message === 'string' ? message : '';
  const known = FOR_ERRORS.find(([words]) => words.test(text))?.[1] ?? meaningOfError(text);
  if (known) return known;
  return line ? FOR_OTHER_CRASHES : undefined;
}

/** What is known of the code that a failed test ran. */
export interface Complaints {
  readonly typeErrors: readonly Problem[];
  /** A warning in a function that the test ran, with the name of that function. */
  readonly warning?: Problem & { readonly name: string };
}

/**
 * The hint of a failed test. Code that stopped gets the plain words of a problem on that line, if
 * there is one, and otherwise hears of a warning on its way. A wrong result shows no cause, so it
 * gets the rubric's rule.
 */
export function hintFor(
  name: string,
  { kind, file, line, hint }: Explanation,
  row: Row | undefined,
  { typeErrors, warning }: Complaints,
): Pick<Explanation, 'hint' | 'isRule'> {
  if (kind) {
    const here = typeErrors.find((one) => one.file === file && one.line === line && one.hint);
    if (kind === 'crash' && here) return { hint: here.hint };
    if (!warning || (kind !== 'crash' && kind !== 'limit')) return { hint };
    const met = say('This test ran {name}, which has a warning on line {line}: {warning}', {
      name: warning.name,
      line: warning.line,
      warning: warning.message,
    });
    return { hint: hint ? joined([hint, met]) : met };
  }
  if (hint) return { hint };
  const rule = row && Object.hasOwn(row.hints, name) ? row.hints[name] : row?.hint;
  return rule ? { hint: fromAssignment(rule), isRule: true } : {};
}

/** The warning for a call whose result is thrown away, in any language. */
export function lostResult(name: string): Phrase {
  return say(
    '{name} returns a new value, and this line does not keep it. Assign the result to a variable.',
    { name },
  );
}
