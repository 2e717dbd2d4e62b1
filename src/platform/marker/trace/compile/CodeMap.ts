import ts from 'typescript';
import type { OuterName, Routine, Site } from '../Trace';
import { findIn, isRoutine, upTo, type RoutineNode, type Scopes } from './scopes';

/** Where a step is. */
export interface Spot {
  readonly kind: Site['kind'];
  /** The statement or expression that is about to run. For an `end`, the body that has run. */
  readonly node: ts.Node;
  /** The innermost scope, and the position in it, from which the variables are seen. */
  readonly scope: ts.Node;
  readonly at: number;
}

/** The routines and the sites of a student's files. Traced code knows each by its number here. */
export class CodeMap {
  readonly routines: Routine[] = [];
  readonly sites: Site[] = [];
  private readonly numbers = new Map<ts.Node, number>();

  /** Adds a routine, before any site in it. */
  addRoutine(node: RoutineNode, outer: readonly OuterName[]): void {
    const file = node.getSourceFile().fileName;
    const [line, endLine] = [lineOf(node, node.getStart()), lineOf(node, node.end)];
    this.numbers.set(node, this.routines.length);
    this.routines.push({ file, line, endLine, name: nameOf(node), outer });
  }

  /** Adds a site, and gives its number. */
  addSite({ kind, node, scope, at }: Spot, scopes: Scopes): number {
    const around = upTo(isRoutine, scope);
    const routine = this.numbers.get(around[around.length - 1]) ?? 0;
    const { existing, all } = scopes.own(scope, at);
    const head = kind === 'end' ? [] : headOf(node);
    const last = kind === 'end' && node.getSourceFile().text.slice(0, node.end).trimEnd().length;
    const line = lineOf(node, last === false ? startOf(node, kind) : last);
    const loops = [...new Set([node, ...around])].filter(isLoop).toReversed();
    const returned = ts.isReturnStatement(node) ? node.expression : ts.isExpression(node) && node;
    const count = this.sites.push({
      ...{ file: node.getSourceFile().fileName, line, kind, routine, names: existing },
      endLine: Math.max(line, ...head.map(({ end }) => lineOf(node, end))),
      hidden: this.routines[routine].outer.map(({ name }) => name).filter((x) => all.includes(x)),
      loops: loops.map((loop) => lineOf(loop, loop.getStart())),
      calls: head.flatMap(callsIn),
      returns: returned ? returned.getText() : undefined,
    });
    return count - 1;
  }
}

/** Whether a node is a loop of any kind. */
export function isLoop(node: ts.Node): node is ts.IterationStatement {
  return ts.isIterationStatement(node, false);
}

function lineOf(node: ts.Node, position: number): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

/** A `do` loop decides on its next pass at its foot. */
function startOf(node: ts.Node, kind: Site['kind']): number {
  return (ts.isDoStatement(node) && kind === 'next pass' ? node.expression : node).getStart();
}

/** The parts of a statement that run in its own step. The statements in it have their own. */
function headOf(node: ts.Node): ts.Node[] {
  const parts: ts.Node[] = [];
  node.forEachChild((child) => void parts.push(child));
  const head = parts.filter((part) => !ts.isStatement(part) && !ts.isCaseBlock(part));
  return head.length === parts.length ? [node] : head;
}

function callsIn(node: ts.Node): string[] {
  return [node, ...findIn(node, ts.isCallExpression)]
    .filter(ts.isCallExpression)
    .map(({ expression }) => expression.getText().slice(-60));
}

/** A method is `Class.method`. A function with no name is known by the call that it is given to. */
function nameOf(node: RoutineNode): string | undefined {
  if (ts.isSourceFile(node)) return undefined;
  const { parent } = node;
  const owner = (ts.isClassLike(parent) && parent.name?.text) || '';
  if (ts.isConstructorDeclaration(node)) return `new ${owner}`;
  if (ts.isClassStaticBlockDeclaration(node)) return `${owner} static`;
  const own = ts.getNameOfDeclaration(node) ?? (parent as ts.NamedDeclaration).name;
  if (own) return [owner, own.getText()].filter(Boolean).join('.');
  const taker = ts.isCallExpression(parent) && /\w+$/.exec(parent.expression.getText())?.[0];
  return taker ? `${taker}(… => …)` : '… => …';
}
