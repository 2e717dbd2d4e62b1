/**
 * Writes into a student's source the calls that tell of each step. Text is only added, and never a
 * line break, so an error keeps its line. `__deste.trace` and `__call` are in `record/Recorder.ts`.
 *
 *     function f(a) { const __call = __deste.trace.enter([]); try {
 *       __call.at(0, () => [a]); return __call.gives((a + 1));
 *     } catch (e) { throw __call.fails(e); } finally { __call.leave(); } }
 * @module
 */
import ts from 'typescript';
import { isLoop, type CodeMap, type Spot } from './CodeMap';
import { isAmbient, isRoutine, upTo, type RoutineNode, type Scopes } from './scopes';

const { SyntaxKind: Kind } = ts;

/** The statements that do something themselves. A block, a class or an import is no step. */
const SIMPLE = [
  ...[Kind.VariableStatement, Kind.ExpressionStatement, Kind.SwitchStatement],
  ...[Kind.ReturnStatement, Kind.ThrowStatement, Kind.BreakStatement, Kind.ContinueStatement],
];

const LEAVE = '} catch (__thrown) { throw __call.fails(__thrown); } finally { __call.leave(); }';

/** The source, with the calls in it. Its routines and sites are added to `map`. */
export function withSteps(source: ts.SourceFile, map: CodeMap, scopes: Scopes): string {
  const added: [at: number, text: string][] = [];
  const add = (at: number, text: string): void => void added.push([at, text]);
  const children = (node: ts.Node): void => node.forEachChild(visit);

  function wrap(node: ts.Node, before: string, after: string, inside = visit): void {
    add(node.getStart(), before);
    inside(node);
    add(node.end, after);
  }

  function step(spot: Spot): string {
    const site = map.addSite(spot, scopes);
    const method = spot.kind === 'end' ? 'ends' : 'at';
    return `__call.${method}(${site}, () => [${map.sites[site].names.join(', ')}])`;
  }
  const before = (kind: Spot['kind'], node: ts.Node): string =>
    step({ kind, node, scope: node.parent, at: node.getStart() });

  function routine(node: RoutineNode): void {
    const outer = scopes.outer(node);
    map.addRoutine(node, outer);
    const readers = `[${outer.map(({ name }) => `() => ${name}`).join(', ')}]`;
    const body = ts.isSourceFile(node) ? node : (node.body as ts.Node);
    const enter = `const __call = __deste.trace.enter(${readers});`;
    if (!ts.isSourceFile(node)) node.forEachChild((part) => void (part !== body && visit(part)));
    if (!ts.isBlock(body) && !ts.isSourceFile(body)) {
      const start = `{ ${enter} try { ${before('statement', body)}; return __call.gives((`;
      return wrap(body, start, `)); ${LEAVE} }`);
    }
    const first = body.statements.find((statement) => !isDirective(statement));
    const end = `;${step({ kind: 'end', node: body, scope: body, at: body.end })};`;
    if (ts.isBlock(body)) {
      add(first?.getStart() ?? body.end - 1, `;${enter} try {`);
      children(body);
      add(body.end - 1, end + LEAVE);
    } else if (first) {
      // Imports and exports may not stand in a `try`.
      add(first.getStart(), `;const __call = __deste.trace.enterFile(${readers}, globalThis);`);
      children(body);
      add(body.statements.end, `${end}__call.leave();`);
    }
  }

  /** The head of a loop is a step before the first pass, and again after each. */
  function loop(node: ts.IterationStatement): void {
    const at = node.statement.getStart();
    const again = step({ kind: 'next pass', node, scope: node, at });
    let [start, end] = [`{ __call.passes[${depthOf(node)}]++; `, '}'];
    let inHead: ts.Node | undefined;
    if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
      // Nothing can be added to such a head, so each way to the next pass tells of it.
      start += `const ${againOf(node)} = () => ${again}; `;
      end = `;${againOf(node)}(); }`;
    } else if (ts.isForStatement(node)) {
      inHead = node.incrementor;
      if (!inHead) add(node.statement.pos - 1, again);
    } else inHead = (node as ts.WhileStatement).expression;
    // The first test of a `while` belongs to the step that begins the loop.
    const told = ts.isWhileStatement(node) ? `__call.passes[${depthOf(node)}] && ${again}` : again;
    node.forEachChild((part) => {
      if (part === node.statement) wrap(part, start, end);
      else if (part === inHead) wrap(part, `${told}, `, '');
      else visit(part);
    });
  }

  /** What runs before a statement. For a loop, that goes before its labels. */
  function prelude(node: ts.Node): string {
    if (ts.isLabeledStatement(node)) return prelude(node.statement);
    if (isLoop(node)) return `__call.passes[${depthOf(node)}] = 0; ${before('loop', node)};`;
    if (ts.isIfStatement(node)) return `${before('if', node)};`;
    if (!SIMPLE.includes(node.kind) || isDirective(node)) return '';
    const target = ts.isContinueStatement(node) ? targetOf(node) : undefined;
    const hasAgain = target && (ts.isForOfStatement(target) || ts.isForInStatement(target));
    return `${before('statement', node)};${hasAgain ? ` ${againOf(target)}();` : ''}`;
  }

  function visit(node: ts.Node): void {
    if (!ts.isStatement(node) || ts.isLabeledStatement(node.parent)) return inside(node);
    if (isAmbient(node)) return;
    const first = prelude(node);
    if (!first) inside(node);
    else if ('statements' in node.parent) wrap(node, `;${first} `, '', inside);
    else wrap(node, `{ ${first} `, '}', inside);
  }

  function inside(node: ts.Node): void {
    if (isRoutine(node)) return routine(node);
    if (isLoop(node)) return loop(node);
    if (ts.isClassLike(node)) add(node.members.pos, privateFieldsOf(node));
    if (ts.isReturnStatement(node) && node.expression) {
      return wrap(node.expression, ' __call.gives((', '))');
    }
    if (!ts.isAwaitExpression(node) && !ts.isYieldExpression(node)) return children(node);
    // While a call waits, it is not among the calls that are under way.
    wrap(node, ' __call.resume(', ')', () =>
      node.expression
        ? wrap(node.expression, ' __call.pause(', ')')
        : add(node.end, ' __call.pause()'),
    );
  }

  routine(source);
  // The sort is stable, so what was added at one position keeps its order.
  added.sort(([a], [b]) => a - b);
  const parts = added.map(([at, text], i) => source.text.slice(added[i - 1]?.[0] ?? 0, at) + text);
  return parts.join('') + source.text.slice(added.at(-1)?.[0] ?? 0);
}

/** `"use strict"` counts only while nothing stands before it. */
function isDirective(node: ts.Node): boolean {
  return ts.isExpressionStatement(node) && node.expression.getText().slice(1, -1) === 'use strict';
}

function depthOf(loop: ts.Node): number {
  return upTo(isRoutine, loop.parent).filter(isLoop).length;
}

function againOf(loop: ts.Node): string {
  return `__again${depthOf(loop)}`;
}

function targetOf(node: ts.ContinueStatement): ts.Node | undefined {
  const hasLabel = ({ parent }: ts.Node): boolean =>
    ts.isLabeledStatement(parent) && (parent.label.text === node.label?.text || hasLabel(parent));
  return upTo(isRoutine, node).find((one) => isLoop(one) && (!node.label || hasLabel(one)));
}

/** Only code inside a class can read a field such as `#cards`. */
function privateFieldsOf({ members }: ts.ClassLikeDeclaration): string {
  const readers = members
    .filter(ts.isPropertyDeclaration)
    .flatMap(({ name }) => (ts.isPrivateIdentifier(name) ? name.text : []))
    .map((name) => `'${name}': (one) => one.${name}`);
  return readers.length > 0 ? `static { __deste.trace.hides(this, { ${readers.join()} }); }` : '';
}
