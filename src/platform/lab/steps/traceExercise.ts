import { compileListing } from '../../exercise/arrows';
import { fileOf, type Attempt, type Exercise } from '../../exercise/Exercise';
import { judged } from '../../exercise/judge';
import { withChecksAfter } from '../../exercise/listing';
import type { CompiledListing } from '../../exercise/results';
import { OVERFLOW } from '../../marker/core/hints';
import type { Sandboxes } from '../../marker/core/sandboxes';
import { openingOf, type Symptoms } from '../../marker/trace/opening';
import type { Trace } from '../../marker/trace/Trace';
import { Tracer } from '../../marker/trace/Tracer';
import { english, joined, say } from '../../system/say';

const WAITS = say(
  'The program waits for an answer. To see more, press Run, type your answers, and step through it again.',
);

/** Runs a listing once, in one of these sandboxes. */
export type RunListing = (listing: CompiledListing, sandboxes: Sandboxes) => Promise<Attempt>;

/** The steps of a learner's code and of the checks after it. The exercise has at most one dialogue. */
export async function traceExercise(
  exercise: Exercise,
  code: string,
  sandboxes: Sandboxes,
  run: RunListing,
): Promise<Trace> {
  const tracer = new Tracer(sandboxes);
  const whole = exercise.checks ? withChecksAfter(code, exercise) : code;
  // The braces around the checks are ours. The lines that they stand in are shown empty.
  const shown = exercise.checks ? `${code}\n\n${exercise.checks}\n` : code;
  const listing = compileListing(whole, exercise.start, (text) =>
    tracer.addSteps(fileOf(exercise), shown, text),
  );
  const { result, steps } = await tracer.record({
    run: () => run(listing, tracer.sandboxes),
    isEndless: ({ isEndless = false, problems, results }) =>
      isEndless ||
      [...problems, ...results.map(({ error = '' }) => error)].some((one) =>
        OVERFLOW.test(english(one)),
      ),
  });
  const attempt = exercise.dialogues.length > 0 ? judged(exercise.dialogues, [result]) : result;
  const { problems, results, difference, asks } = attempt;
  const title = say('Step through it');
  // A wrong prediction is no fault in the code, so its run is read from the start.
  const failed = exercise.kind === 'predict' ? undefined : results.find(({ passed }) => !passed);
  if (asks !== undefined) return { ...steps, title, happened: WAITS, opening: { at: 0 } };
  if (problems.length === 0 && !failed && !difference)
    return { ...steps, title, opening: { at: 0 } };
  const opening = openingOf(steps, symptomsOf(attempt, whole, code));
  // The opening names the loop, and a phone has no room to say that twice.
  if (attempt.isEndless) return { ...steps, title, opening };
  if (problems.length > 0 || !failed)
    return { ...steps, title, opening, happened: problems[0] ?? difference?.reason };
  const { written, expected = '', happened } = failed;
  return { ...steps, title, opening, expected: joined([written, expected], ' → '), happened };
}

function symptomsOf(
  { problems, results, printed, difference }: Attempt,
  whole: string,
  code: string,
): Symptoms {
  if (problems.length > 0) return { hasStopped: true };
  const at = results.findIndex(({ passed }) => !passed);
  if (at < 0) {
    const before = printed.slice(0, difference?.at);
    const wrongAt = before.reduce(
      (sum, { text, typed = '' }) => sum + `${text}${typed}\n`.length,
      0,
    );
    return { hasStopped: false, wrongAt };
  }
  // Two checks may be written alike, so each is looked for after the one before it.
  let position = code.length;
  for (const { written } of results.slice(0, at + 1)) {
    position = Math.max(position, whole.indexOf(written, position) + 1);
  }
  const { happened, error } = results[at];
  const checkAt = whole.slice(0, position).split('\n').length;
  return { hasStopped: error !== undefined, wrong: [{ path: [], text: happened }], checkAt };
}
