/**
 * The exercises in `lab.html`: their list, and `#exercise/NAME`.
 * @module
 */
import MarkdownIt from 'markdown-it';
import { withoutLinks, type Exercise } from '../../exercise/Exercise';
import { LABELS, stagesOfHelp } from '../../exercise/help';
import { exerciseIn, type TranslatedExercise } from '../../exercise/translated';
import { dialogueOf } from '../../exercise/dialogue';
import { groups } from '../../system/groups';
import { h } from '../../system/page/dom';
import { say, type Phrase } from '../../system/say';
import { load } from '../page/load';
import { inCourse, language, t } from '../page/words';
import { separateStorage } from '../work/whereItIsKept';
import { ExerciseEditor, answerInPieces } from './ExerciseEditor';
import { wasSolved } from './stored';
import { screen } from '../run/ConsoleView';

/** Those in which there is something to do. A prediction needs its lesson around it. */
export async function exercisesToWrite(): Promise<Exercise[]> {
  const all = await load<TranslatedExercise[]>('exercises');
  return all.filter(({ kind }) => kind !== 'predict').map((one) => exerciseIn(language(), one));
}

/** A link to each exercise, under the title of its lesson. */
export function exerciseList(all: readonly Exercise[]): HTMLElement {
  const link = (exercise: Exercise): HTMLElement =>
    h(
      'a',
      { href: `#exercise/${exercise.name}` },
      wasSolved(exercise) && h('span', { role: 'img', 'aria-label': t(say('Passed')) }, '✓ '),
      exercise.name,
    );
  const lessons = groups(all, ({ page }) => page).map((some) => [
    h('dt', {}, h('a', { href: inCourse(some[0].page) }, some[0].lesson)),
    h('dd', {}, some.map(link)),
  ]);
  return h(
    'section.exercises',
    {},
    h('h2', {}, t(say('Small exercises'))),
    separateStorage(),
    h('dl', {}, lessons),
  );
}

/** An exercise's task, editor, checks and help. */
export function exercisePage(exercise: Exercise, all: readonly Exercise[]): HTMLElement {
  const { task, checks, dialogues } = exercise;
  const turn = (step: number, rel: string, label: Phrase): HTMLElement | undefined => {
    const { name } = all[all.indexOf(exercise) + step] ?? {};
    return name
      ? h('a', { rel, href: `#exercise/${name}` }, h('small', {}, t(label)), name)
      : undefined;
  };
  return h(
    'main.sheet',
    {},
    h('p.above', {}, h('a', { href: inCourse(exercise.page) }, exercise.lesson)),
    h('h1', {}, exercise.name),
    prose(task),
    new ExerciseEditor(exercise).element,
    checks && [h('p.soft', {}, t(LABELS.checks)), listing(checks)],
    dialogues.length > 0 && h('p.soft', {}, t(LABELS.dialogues)),
    dialogues.map((dialogue) => screen(dialogueOf(dialogue))),
    help(exercise),
    h('nav.turns', {}, turn(-1, 'prev', say('Previous')), turn(1, 'next', say('Next'))),
  );
}

function help(exercise: Exercise): HTMLElement {
  const show = {
    hint: prose,
    lines: () => answerInPieces(exercise).element,
    answer: listing,
  };
  const folds = stagesOfHelp(exercise).map(({ kind, title, text }) =>
    h('details', {}, h('summary', {}, t(title)), show[kind](text)),
  );
  return h('div.help', {}, folds);
}

/** The links of a task or a hint start from its lesson's folder, so only their words are kept. */
function prose(markdown: string): HTMLElement {
  const words = withoutLinks(markdown);
  return Object.assign(h('div'), { innerHTML: new MarkdownIt().render(words) });
}

function listing(code: string): HTMLElement {
  return h('pre', {}, h('code', {}, code));
}
