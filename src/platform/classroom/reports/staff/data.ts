/**
 * What the grader hands to the report's script. Both sides import this, so it uses nothing of Node's.
 * @module
 */
import type { Explanation, Place, RowMark, Sources, Suspect } from '../../../marker/core/marks';
import type { Phrase } from '../../../system/say';
import type { ResultsHeading, Result } from '../../run/results';

/** The folder beside `report.html` that holds what the page loads only when it is asked for. */
export const PARTS = 'report';

/** The function that each file in {@link PARTS} calls with its content. */
export const RECEIVER = 'desteReceive';

/** All that is in `report.html` itself. */
export interface ReportData extends Pick<
  ResultsHeading,
  'assignment' | 'title' | 'maxScore' | 'aboveMaximum' | 'manualRows'
> {
  /** A hash of the students and their code, by which a browser knows the class in another folder. */
  readonly roster: string;
  readonly tests: readonly { row: string; name: string; hidden: boolean }[];
  readonly students: readonly Student[];
  /** What needs attention in the run as a whole. */
  readonly notices: readonly string[];
  /** What became of the gradebook and of the input, in sentences. */
  readonly facts: readonly string[];
  readonly pairs: readonly PairLine[];
  readonly spread: readonly number[];
}

/** A student's line in the class. */
export interface Student extends Pick<
  Result,
  | 'id'
  | 'name'
  | 'status'
  | 'score'
  | 'autoScore'
  | 'late'
  | 'lateMinutes'
  | 'latePenalty'
  | 'partner'
  | 'group'
  | 'page'
  | 'decisions'
> {
  /** Whether the run has a doubt that manual marks do not settle, so that they give no mark. */
  readonly held: boolean;
  /** Why a person should look. */
  readonly causes: readonly string[];
  /** Places in {@link ReportData.tests}, or `null` if no test was run. */
  readonly failed: readonly number[] | null;
  /** A hash of the code, or nothing if there is none. */
  readonly code: string;
  /** The file in {@link PARTS} that holds the {@link Detail}. */
  readonly part: string;
}

/** A student's code, and what was found in it. */
export interface Detail {
  readonly sources: Sources;
  readonly rows: readonly RowMark[];
  /** In the order of {@link Student.failed}. */
  readonly failures: readonly (Explanation | null)[];
  readonly suspects: readonly Suspect[];
  readonly findings: readonly (Place & { readonly title: string; readonly message: Phrase })[];
  readonly deduction: number;
  readonly notes: readonly string[];
  readonly advice: readonly string[];
  readonly questions?: readonly (Place & { readonly text: string; readonly answer: string })[];
}

/** A close pair. A label names work that is not from this class, and `part` holds the code. */
export interface PairLine {
  readonly sides: readonly { readonly id: string; readonly label?: string }[];
  readonly score: number;
  /** Set if the two are the same word for word. */
  readonly note?: string;
  readonly part: string;
}
