/**
 * A student's feedback. Of a hidden test it shows whether it passed and its topic, and nothing else.
 * @module
 */
import type { Sources } from '../../marker/core/marks';
import { fromAssignment, say, type Phrase, type Words } from '../../system/say';
import { translatorsNote, wordsIn } from '../../system/translate';
import type { ResultsHeading, Result, Status } from '../run/results';
import { markup, page, type Content } from './html';
import { findings } from './student/findings';
import { comments, sum } from './student/sum';

/** What a page needs besides the result. */
export interface Extras {
  /** The code that was marked. */
  readonly sources: Sources;
  /** Those of the result's doubts that the student may read. The marker's may quote a hidden test. */
  readonly doubts: readonly Phrase[];
  /** The name of the student whose work it is. */
  readonly owner: string;
}

const NOT_MARKED: Readonly<Record<Exclude<Status, 'graded'>, Phrase>> = {
  'awaiting-marks': say('Your teacher has yet to look at your work'),
  missing: say('Your files were not found'),
  ambiguous: say('It is not clear which files to mark'),
  unreadable: say('Your submission could not be read'),
  'grader-error': say('The grader failed, through no fault of yours'),
};

/** The page for one student. */
export function studentPage(heading: ResultsHeading, result: Result, extras: Extras): string {
  const { name, status, score, autoScore, doubts, late, language } = result;
  const t = wordsIn(language);
  const mark =
    score === null ? t(say('Not marked')) : markup`<b>${score}</b> / ${heading.maxScore}`;
  // Results that are in doubt would mislead, even beside a mark that staff have set.
  const isTested = autoScore !== null && doubts.length === 0;
  return page(
    `${name}: ${t(fromAssignment(heading.title))}`,
    markup`<header><div>
<div><p>${t(fromAssignment(heading.title))}${late && [' · ', t(say('handed in late'))]}</p><h1>${name}</h1></div>
<p class="score">${mark}</p>
</div></header>
<main>${result.partner !== null && markup`<section><p>${t(say('You share the work and the mark of your partner, {owner}.', { owner: extras.owner }))}</p></section>`}
${status !== 'graded' && notMarked(status, result, extras, t)}
${isTested || score !== null ? sum(heading, result, isTested, t) : comments(result.decisions, t)}
${isTested && findings(result, extras.sources, t)}${translatorsNote(language).map((note) => markup`<p class="soft">${note}</p>`)}</main>`,
    language,
  );
}

function notMarked(
  status: keyof typeof NOT_MARKED,
  { reason }: Result,
  { doubts }: Extras,
  t: Words,
): Content {
  const isWaiting = status === 'awaiting-marks';
  // A fault of the grader's may quote a hidden test.
  const reasons = isWaiting ? doubts : status === 'grader-error' ? [] : [reason ?? ''];
  const next = isWaiting
    ? say('No mark has been given yet.')
    : say('No mark has been given. Please talk to your teacher.');
  return markup`<section class="warn"><h2>${t(NOT_MARKED[status])}</h2>${reasons.map((text) => markup`<p>${t(text)}</p>`)}
<p class="soft">${t(next)}</p></section>`;
}
