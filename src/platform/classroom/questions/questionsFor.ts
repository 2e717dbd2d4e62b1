import { createHash } from 'node:crypto';
import { isTypedFile } from '../../assignment/programFiles';
import type { Marker } from '../../marker/core/Marker';
import type { Marks, Place, Sources } from '../../marker/core/marks';
import type { Listed } from '../../marker/core/rubric';
import { linesOf } from '../../marker/program/conversation';
import { Replay } from '../../marker/trace/Replay';
import type { Trace } from '../../marker/trace/Trace';
import { testTracer, traceableTests } from '../../marker/trace/traceTest';
import { english } from '../../system/say';
import { candidatesIn, questionFrom, type Candidate } from './candidates';
import type { Question } from './Question';

/** How many questions a student gets, and the fewest that are enough. */
const [WANTED, FEWEST] = [4, 3];

/** How many tests are traced before any is chosen, and at most once there are enough questions. */
const TESTS = { first: 4, most: 12 };

/** Without this, nearly all would come from a test that plays a whole game. */
const MOST_OF_A_TEST = 60;

/** A question quotes all that is typed in its test, so a test with more lines than this gives none. */
const MOST_TYPED = 25;

interface Found extends Candidate {
  readonly replay: Replay<Trace>;
  readonly typed: readonly string[];
  /** Whether its line is not in the starter. */
  readonly isOwn: boolean;
}

/** Questions from the public tests that a student's code passes. `seed` makes them that student's. */
export async function questionsFor(
  marker: Marker,
  sources: Sources,
  marks: Marks,
  seed: string,
): Promise<Question[]> {
  const passed = (await traceableTests(marker)).filter((test) =>
    marks.tests.some(
      ({ row, name, hidden, passed }) =>
        passed && !hidden && row === test.row && name === test.name,
    ),
  );
  if (passed.length === 0) return [];
  const trace = testTracer(marker, sources);
  const found: Found[] = [];
  let chosen: Question[] = [];
  const typedIn = ({ file }: Listed): string[] =>
    isTypedFile(file) ? linesOf(marker.suite.programTests.typedIn(file)) : [];
  const short = passed.filter((test) => typedIn(test).length <= MOST_TYPED);
  const tests = shuffled(short, seed);
  for (const [i, test] of tests.entries()) {
    const replay = new Replay(await trace(test));
    const isOwn = (place: Place): boolean =>
      !marker.plan.starter[place.file]?.includes(replay.textOf(place).trim());
    const candidates = replay.run.passed
      ? shuffled(candidatesIn(replay), seed).slice(0, MOST_OF_A_TEST)
      : [];
    const typed = typedIn(test);
    found.push(...candidates.map((one) => ({ ...one, replay, typed, isOwn: isOwn(one) })));
    if (i + 1 < Math.min(TESTS.first, tests.length)) continue;
    chosen = choose(shuffled(found, seed));
    if (chosen.length >= (i + 1 < TESTS.most ? WANTED : FEWEST)) break;
  }
  return chosen;
}

/** Takes different kinds of question about different lines, and is less strict only if it must be. */
function choose(found: readonly Found[]): Question[] {
  const chosen: Question[] = [];
  const isOnNewLine = ({ file, line }: Found): boolean =>
    !chosen.some((one) => one.file === file && one.line === line);
  const isOfNewKind = ({ kind }: Found): boolean => !chosen.some((one) => one.kind === kind);
  // The answer to `let total = 0` is there to be read.
  const isWorthAsking = (one: Found): boolean =>
    one.isOwn &&
    isOnNewLine(one) &&
    one.answer !== 'undefined' &&
    !(one.kind === 'passes' && Number(one.answer) < 2) &&
    !(one.kind === 'printed' && one.replay.textOf(one).includes(one.answer)) &&
    !one.replay.textOf(one).replace(/;\s*$/, '').endsWith(` ${one.answer}`);
  // The position of a later step in the same call could give an answer away.
  const taken: Found[] = [];
  const callOf = ({ replay, to }: Found): number => replay.frame(to).id;
  const isApart = (one: Found): boolean =>
    !taken.some((other) => other.replay === one.replay && callOf(other) === callOf(one));
  const rounds: [most: number, suits: (one: Found) => boolean][] = [
    [WANTED, (one) => isWorthAsking(one) && isApart(one) && isOfNewKind(one)],
    [WANTED, (one) => isWorthAsking(one) && isApart(one)],
    [FEWEST, isWorthAsking],
    [FEWEST, (one) => one.isOwn],
    [FEWEST, () => true],
  ];
  for (const [most, suits] of rounds) {
    for (const one of found) {
      const question =
        chosen.length < most && suits(one) && questionFrom(one.replay, one, one.typed);
      const isNew =
        question && !chosen.some(({ text }) => english(text) === english(question.text));
      if (!isNew) continue;
      chosen.push(question);
      taken.push(one);
    }
  }
  return chosen;
}

function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const keyOf = (i: number): number =>
    createHash('sha256').update(`${i} ${seed}`).digest().readUInt32BE();
  const keyed = items.map((item, i) => ({ item, key: keyOf(i) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
