/**
 * Finds the step at which a value that a check did not accept was made.
 * @module
 */
import { say } from '../../system/say';
import type { CallSteps } from './CallSteps';
import { changeAt, changesIn } from './changes';
import { decisionOf, endOf, type IsAbout } from './decision';
import type { Replay } from './Replay';
import type { Opening, Value, WrongValue } from './Trace';
import { textOf } from './values';

/** The more it weighs, the surer it is. Of two that weigh the same, the later is taken. */
interface Clue {
  readonly weight: number;
  readonly at: number;
  opening(): Opening;
}

const COMMON = /^(TRUE|FALSE|UNDEFINED|NULL|\d?)$/;

const RETURNED = say('The value that was wrong is returned here.');

/** Where one of the test's `calls` made the wrong value, if there is a sign of it. */
export function originOf(
  wrong: readonly WrongValue[],
  calls: readonly CallSteps[],
): Opening | undefined {
  const isAbout = aboutOneOf(wrong);
  const answered = wrong.map((one) => byPosition(one, calls)).find(Boolean);
  if (answered) return decisionOf(answered, isAbout);
  const clues = wrong.flatMap((one) =>
    calls.flatMap((call) => [...inChanges(one, call), ...inResult(one, call, isAbout)]),
  );
  return clues
    .sort((a, b) => a.weight - b.weight || a.at - b.at)
    .at(-1)
    ?.opening();
}

/** For when no step shows the wrong value: a call turned away, or left a change unmade. */
export function outcomeOf(wrong: readonly WrongValue[], calls: readonly CallSteps[]): Opening {
  const isAbout = aboutOneOf(wrong);
  const call =
    calls.find(isAbout) ?? calls.findLast(({ isGetter }) => !isGetter) ?? calls[calls.length - 1];
  const passedOn = callsInside(call).find((inner) => wrong.some((one) => isQuoted(inner, one)));
  if (passedOn) return decisionOf(passedOn, isAbout);
  const hasOnlyAnswered = call.exit.kind !== 'end' && call.changes().length === 0;
  return hasOnlyAnswered ? decisionOf(call, isAbout) : endOf(call);
}

/** A test may write a word for each call's answer, as in `done, refused`. The first wrong one counts. */
function byPosition(
  { text, wanted = '' }: WrongValue,
  calls: readonly CallSteps[],
): CallSteps | undefined {
  const [got, right] = [text, wanted].map((one) =>
    /^"([a-z]+(?:, [a-z]+)*)"$/.exec(one)?.[1].split(', '),
  );
  if (got?.length !== calls.length || right?.length !== calls.length) return undefined;
  return calls.find(({ result }, i) => got[i] !== right[i] && /^'/.test(String(result)));
}

/** The changes that left a field or an array with the wrong value, or that have its name. */
function inChanges(wrong: WrongValue, { replay, start, end }: CallSteps): Clue[] {
  const label = wrong.path.join('').toLowerCase();
  const clues: Clue[] = [];
  for (let at = start + 1; at <= end; at++) {
    if (replay.gapBefore(at) > 0) continue;
    for (const { kind, name, value } of changesIn(replay, replay.frame(at), at - 1, at)) {
      const field = (/\w+$/.exec(name)?.[0] ?? name).toLowerCase();
      const isInLabel = field.length > 2 && label.includes(field);
      const weight = 2 * Number(isThe(wrong, value, replay, at)) + Number(isInLabel);
      if (kind === 'part' && weight > 0)
        clues.push({ weight, at, opening: () => changeAt(replay, at, name) });
    }
  }
  return clues;
}

function inResult(wrong: WrongValue, call: CallSteps, isAbout: IsAbout): Clue[] {
  const { replay, end, result, isGetter } = call;
  if (replay.steps[end].kind !== 'return' || !isThe(wrong, result, replay, end)) return [];
  // A getter only tells of a value that was made before.
  return [
    { weight: isGetter ? 1 : 2, at: end, opening: () => decisionOf(call, isAbout, RETURNED) },
  ];
}

/** The calls inside a call, at every depth, each after those that it made. */
function callsInside(call: CallSteps): CallSteps[] {
  return call.inner().flatMap((inner) => [...callsInside(inner), inner]);
}

/** Whether a call's result is in the wrong value, such as a screen's text, and not in the right one. */
function isQuoted({ replay, end, result, name, isGetter }: CallSteps, wrong: WrongValue): boolean {
  if (wrong.wanted === undefined || isGetter || /\bsnapshot$/.test(name)) return false;
  const words = wordsOf(writtenAt(result, replay, end).replace(/\w+:/g, '')).join(' ');
  const [got, right] = [wrong.text, wrong.wanted].map((text) => wordsOf(text).join(' '));
  const isIn = (text: string): boolean => ` ${text} `.includes(` ${words} `);
  // One word may be there by chance, so it must be the whole value, and not a common one.
  const isTelling = words.includes(' ') || (words === got && !COMMON.test(words));
  return isTelling && isIn(got) && !isIn(right);
}

/** Whether a value is the wrong one, and can be told from the right one. */
function isThe(wrong: WrongValue, value: Value, replay: Replay, at: number): boolean {
  const written = writtenAt(value, replay, at);
  const [words, got, right] = [written, wrong.text, wrong.wanted].map(
    (text) => text !== undefined && wordsOf(text).join(' '),
  );
  // A list of empty texts has no words, but is not empty.
  return words === got && words !== right && (words !== '' || written.length <= '[]'.length);
}

/** A call is about a wrong value if its argument names that value, or is extra or missing in it. */
function aboutOneOf(wrong: readonly WrongValue[]): IsAbout {
  const disputed = wrong.flatMap(({ path, text, wanted = text }) => {
    const [got, right] = [text, wanted].map(wordsOf);
    const differing = [...got, ...right].filter(
      (word) => got.includes(word) !== right.includes(word),
    );
    return [...wordsOf(path.join(' ')), ...differing];
  });
  return ({ arguments: given, replay, start }) =>
    given.some((value) => disputed.includes(wordsOf(writtenAt(value, replay, start)).join(' ')));
}

/** A value as text, without the names of classes. */
function writtenAt(value: Value, replay: Replay, at: number): string {
  return textOf(value, replay.shapes(at), { isBrief: true }).replace(/\b[A-Z]\w* (?=[{[])/g, '');
}

/** A test writes a value in its own way, such as `7H 7S` for a list. So only the words are compared. */
function wordsOf(text: string): string[] {
  return text.toUpperCase().match(/-?[\p{L}\p{N}_.]+/gu) ?? [];
}
