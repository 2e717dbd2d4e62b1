/**
 * A value that goes to another variable than the one that was meant.
 * @module
 */
import ts from 'typescript';
import { say } from '../../../system/say';
import { lineOf, nodesOf, targetOf } from '../design/rule';
import { hasOperator, isThrownAway, textOf, type Slip } from './slip';

/** A second `let`, inside braces. It is a slip if its value is never used, or the outer `let` never changes. */
export const hiddenVariable: Slip = (node, checker) => {
  if (!ts.isVariableDeclaration(node) || !ts.isIdentifier(node.name)) return undefined;
  const statement = node.parent.parent;
  if (!ts.isVariableStatement(statement) || ts.isSourceFile(statement.parent)) return undefined;
  const owner = statement.parent.parent;
  const outside = ts.isFunctionLike(owner) ? owner.parent : owner;
  const name = node.name.text;
  const outer = checker.resolveName(name, outside, ts.SymbolFlags.Variable, true)?.valueDeclaration;
  if (!outer || outer === node || outer.getSourceFile() !== node.getSourceFile()) return undefined;
  const uses = usesOf(outer, name, checker);
  const isLet = (ts.getCombinedNodeFlags(outer) & ts.NodeFlags.Let) !== 0;
  const staysAsItWas =
    isLet &&
    !ts.isFunctionLike(owner) &&
    !uses.some(isWritten) &&
    uses.some(({ pos }) => pos > node.end);
  if (!staysAsItWas && !usesOf(node, name, checker).every(isWritten)) return undefined;
  return say(
    'This declares a second {name}, which hides the one on line {line}. That one does not change. To change it, write no let or const here.',
    { name, line: lineOf(outer) },
  );
};

/** `score = score` in a constructor, or `const score = 0` in a method, where `this.score` is a field. */
export const missingThis: Slip = (node, checker) => {
  const target = hasOperator(node, '=')
    ? node.left
    : ts.isVariableDeclaration(node) && node.initializer && node.name;
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  if (!target || !ts.isIdentifier(target) || !owner) return undefined;
  const name = target.text;
  const field = checker.getTypeAtLocation(owner).getProperty(name);
  const local = checker.getSymbolAtLocation(target)?.valueDeclaration;
  if (!field || !(field.flags & ts.SymbolFlags.Property) || !local) return undefined;
  const method = ts.findAncestor(node, ts.isFunctionLike);
  if (ts.findAncestor(local, ts.isFunctionLike) !== method) return undefined;
  // In a loop, a line above this one runs after it too.
  const loop = nodesOf(method ?? node).find(
    (one) => ts.isIterationStatement(one, false) && one.pos <= node.pos && node.end <= one.end,
  );
  const isUsed = usesOf(local, name, checker).some(
    (use) => use.pos >= (loop?.pos ?? node.end) && !isWritten(use),
  );
  return isUsed
    ? undefined
    : say(
        'This gives a value to the local {name}, which nothing reads afterwards. The field of the object is this.{name}.',
        { name },
      );
};

/** A function's own variable that nothing reads, or a parameter that is only changed. */
export const unreadVariable: Slip = (node, checker) => {
  if (!ts.isVariableDeclaration(node) && !ts.isParameter(node)) return undefined;
  const owner = ts.findAncestor(node, ts.isFunctionLike);
  if (!owner || !ts.isIdentifier(node.name) || node.name.text.startsWith('_')) return undefined;
  const name = node.name.text;
  const uses = usesOf(node, name, checker);
  const hasValue = uses.length > 0 || (ts.isVariableDeclaration(node) && node.initializer);
  // `count++` gives a value too, where it is not a statement by itself.
  const isLost = (use: ts.Node): boolean => isWritten(use) && isThrownAway(use.parent);
  if (!hasValue || !uses.every(isLost)) return undefined;
  // A function that is not finished has a use for it to come.
  if (/\bTODO\b/.test(owner.getText())) return undefined;
  return say('{name} gets a value, but nothing reads it.', { name });
};

/** `a = b; b = a;`. */
export const lostInSwap: Slip = (node) => {
  if (!hasOperator(node, '=') || !ts.isBlock(node.parent.parent)) return undefined;
  const { statements } = node.parent.parent;
  const before = statements[statements.indexOf(node.parent as ts.Statement) - 1];
  const first = before && ts.isExpressionStatement(before) ? before.expression : undefined;
  if (!first || !hasOperator(first, '=')) return undefined;
  return textOf(first.left) === textOf(node.right) && textOf(first.right) === textOf(node.left)
    ? say(
        'The line before has already changed {name}, so this line changes nothing. To swap two values, keep the first in a variable, and use that here.',
        { name: node.right.getText() },
      )
    : undefined;
};

function isWritten(use: ts.Node): boolean {
  // In `[a, b] = [b, a]`, the target is the whole array.
  const target = ts.isArrayLiteralExpression(use.parent) ? use.parent : use;
  return targetOf(target.parent) === target;
}

/** Each place that names a variable, apart from its declaration. */
function usesOf(declaration: ts.Node, name: string, checker: ts.TypeChecker): ts.Node[] {
  const scope = ts.findAncestor(declaration, ts.isFunctionLike) ?? declaration.getSourceFile();
  return nodesOf(scope).filter((node) => {
    if (!ts.isIdentifier(node) || node.text !== name) return false;
    if (ts.getNameOfDeclaration(declaration as ts.Declaration) === node) return false;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    return symbol?.valueDeclaration === declaration;
  });
}
