/**
 * What staff can decide, and the values that each item takes.
 * @module
 */
import { maxScoreOf, round, type Assignment } from '../../assignment/assignment';
import { InputError, excerpt } from '../../system/InputError';
import { LANGUAGES } from '../../system/languages';
import { fold } from '../gradebook/forms';
import type { AppliedDecision } from '../run/results';
import type { Ids } from './Ids';
import { mostPoints } from './sum';

/** What the cells of a decisions file are read against. */
export interface Terms {
  readonly assignment: Assignment;
  readonly ids: Ids;
  readonly aboveMaximum?: boolean;
}

/** The items that every assignment has. Any other is a manual row. */
export const ITEMS = ['adjust', 'total', 'extension', 'late', 'partner', 'language', 'comment'];

const MOST_DAYS = 365;

/** Whether a decision says when the work was due, or when it came. */
export function isAboutTime({ item }: AppliedDecision): boolean {
  return item === 'extension' || item === 'late';
}

/** Whether a decision is a judgement of the code, which new code may make untrue. */
export function givesPoints({ item }: AppliedDecision): boolean {
  return item === 'adjust' || item === 'total' || !ITEMS.includes(item);
}

/** The item that a cell names, in the assignment's spelling. */
export function itemOf(cell: string, { manualRows, rubric }: Assignment): string {
  const items = [...manualRows.map(({ row }) => row), ...ITEMS];
  const alike = items.filter((item) => fold(item) === fold(cell));
  const found = alike.length > 1 ? alike.filter((item) => item === cell) : alike;
  if (found.length === 1) return found[0];
  const named = `"${excerpt(cell, 60)}"`;
  if (alike.length > 1) {
    throw new InputError(`${named} can mean two things. Rename the row in assignment.json.`);
  }
  if (rubric.some(({ row }) => fold(row) === fold(cell))) {
    throw new InputError(`tests mark the row ${named}. To change its points, use adjust.`);
  }
  throw new InputError(`there is no item ${named}. There are: ${items.join(', ')}.`);
}

/** The value of an item. A manual row that is not marked yet has `null`, as a comment has. */
export function valueOf(
  item: string,
  cell: string,
  { assignment, ids, aboveMaximum = false }: Terms,
): AppliedDecision['value'] {
  const manual = assignment.manualRows.find(({ row }) => row === item);
  if (cell === '' && (manual || item === 'comment')) return null;
  if (cell === '') throw new InputError(`${item} has no value.`);
  const most = mostPoints(maxScoreOf(assignment), aboveMaximum);
  switch (item) {
    case 'comment':
      throw new InputError('a comment has no value. Its text goes in the column "comment".');
    case 'partner':
      return ids.find(cell);
    case 'language':
      return languageOf(cell);
    case 'extension':
    case 'late':
      return numberOf(cell, `${item} takes days`, 0, MOST_DAYS);
    default: {
      const least = item === 'adjust' ? -most : 0;
      const what = `${manual || aboveMaximum ? '' : 'without --above-maximum, '}${item} takes points`;
      return round(numberOf(cell, what, least, manual?.manualPoints ?? most));
    }
  }
}

function languageOf(cell: string): string {
  const language = LANGUAGES.find((known) => known === cell.toLowerCase());
  if (language) return language;
  throw new InputError(`language takes ${LANGUAGES.join(', ')}, not "${excerpt(cell)}".`);
}

/** Reads either decimal sign and any dash, with or without a spreadsheet's guard in front. */
function numberOf(cell: string, what: string, least: number, most: number): number {
  const text = cell
    .normalize('NFKC')
    .replace(/^'?[\p{Pd}−]\s*|^'/u, (sign) => (sign === "'" ? '' : '-'));
  const plain = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]\d\d)?$/i.test(text);
  const value = plain ? Number(text.replace(',', '.')) : NaN;
  if (!(value >= least && value <= most)) {
    throw new InputError(`${what} from ${least} to ${most}, not "${excerpt(cell)}".`);
  }
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && Math.abs(value) * 1000 <= most) {
    throw new InputError(`"${cell}" can be read as two numbers. Write it with no thousands sign.`);
  }
  return value;
}
