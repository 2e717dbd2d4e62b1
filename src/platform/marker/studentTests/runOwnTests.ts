/**
 * Runs a student's own tests on one version of the code, in sandboxes that see no other version.
 * @module
 */
import { english, say } from '../../system/say';
import type { Build } from '../core/build';
import { explain } from '../core/explain';
import { NO_RUNNER } from '../core/listTests';
import type { Explanation, OwnTest } from '../core/marks';
import type { Sandbox, Sandboxes } from '../core/sandboxes';
import { TestSession, type Trial } from '../core/TestSession';
import type { Defined, FromTests } from '../sandbox/protocol';
import { placesIn, type Files } from '../typescript/faults';
import type { OwnSuite } from './OwnSuite';

/** One version of the code under test. Behind a driver, it has a runner for scenarios. */
export type Version = Pick<Build, 'compiled'> & Partial<Pick<Build, 'runner'>>;

/** What came of a test or, with no name, of a file that did not load. */
export interface OwnResult extends OwnTest {
  /** The same in every run. Tests that share a name differ in it. */
  readonly id: string;
  readonly failure?: Explanation;
  /** Where the test's own code failed. */
  readonly line?: number;
  /** What it took for a matcher, if it failed because jest has none of that name. */
  readonly unknownMatcher?: string;
  /** Set if its `toBe` failed where `toEqual` would have passed. */
  readonly isCopy?: boolean;
}

/** What came of one file. */
export interface OwnRun {
  readonly results: readonly OwnResult[];
  /** What the code used that is only imitated, if no real run has decided. */
  readonly imitation?: string;
  /** Real jest has a real clock, so what it finds may not happen again. */
  readonly wasRealJest: boolean;
}

/** Which of a file's tests to run. */
export interface Selection {
  /** The results of an earlier run. Its tests keep their ids, even if the code changes their names. */
  readonly earlier?: readonly OwnResult[];
  readonly isLeftOut?: (id: string) => boolean;
  /** The run ends at the first failure of such a test. */
  readonly endsRun?: (id: string) => boolean;
}

/** Runs one file as jest would. */
export async function runOwnTests(
  suite: OwnSuite,
  file: string,
  { compiled = new Map(), runner = NO_RUNNER }: Version,
  sandboxes: Sandboxes,
  { earlier = [], isLeftOut, endsRun }: Selection = {},
): Promise<OwnRun> {
  const unloadable = { file, name: '', id: file, verdict: 'unloadable' } as const;
  const broken = suite.syntaxErrors.find((error) => error.file === file);
  if (broken) {
    const failure = { kind: 'syntax', happened: broken.message } as const;
    return { results: [{ ...unloadable, failure, line: broken.line }], wasRealJest: false };
  }

  let ids: string[] = [];
  let wasRealJest = false;
  const { confined, realJest } = sandboxes;
  const watched = (sandbox: Sandbox): Sandbox => ending(sandbox, (at) => !!endsRun?.(ids[at]));
  const places: Sandboxes = {
    ...sandboxes,
    confined: (script) => watched(confined(script)),
    realJest: realJest && ((project) => ((wasRealJest = true), watched(realJest(project)))),
  };
  // Only JSON is loaded from its text. Any other file need only be there.
  const onDisk = [...compiled].map(([path, { text }]) => [path, /\.json$/.test(path) ? text : '']);
  const sources = Object.fromEntries(onDisk) as Record<string, string>;
  const session = new TestSession(suite, places, sources, { compiled, runner });
  const choose = (defined: readonly Defined[]): number[] => {
    ids = defined.length === earlier.length ? earlier.map(({ id }) => id) : idsOf(file, defined);
    const wanted = defined.some(({ mode }) => mode === 'only') ? 'only' : undefined;
    return [...defined.keys()].filter((at) => defined[at].mode === wanted && !isLeftOut?.(ids[at]));
  };
  const run = await session
    .run({ path: file, hidden: false }, choose)
    .finally(() => session.close());

  // Only a student's own code may be quoted or pointed at.
  const own = [...compiled].filter(([, { module }]) => module.isStudents);
  const files: Files = new Map([...own, ...suite.compiled]);
  const told = (trial: Trial): Pick<OwnResult, 'failure' | 'line'> => ({
    failure: explain(trial, files)?.explanation,
    line: placesIn(trial.failure?.stack ?? '', files).find((place) => place.file === file)?.line,
  });
  const resultOf = (defined: Defined, at: number, trial?: Trial): OwnResult => {
    const test = { file, name: defined.titles.join(' '), id: ids[at] };
    if (!trial) return { ...test, verdict: 'skipped' };
    const { failure, line } = told(trial);
    if (failure) {
      const unknownMatcher = unknownMatcherIn(trial, files.get(file)?.text);
      const isCopy = trial.failure && 'isCopy' in trial.failure && trial.failure.isCopy;
      return { ...test, verdict: 'failed', failure, line, unknownMatcher, isCopy };
    }
    return { ...test, verdict: trial.checks ? 'passed' : 'no assertion' };
  };
  const results =
    'unloadable' in run
      ? [{ ...unloadable, ...told({ index: -1, failure: run.unloadable, ran: [], attempts: [] }) }]
      : run.defined.map((defined, at) => resultOf(defined, at, run.trials.get(at)));
  const empty = { ...unloadable, failure: { happened: say('There is no test in it.') } };
  return { results: results.length > 0 ? results : [empty], imitation: run.imitation, wasRealJest };
}

/** The name must stand in the test's own text, or an error could carry out what the solution gave. */
function unknownMatcherIn({ failure }: Trial, text = ''): string | undefined {
  const message = failure && 'message' in failure ? english(failure.message) : '';
  const name = /\.(to\w+) is not a function/.exec(message)?.[1];
  return name && text.includes(`.${name}(`) ? name : undefined;
}

function idsOf(file: string, defined: readonly Defined[]): string[] {
  const counts = new Map<string, number>();
  return defined.map(({ titles }) => {
    const name = [file, ...titles].join('\n');
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${name}\n${counts.get(name)}`;
  });
}

/** The same sandbox, but it seems to have come to its end as soon as one of these tests fails. */
function ending(sandbox: Sandbox, endsRun: (index: number) => boolean): Sandbox {
  return {
    close: () => sandbox.close(),
    async ask<Reply>(...question: Parameters<Sandbox['ask']>): Promise<Reply> {
      const reply = await sandbox.ask<FromTests>(...question);
      const isOver =
        'results' in reply && reply.results.some(({ index, failure }) => failure && endsRun(index));
      return (isOver ? { ...reply, step: 'end' } : reply) as Reply;
    },
  };
}
