import type { Plan, TestFile } from '../../assignment/plan';
import { distinct, english, say, type Phrase } from '../../system/say';
import { StudentTests } from '../studentTests/StudentTests';
import type { Build, Workbench } from './build';
import { explain, type Failure } from './explain';
import { doubtsOfImitations } from './failures';
import { sourcesToRun } from './handedIn';
import { listTests, pair, unscoredIn } from './listTests';
import { remarks, type Marks, type Sources } from './marks';
import { select, type Listed } from './rubric';
import type { Sandboxes } from './sandboxes';
import { Scoring, type Tried } from './Scoring';
import { Suite } from './Suite';
import { TestSession, type Attempt, type Trial } from './TestSession';

/** What came of a test that was run by itself. */
export interface TriedAlone {
  readonly trial: Trial;
  readonly failure?: Failure;
}

/**
 * Marks one submission after another, in `check`, in `grade`, in a starter and in the lab. No student's
 * code shares a sandbox with another's.
 */
export class Marker {
  /** The assignment's tests. */
  readonly suite: Suite;
  /** Whether any plain test has used an imitation, and real jest has not decided it. */
  hasMetImitation = false;
  private listed: Promise<Listed[]> | undefined;
  private readonly studentTests: StudentTests | undefined;
  private readonly scoring: Scoring;

  constructor(
    readonly plan: Plan,
    readonly workbench: Workbench,
    readonly sandboxes: Sandboxes,
  ) {
    this.suite = new Suite(plan);
    this.studentTests = plan.assignment.studentTests && new StudentTests(plan, sandboxes);
    this.scoring = new Scoring(plan, workbench);
  }

  /** @throws InputError if the tests cannot be used. */
  list(): Promise<Listed[]> {
    return (this.listed ??= listTests(this.plan, this.suite, this.workbench, this.sandboxes));
  }

  /**
   * `only` is a row or, if no row is so named, some words of the tests to run. `onFailure` is told
   * of the scenario behind each failure, which the marks do not keep.
   */
  async mark(
    handedIn: Sources,
    only?: string,
    onFailure?: (test: Listed, attempt: Attempt) => void,
  ): Promise<Marks> {
    const { plan, suite } = this;
    const all = await this.list();
    const wanted = only === undefined ? all : select(all, only);
    const written = sourcesToRun(plan, handedIn);
    const sources = this.studentTests?.codeIn(written) ?? written;
    const build = this.workbench.build(sources);
    const files = new Map([...(build.compiled ?? []), ...suite.compiled]);
    const session = new TestSession(suite, this.sandboxes, sources, build);
    try {
      const tried: Tried[] = [];
      const doubts: Phrase[] = [];
      const notes: Phrase[] = [];
      // Hidden tests come last, so that code can keep nothing of them to show in a public one.
      for (const file of plan.testFiles.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
        const inFile = all.filter((test) => test.file === file.path);
        const { trials, unscored, imitation } = await this.tryFile(session, file, inFile, wanted);
        doubts.push(...unscored);
        if (imitation) this.hasMetImitation = true;
        for (const [test, trial] of trials) {
          const inScenarios = trial.attempts.flatMap(({ outcome }) => outcome.ran ?? []);
          const ran = new Set([...trial.ran, ...inScenarios]);
          const { attempt, ...failure } = explain(trial, files) ?? {};
          if (attempt) onFailure?.(test, attempt);
          const used =
            imitation ??
            trial.imitation ??
            trial.attempts.map((one) => one.outcome.imitation).find(Boolean);
          const played = trial.attempts.map((one) => ({ ...one, failed: one === attempt }));
          const { printed, note } = trial;
          if (note) notes.push(note);
          tried.push({ test, ran, played, printed, imitation: used, ...failure });
        }
      }
      doubts.push(...doubtsOfImitations(tried));
      const judged = await this.studentTests?.judge(written, build, wanted);
      if (judged?.hasMetImitation) this.hasMetImitation = true;
      const marks = await this.scoring.addUp(handedIn, build, tried, judged);
      const more = [...remarks('doubt', ...doubts), ...remarks('advice', ...distinct(notes))];
      return {
        ...marks,
        notes: [...marks.notes, ...distinct(notes)],
        remarks: [...marks.remarks, ...more],
      };
    } finally {
      await session.close();
    }
  }

  /** Runs one test and gives no mark. A plain test may need what those before it leave, so they run too. */
  async tryAlone(
    test: Listed,
    sources: Sources,
    build: Build,
    sandboxes: Sandboxes,
  ): Promise<TriedAlone> {
    const { plan, suite } = this;
    const [file] = plan.testFiles.filter(({ path }) => path === test.file);
    const inFile = (await this.list()).filter((one) => one.file === test.file);
    const wanted = suite.isPlain(file) ? inFile.slice(0, inFile.indexOf(test) + 1) : [test];
    const session = new TestSession(suite, sandboxes, sources, build);
    const { trials } = await this.tryFile(session, file, inFile, wanted).finally(() =>
      session.close(),
    );
    const [, trial] = trials[trials.length - 1];
    return {
      trial,
      failure: explain(trial, new Map([...(build.compiled ?? []), ...suite.compiled])),
    };
  }

  /** `unscored` tells of what would fail in jest, but belongs to no test on the list. */
  private async tryFile(
    session: TestSession,
    file: TestFile,
    inFile: readonly Listed[],
    wanted: readonly Listed[],
  ): Promise<{ trials: [Listed, Trial][]; unscored: Phrase[]; imitation?: string }> {
    const chosen = inFile.filter((test) => wanted.includes(test));
    if (chosen.length === 0) return { trials: [], unscored: [] };
    let indexes = new Map<Listed, number>();
    const result = await session.run(file, (defined) => {
      indexes = pair(inFile, defined);
      return chosen.flatMap((test) => indexes.get(test) ?? []);
    });
    if ('unloadable' in result && !this.suite.isPlain(file))
      throw new Error(english(result.unloadable.message));
    const undefinedTest = {
      kind: 'crash',
      message: say('This test could not be loaded, because it is made from a value of your code.'),
    } as const;
    const { unloadable: failure = undefinedTest, printed } = 'unloadable' in result ? result : {};
    const trials = chosen.map((test): [Listed, Trial] => {
      const trial = 'trials' in result ? result.trials.get(indexes.get(test) ?? -1) : undefined;
      return [test, trial ?? { index: -1, failure, printed, ran: [], attempts: [] }];
    });
    const isClean = 'trials' in result && trials.every(([, trial]) => !trial.failure);
    const unscored = isClean ? unscoredIn(result, inFile, file) : [];
    return { trials, unscored, imitation: result.imitation };
  }
}
