/**
 * From what is known of a test's failure to what a student needs to know.
 * @module
 */
import { lookAlikeIn } from '../../system/lookAlikes';
import { english } from '../../system/say';
import { faultOf, placesIn, type Files } from '../typescript/faults';
import type { Fault } from './build';
import { explainFault } from './explainFault';
import type { Explanation } from './marks';
import type { Attempt, Trial } from './TestSession';

/** Why a test failed, and the fault in the student's code if it did not return. */
export interface Failure {
  readonly explanation: Explanation;
  readonly fault?: Fault;
  /** The scenario that the explanation is about, if the test ran one. */
  readonly attempt?: Attempt;
}

/** `undefined` if the test passed. `files` are the compiled tests and student's files. */
export function explain(trial: Trial, files: Files): Failure | undefined {
  const { failure, attempts, explained } = trial;
  if (explained) return explained;
  // A test may expect an error. It earns nothing by one that the student's code did not mean.
  const stopped = attempts.find(({ outcome: { error } }) => error && error.kind !== 'crash');
  if (!failure && !stopped) return undefined;

  const isMismatch = !stopped && failure && 'expected' in failure;
  const crashed = isMismatch ? undefined : attempts.findLast(({ outcome }) => outcome.error);
  const attempt = stopped ?? crashed ?? attempts.at(-1);
  const { position, call = lineOfTest(failure?.stack ?? '', files) } = attempt?.story ?? {};
  if (isMismatch) {
    const { expected, happened } = failure;
    const hint = lookAlikeIn(english(happened), english(expected));
    return { explanation: { position, call, expected, happened, ...(hint && { hint }) }, attempt };
  }
  const fault = attempt?.outcome.error ?? faultOf(failure as Parameters<typeof faultOf>[0], files);
  return { explanation: { position, call, ...explainFault(fault) }, fault, attempt };
}

/** The text of the test's own line in a stack trace. */
function lineOfTest(stack: string, files: Files): string | undefined {
  const places = placesIn(stack, files).filter(({ file }) => !files.get(file)?.module.isStudents);
  const inTest = places.find(({ file }) => /\.(test|spec)\.[jt]s$/.test(file));
  const { file = '', line = 0 } = inTest ?? places.at(-1) ?? {};
  return files.get(file)?.text?.split('\n')[line - 1]?.trim().slice(0, 200);
}
