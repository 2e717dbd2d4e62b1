import { resolveImport } from '../../assignment/imports';
import type { Tracing } from '../core/build';
import type { Sources } from '../core/marks';
import type { Sandbox, Sandboxes } from '../core/sandboxes';
import type { Program } from '../sandbox/protocol';
import type { Compiled } from '../typescript/Compiled';
import { CodeMap } from './compile/CodeMap';
import { compileTraced, tracedListing } from './compile/compileTraced';
import type { RecordedRequest } from './record/Recorder';
import type { Recording, Step, Steps, Window } from './Trace';

/** A run of up to `whole` steps is kept whole. A longer one keeps its start and its end. */
export const KEPT_STEPS = { whole: 5000, start: 2000, end: 1000 };

const NOTHING: Window = { skip: 0, most: 0 };
const WHOLE: Window = { skip: 0, most: KEPT_STEPS.whole };

/** An endless run is in its loop by this step. To follow it further would only keep the student waiting. */
const DEEP_IN_LOOP = 1_000_000;

/** Traced code is slower, and gets this many times its limit. */
const MORE_TIME = 2;

/** A request to a sandbox, and what came of it. There is no recording if the sandbox was ended. */
export interface Asked {
  readonly request: object;
  readonly reply?: object;
  readonly recording?: Recording;
}

/** A run to trace. It must do the same each time. */
export interface Traceable<Result> {
  run(): Promise<Result>;
  /** Whether it was stopped at a limit, or by calls without end. */
  isEndless(result: Result): boolean;
  /** The requests whose steps are wanted. By default, that is the last. */
  choose?(asked: readonly Asked[], result: Result): readonly Asked[];
}

/**
 * Traces one student's code. A workbench builds that code with this, in place of its own compiler
 * and sandboxes. Whatever then runs the build can be recorded, and need know nothing of it.
 */
export class Tracer implements Tracing {
  readonly sandboxes: Sandboxes;
  private readonly map = new CodeMap();
  private readonly sources: Record<string, string> = {};
  private asked: Asked[] = [];
  private windowOf: (request: number) => Window = () => NOTHING;

  constructor(real: Sandboxes) {
    const { realJest } = real;
    this.sandboxes = {
      trusted: () => real.trusted(),
      confined: (script) => this.listenTo(real.confined(script)),
      console: (disk) => this.listenTo(real.console(disk)),
      realJest: realJest && ((project) => this.listenTo(realJest(project))),
    };
  }

  /** Compiles a student's file. `provided` are the files beside it. */
  compile(file: string, text: string, provided: Sources): Compiled {
    this.sources[file] = text;
    const isSupplied = (specifier: string): boolean =>
      specifier.startsWith('.') && !!resolveImport(file, specifier, Object.keys(provided));
    return compileTraced(file, text, this.map, isSupplied);
  }

  /** Adds steps to a listing that has been rewritten as `text`, line for line. The reader sees `shown`. */
  addSteps(file: string, shown: string, text: string): string {
    this.sources[file] = shown;
    return tracedListing(file, text, this.map);
  }

  /** Where a run ends is known only afterwards, so a long one is run again to record its end. */
  async record<Result>(traceable: Traceable<Result>): Promise<{ result: Result; steps: Steps }> {
    const { result, asked } = await this.listen(traceable, () => WHOLE);
    const chosen = traceable.choose?.(asked, result) ?? asked.slice(-1);
    const again = async (one: Asked, window: Window): Promise<readonly Step[]> => {
      const at = asked.indexOf(one);
      const second = await this.listen(traceable, (i) => (i === at ? window : NOTHING));
      return second.asked[at]?.recording?.steps ?? [];
    };
    const steps: Step[] = [];
    let isEndless = false;
    for (const one of chosen) {
      const { recording } = one;
      let kept = recording?.steps ?? (await again(one, { ...WHOLE, halts: true }));
      isEndless = !recording;
      if (recording && kept.length < recording.count) {
        // A run that was stopped would not get as far a second time, so its end is taken earlier.
        const halts = (isEndless = one === chosen.at(-1) && traceable.isEndless(result));
        const last = halts
          ? Math.min(Math.floor(recording.count / 2), DEEP_IN_LOOP)
          : recording.count;
        const start = kept.slice(0, KEPT_STEPS.start);
        const skip = Math.max(last - KEPT_STEPS.end, start.length + 1);
        kept = [...start, ...(await again(one, { skip, most: KEPT_STEPS.end, halts }))];
        // The second run may pass its limit before it gets there. Then only the start is known.
        isEndless ||= kept.length === start.length;
      }
      const before = steps.at(-1)?.number ?? 0;
      steps.push(...kept.map((step) => ({ ...step, number: before + step.number })));
    }
    const { routines, sites } = this.map;
    return { result, steps: { sources: this.sources, routines, sites, steps, isEndless } };
  }

  private async listen<Result>(
    { run }: Traceable<Result>,
    windowOf: Tracer['windowOf'],
  ): Promise<{ result: Result; asked: Asked[] }> {
    [this.asked, this.windowOf] = [[], windowOf];
    const result = await run().finally(() => (this.windowOf = () => NOTHING));
    return { result, asked: this.asked };
  }

  private listenTo(sandbox: Sandbox): Sandbox {
    const ask = async <Reply>(request: object, seconds: number): Promise<Reply> => {
      const { program } = request as { program?: Program };
      const slower = program && { program: { ...program, seconds: MORE_TIME * program.seconds } };
      const at = this.asked.push({ request }) - 1;
      const whole: RecordedRequest = {
        record: this.windowOf(at),
        request: { ...request, ...slower },
      };
      const { reply, recording } = await sandbox.ask<{ reply: Reply; recording: Recording }>(
        whole,
        MORE_TIME * seconds,
      );
      this.asked[at] = { request, reply: reply ?? undefined, recording };
      return reply;
    };
    return { ask, close: () => sandbox.close() };
  }
}
