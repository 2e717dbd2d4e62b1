import { freshSeed } from '../../games/common/Game';
import type { ProgramRun } from '../../marker/core/build';
import type { Line } from '../../exercise/dialogue';
import { inOneLine } from '../../marker/core/explainFault';
import { inputOf, type Conversation } from '../../marker/program/conversation';
import { reasonOf } from '../../system/InputError';
import { fill, h } from '../../system/page/dom';
import { say } from '../../system/say';
import { placeLink } from '../check/findings';
import type { Lab, Panel } from '../page/Panel';
import { t } from '../page/words';
import { ConsoleView, ended, screen, type Progress } from './ConsoleView';

/** Of a program that prints without end, only so many of the last lines are drawn. */
const MOST_LINES = 1000;

/** The student's console program, to type into. */
export const runPanel: Panel = {
  id: 'run',
  title: say('Run'),
  suits: ({ plan }) => plan.assignment.program !== undefined,
  make(lab) {
    const outcome = h('div.outcome', { role: 'status' });
    const view = new ConsoleView(outcome);
    const stale = h('span.soft');
    const start = (): void => {
      const [files, seed] = [lab.files(), freshSeed()];
      fill(stale);
      fill(outcome, h('p.soft', {}, t(say('Running…'))));
      void view.start(async (typed, goesOn) => {
        try {
          const run = await (
            await lab.project()
          ).run(files, { input: inputOf(typed), seed, goesOn });
          return progressOf(lab, run, goesOn);
        } catch (error) {
          return { shown: h('p.notice.bad', {}, t(reasonOf(error))) };
        }
      });
    };
    lab.on('edit', () => fill(stale, t(say('You have changed your code since this run began.'))));
    start();
    const button = h('button', { onclick: start }, t(say('Run the program')));
    return h('div', {}, h('div.controls', {}, button, stale), outcome);
  },
};

function progressOf(lab: Lab, run: ProgramRun, goesOn: boolean): Progress {
  const { conversation, fault, ranOutAt, readsToEnd } = run;
  const lines = screenLines(conversation).slice(-MOST_LINES);
  const isWaiting = goesOn && ranOutAt !== undefined;
  // The line that is not finished is the prompt.
  const last = isWaiting || lines.at(-1)?.text === '' ? lines.pop()?.text : undefined;
  const printed = lines.length > 0 && screen(lines);
  if (isWaiting) return { shown: printed, asks: last, needsEnd: readsToEnd };
  if (!fault) return { shown: [printed, ended(lines.length > 0)] };
  const { file, line = 1 } = fault;
  const place = file && [placeLink(lab, { file, line }), ' '];
  return {
    shown: [printed, h('p.notice.bad.ended', { tabindex: -1 }, place, t(inOneLine(fault)))],
  };
}

/** The last line is the one with the cursor, and may be empty. */
function screenLines(conversation: Conversation): Line[] {
  const lines: { text: string; typed?: string }[] = [{ text: '' }];
  for (const { kind, text } of conversation) {
    for (const [i, piece] of text.split('\n').entries()) {
      if (i > 0) lines.push({ text: '' });
      if (kind === 'typed') lines[lines.length - 1].typed = piece;
      else lines[lines.length - 1].text += piece;
    }
  }
  return lines;
}
