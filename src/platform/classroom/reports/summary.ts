/**
 * What the teacher reads in the terminal when a run ends.
 * @module
 */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { round } from '../../assignment/assignment';
import { excerpt } from '../../system/InputError';
import { english } from '../../system/say';
import { counted } from '../../system/text';
import { CONFINEMENT_NOTES } from '../../marker/confinement';
import { textsOf } from '../../marker/core/marks';
import { groups } from '../../system/groups';
import type { Outcome } from '../decisions/settle';
import type { Graded } from '../run/gradeClass';
import { needsAttention, type GradebookReport, type ResultsHeading } from '../run/results';
import { few } from '../people';
import { SOLUTION, VERY_CLOSE } from '../similarity/pairs';
import { FILES } from './files';
import { absentLabel, identicalLabel } from './labels';
import type { OutFolder } from './OutFolder';
import type { Reported } from './writeReports';

const SHOWN = 10;

/** The lines of the summary. */
export function summary({ heading, students, folder, repeated }: Graded): string[] {
  const outcomes = students.map(({ outcome }) => outcome);
  const scores = outcomes.flatMap(({ score }) => score ?? []);
  const kept = students.filter(({ student }) => student.kept && student.marks).length;
  const waiting = outcomes.filter(
    ({ score, obstacle }) => score === null && obstacle === null,
  ).length;
  const penalised = outcomes.filter(({ latePenalty }) => latePenalty > 0);
  const mean = round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
  const graded = `${heading.title}: graded ${scores.length} of ${counted(students.length, 'submission')}`;
  const warnings = [...heading.warnings.map(english), ...handEdits(folder)];
  return [
    graded + (kept > 0 ? ` (${kept} kept from an earlier run).` : '.'),
    ...(scores.length > 0 ? [`The mean is ${mean} of ${heading.maxScore}.`] : []),
    ...(waiting > 0 ? [`Awaiting marks in the manual rows: ${waiting}.`] : []),
    CONFINEMENT_NOTES[heading.confinement],
    ...(repeated.length > 0 ? [`As in the last run: ${repeated.join(' ')}`] : []),
    ...named(
      'Passed over',
      heading.passedOver.map((name) => ({ name })),
    ),
    ...named('Not in this input, so their earlier work counts', heading.notInInput),
    ...named('Points off for lateness', penalised),
    ...named('Marks that have changed', students.flatMap(changeOf)),
    ...forHuman(outcomes.filter(needsAttention)),
    ...copies(heading, outcomes),
    ...(heading.gradebook ? gradebook(heading.gradebook, heading) : []),
    ...warnings.flatMap((warning) => ['', excerpt(warning, 2000)]),
    '',
    `In ${folder.path}:`,
    ...written(heading, folder.path),
  ];
}

function changeOf({ before, outcome: { name, score } }: Reported): { name: string }[] {
  const was = before?.score ?? null;
  return was === null || was === score
    ? []
    : [{ name: `${name} (${was} to ${score ?? 'no mark'})` }];
}

function handEdits({ edited, setAside, asideFolder }: OutFolder): string[] {
  const advice = 'Only a decisions file changes a mark in every file.';
  return [
    edited.length > 0 && `Edited by hand, and left so: ${few(edited)}. ${advice}`,
    setAside.length > 0 &&
      `These may hold edits by hand, which are NOT in the new files. The old ones are in ${asideFolder}: ${few(setAside)}. ${advice}`,
  ].filter((line) => typeof line === 'string');
}

function forHuman(outcomes: readonly Outcome[]): string[] {
  if (outcomes.length === 0) return [];
  const lines = outcomes
    .toSorted((a, b) => Number(a.score !== null) - Number(b.score !== null))
    .slice(0, SHOWN)
    .map(({ id, name, status, score, obstacle, remarks }) => {
      const why = excerpt(
        [obstacle ?? [], textsOf(remarks, 'attention')].flat().map(english).join(' '),
        300,
      );
      const who = excerpt(id === name ? name : `${name}, id ${id}`, 80);
      return `  ${who} (${score ?? status}): ${why}`;
    });
  if (outcomes.length > SHOWN) lines.push(`  and ${outcomes.length - SHOWN} more, in the report.`);
  return ['', 'Needs a human:', ...lines];
}

function copies({ similar }: ResultsHeading, outcomes: readonly Outcome[]): string[] {
  const names = new Map(outcomes.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => names.get(id) ?? id;
  const close = similar.filter(({ score }) => score >= VERY_CLOSE);
  if (close.length === 0) return [];
  const lines = (label: string, withSolution: boolean): string[] =>
    named(
      label,
      close
        .filter(
          ({ b, identical }) => (b === SOLUTION) === withSolution && (withSolution || !identical),
        )
        .map(({ a, b, score }) => ({
          name: `${nameOf(a)}${withSolution ? '' : ` and ${nameOf(b)}`} (${Math.round(100 * score)}%)`,
        })),
    );
  const identical = close.flatMap(({ a, b, identical }) =>
    identical && b !== SOLUTION ? { a, b, ...identical } : [],
  );
  const answers = groups(identical, ({ answer }) => answer).map((pairs) => {
    const ids = [...new Set(pairs.flatMap(({ a, b }) => [a, b]))];
    return `  ${few(ids.map(nameOf))} (100%). ${identicalLabel(pairs[0], outcomes.length)}`;
  });
  return [
    '',
    'Possible copies, for a human to read in the report. No mark was changed.',
    ...answers.slice(0, SHOWN),
    ...(answers.length > SHOWN
      ? [`  and ${answers.length - SHOWN} more such answers, in the report.`]
      : []),
    ...lines('  Very like the solution', true),
    ...lines('  Very like each other', false),
  ];
}

function gradebook(report: GradebookReport, { layout }: ResultsHeading): string[] {
  const column = `"${excerpt(report.column, 60)}"`;
  return [
    '',
    `Gradebook: ${counted(report.filled, 'mark')} in the column ${column}, out of ${report.maximum}.`,
    ...named(`  ${absentLabel(layout)}`, report.onlyInGradebook),
    ...named('  Handed in, but not in the gradebook', report.onlyInDownload),
    ...named('  No score, excused or locked, so left as they were', report.leftAlone),
    ...named('  An earlier mark was replaced', report.replaced),
  ];
}

function named(label: string, people: readonly { name: string }[]): string[] {
  return people.length > 0 ? [`${label}: ${few(people.map(({ name }) => name))}`] : [];
}

function written({ layout, gradebook: filled }: ResultsHeading, out: string): string[] {
  const OLD = 'left from before, and NOT brought up to date';
  return [
    [FILES.report, 'the class at a glance: open this first'],
    [FILES.gradebook, filled ? 'your gradebook, filled in: upload it' : OLD],
    [FILES.zip, layout === 'moodle' ? "the students' pages: upload it to Moodle" : OLD],
    [FILES.pages, 'a page for each student'],
    [FILES.questions, "questions about each student's own code: print it"],
    [FILES.grades, 'the marks, for a spreadsheet'],
    [FILES.results, 'every test of every student, for scripts'],
  ]
    .filter(([name]) => existsSync(join(out, name)))
    .map(([name, what]) => `  ${name.padEnd(16)}${what}`);
}
