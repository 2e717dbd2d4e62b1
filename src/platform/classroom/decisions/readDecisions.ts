/**
 * Reads staff's CSV files. Whatever is in doubt stops the run, with the file and the line.
 * @module
 */
import { fromText } from '../../system/formulas';
import { InputError } from '../../system/InputError';
import { fold } from '../gradebook/forms';
import { Sheet, type Row } from '../gradebook/Sheet';
import type { AppliedDecision } from '../run/results';
import { itemOf, valueOf, type Terms } from './items';

/** A row of a decisions file, and where it is. */
export interface Decision extends AppliedDecision {
  readonly file: string;
  readonly line: number;
}

const COLUMNS = ['id', 'item', 'value', 'comment', 'by', 'codeversion'];
const SHOWN = 20;

/** The decisions in `files`, in order. `encoding` is the code page of any that is not Unicode. */
export function readDecisions(
  files: readonly string[],
  terms: Terms,
  encoding?: string,
): Decision[] {
  const decisions: Decision[] = [];
  const faults: string[] = [];
  for (const file of files) {
    const { header, rows } = open(file, encoding);
    const names = namesIn(header);
    for (const { line, cells } of rows) {
      try {
        const decision = decisionOf(cells, names, terms);
        if (decision) decisions.push({ ...decision, file, line });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(`${placeOf({ file, line })}: ${error.message}`);
      }
    }
  }
  refuse(faults);
  return decisions;
}

/** How messages name a row. */
export function placeOf({ file, line }: Pick<Decision, 'file' | 'line'>): string {
  return `${file}, line ${line}`;
}

/** Stops the run if there are faults. They are listed together, to be fixed in one sitting. */
export function refuse(faults: readonly string[]): void {
  if (faults.length === 0) return;
  const more = faults.length > SHOWN ? [`and ${faults.length - SHOWN} more.`] : [];
  const lines = ['Nothing was marked. Fix these decisions:', ...faults.slice(0, SHOWN), ...more];
  throw new InputError(lines.join('\n  '));
}

function open(file: string, encoding?: string): { header: Row; rows: Row[] } {
  const read = Sheet.read(file, encoding, (rows) => rows.find(isHeader));
  if (!read) throw new InputError(`${file} has no row with the header id,item,value,comment,by.`);
  const { sheet, found: header } = read;
  const names = namesIn(header);
  const twice = COLUMNS.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) refuse([`${placeOf({ file, ...header })}: two columns are named "${twice}".`]);
  // Files that were pasted together repeat the header.
  const rows = sheet.rows.filter(
    (row) => row.line > header.line && namesIn(row).join() !== names.join(),
  );
  // A stray quotation mark would swallow the rows after it.
  for (const row of rows) sheet.checkQuotes(row);
  return { header, rows };
}

function isHeader(row: Row): boolean {
  const names = namesIn(row);
  return COLUMNS.slice(0, 3).every((name) => names.includes(name));
}

function namesIn({ cells }: Row): string[] {
  const names = cells.map((cell) => fold(cell).replace(/^comments$/, 'comment'));
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}

function decisionOf(
  cells: readonly string[],
  names: readonly string[],
  terms: Terms,
): AppliedDecision | undefined {
  if (!cells.some(Boolean)) return undefined;
  const [id, named, value, comment, by, codeVersion] = COLUMNS.map((name) =>
    fromText(cells[names.indexOf(name)] ?? '').replace(/\r\n?/g, '\n'),
  );
  const next = cells[names.indexOf('value') + 1] ?? '';
  if (named === '') throw new InputError('the row has no item.');
  const item = itemOf(named, terms.assignment);
  if (item !== 'partner' && /^[^.,]*\d$/.test(value) && /^\d+$/.test(next)) {
    throw new InputError(
      `the cell after the value is a bare number. If you mean ${value}.${next}, write it with a point.`,
    );
  }
  if (cells.slice(names.length).some(Boolean)) {
    throw new InputError(
      'it has more cells than the header. Put a cell that holds the separator in quotation marks.',
    );
  }
  const student = terms.ids.find(id);
  // A sheet may be laid out for the whole class before anything is filled in.
  if (value === '' && comment === '') return undefined;
  return { id: student, item, value: valueOf(item, value, terms), comment, by, codeVersion };
}
