/**
 * The parts from which feedback is put together, in a terminal, on a student's page and in the lab.
 * @module
 */
import { groups } from '../../system/groups';
import { printedLines } from '../../system/Printout';
import { english, say, type Message, type Words } from '../../system/say';
import type {
  DesignFinding,
  Explanation,
  Marks,
  Place,
  Problem,
  Sources,
  Suspect,
  TestMark,
} from './marks';

/** A line of the student's code. */
export interface Quoted {
  readonly line: number;
  readonly text: string;
}

/** The bodies that the tests found unwritten, each once, in the order of the rubric. */
export function unwrittenIn(tests: readonly TestMark[]): Problem[] {
  const stubs = tests.flatMap(({ failure }) => (failure?.kind === 'unwritten' ? failure : []));
  return groups(stubs, ({ happened, file }) => `${file} ${english(happened)}`).map(
    ([{ file = '', line = 0, happened }]) => ({ file, line, message: happened }),
  );
}

/** Whether a test failed for a reason of its own, and not at a syntax error or an unwritten body. */
export function needsExplaining({ passed, failure }: TestMark): boolean {
  return !passed && failure?.kind !== 'unwritten' && failure?.kind !== 'syntax';
}

/** How many of a row's tests have passed, or how many of its planted faults were caught. */
export function countOf(tests: readonly TestMark[]): Message {
  const facts = { count: tests.filter(({ passed }) => passed).length, all: tests.length };
  return tests.every(({ isFault }) => isFault)
    ? say('{count} of {all} faults caught', facts)
    : say('{count} of {all} tests', facts);
}

/** Failed tests in groups that one explanation serves: an error that stops many is told once. */
export function byCause(failed: readonly TestMark[]): TestMark[][] {
  return groups(failed, ({ row, name, failure }) =>
    JSON.stringify(
      failure?.expected ? [row, name] : [failure?.happened, failure?.file, failure?.line],
    ),
  );
}

/** An explanation, in words. */
type Told = { [Part in keyof Explanation]: Exclude<Explanation[Part], Message> };

/** An explanation in the student's language. What their own code threw stays as they wrote it. */
export function translated(failure: Explanation | undefined, t: Words): Partial<Told> {
  if (!failure) return {};
  const { position, call, expected, happened, conversation, hint } = failure;
  return {
    ...failure,
    position: position && t(position),
    call: call && t(call),
    expected: expected && t(expected),
    happened: t(happened),
    conversation: conversation && t(conversation),
    hint: hint && t(hint),
  };
}

/** What a failed test printed, as lines. Of a console program, that is its marked conversation. */
export function printedBy({ printed, failure }: TestMark, t: Words): string[] {
  const text = failure?.conversation ?? printed;
  return text === undefined ? [] : printedLines(t(text));
}

/** Design findings in two parts: those that explain the score, and those that are only advice. */
export function byCost({
  designFindings,
  designDeduction,
}: Pick<Marks, 'designFindings' | 'designDeduction'>): Record<
  'charged' | 'advice',
  DesignFinding[]
> {
  const charged = designFindings.filter(({ cost }) => cost > 0 && designDeduction > 0);
  return { charged, advice: designFindings.filter((one) => !charged.includes(one)) };
}

/** The student's lines from `line` to `endLine`, less their common indentation. */
export function quote(sources: Sources, { file, line }: Place, endLine = line): Quoted[] {
  if (!Object.hasOwn(sources, file) || line < 1) return [];
  const lines = sources[file]
    .split(/\r\n?|\n/)
    .slice(line - 1, endLine)
    .map((text) => text.slice(0, 200).replaceAll('\t', '    ').trimEnd());
  const margin = Math.min(...lines.filter(Boolean).map((text) => text.search(/\S/)));
  return lines.some(Boolean)
    ? lines.map((text, i) => ({ line: line + i, text: text.slice(margin) }))
    : [];
}

/** A suspect's lines or, if it has more than `most`, the lines of code around its likeliest one. */
export function quoteSuspect(sources: Sources, suspect: Suspect, most: number): Quoted[] {
  const { line, endLine = line, focus = line } = suspect;
  const all = quote(sources, suspect, endLine);
  if (all.length <= most) return all;
  const code = all.filter(({ text }) => !/^\s*(%|\/\/|$)/.test(text));
  const before = code.filter((one) => one.line < focus).length - Math.floor(most / 3);
  const first = Math.max(0, Math.min(before, code.length - most));
  return code.slice(first, first + most);
}

/** Quoted lines as text, each after its number. */
export function numbered(lines: readonly Quoted[]): string[] {
  return lines.map(({ line, text }) => `${String(line).padStart(4)} | ${text}`.trimEnd());
}
