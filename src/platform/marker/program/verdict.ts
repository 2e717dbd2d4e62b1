/**
 * Whether one run of a console program is right and, if not, what the student is told.
 * @module
 */
import { lookAlikeIn } from '../../system/lookAlikes';
import { shortened } from '../../system/Printout';
import { say, type Phrase } from '../../system/say';
import type { ProgramRun, TestRun } from '../core/build';
import { explainFault } from '../core/explainFault';
import type { Explanation } from '../core/marks';
import { ASKED_FOR_MORE } from '../sandbox/Terminal';
import { textOf, type Conversation } from './conversation';
import { firstDifference, type Difference, type Matching } from './difference';
import { marked, placeOnScreen, visible } from './marked';

const ASKED_ONCE_MORE = say(
  'The program asked for one more line than a test types. If it should have ended by then, check its loop.',
);

const PRINTED_PROMPT = say(
  'Your program prints its question, so the question is compared too. Pass it to the function that reads the answer.',
);

/** A run is right if it printed what is expected, and ended with no error. */
export function verdictOn(run: ProgramRun, expected: string, matching: Matching = {}): TestRun {
  const { conversation, ran, imitation, ranOutAt } = run;
  const differenceIn = (parts: Conversation): Difference | undefined =>
    firstDifference(expected, textOf(parts, 'printed'), matching);
  const told = { ran, imitation, printed: shortened(textOf(conversation)) };
  const difference = differenceIn(conversation);
  if (!run.fault && !difference) {
    return { ...told, note: ranOutAt === undefined ? undefined : ASKED_ONCE_MORE };
  }
  const wrongIn = (parts: Conversation, found: Difference): TestRun => {
    const explanation = {
      ...inWords(found, matching),
      conversation: marked(parts, found),
      hint: printsPrompt(parts, found)
        ? PRINTED_PROMPT
        : lookAlikeIn(found.printed ?? '', found.expected ?? ''),
    };
    return { ...told, wrongAt: placeOnScreen(parts, found), explained: { explanation } };
  };
  if (difference && !run.fault && ranOutAt === undefined) return wrongIn(conversation, difference);

  // Whatever follows a question that had no answer comes of that, and a person would not have seen it.
  const seen = conversation.slice(0, ranOutAt);
  const isBecauseOfEnd = ranOutAt !== undefined && run.fault?.kind !== 'unsupported';
  // Output that is only missing is no fault of its own in a program that did not reach its end.
  const early = differenceIn(seen);
  const wrong = early?.printed === undefined ? undefined : early;
  // A program that has already printed a wrong line asks for more because of that mistake.
  if (isBecauseOfEnd && wrong?.expected !== undefined && matching.match !== 'contains')
    return wrongIn(seen, wrong);
  const fault = (isBecauseOfEnd ? undefined : run.fault) ?? { ...run.fault, ...ASKED_FOR_MORE };
  const explanation = { ...explainFault(fault), conversation: marked(seen, wrong) };
  return { ...told, explained: { explanation, fault } };
}

function inWords(
  { expected, printed, column }: Difference,
  { match }: Matching,
): Pick<Explanation, 'expected' | 'happened'> {
  const shown = (line: string): Phrase => visible(line, column) || say('an empty line');
  const none =
    match === 'contains'
      ? say('This line is missing, or is not in its place.')
      : say('The program ended before it printed this line.');
  return {
    expected: expected === undefined ? say('no more lines') : shown(expected),
    happened: printed === undefined ? none : shown(printed),
  };
}

/** Whether the wrong line begins with words that were printed just before the person typed. */
function printsPrompt(conversation: Conversation, { printed = '' }: Difference): boolean {
  return conversation.some(({ kind, text }, i) => {
    const question = text.trimEnd().split('\n').at(-1) ?? '';
    const isQuestion = kind === 'printed' && /[?:>]$/.test(question);
    return isQuestion && conversation[i + 1]?.kind === 'typed' && printed.startsWith(question);
  });
}
