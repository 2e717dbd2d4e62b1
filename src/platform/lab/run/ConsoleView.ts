/**
 * A program's screen in the page, for a lesson's listings and for an assignment alike.
 * @module
 */
import type { Line } from '../../exercise/dialogue';
import { fill, h, type Child } from '../../system/page/dom';
import { say } from '../../system/say';
import { t } from '../page/words';

/** What came of running a program with the lines that have been typed so far. */
export interface Progress {
  readonly shown: Child;
  /** Its prompt, if it has stopped for the next line. */
  readonly asks?: string;
  /** Whether it reads to the end of the input, so that the reader needs a way to end that. */
  readonly needsEnd?: boolean;
}

/** Runs one program from its start, always with the same chance. It must not reject. */
export type Replay = (typed: readonly string[], goesOn: boolean) => Promise<Progress>;

/** Lines that a program printed, with what was typed to it. The line at `wrongAt` is marked. */
export function screen(lines: readonly Line[], wrongAt?: number): HTMLElement {
  const shown = lines.map(({ text, typed }, i) => [
    h(i === wrongAt ? 'mark' : 'span', {}, text, typed && h('kbd', {}, typed)),
    '\n',
  ]);
  return h('pre.screen.dialogue', { tabindex: 0 }, shown);
}

/** Fills an element. As in a terminal, the last lines of a screen are the ones in sight. */
export function showIn(element: HTMLElement, ...content: Child[]): void {
  fill(element, content);
  const lines = element.querySelector('.screen');
  lines?.scrollTo(0, lines.scrollHeight);
}

/** A page cannot make a program wait. So after each answer it runs again, with all the answers so far. */
export class ConsoleView {
  private readonly prompt = h('span');
  private readonly input = h('input', {
    ...{ autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' },
    placeholder: t(say('Type here')),
  });
  private readonly form = h(
    'form',
    {},
    h('label', {}, this.prompt, this.input),
    h('button', {}, 'Enter'),
  );
  /** The run that is waiting for a line. */
  private waiting: { replay: Replay; typed: readonly string[] } | undefined;
  /** Lines that are typed ahead wait here for their turn. */
  private turns = Promise.resolve();

  constructor(private readonly element: HTMLElement) {
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.answer([this.input.value], true);
      this.input.value = '';
    };
  }

  /** Starts a program, in place of any other. */
  start(replay: Replay): Promise<void> {
    return (this.turns = this.turns.then(() => this.advance(replay, [], true)));
  }

  private answer(lines: readonly string[], goesOn: boolean): void {
    this.turns = this.turns.then(() => {
      const { waiting } = this;
      return waiting && this.advance(waiting.replay, [...waiting.typed, ...lines], goesOn);
    });
  }

  private async advance(replay: Replay, typed: readonly string[], goesOn: boolean): Promise<void> {
    const { element } = this;
    const { shown, asks, needsEnd } = await replay(typed, goesOn);
    this.waiting = asks === undefined ? undefined : { replay, typed };
    const hadFocus = element.contains(document.activeElement);
    const end = h('button', { onclick: () => this.answer([], false) }, t(say('End the input')));
    fill(this.prompt, asks);
    showIn(element, shown, this.waiting && [this.form, needsEnd && end]);
    if (this.waiting) this.input.focus();
    else if (hadFocus) element.querySelector<HTMLElement>('.ended')?.focus();
  }
}

/** Says that a program has ended. It takes the keyboard from the field that is gone. */
export function ended(hasPrinted: boolean): HTMLElement {
  const words = hasPrinted
    ? say('The program has ended.')
    : say('The program has ended, and it printed nothing.');
  return h('p.soft.ended', { tabindex: -1 }, t(words));
}
