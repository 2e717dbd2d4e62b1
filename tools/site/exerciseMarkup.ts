/**
 * Exercises, predictions and listings as a page shows them. They can be read with no script.
 * assets/exercises.js adds a button to each, whose words are in `data-offer`.
 * @module
 */
import { posix } from 'node:path';
import { LABELS, stagesOfHelp, type Stage } from '../../dist/platform/exercise/help';
import { dialogueOf } from '../../dist/platform/exercise/dialogue';
import { say, type Phrase, type Words } from '../../dist/platform/system/say';
import { exercisesOf, type Placed } from './exercises';
import { escapeHtml, fenced } from './markdown';
import { inOrder, type Page } from './pages';

const OFFERS = {
  write: say('Write it here'),
  fix: say('Fix it here'),
  order: say('Put the lines in order'),
  predict: say('Run it here'),
};

/** Markdown in which each exercise is laid out. Its blocks of code are marked `shown`. */
export function withExercisesLaidOut(markdown: string, t: Words): string {
  const lines = markdown.split('\n');
  for (const exercise of exercisesOf({ markdown, url: '', title: '' }).reverse()) {
    const { kind, line, lastLine, language, start, answer } = exercise;
    // A prediction's results are at the top of the fold that follows it.
    const fold = lines.findIndex((text, i) => i >= lastLine && text.includes('</summary>'));
    if (kind === 'predict' && fold >= 0 && answer !== start)
      lines[fold] += `\n\n${fenced(`${language} shown`, answer)}\n`;
    const parts = kind === 'predict' ? prediction(exercise, t) : task(exercise, t);
    lines.splice(line - 1, lastLine - line + 1, `${parts.join('\n\n')}\n`);
  }
  return lines.join('\n');
}

/** A listing that the reader can run and change. `folder` is the one whose names it prefers. */
export function runnable(language: string, code: string, folder: string, t: Words): string {
  const attributes = `data-folder="${folder}" ${offer('predict', language, t)}`;
  return `<div class="listing" ${attributes}>\n${given(fenced(language, code))}\n</div>\n`;
}

/** What stands at the top of a page of the course. `book` has the lessons in their order. */
export function lessonHead(page: Page, book: readonly Page[], t: Words): string {
  if (!page.file.startsWith('docs/lessons/')) return '';
  if (!page.file.endsWith('/index.md')) {
    const [name, date] = [say('Your name:'), say('Date:')].map((words) => t(words));
    return `<p class="worksheet-only">${name} ${'_'.repeat(36)} ${date} ${'_'.repeat(14)}</p>\n\n`;
  }
  const lessons = inOrder(book)
    .filter(({ file }) => file.startsWith('docs/lessons/') && file !== page.file)
    .map((lesson) => [
      posix.basename(lesson.url),
      exercisesOf(lesson).flatMap(({ kind, name }) => (kind === 'predict' ? [] : [name])),
    ]);
  const words = {
    // The page's script fills these in.
    solved: t(say('Solved: {solved} of {count}', { solved: '{solved}', count: '{count}' })),
    start: t(say('Start here:')),
    goOn: t(say('Go on with:')),
  };
  const progress = JSON.stringify({ lessons: Object.fromEntries(lessons) as object, words });
  return `<p class="progress" data-progress="${escapeHtml(progress)}"></p>\n\n`;
}

/** A dialogue, with what is typed set apart. */
export function dialogue(written: string): string {
  const lines = dialogueOf(written).map(
    ({ text, typed }) =>
      escapeHtml(text) + (typed === undefined ? '' : `<kbd>${escapeHtml(typed)}</kbd>`),
  );
  return `<pre class="plain dialogue">${lines.join('&#10;')}</pre>\n`;
}

function prediction({ name, language, start }: Placed, t: Words): string[] {
  return [
    `<section class="prediction" data-exercise="${name}" ${offer('predict', language, t)}>`,
    given(fenced(`${language} shown`, start)),
    command(name, t),
    '</section>',
  ];
}

function task(exercise: Placed, t: Words): string[] {
  const { name, kind, language, checks, dialogues, answer } = exercise;
  const code = (text: string): string => fenced(`${language} shown`, text);
  const note = (words: Phrase): string => `<p class="note">${t(words)}</p>`;
  const fold = ({ kind: stage, title, text }: Stage): string => {
    // Only the lab can put lines in order, so the script shows that stage, and fills it.
    const content = { hint: text, lines: '<div></div>', answer: code(text) }[stage];
    const opening = `<details class="${stage}"${stage === 'lines' ? ' hidden' : ''}>`;
    return `${opening}<summary>${t(title)}</summary>\n\n${content}\n\n</details>`;
  };
  return [
    `<section class="exercise" id="exercise-${name}" data-exercise="${name}" ${offer(kind, language, t)}>`,
    `<p class="above">${t(say('Exercise'))} <span class="solved-mark">✓ ${t(say('Solved'))}</span></p>`,
    exercise.task,
    given(code(exercise.start)),
    ...(checks ? [note(LABELS.checks), code(checks)] : []),
    ...(dialogues.length > 0 ? [note(LABELS.dialogues)] : []),
    ...dialogues.map((text) => fenced('text dialogue', text)),
    `<div class="room worksheet-only" style="--lines:${answer.split('\n').length}"></div>`,
    '<div class="help">',
    ...stagesOfHelp(exercise).map(fold),
    '</div>',
    command(name, t),
    '</section>',
  ];
}

/** The code in whose place an editor comes. */
function given(code: string): string {
  return `<div class="given">\n\n${code}\n\n</div>`;
}

function command(name: string, t: Words): string {
  const typed = `<code>deste exercise ${name}</code>`;
  return `<p class="other-way">${t(say('If you use a terminal: {command}', { command: typed }))}</p>`;
}

function offer(kind: Placed['kind'], language: string, t: Words): string {
  const failure = say('The lab could not be read. If this course came in a zip, unpack all of it.');
  const [label, note] = [OFFERS[kind], failure].map((words) => escapeHtml(t(words)));
  // An exercise gets this button with its editor, since there is no code of the reader's before that.
  const steps =
    kind === 'predict' && language === 'ts'
      ? ` data-steps="${escapeHtml(t(say('Step through it')))}"`
      : '';
  return `data-language="${language}" data-offer="${label}" data-failure="${note}"${steps}`;
}
