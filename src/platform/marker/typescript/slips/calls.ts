/**
 * Functions that are not called, and results that are lost or misread.
 * @module
 */
import ts from 'typescript';
import { say } from '../../../system/say';
import { EXPECT_ALONE, lostResult } from '../../core/hints';
import { bare, memberOf, nodesOf, targetOf } from '../design/rule';
import {
  EQUALITY,
  hasOperator,
  isCondition,
  isThrownAway,
  ownNodes,
  textOf,
  type Slip,
} from './slip';

/** The language's own methods that change nothing, and are called only for their result. */
const ONLY_GIVE =
  /^(slice|concat|filter|to(Sorted|Reversed|Spliced|UpperCase|LowerCase)|trim|replace(All)?)$/;

const CALLABLE = ts.SymbolFlags.Method | ts.SymbolFlags.Function | ts.SymbolFlags.Alias;

/** `this.shuffle;`, `if (!pile.isEmpty)`, `pile.cards.length` or `${card.name}`, of a method. */
export const uncalled: Slip = (node, checker) => {
  if (!ts.isIdentifier(node) && !ts.isPropertyAccessExpression(node)) return undefined;
  const { parent } = node;
  const isForResult =
    ts.isExpressionStatement(parent) ||
    ts.isTemplateSpan(parent) ||
    hasOperator(parent, '+') ||
    (ts.isPropertyAccessExpression(parent) &&
      parent.expression === node &&
      parent.name.text === 'length') ||
    isCondition(node);
  const flags = isForResult ? (checker.getSymbolAtLocation(node)?.flags ?? 0) : 0;
  // A method that is optional is rightly asked for before it is called.
  if (!(flags & CALLABLE) || flags & ts.SymbolFlags.Optional) return undefined;
  if (checker.getTypeAtLocation(node).getCallSignatures().length === 0) return undefined;
  return say(
    '{name} is named here, but it is not called. To call it, write round brackets () after it.',
    { name: node.getText() },
  );
};

/** `play(game);` where `game = play(game);` is needed, and `cards.slice(1);`. */
export const resultNotKept: Slip = (node, checker) => {
  if (!ts.isCallExpression(node) || !ts.isExpressionStatement(node.parent)) return undefined;
  const { expression } = node;
  if (ts.isIdentifier(expression))
    return givesChangedCopy(node, checker) ? lostResult(expression.text) : undefined;
  const name = memberOf(expression)?.name ?? '';
  const declared =
    ONLY_GIVE.test(name) && isThrownAway(node) && checker.getResolvedSignature(node)?.declaration;
  return declared && declared.getSourceFile().isDeclarationFile ? lostResult(name) : undefined;
};

/** `Math.floor(random()) * 52`. */
export const flooredTooSoon: Slip = (node) =>
  ts.isCallExpression(node) &&
  memberOf(node.expression)?.name === 'floor' &&
  /^Math\.floor\((Math\.|this\.)?random\(\)\)$/.test(textOf(node))
    ? say(
        'This is always 0, because a random number is less than 1. Multiply inside the brackets of Math.floor.',
      )
    : undefined;

/** `move(to, from)`, where the function is `move(from, to)`. */
export const swappedArguments: Slip = (node, checker) => {
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return undefined;
  const given = (node.arguments ?? []).map((one) => memberOf(one)?.name ?? one.getText());
  // Names such as `a` and `b` mean nothing, and a function may rightly call itself so.
  if (given.filter((name) => /^\w{2,}$/.test(name)).length < 2) return undefined;
  const declared = checker.getResolvedSignature(node)?.declaration;
  if (!declared || ts.findAncestor(node, (one) => one === declared)) return undefined;
  const taken = declared.parameters.map((one) => one.name?.getText() ?? '');
  const at = given.findIndex(
    (name, i) => taken.indexOf(name) > i && given[taken.indexOf(name)] === taken[i],
  );
  if (at < 0) return undefined;
  // Code that asks both ways round means it.
  const isAskedTwice = nodesOf(ts.findAncestor(node, ts.isFunctionLike) ?? node).some(
    (one) =>
      one !== node &&
      ts.isCallExpression(one) &&
      textOf(one.expression) === textOf(node.expression),
  );
  return isAskedTwice
    ? undefined
    : say('{name} takes {first} before {second}. This call gives them the other way round.', {
        name: node.expression.getText(),
        first: taken[at],
        second: given[at],
      });
};

/** The array that a call gives, used as one value. */
export const wholeArray: Slip = (node, checker) => {
  if (!ts.isCallExpression(node)) return undefined;
  const { parent } = node;
  const isArray = (one: ts.Node): boolean => checker.isArrayType(checker.getTypeAtLocation(one));
  if (hasOperator(parent, ...EQUALITY) && isArray(parent.left) && isArray(parent.right)) {
    return say(
      'This compares two whole arrays, and not their elements. Compare one element with another.',
    );
  }
  return (isCondition(node) || isBesideBoolean(node, checker)) && isArray(node)
    ? say(
        'This gives an array, and an array always counts as true. Ask about its elements or its length.',
      )
    : undefined;
};

/** `createPiece(kind, colour)` where `createPiece({ kind, colour })` is needed. */
export const fieldsAsArguments: Slip = (node, checker) => {
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return undefined;
  const count = node.arguments?.length ?? 0;
  const parameters = (count > 1 && checker.getResolvedSignature(node)?.parameters) || [];
  const type = parameters.length === 1 && checker.getTypeOfSymbol(parameters[0]);
  if (!type || !(type.flags & ts.TypeFlags.Object) || type.isClass()) return undefined;
  const fields = type.getProperties();
  if (fields.length < count || fields.some(({ flags }) => flags & ts.SymbolFlags.Method))
    return undefined;
  const name = node.expression.getText();
  return say(
    '{name} takes one argument, an object, and this call gives it {count}. Put the values in braces, each after its name: {example}',
    { name, count, example: `${name}({ ${fields.map((one) => `${one.name}: …`).join(', ')} })` },
  );
};

/** `expect(score === 3);` */
export const expectAlone: Slip = (node) =>
  ts.isCallExpression(node) &&
  ts.isExpressionStatement(node.parent) &&
  node.expression.getText() === 'expect'
    ? EXPECT_ALONE
    : undefined;

/** Whether the function is like `game = play(game)`, and does not work on its argument in place. */
function givesChangedCopy(call: ts.CallExpression, checker: ts.TypeChecker): boolean {
  const declared = checker.getResolvedSignature(call)?.declaration;
  if (!declared || !ts.isFunctionDeclaration(declared) || !declared.body) return false;
  const [first] = declared.parameters;
  const result = checker.getTypeAtLocation(call);
  if (!first || !(result.flags & ts.TypeFlags.Object)) return false;
  const taken = checker.getTypeAtLocation(first);
  if (!(taken.flags & ts.TypeFlags.Object) || !checker.isTypeAssignableTo(result, taken))
    return false;

  const isFirst = (node?: ts.Expression): boolean =>
    !!node && bare(node).getText() === first.name.getText();
  const nodes = nodesOf(declared.body);
  const returns = ownNodes(declared.body).filter(ts.isReturnStatement);
  const returnsIt = returns.every(({ expression }) => isFirst(expression));
  return !returnsIt || nodes.some((node) => isFirst(targetOf(node)));
}

function isBesideBoolean(call: ts.CallExpression, checker: ts.TypeChecker): boolean {
  const { parent } = call;
  if (!hasOperator(parent, '&&', '||')) return false;
  const other = parent.left === call ? parent.right : parent.left;
  return (checker.getTypeAtLocation(other).flags & ts.TypeFlags.BooleanLike) !== 0;
}
