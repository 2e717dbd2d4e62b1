import ts from 'typescript';
import type { Phrase } from '../../../system/say';

/** Looks at one node, and says what is wrong with it if it is a certain kind of slip. */
export type Slip = (node: ts.Node, checker: ts.TypeChecker) => Phrase | undefined;

/** A node's code without its spaces, for comparing. */
export const textOf = (node?: ts.Node): string => node?.getText().replace(/\s/g, '') ?? '';

/** Whether a node has one of these operators between its two sides. */
export function hasOperator(node: ts.Node, ...signs: string[]): node is ts.BinaryExpression {
  return (
    ts.isBinaryExpression(node) && signs.includes(ts.tokenToString(node.operatorToken.kind) ?? '')
  );
}

/** The operators that ask whether two values are equal, or are not. */
export const EQUALITY = ['===', '!==', '==', '!='];

/** Whether only the truth of a node's value is used, as it is in an `if`. */
export function isCondition(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent)) return isCondition(parent);
  if (ts.isPrefixUnaryExpression(parent)) return parent.operator === ts.SyntaxKind.ExclamationToken;
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent))
    return parent.condition === node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  if (ts.isArrowFunction(parent) && ts.isCallExpression(parent.parent))
    return (
      parent.body === node &&
      /\.(filter|find\w*|some|every)$/.test(parent.parent.expression.getText())
    );
  return hasOperator(parent, '&&', '||') && isCondition(parent);
}

/** Whether a node's value is thrown away. At the top of a listing it is not: it is shown. */
export function isThrownAway({ parent }: ts.Node): boolean {
  return ts.isExpressionStatement(parent) && !ts.isSourceFile(parent.parent);
}

/** The nodes of a function's own code under `root`, less those of the functions inside it. */
export function ownNodes(root: ts.Node): ts.Node[] {
  const nodes = [root];
  for (const node of nodes)
    ts.forEachChild(node, (child) => void (ts.isFunctionLike(child) || nodes.push(child)));
  return nodes;
}
