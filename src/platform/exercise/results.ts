/**
 * Runs a compiled listing. It needs neither Node nor the compiler, so a sandbox can do it.
 * @module
 */
import { seededRandom } from '../../kit/random';
import { ENDLESS_CALLS, FOR_LOOP, FOR_RECURSION, OVERFLOW } from '../marker/core/hints';
import type { Line } from './dialogue';
import { joined, say, type Phrase } from '../system/say';
import { refused, type Attempt, type Result } from './Exercise';
import { requireFor } from './modules';

/** A listing as JavaScript, with the number of its results, or why it could not be compiled. */
export interface CompiledListing {
  readonly code: string;
  readonly count: number;
  readonly problems: readonly Phrase[];
}

/** The values that a listing can name. */
export type Scope = Record<string, unknown>;

/** How the place where a listing runs compares values, and writes them. */
export interface Host {
  same(a: unknown, b: unknown): boolean;
  show(value: unknown): string;
  /** What a traced listing tells of its steps, and of what it prints. */
  readonly recorder?: { print(text: string): void };
  /** What `console.log` prints. */
  format(...values: unknown[]): string;
  /** The text of that package's file. */
  readonly readlineSync: string;
}

/** All that comes from outside a listing. With the same input, it runs in the same way again. */
export interface Input {
  /** The answers to its questions. It stops at the first question that has none. */
  readonly typed: readonly string[];
  /** Starts `Math.random`. */
  readonly seed: number;
}

/** How Node's `inspect` is to write a value. */
export const ON_ONE_LINE = { breakLength: Infinity, compact: true, depth: 4 };

/** A program that prints this many lines with no question has the rest left out. */
export const MOST_PRINTED = 500;

/** A loop is taken to be endless after so many passes of its own, of all loops, or lines printed. */
const MOST = { passes: 5_000_000, passesInAll: 100_000_000, lines: 20_000 };
/** `instrument` has a loop report once in so many passes. */
const PASSES_IN_A_REPORT = 256;

class Thrown {
  constructor(readonly message: string) {}
}

/** Ends a listing from outside it. */
class Stop extends Error {}

/** Runs a listing, and compares each result with what its comment says. */
export function runCompiled(
  listing: CompiledListing,
  scope: Scope,
  host: Host,
  input: Input,
): Attempt {
  if (listing.problems.length > 0) return refused(listing.problems);
  const [results, printed]: [Result[], Line[]] = [[], []];
  const answers = [...input.typed];
  let reached = 0;

  // The listing may catch a Stop, so what is known at the first one is kept.
  let stopped: Attempt | undefined;
  const stop = (why: Partial<Attempt>): never => {
    stopped ??= { results: [...results], printed: [...printed], problems: [], ...why };
    throw new Stop();
  };
  let sinceQuestion = 0;
  const print = (text: string): void => {
    host.recorder?.print(`${text}\n`);
    for (const line of text.split('\n')) {
      if (++sinceQuestion <= MOST_PRINTED)
        printed.push({ text: sinceQuestion < MOST_PRINTED ? line : '…' });
    }
  };
  const ask = (prompt: string): string => {
    const lines = prompt.split('\n');
    const text = lines.pop()!;
    lines.forEach((line) => print(line));
    const typed = answers.shift() ?? stop({ asks: text });
    host.recorder?.print(`${text}${typed}\n`);
    printed.push({ text, typed });
    sinceQuestion = 0;
    return typed;
  };
  let [busiest, passesInAll] = [{ passes: 0, line: 0 }, 0];
  const log = (...values: unknown[]): void => print(host.format(...values));

  const given = {
    ...scope,
    exports: {},
    require: requireFor(host.readlineSync, ask),
    console: { log, error: log },
    Math: Object.create(Math, { random: { value: seededRandom(input.seed) } }) as Math,
    __deste: {
      trace: host.recorder,
      turn(kind: string, passes: number, line: number): void {
        passesInAll += PASSES_IN_A_REPORT;
        if (passes > busiest.passes) busiest = { passes, line };
        const isFlood = kind !== 'counted' && sinceQuestion > MOST.lines;
        if (!stopped && !isFlood && passes <= MOST.passes && passesInAll <= MOST.passesInAll)
          return;
        const endless = say('The loop on line {line} does not end.', {
          line: isFlood ? line : busiest.line,
        });
        stop({ isEndless: true, problems: [joined([endless, FOR_LOOP])] });
      },
    },
    $Thrown: Thrown,
    $expect(written: string, actual: () => unknown, expected?: () => unknown): void {
      results.push(compare(written, outcome(actual), expected, host));
      reached++;
    },
    $show(written: string, value: unknown, isCall: boolean): void {
      if (isCall && value === undefined) return;
      results.push({ written, happened: host.show(value), passed: true });
    },
  };
  const problems: Phrase[] = [];
  let thrown = '';
  try {
    // The inner block lets a listing declare a name that is in scope already.
    const body = `'use strict'; {\n${listing.code}\n}`;
    new Function(...Object.keys(given), body)(...Object.values(given));
    if (reached < listing.count) problems.push(say('A line with a → comment is never reached.'));
  } catch (error) {
    thrown = messageOf(error);
    problems.push(say('The code stopped with an error: {happened}', { happened: thrown }));
  }
  const isTooDeep = [thrown, ...results.map(({ happened }) => happened)].some((text) =>
    OVERFLOW.test(text),
  );
  const warnings = [joined([ENDLESS_CALLS, FOR_RECURSION])];
  return stopped ?? { results, printed, problems, ...(isTooDeep && { warnings }) };
}

function compare(
  written: string,
  got: unknown,
  want: (() => unknown) | undefined,
  host: Host,
): Result {
  const show = (value: unknown): string =>
    value instanceof Thrown ? `throws ${value.message}`.trim() : host.show(value);
  if (!want) return { written, happened: show(got), passed: true };
  const wanted = want();
  const anyError = got instanceof Thrown && wanted instanceof Thrown && wanted.message === '';
  const passed = anyError || host.same(got, wanted);
  const error = got instanceof Thrown ? got.message : undefined;
  return { written, expected: show(wanted), happened: show(got), error, passed };
}

function outcome(compute: () => unknown): unknown {
  try {
    return compute();
  } catch (error) {
    // Neither a name that is gone nor an endless loop may pass for the error that is expected.
    if (error instanceof ReferenceError || error instanceof Stop) throw error;
    return new Thrown(messageOf(error));
  }
}

function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error);
}
