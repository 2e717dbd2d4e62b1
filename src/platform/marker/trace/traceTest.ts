import { isScript } from '../../assignment/imports';
import { fromAssignment } from '../../system/say';
import type { Build } from '../core/build';
import type { Failure } from '../core/explain';
import { sourcesToRun } from '../core/handedIn';
import type { Marker, TriedAlone } from '../core/Marker';
import type { Sources } from '../core/marks';
import type { Listed } from '../core/rubric';
import type { FromTests } from '../sandbox/protocol';
import { openingOf } from './opening';
import type { Steps, Trace } from './Trace';
import { Tracer, type Asked } from './Tracer';

/** The run of one public test, and whether the test passed in that run. */
export interface TestTrace extends Trace {
  readonly passed: boolean;
}

/** The public tests. A planted fault is on the marker's list too, but runs no code of the student's. */
export async function traceableTests(marker: Marker): Promise<Listed[]> {
  const files = marker.plan.testFiles.filter(({ hidden }) => !hidden).map(({ path }) => path);
  return (await marker.list()).filter(({ file }) => files.includes(file));
}

/** Compiles a student's files once. The function that it gives traces a public test of them. */
export function testTracer(
  marker: Marker,
  handedIn: Sources,
): (test: Listed) => Promise<TestTrace> {
  const tracer = new Tracer(marker.sandboxes);
  const sources = sourcesToRun(marker.plan, handedIn);
  const build = marker.workbench.build(sources, tracer);
  return async (test) => {
    if (test.hidden) throw new Error('A hidden test is never traced.');
    const run = (): Promise<TriedAlone> => marker.tryAlone(test, sources, build, tracer.sandboxes);
    const usesScenarios =
      isScript(test.file) && !marker.suite.isPlain({ path: test.file, hidden: false });
    const { tried, steps } = usesScenarios
      ? await behindDriver(tracer, build, await run())
      : await besideTheCode(tracer, run);
    const { trial, failure } = tried;
    const { expected, happened, kind } = failure?.explanation ?? {};
    const wrong = trial.failure && 'wrong' in trial.failure ? trial.failure.wrong : [];
    const calls = failure?.attempt?.scenario.calls;
    const opening = failure
      ? openingOf(steps, { hasStopped: !!kind, wrong, calls, wrongAt: trial.wrongAt })
      : { at: 0 };
    const title = fromAssignment(test.name);
    return { ...steps, title, expected, happened, opening, passed: !failure };
  };
}

interface Recorded {
  readonly tried: TriedAlone;
  readonly steps: Steps;
}

function isEndless(fault: Failure['fault']): boolean {
  return fault?.kind === 'limit' || fault?.cause?.kind === 'endless-recursion';
}

/** A test may run many scenarios. The one that is traced is the one that it failed on, or its last. */
async function behindDriver(
  tracer: Tracer,
  { runner }: Build,
  tried: TriedAlone,
): Promise<Recorded> {
  const attempt = tried.failure?.attempt ?? tried.trial.attempts.at(-1);
  const { steps } = await tracer.record({
    run: async () => attempt && runner.run(attempt.scenario).finally(() => runner.close()),
    isEndless: (outcome) => isEndless(outcome?.error),
  });
  return { tried, steps };
}

/** The steps are those of loading the student's files, and then those of the test. */
async function besideTheCode(tracer: Tracer, run: () => Promise<TriedAlone>): Promise<Recorded> {
  const { result: tried, steps } = await tracer.record({
    run,
    isEndless: ({ failure }) => isEndless(failure?.fault),
    choose(asked, { trial }) {
      const endsTest = ({ reply }: Asked): boolean =>
        resultsIn(reply as FromTests | undefined).includes(trial.index);
      // A step that has ended its sandbox is not run again, and gave no reply.
      const told = asked.findLast(endsTest);
      const { failWith } = { ...told?.request } as { failWith?: object };
      const own =
        told && !failWith ? told : (asked.findLast(({ reply }) => !reply) ?? asked.at(-1));
      if (!own) return [];
      const load = asked.slice(0, asked.indexOf(own)).findLast(({ request }) => 'load' in request);
      return load && !('load' in own.request) ? [load, own] : [own];
    },
  });
  return { tried, steps };
}

function resultsIn(reply: FromTests | undefined): number[] {
  return reply && 'results' in reply ? reply.results.map(({ index }) => index) : [];
}
