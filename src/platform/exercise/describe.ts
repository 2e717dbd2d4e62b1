import { OVERFLOW } from '../marker/core/hints';
import type { Line } from './dialogue';
import { withLookAlike } from '../system/lookAlikes';
import { english, say, type Phrase, type Words } from '../system/say';
import { isSolved, type Attempt, type Exercise, type Result } from './Exercise';

/** The lines that tell a learner what became of their code. */
export function describe({ kind, name }: Exercise, attempt: Attempt, t: Words = english): string[] {
  const { results, problems, difference, originals = [], warnings = [] } = attempt;
  const lines = [
    ...problems.map((problem) => t(problem)),
    ...originals.map((original) => `    ${t(original)}`),
    ...warnings.map((warning) => t(warning)),
    ...shownLines(attempt).map(({ text, typed = '' }) => text + typed),
    ...(difference ? [`↑ ${t(difference.reason)}`] : []),
    ...results.flatMap((result) => linesOf(result, t)),
  ];
  if (kind === 'predict') return lines;
  const summary = summaryOf(attempt);
  const advice = isSolved(attempt)
    ? []
    : [
        say('Change the file, save it, and check it again.'),
        say('For a hint, run: deste exercise {name} --hint', { name }),
      ];
  return [...lines, '', ...[...(summary ? [summary] : []), ...advice].map((line) => t(line))];
}

/** What the program printed, as far as the first line that is wrong. */
export function shownLines({ printed, difference }: Attempt): readonly Line[] {
  return difference ? printed.slice(0, difference.at + 1) : printed;
}

/** How many checks pass. Code that did not run to its end, or printed wrongly, has no such number. */
export function summaryOf(attempt: Attempt): Phrase | undefined {
  const { results, problems, difference } = attempt;
  if (isSolved(attempt)) return say('All checks pass. Well done.');
  const checks = results.filter(({ expected }) => expected !== undefined);
  const passed = checks.filter((result) => result.passed).length;
  return problems.length > 0 || difference
    ? undefined
    : say('{passed} of {count} checks pass.', { passed, count: checks.length });
}

/** Why a check failed. */
export function reasonFor({ expected = '', happened, error }: Result): Phrase {
  return error
    ? say('It should give {expected}, but it stops with an error: {error}', {
        expected,
        error: OVERFLOW.test(error) ? say('too many calls, one inside another') : error,
      })
    : withLookAlike(
        say('It should give {expected}, but it gives {happened}.', { expected, happened }),
        happened,
        expected,
      );
}

function linesOf(result: Result, t: Words): string[] {
  const { written, expected, happened, passed } = result;
  if (expected === undefined) return [`${written} → ${happened}`];
  const [ok, fail] = [t(say('ok')), t(say('FAIL'))];
  const line = (label: string, text: string): string =>
    `${label.padEnd(Math.max(ok.length, fail.length))}  ${text}`;
  return passed
    ? [line(ok, `${written} → ${happened}`)]
    : [line(fail, written), line('', t(reasonFor(result)))];
}
