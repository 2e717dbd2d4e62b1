/**
 * What is typed, set against the decisions that the last run applied.
 * @module
 */
import { codeVersionOf } from '../../decisions/codeVersion';
import { finalMark, mostPoints } from '../../decisions/sum';
import type { AppliedDecision } from '../../run/results';
import type { Student } from '../staff/data';
import { Drafts } from './Drafts';
import type { Typed } from './storedDrafts';
import { folded, report, students } from './report';

/** The items that can be typed in the page. */
export const ITEMS = [...report.manualRows.map(({ row }) => row), 'adjust', 'total', 'comment'];

/** What is typed. Each change is a `drafts` event, whose detail says if it came from outside. */
export const drafts = new Drafts(report, (detail) => {
  dispatchEvent(new CustomEvent('drafts', { detail }));
});

/** The applied line that this person's typing takes the place of. */
export function ownLine(student: Student, item: string): AppliedDecision | undefined {
  const draft = drafts.get([student.id, student.name, item]);
  const typed = [draft, draft?.downloaded, draft?.over];
  return student.decisions.findLast((line) => {
    if (line.id !== student.id || line.item !== item) return false;
    // A line without a name is known for ours only by what it says.
    return line.by ? isMine(line) : typed.some((one) => one && same(one, typedOf(line)));
  });
}

/** Whether a line bears the name of the person who marks. */
export function isMine({ by }: AppliedDecision): boolean {
  return by !== '' && folded(by.trim()) === folded(drafts.by.trim());
}

/** The applied lines that typing does not replace. */
export function otherLines(student: Student, item: string): AppliedDecision[] {
  const own = ownLine(student, item);
  return student.decisions.filter((line) => line.item === item && line !== own);
}

/** What this person says of an item: what they typed, or else their applied line. */
export function said(student: Student, item: string): Typed {
  return drafts.get([student.id, student.name, item]) ?? typedOf(ownLine(student, item));
}

/** The code that this person's word on an item is about, if that is known. */
export function codeJudged(student: Student, item: string): string | undefined {
  const draft = drafts.get([student.id, student.name, item]);
  return draft ? codeVersionOf(draft.code) : ownLine(student, item)?.codeVersion;
}

/** Keeps what is typed. */
export function setDraft(student: Student, item: string, change: Partial<Typed>): void {
  const slot = [student.id, student.name, item] as const;
  const { value, comment } = { ...said(student, item), ...change };
  const over = typedOf(ownLine(student, item));
  // A file that names other code is out of date, even if its points are the same.
  const isSameCode = codeJudged(student, item) === codeVersionOf(student.code);
  const last = drafts.get(slot)?.downloaded;
  const downloaded = isSameCode || !codeJudged(student, item) ? last : typedOf();
  drafts.set([[slot, { value, comment, code: student.code, over, downloaded, at: Date.now() }]]);
}

/** A line as it would be typed. */
export function typedOf(line?: AppliedDecision): Typed {
  return { value: String(line?.value ?? ''), comment: line?.comment ?? '' };
}

/** Whether two lines mean the same. */
export function same(a: Typed, b: Typed): boolean {
  if (a.value === b.value && a.comment === b.comment) return true;
  const words = ({ comment }: Typed): string => comment.replace(/\s+/g, ' ').trim().normalize();
  return Object.is(pointsIn(a.value), pointsIn(b.value)) && words(a) === words(b);
}

/** Points, with either decimal sign. Empty text gives `null`, and any other gives `NaN`. */
export function pointsIn(text: string): number | null {
  const plain = text.trim().replace(',', '.').replace('−', '-');
  if (plain === '') return null;
  return /^[+-]?(\d+\.?|\d*\.\d\d?)$/.test(plain) ? Number(plain) || 0 : NaN;
}

/** Why an item cannot go into a decisions file, or nothing. */
export function errorIn(student: Student, item: string): string {
  const { value, comment } = said(student, item);
  const points = pointsIn(value);
  const manual = report.manualRows.find(({ row }) => row === item);
  const most = manual?.manualPoints ?? mostPoints(report.maxScore, report.aboveMaximum);
  const least = item === 'adjust' ? -most : 0;
  if (points === null) {
    return item !== 'comment' && !manual && comment.trim() ? 'A reason needs points too.' : '';
  }
  // In a file, 7 and then 5 could be 7,5 that a spreadsheet has cut in two.
  if (/^\d+$/.test(comment.trim())) return 'Give the reason in words.';
  if (points >= least && points <= most) return '';
  return `Give a number from ${least} to ${most}, with at most two decimals.`;
}

/** The points of a manual row or of `total`, whoever gave them. */
export function pointsOf(student: Student, item: string): number | null {
  const partner = students.get(student.partner ?? student.id) ?? student;
  const given = [
    said(student, item),
    said(partner, item),
    ...otherLines(student, item).map(typedOf),
  ];
  return given.map(({ value }) => pointsIn(value)).find((points) => points !== null) ?? null;
}

/** Whether anything typed for a student is not in the last run's marks. */
export function isEdited(student: Student): boolean {
  return ITEMS.some((item) => !same(said(student, item), typedOf(ownLine(student, item))));
}

/** The mark, as it will be when what is typed has been applied. */
export function markOf(student: Student): number | null {
  const partner = students.get(student.partner ?? student.id) ?? student;
  if (!isEdited(student) && !isEdited(partner)) return student.score;
  if (ITEMS.some((item) => errorIn(student, item) || errorIn(partner, item))) return null;
  const adjusts = [student, partner].flatMap((one) => {
    const others = otherLines(one, 'adjust').filter(({ id }) => id === one.id);
    return [said(one, 'adjust'), ...others.map(typedOf)];
  });
  const distinct = adjusts.filter((one, i) => adjusts.findIndex((two) => same(one, two)) === i);
  const sum = {
    autoScore: student.held ? null : student.autoScore,
    manual: report.manualRows.map(({ row }) => pointsOf(student, row)),
    latePenalty: student.latePenalty,
    adjust: distinct.reduce((all, { value }) => all + (pointsIn(value) ?? 0), 0),
    total: pointsOf(student, 'total'),
  };
  return finalMark(sum, report.aboveMaximum ? Infinity : report.maxScore);
}
