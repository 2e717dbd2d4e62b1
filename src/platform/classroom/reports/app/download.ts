/**
 * The decisions file. It holds all of one person's decisions, so it replaces their last one.
 * @module
 */
import { asText } from '../../../system/formulas';
import type { AppliedDecision } from '../../run/results';
import type { Student } from '../staff/data';
import { h } from '../../../system/page/dom';
import type { Draft, Slot } from './storedDrafts';
import { ITEMS, drafts, isMine, otherLines, ownLine, pointsIn, said, same } from './marking';
import { codeJudged, typedOf } from './marking';
import { report, students } from './report';

/** The student of a draft, unless they or the item are no longer in the report. */
export function studentOf([id, name, item]: Slot): Student | undefined {
  const student = students.get(id);
  return student?.name === name && ITEMS.includes(item) ? student : undefined;
}

/** The drafts that no file holds. */
export function notDownloaded(): [Slot, Draft][] {
  return drafts.all().filter(([slot, draft]) => {
    const student = studentOf(slot);
    return !same(draft, draft.downloaded ?? typedOf(student && ownLine(student, slot[2])));
  });
}

/** Saves the file, and returns its name. */
export function download(): string {
  const lines = ['id,item,value,comment,by,codeVersion', ...report.students.flatMap(linesOf)];
  // Without the byte-order mark, Excel would read the names in the system's code page.
  const file = new Blob([`\uFEFF${lines.join('\r\n')}\r\n`], { type: 'text/csv' });
  const stem = `decisions ${report.assignment} ${drafts.by}`.trim();
  const name = `${stem.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}.csv`;
  h('a', { href: URL.createObjectURL(file), download: name }).click();

  const held = drafts.all().filter(([slot]) => studentOf(slot));
  drafts.set(
    held.map(([slot, draft]): [Slot, Draft] => {
      return [slot, { ...draft, downloaded: { value: draft.value, comment: draft.comment } }];
    }),
  );
  return name;
}

function linesOf(student: Student): string[] {
  const isOwn = (one: AppliedDecision): boolean => one.id === student.id && isMine(one);
  const typed = ITEMS.flatMap((item) => {
    const { value, comment } = said(student, item);
    const own = {
      item,
      value: pointsIn(value),
      comment: comment.trim(),
      codeVersion: codeJudged(student, item),
    };
    const isBlank = own.value === null && own.comment === '';
    return [...otherLines(student, item).filter(isOwn), ...(isBlank ? [] : [own])];
  });
  // An extension or a partner cannot be typed here, but may be in the file that this one replaces.
  const others = student.decisions.filter((one) => isOwn(one) && !ITEMS.includes(one.item));
  return [...typed, ...others].map(({ item, value, comment, codeVersion = '' }) =>
    [student.id, item, value ?? '', comment, drafts.by.trim(), codeVersion]
      .map((one) => (typeof one === 'number' ? one : cell(one)))
      .join(','),
  );
}

/** A spreadsheet may split on any of these signs, and what follows a split could be a formula. */
function cell(text: string): string {
  const safe = asText(text);
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}
