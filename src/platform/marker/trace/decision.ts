/**
 * Follows a call's result back to the place that decided it.
 * @module
 */
import { say } from '../../system/say';
import type { CallSteps } from './CallSteps';
import { changeAt, lastChangeInside } from './changes';
import type { Opening, Value } from './Trace';

/** Whether a call was given something that the failed check names, such as a square that is missing. */
export type IsAbout = (call: CallSteps) => boolean;

/** A result that is written out in the code, so that only the way to its `return` chose it. */
const LITERAL = /^(['"{]|\[\]$|-?\d+$|(true|false|undefined|null)?$)/;

/** Such as `if (!card)` and `if (card === undefined)`. */
const TEST_OF_VARIABLE = /\bif *\(!?([\w$]+)( *[!=]==? *\w+)?\)/;

const DECIDED = say('The result was decided here.');

/** Where a call's result was made or chosen, in the deepest call that did so. */
export function decisionOf(call: CallSteps, isAbout: IsAbout, reason = DECIDED): Opening {
  const { replay, own, result } = call;
  const { returns = '', kind } = call.exit;
  const here = { at: call.end, reason };
  if (kind === 'end' || own.length < 2) return here;
  const change = lastChangeInside(replay, { name: returns, value: result }, call.start, call.end);
  if (change) return change;
  const made = lineThatSet(call, returns, own.length - 1);
  if (made !== undefined) {
    const giver = call.inner(made).findLast((one) => one.result === result && !one.isGetter);
    return giver ? decisionOf(giver, isAbout) : changeAt(replay, own[made + 1], returns, own[made]);
  }
  const decider = LITERAL.test(returns) ? behindLastIf(call) : inReturn(call, isAbout);
  return decider ? decisionOf(decider, isAbout) : here;
}

/** Where a call that did its work has ended. It may have left all of that work to another. */
export function endOf(call: CallSteps): Opening {
  const { length } = call.changes();
  const worker = length > 1 && call.inner().find((one) => one.changes().length === length);
  if (worker) return endOf(worker);
  const reason = say('The call ends here. Go back, and look for a step that is wrong or missing.');
  return { at: call.end, reason };
}

/** The call in a `return` whose result is handed on, or from which the result follows. */
function inReturn(call: CallSteps, isAbout: IsAbout): CallSteps | undefined {
  const inner = call.inner(call.own.length - 2).filter(({ isGetter }) => !isGetter);
  const last = inner.at(-1);
  // `filter` asks about each element in order. `some` and `every` stop at the one that decides.
  if (last?.name.includes('=>')) return isYesOrNo(call.result) ? last : inner.find(isAbout);
  if (/^![\w.#]+\([^()]*\)$/.test(call.exit.returns ?? '')) return last;
  return onlyOne(
    inner.filter(
      ({ result }) => result === call.result || (isYesOrNo(result) && isYesOrNo(call.result)),
    ),
  );
}

/** The call whose answer the last `if` before the `return` has tested, at once or in a variable. */
function behindLastIf(call: CallSteps): CallSteps | undefined {
  const { replay, own, exit } = call;
  // One pass of a loop that has ended says no more than any other.
  const i = own.findLastIndex((at) => {
    const { kind, loops } = replay.frame(at).site;
    return kind === 'if' && loops.every((line) => exit.loops.includes(line));
  });
  if (i < 0) return undefined;
  const tested = TEST_OF_VARIABLE.exec(replay.textOf(replay.frame(own[i]).site));
  const line = (tested && lineThatSet(call, tested[1], i)) ?? i;
  return onlyOne(call.inner(line).filter(decides));
}

/** A call that only looks something up decides nothing. */
function decides({ replay, own, result, isGetter }: CallSteps): boolean {
  const choices = own.filter((at) => replay.frame(at).site.kind === 'if');
  return !isGetter && (isYesOrNo(result) || choices.length > 1);
}

/** Which of a call's own steps, before the `before`th, last gave a variable another value. */
function lineThatSet({ replay, own }: CallSteps, name: string, before: number): number | undefined {
  const values = own
    .slice(0, before + 1)
    .map((at) => replay.frame(at).variables.find((one) => one.name === name)?.value);
  const after = values.findLastIndex((value, i) => i > 0 && value !== values[i - 1]);
  return after > 0 ? after - 1 : undefined;
}

function isYesOrNo(value: Value): boolean {
  return value === 'true' || value === 'false';
}

/** Of two calls, either may be at fault. Then the line that joins them is the place to look. */
function onlyOne(calls: readonly CallSteps[]): CallSteps | undefined {
  return calls.length === 1 ? calls[0] : undefined;
}
