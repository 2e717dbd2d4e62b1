/**
 * What is wrong with typed marks, said here before `deste grade` has to say it.
 * @module
 */
import { codeVersionOf } from '../../decisions/codeVersion';
import type { AppliedDecision } from '../../run/results';
import type { Student } from '../staff/data';
import { ITEMS, drafts, markOf, otherLines, ownLine, pointsIn, pointsOf } from './marking';
import { codeJudged, errorIn, said, same, typedOf } from './marking';
import { report } from './report';

/** How an item disagrees with a decisions file, or nothing. */
export function clashIn(student: Student, item: string): string {
  const draft = drafts.get([student.id, student.name, item]);
  if (!draft) return '';
  const own = ownLine(student, item);
  if (own && !same(draft, typedOf(own)) && !same(draft.over, typedOf(own))) {
    return `Your decisions file has “${own.value ?? own.comment}” instead. A new download will have what is typed here.`;
  }
  const points = pointsIn(draft.value);
  const other = otherLines(student, item).find((line) =>
    item === 'adjust'
      ? !same(draft, typedOf(line)) && !(line.comment && draft.comment.trim())
      : line.id === student.id && line.value !== null && line.value !== points,
  );
  if (points === null || !other) return '';
  const way = item === 'adjust' ? 'each has a reason' : 'one of the two is removed';
  return `${whoGave(other)} gave ${other.value}. Grading will stop until ${way}.`;
}

/** Whether an item was typed when the student's code was different. */
export function isStale(student: Student, item: string): boolean {
  const { value, comment } = said(student, item);
  const judged = codeJudged(student, item);
  return value + comment !== '' && judged !== undefined && judged !== codeVersionOf(student.code);
}

/** Who wrote a line. */
export function whoGave({ by }: AppliedDecision): string {
  return by || 'A decisions file';
}

/** Why a person should look at a student. A close pair is no reason: it has a view of its own. */
export function attention(student: Student): string[] {
  const typed = ITEMS.flatMap((item) => {
    const problem = errorIn(student, item) || clashIn(student, item);
    return problem ? `${item}: ${problem}` : [];
  });
  const stale = ITEMS.some((item) => isStale(student, item));
  const changed = stale ? ['The code has changed since you marked it.'] : [];
  return [...typed, ...changed, ...student.causes];
}

/** Whether a student has a manual row left to mark. */
export function isUnmarked(student: Student): boolean {
  if (student.autoScore === null || markOf(student) !== null) return false;
  return report.manualRows.some(({ row }) => pointsOf(student, row) === null);
}
