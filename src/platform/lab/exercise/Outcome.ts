import { isSolved, refused, type Attempt } from '../../exercise/Exercise';
import { inputsFor, judged } from '../../exercise/judge';
import type { Input } from '../../exercise/results';
import { freshSeed } from '../../games/common/Game';
import { reasonOf } from '../../system/InputError';
import { fill, h } from '../../system/page/dom';
import { say } from '../../system/say';
import { t } from '../page/words';
import { ConsoleView, showIn } from '../run/ConsoleView';
import { stepButton } from '../steps/stepButton';
import type { Runnable, Runner } from './runners';
import { runView, verdict } from './verdict';

/** The place under an editor that runs its code, and shows what came of that. */
export class Outcome {
  readonly element = h('div.outcome', { role: 'status' });
  private readonly console = new ConsoleView(this.element);
  /** What the latest Run was given, unless Check has come after it. */
  private typed: Input | undefined;

  /** `code` gives the text that is in the editor now. */
  constructor(
    private readonly exercise: Runnable,
    private readonly runner: Runner,
    private readonly code: () => string,
  ) {}

  /** Runs the checks and the dialogues. Returns whether they all pass. */
  async check(): Promise<boolean> {
    const { exercise } = this;
    this.typed = undefined;
    // A result of older code must not pass for the answer to this press.
    if (this.element.classList.contains('stale')) fill(this.element);
    const code = this.code();
    const runs = await this.runs(exercise, code, inputsFor(exercise.dialogues));
    const attempt = judged(exercise.dialogues, runs);
    showIn(this.element, verdict(attempt));
    return isSolved(attempt);
  }

  /** Runs the program for the reader to type into. */
  run(): Promise<void> {
    const [code, seed] = [this.code(), freshSeed()];
    return this.console.start(async (typed) => {
      this.typed = { typed, seed };
      const [attempt] = await this.runs({ ...this.exercise, checks: '' }, code, [{ typed, seed }]);
      return { shown: runView(attempt), asks: attempt.asks };
    });
  }

  /** The button that opens the steps of the latest run, if the language has steps. */
  stepButton(): HTMLElement | undefined {
    const {
      exercise,
      runner: { steps },
    } = this;
    // Until the reader has typed something, a dialogue takes the program further.
    const typed = (): Input | undefined =>
      exercise.dialogues.length > 0 && !this.typed?.typed.length ? undefined : this.typed;
    return steps && stepButton(() => steps(exercise, this.code(), typed()));
  }

  /** Says that what is shown is not of the code in the editor. */
  markStale(): void {
    this.element.classList.add('stale');
  }

  private async runs(exercise: Runnable, code: string, inputs: Input[]): Promise<Attempt[]> {
    const { element } = this;
    if (!element.hasChildNodes()) fill(element, h('p.soft', {}, t(say('Running…'))));
    const runs = await this.runner
      .run(exercise, code, inputs)
      .catch((error) => [refused([reasonOf(error)])]);
    element.classList.toggle('stale', code !== this.code());
    return runs;
  }
}
