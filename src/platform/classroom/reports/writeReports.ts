/**
 * Everything that a run leaves in its folder. One student's marks are in memory at a time.
 * @module
 */
import { join } from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { textsOf } from '../../marker/core/marks';
import { inEnglish } from '../../system/say';
import type { Settled } from '../decisions/settleClass';
import type { Question } from '../questions/Question';
import { sheetOf, sheetsPage } from '../questions/sheet';
import type { MarkStore } from '../run/MarkStore';
import { resultOf } from '../run/resultOf';
import type { ResultsHeading } from '../run/results';
import type { SavedStudent } from '../run/SavedClass';
import { remarksOnSubmission } from '../run/StudentRecord';
import type { Similarity } from '../similarity/pairs';
import { FILES } from './files';
import { GradesCsv } from './GradesCsv';
import type { Content } from './html';
import type { OutFolder } from './OutFolder';
import { writePieces, writeZip, type ZipEntry } from './output';
import { ClassReport } from './staff/ClassReport';
import { studentPage } from './studentPage';

/** A student with their mark and their page. */
export interface Reported extends Settled {
  readonly page: string;
  /** How the last run left them. */
  readonly before?: SavedStudent;
}

/** A class that has been marked. */
export interface Marked {
  readonly assignment: Assignment;
  readonly heading: ResultsHeading;
  readonly students: readonly Reported[];
  readonly store: MarkStore;
  readonly similarity: Similarity;
  /** By the students' ids, if they were asked for. */
  readonly questions?: ReadonlyMap<string, readonly Question[]>;
}

/** Writes the results, the table, the pages and the class report. */
export async function writeReports(
  out: OutFolder,
  marked: Marked,
  semicolons: boolean,
): Promise<void> {
  const { assignment, heading, students, store, questions } = marked;
  const sheets: Content[] = [];
  const report = new ClassReport(out.path, heading);
  const grades = new GradesCsv(assignment, semicolons);

  function* json(): Generator<string> {
    yield `${JSON.stringify(heading, inEnglish, 2).slice(0, -2)},\n  "submissions": [`;
    for (const [i, one] of students.entries()) {
      const { work, page } = one;
      const result = resultOf(one, store, page);
      const sources = store.sources(work.work) ?? {};
      if (!(isUntouched(one) && out.hasForeign(page))) {
        out.write(
          page,
          studentPage(heading, result, {
            sources,
            doubts: textsOf(remarksOnSubmission(work), 'doubt'),
            owner: work.name,
          }),
        );
      }
      grades.add(result);
      const forStaff = { ...result, questions: questions && (questions.get(result.id) ?? []) };
      report.add(forStaff, sources);
      sheets.push(sheetOf(heading, forStaff));
      yield `${i > 0 ? ',' : ''}\n    ${JSON.stringify(forStaff, inEnglish)}`;
    }
    yield '\n  ]\n}\n';
  }
  await out.stream(FILES.results, (file) => writePieces(file, json()));
  out.write(FILES.grades, grades.toString());
  if (questions) out.write(FILES.questions, sheetsPage(heading, sheets));
  else if (!out.hasForeign(FILES.questions)) out.retire(FILES.questions);
  await out.stream(FILES.report, () => report.write(marked.similarity));

  const forMoodle = students.flatMap(({ student, outcome, page }): ZipEntry[] => {
    const folder = student.moodleFolder?.replace(/[\\/:]/g, ' ');
    if (!folder || outcome.status === 'grader-error') return [];
    return [{ name: `${folder}/feedback.html`, file: join(out.path, page) }];
  });
  if (forMoodle.length > 0) await out.stream(FILES.zip, (file) => writeZip(file, forMoodle));
  else if (heading.layout === 'moodle') out.retire(FILES.zip);
}

/** Whether a new page would say less than the one that is there: it has no code to quote, and no news. */
function isUntouched({ student, before, outcome }: Reported): boolean {
  const { score, decisions, language, latePenalty } = outcome;
  const isPlain = decisions.length === 0 && language === 'en' && latePenalty === 0;
  return student.kept && !student.work && isPlain && before?.score === score;
}
