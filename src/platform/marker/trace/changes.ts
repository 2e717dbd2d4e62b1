import { say } from '../../system/say';
import type { Frame, Replay } from './Replay';
import type { Opening, Shape, Step, Value } from './Trace';
import { referencesFrom } from './values';

/** A variable, a field or an array that a line has changed. */
export interface Change {
  readonly kind: 'variable' | 'part';
  /** As code would write it there, such as `total` or `this.hand`. */
  readonly name: string;
  readonly value: Value;
}

/**
 * What is not at step `at` as it was at step `since`, among the things that `frame` can name.
 * @param isOpen - Whether to look into an array or an object.
 */
export function changesIn(
  replay: Replay,
  frame: Frame,
  since: number,
  at: number,
  isOpen: (shape: Shape) => boolean = () => true,
): Change[] {
  const earlier = replay.frames(since).find(({ id }) => id === frame.id)?.variables;
  if (!earlier) return [];
  const [was, now] = [replay.shapes(since), replay.shapes(at)];
  const changes: Change[] = [];
  const ways = new Map<number, string>();
  const reach = (value: Value, name: string): unknown =>
    typeof value === 'number' && !ways.has(value) && ways.set(value, name);
  for (const { name, value } of frame.variables) {
    const isSame = earlier.some((one) => one.name === name && one.value === value);
    if (isSame) reach(value, name);
    else changes.push({ kind: 'variable', name, value });
  }
  // The map grows as it is read, so each object is met by its shortest name.
  for (const [id, name] of ways) {
    const [before, after] = [was(id), now(id)];
    if (!before || !after || !isOpen(after)) continue;
    if (after.kind !== 'object' && before !== after)
      changes.push({ kind: 'part', name, value: id });
    for (const [i, value] of after.values.entries()) {
      const key = after.keys?.[i] ?? i;
      const old = before.values[before.keys ? before.keys.indexOf(key) : i];
      if (after.kind === 'array') reach(value, `${name}[${i}]`);
      else if (after.kind !== 'object') continue;
      else if (old === value) reach(value, `${name}.${key}`);
      else changes.push({ kind: 'part', name: `${name}.${key}`, value });
    }
  }
  return changes;
}

/** The last change between two steps to a named array or object, or to anything in it. */
export function lastChangeInside(
  replay: Replay,
  { name, value }: Pick<Change, 'name' | 'value'>,
  from: number,
  to: number,
): Opening | undefined {
  if (!/^[#\w.]+$/.test(name)) return undefined;
  const parts = referencesFrom([value], replay.shapes(to));
  const changes = ({ shapes }: Step, at: number): boolean =>
    Object.keys(shapes)
      .map(Number)
      .some((id) => parts.has(id) && replay.shapes(at - 1)(id));
  const at = replay.steps.findLastIndex((step, i) => i > from && i <= to && changes(step, i));
  return at > 0 ? changeAt(replay, at, name) : undefined;
}

/** Opens a run at the step after a change. `by` is the step of the line that made it. */
export function changeAt(replay: Replay, at: number, name: string, by = at - 1): Opening {
  const { line } = replay.frame(by).site;
  return {
    at,
    reason: say('Line {line} has just made the last change to `{name}`.', { line, name }),
  };
}
