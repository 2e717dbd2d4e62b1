/**
 * A piece of work as a set of traits. A trait is a small part of its normal form, as a number. No trait
 * depends on the order of statements, functions or files.
 * @module
 */
import { within, type Shape } from '../../marker/core/shapes';
import { Normaliser } from './Normaliser';

/** For each file, each trait with a line on which it is. */
export type Traits = Readonly<Record<string, readonly (readonly [trait: number, line: number])[]>>;

/** How many levels of an expression a trait may span. */
const DEPTH = 5;
const GUARD_DEPTH = 2;
const UNORDERED = /^(block|if|==|<|&&|\+|\*|ObjectLiteralExpression)$/;

/** `asked` names the functions that the assignment asks for. If it is empty, any may be one. */
export function traitsOf(
  files: Readonly<Record<string, Shape>>,
  asked: ReadonlySet<string>,
): Traits {
  const roots = Object.values(files);
  const declarations = roots
    .flatMap((root) => within(root))
    .filter(({ kind }) => /^(function|field)$/.test(kind));
  const own = new Set(declarations.map(({ name }) => name));
  const reached = reachedFrom(roots, asked);
  const isLive = ({ name }: Shape): boolean => !name || asked.size === 0 || reached.has(name);
  return Object.fromEntries(
    Object.entries(files).map(([file, root]) => [
      file,
      unlessTooDeep(() => traitsIn(new Normaliser(root, own, isLive).of(root))) ?? [],
    ]),
  );
}

/** The names of the functions that some code declares. */
export function functionsIn(roots: readonly Shape[]): string[] {
  return roots
    .flatMap((root) => within(root))
    .flatMap(({ kind, name }) => (kind === 'function' && name) || []);
}

/** A file that nests thousands deep is left out, so that it cannot stop a class's run. */
export function unlessTooDeep<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as Error).name === 'RangeError') return undefined;
    throw error;
  }
}

function reachedFrom(roots: readonly Shape[], asked: ReadonlySet<string>): Set<string> {
  const reached = new Set(asked);
  const bodies = new Map<string, Shape[]>();
  const visit = (node: Shape): void => {
    const { kind, name = '', parts } = node;
    if (kind === 'function' && name && !reached.has(name)) {
      if (!bodies.get(name)?.push(node)) bodies.set(name, [node]);
      return;
    }
    if (/^(name|member)$/.test(kind) && !reached.has(name)) {
      reached.add(name);
      bodies.get(name)?.forEach(visit);
    }
    parts.forEach(visit);
  };
  for (const root of roots) unlessTooDeep(() => visit(root));
  return reached;
}

function traitsIn(root: Shape): [number, number][] {
  const found: [number, number][] = [];
  const known = new Map<Shape, number[]>();
  /** A node's number at each depth. */
  const numbersOf = (node: Shape): number[] => {
    const seen = known.get(node);
    if (seen) return seen;
    const { kind, name = '', line } = node;
    const parts = node.parts.map(numbersOf);
    const label = Array.from(`${kind} ${name}`, (letter) => letter.charCodeAt(0)).reduce(mix);
    const numbers = [label];
    for (let depth = 0; depth < DEPTH; depth++) {
      const below = parts.map((part) => part[depth]);
      numbers.push((UNORDERED.test(kind) ? below.sort((a, b) => a - b) : below).reduce(mix, label));
    }
    known.set(node, numbers);

    const isFrame = /^(block|if|function)$/.test(kind);
    if (!isFrame && parts.length > 0)
      for (const trait of new Set(numbers.slice(1))) found.push([trait, line]);
    if (kind === 'if') {
      // Which test guards which statement, whichever branch it is in.
      for (const step of node.parts
        .slice(1)
        .flatMap((arm) => (arm.kind === 'block' ? arm.parts : arm))) {
        if (step.kind !== 'if')
          found.push([mix(parts[0][GUARD_DEPTH], numbersOf(step)[GUARD_DEPTH]), step.line]);
      }
    }
    return numbers;
  };
  numbersOf(root);
  return found;
}

function mix(sum: number, next: number): number {
  const mixed = Math.imul(Math.imul(sum, 0x9e3779b1) ^ next, 0x85ebca6b);
  return mixed ^ (mixed >>> 15);
}
