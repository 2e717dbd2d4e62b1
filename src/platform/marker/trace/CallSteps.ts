import type { Replay } from './Replay';
import type { Site, Value } from './Trace';

/** One call in a run that has been recorded. Its steps are given as indexes into the run's. */
export class CallSteps {
  /** `own` leaves out the steps of the calls that this one makes. */
  private constructor(
    readonly replay: Replay,
    readonly own: readonly number[],
  ) {}

  /** The calls of one depth that have a step from `from` to `to`, in the order of their start. */
  static between(replay: Replay, from: number, to: number, depth: number): CallSteps[] {
    const byId = new Map<number, number[]>();
    for (let at = from; at <= to; at++) {
      const step = replay.steps[at];
      const { id } = step.calls[step.calls.length - 1];
      if (step.depth === depth && !byId.get(id)?.push(at)) byId.set(id, [at]);
    }
    return [...byId.values()].map((own) => new CallSteps(replay, own));
  }

  get start(): number {
    return this.own[0];
  }

  get end(): number {
    return this.own[this.own.length - 1];
  }

  /** Such as `Board.move`. The top level of a file has an empty name. */
  get name(): string {
    return this.replay.frame(this.start).routine.name ?? '';
  }

  /** What it was given. */
  get arguments(): Value[] {
    const { variables } = this.replay.frame(this.start);
    return variables.filter(({ from }) => from === 'own').map(({ value }) => value);
  }

  get result(): Value {
    return this.replay.steps[this.end].result ?? 'undefined';
  }

  /** Its `return`, or its closing brace. */
  get exit(): Site {
    return this.replay.frame(this.end).site;
  }

  /** Whether it only tells what a field holds, or fetches in a line or two an object that was there. */
  get isGetter(): boolean {
    const { own, result, replay, start, exit } = this;
    if (typeof result === 'number') return own.length <= 3 && !!replay.shapes(start)(result);
    return own.length === 2 && /^this\.[#\w]+$/.test(exit.returns ?? '');
  }

  /** The calls that it makes: all, or those of the line that is its `i`th step. */
  inner(i?: number): CallSteps[] {
    const [from, to] = i === undefined ? [this.start, this.end] : this.own.slice(i, i + 2);
    return CallSteps.between(this.replay, from, to, this.replay.steps[this.start].depth + 1);
  }

  /** The steps just before which it changed an array or an object that it did not make itself. */
  changes(): number[] {
    const { replay, start, end } = this;
    const isOlder = (id: string): boolean => !!replay.shapes(start)(Number(id));
    return replay.steps
      .slice(start + 1, end + 1)
      .flatMap(({ shapes }, i) => (Object.keys(shapes).some(isOlder) ? start + 1 + i : []));
  }
}
