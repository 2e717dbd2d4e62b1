/**
 * Conditions that do not ask what they seem to ask.
 * @module
 */
import ts from 'typescript';
import { say } from '../../../system/say';
import { bare } from '../design/rule';
import { EQUALITY, hasOperator, isCondition, isThrownAway, textOf, type Slip } from './slip';

/** `if (round = 1)`. */
export const assignsInCondition: Slip = (node) => {
  if (!hasOperator(node, '=') || !isCondition(node)) return undefined;
  // `while ((card = pile.pop()))` is how people say that they mean it.
  const isMeant = ts.isParenthesizedExpression(node.parent) && ts.isCallExpression(node.right);
  return isMeant
    ? undefined
    : say(
        'A single = gives a new value, and compares nothing. To compare in a condition, write ===.',
      );
};

/** `suit === 'S' || 'C'`. */
export const halfComparison: Slip = (node, checker) => {
  if (!hasOperator(node, '||', '&&')) return undefined;
  const left = bare(node.left);
  const first = hasOperator(left, '||', '&&') ? bare(left.right) : left;
  if (!hasOperator(first, ...EQUALITY)) return undefined;
  const type = checker.getTypeAtLocation(node.right);
  // `isLast === true && 'the last'` picks a value. A slip's constant could take the other's place.
  const compared = checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(first.right));
  if (!type.isLiteral() || checker.getBaseTypeOfLiteralType(type) !== compared) return undefined;
  if (hasOperator(node, '&&') && !isCondition(node)) return undefined;
  const value = node.right.getText();
  const whole = `${first.left.getText()} ${first.operatorToken.getText()} ${value}`;
  return say(
    '{value} stands alone here, and is compared with nothing. Each side needs its own comparison: {whole}.',
    { value, whole },
  );
};

/** `card !== 'JS' || card !== 'JH'`, and `card === 'JS' && card === 'JH'`. */
export const settledCondition: Slip = (node, checker) => {
  if (!hasOperator(node, '||', '&&')) return undefined;
  const isOr = hasOperator(node, '||') as boolean;
  const signs = isOr ? ['!==', '!='] : ['===', '=='];
  const [a, b] = [bare(node.left), bare(node.right)];
  if (!hasOperator(a, ...signs) || !hasOperator(b, ...signs)) return undefined;
  const [one, other] = [a, b].map(({ right }) => checker.getTypeAtLocation(right));
  const name = a.left.getText();
  if (name !== b.left.getText() || (ts.isCallExpression(a.left) && a.left.arguments.length === 0))
    return undefined;
  if (!one.isLiteral() || !other.isLiteral() || one.value === other.value) return undefined;
  return isOr
    ? say(
        'This is always true, because {name} cannot be both values at once. "Neither of them" is written with &&.',
        { name },
      )
    : say(
        'This is never true, because {name} cannot be both values at once. "One of them" is written with ||.',
        { name },
      );
};

/** `1 <= key <= 4`. */
export const chainedComparison: Slip = (node) =>
  hasOperator(node, '<', '<=', '>', '>=') && hasOperator(node.left, '<', '<=', '>', '>=')
    ? say(
        'Comparisons cannot be chained. Write two, and join them with &&, as in 1 <= n && n <= 4.',
      )
    : undefined;

/** `score === 0;` as a statement. */
export const lostComparison: Slip = (node) =>
  hasOperator(node, '===', '==') && isThrownAway(node)
    ? say(
        'This line compares two values and does nothing with the answer. A single = gives a new value, and return gives a result back.',
      )
    : undefined;

/** An `if` and its `else`, or the two sides of a `? :`, with the same code. */
export const sameBranches: Slip = (node) => {
  const [one, other] = ts.isIfStatement(node)
    ? [node.thenStatement, node.elseStatement]
    : ts.isConditionalExpression(node)
      ? [node.whenTrue, node.whenFalse]
      : [];
  return other && one?.getText() === other.getText() && !/^\{(\/\/.*)?\}$/.test(textOf(other))
    ? say('Both branches have the same code, so this condition changes nothing.')
    : undefined;
};
