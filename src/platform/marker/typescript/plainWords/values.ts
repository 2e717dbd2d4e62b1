/**
 * Plain words for a value of the wrong type. Each type is the compiler's text for it.
 * @module
 */
import ts from 'typescript';
import { joined, say, type Phrase } from '../../../system/say';
import { targetOf } from '../design/rule';

/** For the result of a function that has none. */
export const NO_RESULT = say(
  'This uses the result of a function that gives nothing back: its result type is void.',
);

/** For a function that is named, and not called. */
export const NOT_CALLED = say(
  'A function stands here where its result is needed. To call a function or a method, write round brackets () after its name.',
);

const TEXT_AS_NUMBER = say(
  "Text and a number are mixed here. The text '7' is not the number 7. Number(text) turns digits into a number.",
);

/** The methods that take any number of elements. */
const TAKES_MANY = /\.(push|unshift|splice|max|min)$/;

const isAbsence = (type: string): boolean => type === 'undefined' || type === 'null';
const isFunction = (type: string): boolean => /^(<.*>)?\(.*\) => /.test(type);
const isText = (type: string): boolean => /^(string|"[^"]*")$/.test(type);
const isNumber = (type: string): boolean => /^(number|-?[\d.]+)$/.test(type);

/** For a value that may be one of these: `undefined` or `null`. */
export function mayBeAbsent(...absent: string[]): Phrase {
  return say('A value here may be {absent}. Check for that case before you use the value.', {
    absent: joined(absent, say(' or ')),
  });
}

/** If a function is `wanted`, and what is `given` is none. */
export function forMissingFunction(given: string, wanted: string): Phrase | undefined {
  if (!isFunction(wanted) || isFunction(given)) return undefined;
  return say(
    'A function is needed here, but this is a value of type {given}. Begin with a parameter and an arrow, as in (card) => ..., or write the name of a function with no brackets after it.',
    { given },
  );
}

/** A value of type `given` stands where `wanted` is needed. */
export function forMisfit(given: string, wanted: string, node: ts.Node): Phrase {
  if (ts.isReturnStatement(node) && !node.expression)
    return say('This return gives nothing back. The result must follow it, on the same line.');
  if (isFunction(given) && !isFunction(wanted)) return NOT_CALLED;
  if (given === 'void') return NO_RESULT;
  if (isText(given) && wanted === 'number') return TEXT_AS_NUMBER;
  const [kinds, allowed] = [given, wanted].map((type) => type.split(' | '));
  const others = kinds.filter((kind) => !allowed.includes(kind));
  if (others.length > 0 && others.length < kinds.length && !/[{(<]/.test(given + wanted))
    return others.every(isAbsence) ? mayBeAbsent(...others) : forWiderUnion(others);
  if (given === `${wanted} | undefined`) return mayBeAbsent('undefined');
  if (given === `(${wanted.slice(0, -2)} | undefined)[]`)
    return say(
      'An element of this array may be undefined. Give that case a value of its own, with ?? or with an if.',
    );
  if (given === `${wanted}[]`) return forWholeArray(node);
  if (wanted === `${given}[]`) return say('One element stands here where an array is needed.');
  return (
    forMissingFunction(given, wanted) ??
    say('This gives a value of type {given}, but the type {wanted} is needed here.', {
      given,
      wanted,
    })
  );
}

function forWiderUnion(others: readonly string[]): Phrase {
  return say(
    'This value may be {others}, which does not fit here. Keep the value in a const, and rule that case out with an if before you use it.',
    { others: joined(others, say(' or ')) },
  );
}

/** `node` is where the array's expression begins. */
function forWholeArray(node: ts.Node): Phrase {
  const whole = say('A whole array stands here where one element is needed.');
  const around = ts.findAncestor(node, (one) => one.getStart() < node.getStart()) ?? node;
  const call = ts.findAncestor(around, ts.isCallExpression);
  const canSpread =
    ts.isArrayLiteralExpression(around) ||
    (call === around && TAKES_MANY.test(call.expression.getText()));
  return canSpread
    ? joined([whole, say('To give all its elements, write three dots (...) before it.')])
    : whole;
}

/** The operator `sign` stands between values of these two types. */
export function forComparison(sign: string, types: readonly string[]): Phrase | undefined {
  const [left, right] = types;
  if (types.some(isFunction)) return NOT_CALLED;
  if (types.includes('void')) return NO_RESULT;
  if (types.some(isText) && types.some(isNumber)) return TEXT_AS_NUMBER;
  return sign === '==='
    ? say(
        'Here one side has the type {left} and the other has the type {right}, so they are never equal.',
        { left, right },
      )
    : say('{sign} cannot be used between a value of type {left} and one of type {right}.', {
        sign,
        left,
        right,
      });
}

/** `text` is one side of an arithmetic operator, and is no number. */
export function forArithmetic(text: string): Phrase {
  return say(
    'Arithmetic needs numbers, and {text} is not a number. Text that holds digits needs Number(text), and a function needs () to give its result.',
    { text },
  );
}

/** A value of `type` is asked for a member that it lacks. Of a union, one kind may lack it. */
export function forMember(
  name: string,
  type: string,
  node: ts.Node,
  isUnion: boolean,
): Phrase | undefined {
  if (isFunction(type)) return NOT_CALLED;
  if (type === 'void') return NO_RESULT;
  // The compiler thinks that such a line cannot be reached, and the reason lies elsewhere.
  if (type === 'never') return undefined;
  if (isUnion) {
    return say(
      'A value of type {type} is one of several kinds, and not every kind has {name}. If the name is right, keep the value in a const, and rule out the other kinds with an if before you use {name}.',
      { type, name },
    );
  }
  const { parent } = node;
  const isOwn = ts.isPropertyAccessExpression(parent) && parent.expression.getText() === 'this';
  const parameters = ts.findAncestor(node, ts.isMethodDeclaration)?.parameters ?? [];
  const isRead = isOwn && targetOf(parent.parent) !== parent;
  if (isRead && parameters.some((one) => one.name.getText() === name))
    return say(
      '{name} is a parameter here, and not a field. To use the parameter, write it without this and the dot.',
      { name },
    );
  return isOwn
    ? say(
        'This class has no field or method {name}. Only what the class declares can follow this and a dot.',
        { name },
      )
    : say('The value before the dot has the type {type}, which has no {name}.', { type, name });
}

/** `message` is the compiler's, such as "Expected 1-2 arguments, but got 3." */
export function forArgumentCount(message: string): Phrase {
  const [count = '', given = ''] = message.match(/[\d-]+/g) ?? [];
  const wanted = message.includes('at least') ? say('{count} or more', { count }) : count;
  return say(
    'The number of arguments in this call is {given}, but it must be {wanted}. Compare it with the first line of the function that it calls.',
    { given, wanted },
  );
}
