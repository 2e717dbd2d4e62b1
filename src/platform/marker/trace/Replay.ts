import type { Place } from '../core/marks';
import type { CallState, OuterName, Routine, Shape, Site, Step, Steps, Value } from './Trace';

/** A name that is in scope, and what it holds. */
export interface Variable extends Omit<OuterName, 'from'> {
  readonly from: OuterName['from'] | 'own';
  readonly value: Value;
}

/** A call that is under way at some step. */
export interface Frame {
  readonly id: number;
  readonly site: Site;
  readonly routine: Routine;
  readonly variables: readonly Variable[];
  /** The loops that it is in, the outermost first, with the passes that each has begun. */
  readonly loops: readonly { readonly line: number; readonly pass: number }[];
}

/** The ways to go from one step to another. */
export type Move = 'start' | 'back' | 'backOver' | 'into' | 'over' | 'out' | 'end';

/** Gives what an array or an object holds. */
export type Shapes = (id: number) => Shape | undefined;

/** Reads a run's steps, in any order. `at` is always an index into `steps`. */
export class Replay<Run extends Steps = Steps> {
  readonly steps: readonly Step[];
  /** For each object, the steps at which it was new or had changed. */
  private readonly versions = new Map<number, number[]>();
  private readonly lines = new Map<string, string[]>();

  constructor(readonly run: Run) {
    this.steps = run.steps;
    for (const [at, { shapes }] of this.steps.entries()) {
      for (const id of Object.keys(shapes).map(Number)) {
        if (!this.versions.get(id)?.push(at)) this.versions.set(id, [at]);
      }
    }
    for (const [file, text] of Object.entries(run.sources)) {
      this.lines.set(file, text.split(/\r\n|[\r\n\u2028\u2029]/));
    }
  }

  /** The calls that are under way, the outermost first. */
  frames(at: number): Frame[] {
    return this.steps[at].calls.map((call) => this.frameOf(call));
  }

  /** The innermost call. */
  frame(at: number): Frame {
    const { calls } = this.steps[at];
    return this.frameOf(calls[calls.length - 1]);
  }

  /** The arrays and objects as they are at a step. */
  shapes(at: number): Shapes {
    return (id) => {
      const version = this.versions.get(id)?.findLast((one) => one <= at);
      return version === undefined ? undefined : this.steps[version].shapes[id];
    };
  }

  /** The text of a line of the student's. */
  textOf({ file, line }: Place): string {
    return this.lines.get(file)?.[line - 1] ?? '';
  }

  /** How many steps were left out just before this one. */
  gapBefore(at: number): number {
    return this.steps[at].number - (this.steps[at - 1]?.number ?? 0) - 1;
  }

  /** The step that a move leads to. */
  after(move: Move, at: number): number {
    const { steps } = this;
    const last = steps.length - 1;
    const { depth, kind } = steps[at];
    const next = (deepest: number): number => {
      const found = steps.findIndex((step, i) => i > at && step.depth <= deepest);
      return found < 0 ? last : found;
    };
    const isInto = move === 'into' || kind === 'return';
    if (move === 'start' || move === 'end') return move === 'start' ? 0 : last;
    if (move === 'back') return Math.max(0, at - 1);
    if (move === 'backOver') {
      return Math.max(
        0,
        steps.findLastIndex((step, i) => i < at && step.depth <= depth),
      );
    }
    if (isInto) return Math.min(last, at + 1);
    if (move === 'over') return next(depth);
    // Out of a call is the step at which it returns, for there its result can be seen.
    const end = steps.findIndex(
      (step, i) => i > at && step.depth === depth && step.kind !== 'line',
    );
    return Math.min(end < 0 ? last : end, next(depth - 1));
  }

  private frameOf({ id, site: number, own, outer, passes }: CallState): Frame {
    const site = this.run.sites[number];
    const routine = this.run.routines[site.routine];
    const around = routine.outer.flatMap((name, i): Variable[] => {
      const value = outer[i];
      return value === null || site.hidden.includes(name.name) ? [] : [{ ...name, value }];
    });
    const variables = [
      ...around.filter(({ from }) => from === 'this'),
      ...site.names.map((name, i): Variable => ({
        name,
        from: 'own',
        isUsed: true,
        value: own[i],
      })),
      ...around.filter(({ from }) => from !== 'this'),
    ];
    const loops = site.loops.map((line, i) => ({ line, pass: passes[i] }));
    return { id, site, routine, variables, loops };
  }
}
