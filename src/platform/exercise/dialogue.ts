/**
 * What a console program and a person say to each other, and where two such dialogues differ.
 * @module
 */
import { firstDifference as inPrinted } from '../marker/program/difference';
import { withLookAlike } from '../system/lookAlikes';
import { say, type Phrase } from '../system/say';

/** A line on the screen. Where a person typed something, `text` is the prompt before it. */
export interface Line {
  readonly text: string;
  readonly typed?: string;
}

/** The first place where a program left the dialogue that it should have held. */
export interface Difference {
  /** The index of the program's line. It is past the last one if a line is missing. */
  readonly at: number;
  readonly reason: Phrase;
}

/** Reads a dialogue in which what is typed stands in double square brackets: `Name? [[Deniz]]`. */
export function dialogueOf(written: string): Line[] {
  return written.split('\n').map((line) => {
    const [, text, typed] = /^(.*)\[\[([^[\]]*)\]\] *$/.exec(line) ?? [];
    return typed === undefined ? { text: line } : { text, typed };
  });
}

/** What the person types, in order. */
export function typedIn(dialogue: readonly Line[]): string[] {
  return dialogue.flatMap(({ typed }) => typed ?? []);
}

/** Stands for a question among the printed lines, since its prompt is not compared. */
const QUESTION = '\0';

/** Lines are compared as a console program's test compares them. Here each question must be in its place too. */
export function firstDifference(
  expected: readonly Line[],
  happened: readonly Line[],
): Difference | undefined {
  const [wanted, got] = [expected, happened].map(comparedLines);
  const difference = inPrinted(textOf(wanted), textOf(got));
  if (!difference) return undefined;
  const { line, printed } = difference;
  const at = printed === undefined ? undefined : got.at(line)?.at;
  return { at: at ?? happened.length, reason: reasonFor(difference.expected, printed) };
}

function textOf(lines: readonly Line[]): string {
  return lines.map(({ text, typed }) => (typed === undefined ? text : QUESTION)).join('\n');
}

/** Empty lines before a prompt may be a part of it. */
function comparedLines(lines: readonly Line[]): (Line & { at: number })[] {
  const isEmpty = ({ text, typed }: Line): boolean => text.trim() === '' && typed === undefined;
  const isBeforePrompt = (at: number): boolean =>
    lines.slice(at).find((later) => !isEmpty(later))?.typed !== undefined;
  return lines.flatMap((line, at) => (isEmpty(line) && isBeforePrompt(at) ? [] : { ...line, at }));
}

/** One of the two is absent where its dialogue has ended. */
function reasonFor(expected: string | undefined, happened: string | undefined): Phrase {
  if (expected === undefined) {
    return happened === QUESTION
      ? say('The program should end here, but it asks a question.')
      : say('The program should end here, but it prints "{happened}".', {
          happened: happened ?? '',
        });
  }
  if (expected === QUESTION) {
    return happened === undefined
      ? say('The program should ask a question here, but it ends.')
      : say('The program should ask a question here, but it prints "{happened}".', { happened });
  }
  if (happened === undefined)
    return say('The program should print "{expected}" here, but it ends.', { expected });
  if (happened === QUESTION)
    return say('The program should print "{expected}" here, but it asks a question.', { expected });
  const both = say('The program should print "{expected}" here, but it prints "{happened}".', {
    expected,
    happened,
  });
  return withLookAlike(both, happened, expected);
}
