/**
 * What a student, and staff, are told of the student's own tests.
 * @module
 */
import type { Row } from '../../assignment/assignment';
import { excerpt } from '../../system/InputError';
import { distinct, fromAssignment, joined, say, sayToStaff, type Phrase } from '../../system/say';
import { EXPECT_ALONE } from '../core/hints';
import { remarks, type Explanation, type Remark } from '../core/marks';
import type { Listed } from '../core/rubric';
import type { OwnResult, OwnRun } from './runOwnTests';

/**
 * The code that the tests ran on. What the `withheld` solution gives or throws is not told, because
 * a test could ask it for anything.
 */
export type Subject = 'own' | 'supplied' | 'withheld';

const MOST_NAMED = 50;

const FOR_COPY = say(
  'toBe asks whether two arrays or objects are one and the same. To compare what is in them, write toEqual.',
);

/** How many tests are good, and then a sentence on each that is not. */
export function sentencesOn(results: readonly OwnResult[], subject: Subject): Phrase[] {
  const tests = results.filter(({ verdict }) => verdict !== 'unloadable');
  const facts = {
    count: tests.filter(({ verdict }) => verdict === 'passed').length,
    all: tests.length,
  };
  const bad = results.filter(({ verdict }) => verdict !== 'passed');
  return [
    subject === 'own'
      ? say('Your tests that pass on your own code: {count} of {all}.', facts)
      : say('Your tests that count: {count} of {all}.', facts),
    ...bad.slice(0, MOST_NAMED).map((test) => sentenceOn(test, subject)),
  ];
}

/** What a check can tell, and what it cannot, where the faults are not to be had. */
export function withoutFaults(
  results: readonly OwnResult[],
  subject: Subject,
  isReadable: boolean,
): Phrase[] {
  const hasRun = results.length > 0;
  return [
    ...(hasRun ? sentencesOn(results, subject) : []),
    ...(!hasRun && isReadable ? [say('Your tests have no syntax error.')] : []),
    ...(!hasRun || subject === 'own'
      ? [say('The right code is not here, so this check cannot tell whether your tests are right.')]
      : []),
    say('The planted faults are not here. You get the points for them when your work is marked.'),
  ];
}

/** Nothing is told of a missed fault but its name, which a student sees only if it is public. */
export function missed({ row, name }: Listed, rubric: readonly Row[]): Explanation {
  const { hints = {}, hint: ofRow } = rubric.find((one) => one.row === row) ?? {};
  const hint = Object.hasOwn(hints, name) ? hints[name] : ofRow;
  return {
    happened: say('No test of yours catches the fault "{name}".', { name: fromAssignment(name) }),
    hint: hint && fromAssignment(hint),
  };
}

/** What is wrong with a test that has not passed. */
export function sentenceOn(test: OwnResult, subject: Subject): Phrase {
  const { file, line, verdict, failure, unknownMatcher, isCopy } = test;
  const facts = { name: excerpt(test.name, 100), place: line ? `${file}:${line}` : file };
  if (verdict === 'skipped')
    return say('Your test "{name}" is skipped, so it checks nothing.', facts);
  if (verdict === 'no assertion')
    return joined([
      say('Your test "{name}" does not count, because it makes no check.', facts),
      EXPECT_ALONE,
    ]);
  if (verdict === 'unsteady')
    return say(
      'Your test "{name}" does not give the same result each time, so it does not count.',
      facts,
    );
  const what =
    verdict === 'unloadable'
      ? say('None of the tests in {place} could run.', facts)
      : subject === 'own'
        ? say('Your test "{name}" fails on your own code ({place}).', facts)
        : say('Your test "{name}" is wrong: it fails on the right code ({place}).', facts);
  const { expected, happened = '', kind, hint } = failure ?? {};
  if (unknownMatcher) {
    const unknown = say(
      'jest has no {unknownMatcher}. Check the spelling, and use the names of today, such as toThrow for the old toThrowError.',
      { unknownMatcher },
    );
    return joined([what, unknown]);
  }
  if (isCopy) return joined([what, FOR_COPY]);
  if (subject === 'withheld' && expected) return what;
  if (subject === 'withheld' && kind === 'crash')
    return joined([what, say('An error was thrown, and nothing caught it.')]);
  const why = expected
    ? say('It expected {expected}, and got {happened}.', { expected, happened })
    : happened;
  return joined(expected && hint ? [what, why, hint] : [what, why]);
}

/** For staff: why the score may be wrong, and what may have cost a student much. */
export function remarksOn(
  results: readonly OwnResult[],
  runs: readonly OwnRun[],
  subject: Subject,
): Remark[] {
  const failures = runs.flatMap((run) => run.results.flatMap(({ failure }) => failure ?? []));
  const unsupported = failures.filter(({ kind }) => kind === 'unsupported');
  const [imitation] = runs.flatMap(({ imitation, results }) =>
    imitation && results.some(({ failure }) => failure && failure.kind !== 'missing')
      ? imitation
      : [],
  );
  const odd = results.filter(
    ({ verdict, failure }) =>
      verdict === 'unloadable' || verdict === 'unsteady' || failure?.kind === 'limit',
  );
  const wrong = results.filter(({ verdict }) => verdict === 'failed').length;
  const unchecked = results.filter(({ verdict }) => verdict === 'no assertion').length;
  return [
    ...remarks(
      'doubt',
      ...distinct(unsupported.map(({ happened }) => happened)).map((reason) =>
        say('{reason} The code may be right in Node.', { reason }),
      ),
      imitation &&
        say(
          'A test failed after the use of {name}, which is only imitated here. The code may be right in Node.',
          { name: imitation },
        ),
    ),
    ...remarks(
      'attention',
      ...odd.slice(0, 3).map((test) => sentenceOn(test, subject)),
      unchecked > 0 &&
        sayToStaff(
          "{unchecked} of the student's tests do not count, because they make no check with expect or assert. If they check in another way, as with throw, the mark may be too low.",
          { unchecked },
        ),
    ),
    ...remarks(
      'advice',
      wrong > 0 && sayToStaff("{wrong} of the student's tests fail on the solution.", { wrong }),
    ),
  ];
}
