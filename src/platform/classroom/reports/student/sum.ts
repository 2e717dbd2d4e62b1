/**
 * How a student's mark adds up, line by line, with staff's comments.
 * @module
 */
import { round, rowTitle } from '../../../assignment/points';
import type { RowMark, TestMark } from '../../../marker/core/marks';
import { say, sayCount, type Phrase, type Words } from '../../../system/say';
import type { AppliedDecision, ResultsHeading, Result } from '../../run/results';
import { bar, markup, type Content } from '../html';

/** A line below the rows of tests. */
interface Line {
  readonly label: Phrase;
  readonly points: string;
  /** The decisions whose comments go under it. */
  readonly about?: readonly AppliedDecision[];
}

/** The table. Unless the work `isTested`, it has only the mark that staff set. */
export function sum(heading: ResultsHeading, result: Result, isTested: boolean, t: Words): Content {
  const { rows, tests, score, decisions } = result;
  const totals = decisions.filter(({ item }) => item === 'total');
  const lines = [
    ...(isTested ? linesOf(heading, result, totals.length > 0) : []),
    ...(totals.length > 0
      ? [{ label: say('Your teacher has set the mark'), points: `${score}`, about: totals }]
      : []),
  ];
  const shown = new Set(lines.flatMap(({ about = [] }) => about));
  const tallies = (own: readonly TestMark[]): Content =>
    [false, true].map(
      (hidden) => markup`<td class="number tally soft">${isTested && passes(own, hidden, t)}`,
    );
  const testRow = ({ row, score, maxScore, bonus }: RowMark, index: number): Content =>
    markup`<tr><td><a href="#part-${index + 1}">${t(rowTitle({ row, bonus }))}</a><td class="gauge">${bar(score, maxScore)}
${tallies(tests.filter((test) => test.row === row))}<td class="number">${round(score)} / ${round(maxScore)}\n`;
  const line = ({ label, points, about = [] }: Line): Content =>
    markup`<tr><td>${t(label)}<td class="gauge"><td class="tally" colspan="2"><td class="number">${points}
${about.some(({ comment }) => comment) && markup`<tr><td colspan="5" style="border:0;padding:0">${about.map(quoted)}`}\n`;

  return markup`<section><table>
<thead><tr><th>${t(say('Part'))}<th class="gauge"><th class="number tally">${isTested && t(say('Public'))}<th class="number tally">${isTested && t(say('Hidden'))}<th class="number">${t(say('Points'))}</thead>
${isTested && rows.map(testRow)}${lines.map(line)}
<tfoot><tr><td>${t(say('Total'))}<td class="gauge">${tallies(tests)}<td class="number">${score ?? '?'} / ${heading.maxScore}</tfoot>
</table></section>
${comments(
  decisions.filter((one) => !shown.has(one)),
  t,
)}`;
}

/** Comments that belong to no line of the sum. */
export function comments(decisions: readonly AppliedDecision[], t: Words): Content {
  return (
    decisions.some(({ comment }) => comment) &&
    markup`<section><h2>${t(say('Comments from your teacher'))}</h2>${decisions.map(quoted)}</section>`
  );
}

function linesOf(
  { maxScore, latePenalty: percent }: ResultsHeading,
  result: Result,
  hasTotal: boolean,
): Line[] {
  const { deduction, designDeduction, lateDays, latePenalty, decisions, autoScore, score } = result;
  const of = (item: string): AppliedDecision[] => decisions.filter((one) => one.item === item);
  const [extension] = of('extension');
  const adjusts = of('adjust');
  const parts = [
    autoScore,
    -latePenalty,
    ...result.manualRows.map((row) => row.score),
    ...adjusts.map(({ value }) => value),
  ];
  const cut =
    score === null || hasTotal ? 0 : round(score - parts.map(Number).reduce((a, b) => a + b));
  const lines: (Line | false | undefined)[] = [
    deduction > 0 && { label: say('Type errors'), points: signed(-deduction) },
    designDeduction > 0 && { label: say('Design findings'), points: signed(-designDeduction) },
    ...result.manualRows.map(({ row, score: points, maxScore: most, bonus }) => ({
      label: rowTitle({ row, bonus }),
      points: `${points ?? '?'} / ${most}`,
      about: of(row),
    })),
    extension && {
      label: sayCount('Days of extension: {count}', 'Days of extension: {count}', {
        count: Number(extension.value),
      }),
      points: '',
      about: of('extension'),
    },
    latePenalty > 0 && {
      label: sayCount(
        'Days late: {count}. Each day that has begun costs {percent}% of {maxScore}.',
        'Days late: {count}. Each day that has begun costs {percent}% of {maxScore}.',
        { count: lateDays, percent, maxScore },
      ),
      points: signed(-latePenalty),
      about: of('late'),
    },
    ...adjusts.map((one) => ({
      label: say('Adjustment'),
      points: signed(Number(one.value)),
      about: [one],
    })),
    cut !== 0 && {
      label: say('A mark stays between 0 and {maxScore}', { maxScore }),
      points: signed(cut),
    },
  ];
  return lines.filter((line) => typeof line === 'object');
}

function quoted({ comment }: AppliedDecision): Content {
  return comment !== '' && markup`<p class="hint" style="white-space:pre-wrap">${comment}</p>`;
}

function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

function passes(tests: readonly TestMark[], hidden: boolean, t: Words): string {
  const kind = tests.filter((test) => test.hidden === hidden);
  return kind.length > 0
    ? t(
        say('{count} of {all}', {
          count: kind.filter(({ passed }) => passed).length,
          all: kind.length,
        }),
      )
    : '–';
}
