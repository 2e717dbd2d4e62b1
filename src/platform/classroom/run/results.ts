/**
 * The shape of `results.json`. Teachers' scripts read it: add fields, but never change one.
 * @module
 */
import type { Language } from '../../system/languages';
import type { Layout } from '../intake/layouts';
import type { ManualRow } from '../../assignment/assignment';
import type { Person } from '../people';
import type {
  DesignFinding,
  Problem,
  Remark,
  RowMark,
  Suspect,
  TestMark,
} from '../../marker/core/marks';
import type { Pair } from '../similarity/pairs';
import type { Confinement } from '../../marker/confinement';
import type { Phrase } from '../../system/say';
import type { Question } from '../questions/Question';

/** The version of the format. */
export const RESULTS_VERSION = 1;

/** What can become of a submission. */
export const STATUSES = [
  'graded',
  'awaiting-marks',
  'missing',
  'ambiguous',
  'unreadable',
  'grader-error',
] as const;

/** One of {@link STATUSES}. */
export type Status = (typeof STATUSES)[number];

/** One student's result. */
export interface Result {
  readonly id: string;
  readonly name: string;
  readonly status: Status;
  /** `null` unless graded: no mark is not a zero. */
  readonly score: number | null;
  /** What the tests alone gave, less deductions. `null` if no code was run. */
  readonly autoScore: number | null;
  /** Why there is no score. */
  readonly reason: Phrase | null;
  /** The part of the reason that marking the manual rows will not remove. */
  readonly obstacle: Phrase | null;
  readonly late: boolean;
  /** `null` where the LMS does not say. */
  readonly lateMinutes: number | null;
  /** All that staff are told of this submission. */
  readonly remarks: readonly Remark[];
  /** The texts of the remarks that are not doubts. */
  readonly review: readonly Phrase[];
  readonly notes: readonly Phrase[];
  /** For each path in the project, where the file was in the submission. */
  readonly files: Readonly<Record<string, string>>;
  /** The student's page, relative to `results.json`. */
  readonly page: string;
  /** The rows that tests mark. */
  readonly rows: readonly RowMark[];
  readonly deduction: number;
  readonly syntaxErrors: readonly Problem[];
  readonly typeErrors: readonly Problem[];
  readonly warnings?: readonly Problem[];
  readonly tests: readonly TestMark[];
  readonly suspects: readonly Suspect[];
  readonly designFindings: readonly DesignFinding[];
  readonly designDeduction: number;
  /** Why `autoScore` may be wrong. With any of these, only a `total` gives a mark. */
  readonly doubts: readonly Phrase[];
  readonly manualRows: readonly ManualMark[];
  /** The days begun that count, after any extension and the grace, and the points that they cost. */
  readonly lateDays: number;
  readonly latePenalty: number;
  /** The id of the student whose work this is, if it is a partner's. */
  readonly partner: string | null;
  /** The Moodle group whose work this is. */
  readonly group?: string;
  /** The decisions that count for this student, a partner's or a group's among them. */
  readonly decisions: readonly AppliedDecision[];
  /** The language of the student's page. */
  readonly language: Language;
  /** With `--questions`. They are for staff alone. */
  readonly questions?: readonly Question[];
}

/** A row that staff mark. Its score is `null` until they do. */
export interface ManualMark {
  readonly row: string;
  readonly score: number | null;
  readonly maxScore: number;
  readonly bonus?: boolean;
}

/** A row of a decisions file. */
export interface AppliedDecision {
  /** Whom the row names. */
  readonly id: string;
  /** A manual row's name, or `adjust`, `total`, `extension`, `late`, `partner`, `language` or `comment`. */
  readonly item: string;
  readonly value: number | string | null;
  readonly comment: string;
  readonly by: string;
  /** The code that points were given for. */
  readonly codeVersion?: string;
}

/** What was done to the teacher's gradebook. */
export interface GradebookReport {
  readonly column: string;
  /** What the marks were scaled to. */
  readonly maximum: number;
  readonly filled: number;
  /** Their cell held another mark before. */
  readonly replaced: readonly Person[];
  /** They have no score, are excused or are locked, so their cell is as it was. */
  readonly leftAlone: readonly Person[];
  readonly onlyInGradebook: readonly Person[];
  readonly onlyInDownload: readonly Person[];
}

/** All of `results.json` but its `submissions`, which are too many to hold at once. */
export interface ResultsHeading {
  readonly version: number;
  readonly assignment: string;
  readonly title: string;
  readonly maxScore: number;
  readonly layout: Layout;
  /** The names at the top of the input that are nobody's submission. */
  readonly passedOver: readonly string[];
  readonly gradebook: GradebookReport | null;
  readonly manualRows: readonly ManualRow[];
  /** The percent of the maximum that each day begun costs, and the minutes that cost nothing. */
  readonly latePenalty: number;
  readonly grace: number;
  /** Whether a mark may pass the maximum. */
  readonly aboveMaximum: boolean;
  /** The language of the pages, for students who have no other. */
  readonly language: Language;
  /** The decisions files that were applied, relative to `results.json`. */
  readonly decisions: readonly string[];
  /** They are not in this run's input, so their work is that of an earlier run. */
  readonly notInInput: readonly Person[];
  /** What held the students' code in, on the machine of this run. */
  readonly confinement: Confinement;
  /** What staff should know about the run as a whole. */
  readonly remarks: readonly Remark[];
  /** The texts of those remarks. */
  readonly warnings: readonly Phrase[];
  /** The closest pairs, closest first. */
  readonly similar: readonly Pair[];
}

/** Whether a person should look at a submission before the marks go out. */
export function needsAttention({
  obstacle,
  remarks,
}: Pick<Result, 'obstacle' | 'remarks'>): boolean {
  return obstacle !== null || remarks.some(({ kind }) => kind === 'attention');
}
