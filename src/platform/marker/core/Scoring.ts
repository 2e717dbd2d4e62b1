import type { Plan } from '../../assignment/plan';
import { topicsOf } from '../../assignment/topics';
import { fromAssignment, say, type Phrase } from '../../system/say';
import type { Judged } from '../studentTests/StudentTests';
import type { Build, Observations, Workbench } from './build';
import { findingsOf, remarksOnAdvice } from './design';
import { remarksOnFailures } from './failures';
import { remarksOn, sourcesToRun } from './handedIn';
import { hintFor, type Complaints } from './hints';
import type { DesignFinding, Marks, Sources, TestMark } from './marks';
import { prove, type Played } from './proof';
import { isBonus, total, type Listed } from './rubric';
import { suspectsOf, warningMet, type Evidence } from './suspects';

/** A test, and what came of it. */
export interface Tried extends Evidence {
  readonly test: Listed;
  readonly played: readonly Played[];
  /** What the code had used that is only imitated, if no real run has decided. */
  readonly imitation?: string;
  readonly printed?: Phrase;
}

/** Turns what came of the tests into marks, with their hints, deductions and remarks. */
export class Scoring {
  private readonly topics: ReadonlyMap<string, ReadonlyMap<string, string>>;

  constructor(
    private readonly plan: Plan,
    private readonly workbench: Workbench,
  ) {
    const faults = plan.faults.map(({ folder, hidden }) => ({ path: folder, hidden }));
    const hidden = [...plan.testFiles, ...faults].filter((file) => file.hidden);
    this.topics = new Map(hidden.map(({ path }) => [path, topicsOf(path, plan.data)]));
  }

  /** `judged` is what came of the student's own tests, where the assignment asks for those. */
  async addUp(
    handedIn: Sources,
    build: Build,
    tried: readonly Tried[],
    judged?: Judged,
  ): Promise<Marks> {
    const failed = tried.flatMap(({ test, ran, explanation }) =>
      explanation ? { file: test.file, ran: [...ran], explanation } : [],
    );
    const observed = await build.observe(failed);
    // The starter's version of a file may not fit the student's others, and that is not their error.
    const typeErrors = observed.typeErrors.filter(({ file }) => Object.hasOwn(handedIn, file));
    const seen = { ...observed, typeErrors };
    const designFindings = await this.judgeDesign(handedIn, build, tried, seen);
    const { starter, assignment } = this.plan;
    const sources = sourcesToRun(this.plan, handedIn);
    const suspects = suspectsOf(tried, { ...seen, designFindings, sources, starter });
    const marks = tried.map((one) =>
      this.markOf(one, { typeErrors, warning: warningMet(one, suspects[0], seen.warnings) }),
    );
    for (const fault of judged?.faults ?? [])
      marks.push({ ...this.markOf(fault, { typeErrors: [] }), isFault: true });
    const lostMarks = typeErrors.length > 0 || marks.some(({ passed }) => !passed);
    const passedNone = marks.every(({ passed }) => !passed);
    const onFiles = remarksOn(this.plan, handedIn, lostMarks, passedNone);
    // A student is free to leave extra credit unwritten.
    const isOptional = (mark: TestMark): boolean =>
      mark.failure?.kind === 'unwritten' && isBonus(mark, assignment);
    return total(assignment, marks, {
      ...seen,
      syntaxErrors: [...seen.syntaxErrors, ...(judged?.syntaxErrors ?? [])],
      studentTests: judged?.studentTests,
      notes: [...onFiles.notes, ...seen.notes, ...(judged?.notes ?? [])],
      remarks: [
        ...onFiles.remarks,
        ...seen.remarks,
        ...(judged?.remarks ?? []),
        ...remarksOnFailures(marks.filter((mark) => !isOptional(mark))),
        ...remarksOnAdvice(designFindings),
      ],
      suspects,
      designFindings,
    });
  }

  private markOf(
    { test, explanation, printed }: Pick<Tried, 'test' | 'explanation' | 'printed'>,
    complaints: Complaints,
  ): TestMark {
    const { file, row, name, hidden, maxScore } = test;
    const passed = !explanation;
    const mark = { row, name, hidden, passed, score: passed ? maxScore : 0, maxScore };
    if (passed) return mark;
    const ofRow = this.plan.assignment.rubric.find((known) => known.row === row);
    const failure = {
      ...explanation,
      ...hintFor(name, explanation, ofRow, complaints),
    };
    if (!hidden) return { ...mark, failure, ...(printed && { printed }) };
    const stated = [name, ...test.titles.slice(-1)].map((key) => this.topics.get(file)?.get(key));
    const own = stated.find(Boolean);
    const topic = own ? fromAssignment(own) : say('Cases that the public tests do not try');
    return { ...mark, failure, topic };
  }

  /** The design findings in the files that were handed in, with proof for each that costs. */
  private async judgeDesign(
    handedIn: Sources,
    build: Build,
    tried: readonly Tried[],
    { functions, typeErrors }: Observations,
  ): Promise<DesignFinding[]> {
    const { assignment, starter } = this.plan;
    if (!assignment.designRules) return [];
    const breaches = build
      .breaches(assignment.designRules, starter)
      .filter(({ file }) => Object.hasOwn(handedIn, file));
    const proved = await prove(breaches, {
      played: tried.flatMap(({ played }) => played),
      functions,
      runner: build.runner,
      runnerWith: (file, text) =>
        this.workbench.build(sourcesToRun(this.plan, { ...handedIn, [file]: text })).runner,
    });
    const { each, most } = assignment.typeErrors;
    return findingsOf(
      proved,
      typeErrors.map((error) => ({ ...error, cost: Math.min(each, most) })),
    );
  }
}
