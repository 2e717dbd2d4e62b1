/**
 * Loops and indexes that miss their mark.
 * @module
 */
import ts from 'typescript';
import { say, type Phrase } from '../../../system/say';
import { isArray, nodesOf, targetOf } from '../design/rule';
import { hasOperator, ownNodes, textOf, type Slip } from './slip';

/** Whether an element is read. To write one past the end is a way to add it. */
function isRead(node: ts.Node): node is ts.ElementAccessExpression {
  return ts.isElementAccessExpression(node) && targetOf(node.parent) !== node;
}

/** `cards[cards.length]` and `cards[-1]`. */
export const outsideArray: Slip = (node, checker) => {
  if (!isRead(node)) return undefined;
  const [array, index] = [textOf(node.expression), textOf(node.argumentExpression)];
  if (index !== `${array}.length` && !/^-\d+$/.test(index)) return undefined;
  return isArray(checker.getTypeAtLocation(node.expression), checker)
    ? say(
        '{element} is outside the array, so it is undefined. The last element is {array}[{array}.length - 1].',
        { element: node.getText(), array },
      )
    : undefined;
};

/** A loop whose counter reaches `cards.length`, and is used as an index of `cards`. */
export const loopPastEnd: Slip = (node) => {
  if (!ts.isForStatement(node)) return undefined;
  const [start, condition] = [node.initializer, node.condition].map(textOf);
  const upTo = /^([\w$]+)(<=?)([^&|]+)\.length$/.exec(condition);
  const from = /^(?:let|var)([\w$]+)(?::number)?=([^,]+)\.length$/.exec(start);
  const [counter, array] = upTo ? [upTo[1], upTo[3]] : (from?.slice(1) ?? []);
  if (!counter) return undefined;
  const index = upTo?.[2] === '<' ? `${counter}+1` : counter;
  if (upTo && !/^[\w$]*(\+\+|\+=1)[\w$]*$/.test(textOf(node.incrementor))) return undefined;
  const body = nodesOf(node.statement);
  const read = body.find((one) => isRead(one) && textOf(one) === `${array}[${index}]`);
  // The body may look out for that pass by itself.
  const isGuarded = body.some(
    (one) =>
      hasOperator(one, '<', '<=', '>', '>=', '===', '!==', '??') &&
      /\.length|undefined|\?\?/.test(textOf(one)) &&
      textOf(one).includes(array),
  );
  return read && !isGuarded ? pastEnd(read.getText(), array) : undefined;
};

function pastEnd(element: string, array: string): Phrase {
  return say(
    'In one pass of this loop, {element} is past the end of the array, and so is undefined. The last index is {array}.length - 1.',
    { element, array },
  );
}

/** `for (const card in cards)`, where `card` is used as more than an index. */
export const indexForElement: Slip = (node, checker) => {
  if (!ts.isForInStatement(node) || !ts.isVariableDeclarationList(node.initializer))
    return undefined;
  if (!isArray(checker.getTypeAtLocation(node.expression), checker)) return undefined;
  const name = node.initializer.declarations[0].name.getText();
  const isIndex = ({ parent }: ts.Node): boolean =>
    (ts.isElementAccessExpression(parent) && parent.argumentExpression.getText() === name) ||
    /^(Number|parseInt)\(|^\+/.test(parent.getText());
  const uses = nodesOf(node.statement).filter((one) => ts.isIdentifier(one) && one.text === name);
  return uses.every(isIndex)
    ? undefined
    : say(
        "for...in gives {name} the indexes of the array, as text: '0', '1' and so on. For the elements, write for...of.",
        { name },
      );
};

/** A loop in which every way through the body ends with `return`. */
export const singlePass: Slip = (node) => {
  if (!ts.isIterationStatement(node, false) || !alwaysReturns(node.statement)) return undefined;
  return ownNodes(node.statement).some(ts.isContinueStatement)
    ? undefined
    : say(
        'This loop never gets a second pass, because every way through it ends with return. A return that needs all the passes belongs after the loop.',
      );
};

function alwaysReturns(node: ts.Statement | undefined): boolean {
  if (!node) return false;
  if (ts.isBlock(node)) return node.statements.some(alwaysReturns);
  if (!ts.isIfStatement(node)) return ts.isReturnStatement(node);
  return alwaysReturns(node.thenStatement) && alwaysReturns(node.elseStatement);
}

/** `total = points;` in each pass of a loop that never reads `total`, and does not end early. */
export const lastPassOnly: Slip = (node) => {
  if (!hasOperator(node, '=') || !ts.isIdentifier(node.left)) return undefined;
  const statement = node.parent;
  const loop = ts.isBlock(statement.parent) ? statement.parent.parent : statement.parent;
  if (!ts.isExpressionStatement(statement)) return undefined;
  if (!ts.isForStatement(loop) && !ts.isForOfStatement(loop)) return undefined;
  const name = node.left.text;
  const inLoop = nodesOf(loop);
  const isNamedAgain = inLoop.some(
    (one) => one !== node.left && ts.isIdentifier(one) && one.text === name,
  );
  // A variable from outside the function may be read by whatever the loop calls.
  const isLocal = ownNodes(ts.findAncestor(loop, ts.isFunctionLike) ?? loop).some(
    (one) => ts.isVariableDeclaration(one) && textOf(one.name) === name,
  );
  return !isLocal || isNamedAgain || inLoop.some(leaves)
    ? undefined
    : say(
        'Each pass gives {name} a new value and forgets the old one, so only the last pass counts.',
        { name },
      );
};

function leaves(node: ts.Node): boolean {
  return (
    ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node) || ts.isThrowStatement(node)
  );
}

/** `for (...); { ... }`, and the same after `if` and `while`. */
export const emptyBody: Slip = (node) => {
  const body = ts.isIfStatement(node)
    ? node.thenStatement
    : ts.isIterationStatement(node, false) && node.statement;
  if (!body || !ts.isEmptyStatement(body)) return undefined;
  const next = node.getSourceFile().text.slice(node.end, node.end + 100);
  return /^\s*\{/.test(next)
    ? say(
        'The semicolon after the round brackets ends this statement. The braces that follow are not a part of it.',
      )
    : undefined;
};

/** A `case` that does some work, and then runs on into the next. */
export const missingBreak: Slip = (node) => {
  if (!ts.isCaseClause(node) || node.parent.clauses.at(-1) === node) return undefined;
  return node.statements.length === 0 || ownNodes(node).some(leaves)
    ? undefined
    : say('This case has no break, so the code of the next case runs too.');
};
