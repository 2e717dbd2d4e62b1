/**
 * What each test is worth, and what the results add up to.
 * @module
 */
import type { Assignment, KnownTest } from '../../assignment/assignment';
import { usesJest } from '../../assignment/dialects';
import { ONE_ROW, round } from '../../assignment/points';
import { InputError } from '../../system/InputError';
import { LANGUAGES } from '../../system/languages';
import { fromAssignment, say } from '../../system/say';
import { translate } from '../../system/translate';
import type { Observations } from './build';
import { designCost } from './design';
import type { DesignFinding, Marks, Suspect, TestMark } from './marks';

/** A test of the suite, before it has run. */
export interface Listed extends KnownTest, Pick<TestMark, 'row' | 'name' | 'hidden' | 'maxScore'> {}

/** Gives each test its row, and its share of it. Refuses a rubric and a suite that do not fit. */
export function share(
  assignment: Assignment,
  known: readonly (KnownTest & { hidden: boolean })[],
  withHidden: boolean,
): Listed[] {
  const { rubric, pointEachTest } = assignment;
  if (pointEachTest) {
    return known.map((test) => ({
      ...test,
      row: ONE_ROW,
      name: test.titles.join(' '),
      maxScore: 1,
    }));
  }
  const tests = known.map((test) => {
    const [row, ...inner] = test.titles.length > 1 ? test.titles : ['', ...test.titles];
    // Where the file is the row, the rubric may name it with its ending too.
    const byFile = rubric.find((one) => one.row === `${row}.m`)?.row;
    return { ...test, row: byFile ?? row, name: inner.join(' ') };
  });
  const placeOf = (row: string): string =>
    usesJest(assignment) ? `describe("${row}")` : `a file named ${row.replace(/\.m$/, '')}.m`;
  const unearnable = (row: string, field: string, kind: string): InputError =>
    new InputError(
      `The rubric gives ${field} to "${row}", but no ${kind} test is in ${placeOf(row)}${assignment.faults ? `, and it has no ${kind} fault` : ''}.`,
    );
  const count = (row: string, hidden: boolean): number =>
    tests.filter((test) => test.row === row && test.hidden === hidden).length;
  for (const { row, points, hiddenPoints } of rubric) {
    // Students may not have the planted faults, and then a row of them is empty.
    const isWhole = withHidden || assignment.faults === undefined;
    if (isWhole && points > 0 && count(row, false) === 0) throw unearnable(row, 'points', 'public');
    if (withHidden && hiddenPoints > 0 && count(row, true) === 0)
      throw unearnable(row, 'hiddenPoints', 'hidden');
  }
  return tests.map((test) => {
    const { row, name, hidden } = test;
    const found = rubric.find((one) => one.row === row);
    if (found)
      return {
        ...test,
        maxScore: (hidden ? found.hiddenPoints : found.points) / count(row, hidden),
      };
    const rows = rubric.map((one) => one.row).join(', ');
    const place = row ? `in ${placeOf(row)}` : 'in no describe';
    throw new InputError(`The test "${name}" is ${place}, but the rubric's rows are: ${rows}.`);
  });
}

/** The tests of the row called `only` or else those whose names contain it, in any language. */
export function select(tests: readonly Listed[], only: string): Listed[] {
  const wanted = only.toLowerCase();
  const forms = ({ row, name }: Listed): string[][] =>
    LANGUAGES.map((language) =>
      [row, name].map((text) => translate(fromAssignment(text), language).toLowerCase()),
    );
  const ofRow = tests.filter((test) => forms(test).some(([row]) => row === wanted));
  const named = tests.filter((test) =>
    forms(test).some((both) => [': ', ' '].some((gap) => both.join(gap).includes(wanted))),
  );
  if (named.length > 0) return ofRow.length > 0 ? ofRow : named;
  const rows = [...new Set(tests.map(({ row }) => row))].join(', ');
  throw new InputError(
    say('No row or test matches "{only}". The rows are: {rows}.', { only, rows }),
  );
}

/** All that is known of a student's code, besides the tests' results. */
export interface Findings extends Omit<Observations, 'functions'>, Pick<Marks, 'studentTests'> {
  readonly suspects: readonly Suspect[];
  readonly designFindings: readonly DesignFinding[];
}

/** Whether a test is for extra credit, and so adds nothing to the most that can be scored. */
export function isBonus({ row }: TestMark, { rubric }: Assignment): boolean {
  return rubric.some((one) => one.row === row && one.bonus);
}

/** Adds up one student's marks. */
export function total(
  assignment: Assignment,
  results: readonly TestMark[],
  found: Findings,
): Marks {
  const sum = (tests: readonly TestMark[], field: 'score' | 'maxScore'): number =>
    tests.reduce((points, test) => points + test[field], 0);
  const rows = assignment.pointEachTest ? [ONE_ROW] : assignment.rubric.map(({ row }) => row);
  const byRow = rows
    .map((row) => results.filter((test) => test.row === row))
    .filter((tests) => tests.length > 0);
  const { each, most } = assignment.typeErrors;
  const deduction = Math.min(each * found.typeErrors.length, most, sum(results, 'score'));
  const left = sum(results, 'score') - deduction;
  const designDeduction = Math.min(designCost(found.designFindings, assignment.designRules), left);
  const fine = (points: number): number => Math.round(points * 1e4) / 1e4;
  return {
    score: round(left - designDeduction),
    maxScore: round(
      sum(
        results.filter((test) => !isBonus(test, assignment)),
        'maxScore',
      ),
    ),
    rows: byRow.map((tests) => ({
      row: tests[0].row,
      score: round(sum(tests, 'score')),
      maxScore: round(sum(tests, 'maxScore')),
      ...(isBonus(tests[0], assignment) && { bonus: true }),
    })),
    tests: byRow
      .flat()
      .map((test) => ({ ...test, score: fine(test.score), maxScore: fine(test.maxScore) })),
    ...(found.studentTests && { studentTests: found.studentTests }),
    syntaxErrors: found.syntaxErrors.slice(0, 20),
    typeErrors: found.typeErrors.slice(0, 20),
    warnings: found.warnings.slice(0, 20),
    deduction: round(deduction),
    notes: found.notes,
    suspects: found.suspects,
    designFindings: found.designFindings.slice(0, 50),
    designDeduction: round(designDeduction),
    remarks: found.remarks,
  };
}
