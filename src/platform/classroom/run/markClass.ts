/**
 * Reads and marks a class, one submission at a time, so that memory does not grow with it.
 * @module
 */
import { reasonOf } from '../../system/InputError';
import type { Assignment } from '../../assignment/assignment';
import type { Submission } from '../intake/layouts';
import { readWork } from '../../marker/find/readWork';
import { wantedBy } from '../../marker/find/folder';
import { doubtsLeft } from '../../marker/find/findWork';
import type { Language } from '../../marker/find/Language';
import type { Wanted } from '../../marker/find/Wanted';
import { markAll } from '../../marker/markAll';
import { remarks, type Sources, type Verdict, type Work } from '../../marker/core/marks';
import type { MarkStore } from './MarkStore';
import { summaryOf, type StudentRecord } from './StudentRecord';

/** How to mark a class. */
export interface MarkOptions {
  readonly jobs: number;
  readonly encoding?: string;
  /** Whether to ignore the marks that were kept. */
  readonly fresh?: boolean;
  /** An earlier run's record that is to be marked in place of what has just been read. */
  instead?(record: StudentRecord): StudentRecord | undefined;
  /** Called once for each submission, as soon as its fate is known. */
  onDone?(record: StudentRecord): void;
}

/**
 * Gives every submission a record, in the same order. Code that was marked before is not marked again.
 * An earlier run's record stands for the code that the store has kept of it.
 */
export async function markClass(
  assignment: Assignment,
  submissions: readonly (Submission | StudentRecord)[],
  store: MarkStore,
  options: MarkOptions,
): Promise<StudentRecord[]> {
  const marking = new Marking(wantedBy(assignment), store, options);
  const works = marking.works(submissions);
  const first = await works.next();
  // With nothing to mark, a repeated run is spared the start of the marker.
  if (first.done) return marking.records;

  const all = async function* (): AsyncGenerator<Work> {
    yield first.value;
    yield* works;
  };
  await markAll(assignment, all(), {
    jobs: options.jobs,
    hidden: true,
    onVerdict: (key, verdict) => marking.takeVerdict(key, verdict),
  });
  return marking.records;
}

/** What the marker made of a piece of work: marks, or a fault of its own. */
type Fate = Pick<StudentRecord, 'status' | 'reason' | 'marks'>;

/** The state of the marking, while works go to the marker and verdicts come back. */
class Marking {
  readonly records: StudentRecord[] = [];
  /** Who waits for the verdict on each piece of work that is with the marker. */
  private readonly waiting = new Map<string, StudentRecord[]>();
  /** What the marker has said in this run. */
  private readonly fates = new Map<string, Fate>();

  constructor(
    private readonly wanted: Wanted<Language>,
    private readonly store: MarkStore,
    private readonly options: MarkOptions,
  ) {}

  /** The work that has to be marked. The rest is settled on the way. */
  async *works(submissions: readonly (Submission | StudentRecord)[]): AsyncGenerator<Work, void> {
    for (const submission of submissions) {
      const read = 'items' in submission ? await this.read(submission) : this.reopen(submission);
      const other = this.options.instead?.(read.record);
      const { record, work } = other ? this.reopen(other) : read;
      this.records.push(record);
      if (!work) this.options.onDone?.(record);
      else if (this.waiting.has(work.id)) this.waiting.get(work.id)?.push(record);
      else if (!this.recall(record, work.id)) {
        this.waiting.set(work.id, [record]);
        yield work;
      }
    }
  }

  /** Keeps marks. A fault of the grader's is not kept, so that the next run tries again. */
  takeVerdict(key: string, verdict: Verdict): void {
    if ('marks' in verdict) this.store.set(key, verdict.marks);
    this.fates.set(key, fateOf(verdict));
    for (const record of this.waiting.get(key) ?? []) this.recall(record, key);
    this.waiting.delete(key);
  }

  private recall(record: StudentRecord, key: string): boolean {
    const stored = this.options.fresh ? undefined : this.store.get(key);
    const fate = this.fates.get(key) ?? (stored && fateOf({ marks: stored }));
    if (!fate) return false;
    Object.assign(record, fate, { kept: !this.fates.has(key) });
    const marks = record.findingDoubts?.length ? this.store.get(key) : undefined;
    record.doubtsLeft = marks && doubtsLeft(record.findingDoubts ?? [], marks);
    this.options.onDone?.(record);
    return true;
  }

  private async read(submission: Submission): Promise<{ record: StudentRecord; work?: Work }> {
    const { items, ...who } = submission;
    const blank = { ...who, notes: [], files: {}, kept: false };
    const read = await readWork(items, this.wanted, this.options.encoding).catch(
      (error: unknown) => ({ status: 'grader-error' as const, reason: reasonOf(error) }),
    );
    if ('status' in read) return { record: { ...blank, ...read } };

    const { sources, files, notes, doubts: findingDoubts } = read;
    const all = [...who.remarks, ...remarks('attention', ...read.review)];
    return this.toMark({ ...blank, notes, remarks: all, files, findingDoubts }, sources);
  }

  private reopen(record: StudentRecord): { record: StudentRecord; work?: Work } {
    const sources = this.store.sources(record.work);
    return sources ? this.toMark(record, sources) : { record };
  }

  private toMark(
    about: Omit<StudentRecord, 'status' | 'reason'>,
    sources: Sources,
  ): { record: StudentRecord; work: Work } {
    const work = this.store.keep(sources);
    const key = this.store.keyOf(work);
    const unmarked = fateOf({ graderError: 'The marker gave no verdict.' });
    return {
      record: { ...about, ...unmarked, work, key },
      work: { id: key, sources },
    };
  }
}

function fateOf(verdict: Verdict): Fate {
  return 'marks' in verdict
    ? { status: 'graded', reason: null, marks: summaryOf(verdict.marks) }
    : { status: 'grader-error', reason: verdict.graderError, marks: undefined };
}
