/**
 * A whole run: from the download to the files that go back.
 * @module
 */
import { confinementOf } from '../../marker/confinement';
import { remarks } from '../../marker/core/marks';
import { soundOrOurs } from '../../marker/verify';
import { maxScoreOf, type Assignment } from '../../assignment/assignment';
import { InputError } from '../../system/InputError';
import { settleClass, type Settled } from '../decisions/settleClass';
import type { Scored } from '../gradebook/Gradebook';
import { askClass } from '../questions/askClass';
import { FILES, pageNamer } from '../reports/files';
import { OutFolder } from '../reports/OutFolder';
import { writeReports, type Marked, type Reported } from '../reports/writeReports';
import { readEarlier, type Earlier } from '../similarity/earlier';
import { findCopies, type ComparedWork } from '../similarity/findCopies';
import { WORTH_LISTING } from '../similarity/pairs';
import { markParticipants, type MarkingOptions } from './markParticipants';
import { openRun, type RunOptions } from './openRun';
import type { Participant } from './participants';
import { remarksOnRun } from './remarksOnRun';
import { RESULTS_VERSION, type ResultsHeading } from './results';
import { storable } from './settings';
import type { StudentRecord } from './StudentRecord';

/** How to grade a class. The names are those of the options of `deste grade`. */
export type GradeOptions = RunOptions &
  Pick<MarkingOptions, 'jobs' | 'fresh' | 'progress'> & { readonly questions?: boolean };

/** A run that has ended. */
export interface Graded extends Marked {
  readonly folder: OutFolder;
  /** The options that were not given, and hold from the last run. */
  readonly repeated: readonly string[];
}

/** Grades the class at `input`. Whatever is wrong with the call shows before any marking starts. */
export async function gradeClass(
  given: Assignment,
  input: string,
  options: GradeOptions,
): Promise<Graded> {
  if (options.questions && given.language !== 'typescript') {
    throw new InputError(
      '--questions needs TypeScript or JavaScript: Deste cannot trace .m files.',
    );
  }
  const { assignment, warnings } = await soundOrOurs(given);
  const run = await openRun(assignment, input, options);
  const { store, participants, settings, download, layout, rules } = run;
  let records: StudentRecord[];
  let earlier: Earlier;
  try {
    earlier = await readEarlier(assignment, settings, store, options.earlier ?? []);
    records = await markParticipants(assignment, participants, store, {
      ...options,
      ...settings,
      ...run.kind,
    });
  } finally {
    download.close();
  }

  const decidedOn = { ...run.saved?.decidedOn };
  const settled = settleClass(assignment, records, { ...run, decidedOn });
  const oldPages = run.saved?.students.map(({ page }) => page) ?? [];
  const students = withPages(settled, participants, oldPages);
  const filled = run.gradebook?.fill(students.map(scoredOf));

  const found = findCopies(assignment, settled.flatMap(comparedWorkOf), earlier.works, store);
  const similarity = { ...found, pairs: found.pairs.filter(({ score }) => score >= WORTH_LISTING) };

  const questions = options.questions
    ? await askClass(assignment, settled, store, options)
    : undefined;

  const stored = storable(settings, options.out);
  const { latePenalty, grace, language, aboveMaximum } = rules;
  const onRun = [
    ...run.classFile.remarks,
    ...remarks('attention', ...warnings),
    ...remarksOnRun(run, records),
    ...download.remarks,
    ...earlier.remarks,
    ...(filled?.remarks ?? []),
    ...(questions?.remarks ?? []),
  ];
  const heading: ResultsHeading = {
    version: RESULTS_VERSION,
    assignment: assignment.name,
    title: assignment.title,
    maxScore: maxScoreOf(assignment),
    layout,
    passedOver: download.passedOver,
    gradebook: filled?.report ?? null,
    manualRows: assignment.manualRows,
    ...{ latePenalty, grace, language, aboveMaximum },
    decisions: stored.decisions ?? [],
    notInInput: records
      .filter(({ absent }, i) => !absent && !run.kind.isAppeal && !participants[i].inInput)
      .map(({ id, name }) => ({ id, name })),
    confinement: confinementOf(assignment),
    remarks: onRun,
    warnings: onRun.map(({ text }) => text),
    similar: similarity.pairs,
  };

  // The class is saved first: should the rest be cut off, the next run can write it all again.
  run.classFile.write({
    ...{ assignment: assignment.name, layout, settings: stored, decidedOn },
    students: students.map(({ student: record, page, outcome: { score } }) => {
      const decided = [...new Set(run.decisions.of(record.id).map(({ item }) => item))];
      return { record, page, score, decided };
    }),
  });
  const folder = new OutFolder(options.out);
  const marked = { assignment, heading, students, store, similarity, questions: questions?.of };
  const pages = new Set(students.map(({ page }) => page));
  for (const page of oldPages) if (page && !pages.has(page)) folder.retire(page);
  if (filled) folder.write(FILES.gradebook, filled.bytes);
  await writeReports(folder, marked, settings.semicolons ?? false);
  folder.close();
  return { ...marked, folder, repeated: run.repeated };
}

/** A student keeps the page that they had, whoever joins the class. */
function withPages(
  settled: readonly Settled[],
  participants: readonly Participant[],
  taken: readonly string[],
): Reported[] {
  const newPage = pageNamer(taken);
  return settled.map((one, i) => {
    const { before } = participants[i];
    return { ...one, page: before?.page || newPage(one.student.id, one.student.name), before };
  });
}

/** Partners have one piece of work between them, and so have the members of a group. */
function comparedWorkOf({ student, work: { work, id, group } }: Settled): ComparedWork[] {
  return work ? [{ id: student.id, work, team: group ? `group ${group}` : `of ${id}` }] : [];
}

function scoredOf({ student, outcome: { score, decisions, manualRows } }: Settled): Scored {
  const comments = decisions
    .filter(({ comment }) => comment !== '')
    .map(({ item, comment }) =>
      manualRows.some(({ row }) => row === item) ? `${item}: ${comment}` : comment,
    );
  return { id: student.id, name: student.name, rowId: student.rowId, score, comments };
}
