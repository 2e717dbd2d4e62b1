import { columnsOf } from '../../games/common/look';
import { meansQuit } from '../../games/common/typing';
import type { Fault } from '../../marker/core/build';
import { inOneLine } from '../../marker/core/explainFault';
import { fill, h, type Child } from '../../system/page/dom';
import { printedLines } from '../../system/Printout';
import { say, type Phrase } from '../../system/say';
import { placeLink } from '../check/findings';
import type { Lab } from '../page/Panel';
import { t } from '../page/words';
import { SeedField, choiceField } from './controls';
import { deckBox } from './deckBox';
import { viewOf } from './games';
import { linesOf } from './screen';
import { Table, type Result, type Saved } from './Table';

const WHOSE = { own: say('Your code'), ours: say('The finished game') };

/** A console in the page: the game's screen, and a line to type on. */
export class PlayView {
  readonly element: HTMLElement;
  private readonly table: Table;
  private readonly screen = h('div.screen', { role: 'log', 'aria-atomic': 'true' });
  private readonly prompt = h('span');
  private readonly input = h('input', { autocomplete: 'off', autocapitalize: 'off' });
  private readonly line = h('form', {}, h('label', {}, this.prompt, this.input));
  private readonly terminal = h('div.terminal', {}, this.screen, this.line);
  private readonly news = h('div.news', { role: 'status', tabindex: -1 });
  private readonly printed = h('div.printed');
  private readonly seed = new SeedField((seed) => this.begin({ seed }));
  private readonly switch = h('div.whose', { role: 'group', 'aria-label': t(say('What to play')) });
  /** Lines that are typed ahead wait here for their turn. */
  private turns = Promise.resolve();
  private latest: Result = {};
  private readonly phone = matchMedia('(max-width: 34rem)');

  constructor(
    private readonly lab: Lab,
    private readonly game: string,
  ) {
    this.table = new Table(lab, game);
    this.input.spellcheck = false;
    this.line.onsubmit = (event) => {
      event.preventDefault();
      const { value } = this.input;
      this.input.value = '';
      this.seed.noteUsed();
      this.queue(async () => (this.line.hidden ? undefined : this.play(value)));
    };
    this.terminal.onclick = () => void (getSelection()?.isCollapsed && this.input.focus());
    lab.on('edit', () => this.offerNewCode());
    this.phone.onchange = () => void (this.element.isConnected && this.begin());
    this.element = h('div.play', {}, this.controls(), this.news, this.terminal, this.printed);
    this.begin();
  }

  private controls(): HTMLElement {
    for (const whose of ['own', 'ours'] as const) {
      const onclick = (): void => void (whose !== this.table.saved.whose && this.begin({ whose }));
      this.switch.append(h('button', { value: whose, onclick }, t(WHOSE[whose])));
    }
    const { isDealt, options = [] } = viewOf(this.game);
    return h(
      'div.controls',
      {},
      this.switch,
      isDealt && this.seed.element,
      options.map(({ name, label, values }) =>
        choiceField(label, values, this.table.options()[name], (value) =>
          this.begin({ [name]: value }),
        ),
      ),
      this.action(say('New game'), () => this.seed.newGame()),
      isDealt && deckBox(this.table.saved.deck ?? '', (deck) => this.begin({ deck })),
    );
  }

  /** Without `change`, goes on with the game that was kept. */
  private begin(change?: Partial<Saved>): void {
    this.queue(() => {
      if (change) this.table.choose(change);
      const { whose, seed, deck } = this.table.saved;
      this.seed.show(seed, !deck?.trim());
      for (const button of this.switch.querySelectorAll('button')) {
        button.setAttribute('aria-pressed', String(button.value === whose));
      }
      fill(this.news);
      fill(this.screen, h('div.loading', {}, ` ${t(say('The game is starting…'))}`));
      this.line.hidden = true;
      return this.play();
    });
  }

  private queue(task: () => Promise<void>): void {
    this.turns = this.turns.then(task);
  }

  private async play(line?: string): Promise<void> {
    const hadKeyboard = this.line.contains(document.activeElement);
    this.terminal.setAttribute('aria-busy', 'true');
    const look = { ascii: false, colour: true, isInPage: true, isNarrow: this.phone.matches };
    const { played, fault, printed } = (this.latest = await this.table.play(look, line));
    this.terminal.removeAttribute('aria-busy');
    // After a fault the last screen stays, since it shows the position in which the code failed.
    if (played && !fault) {
      const lines = linesOf(played.screen, columnsOf(look));
      this.terminal.style.setProperty('--columns', String(columnsOf(look)));
      fill(this.prompt, played.waiting && lines.pop()?.textContent);
      fill(this.screen, lines);
    } else this.screen.querySelector('.loading')?.remove();
    this.line.hidden = !!fault || !played?.waiting;
    fill(this.news, fault ? this.trouble(fault, line) : this.line.hidden && this.ending(line));
    fill(
      this.printed,
      printed && [
        h('p.soft', {}, t(say('Your code printed:'))),
        h('pre', {}, printedLines(t(printed)).join('\n')),
      ],
    );
    // Not a button or a link, which a key that was typed ahead would press.
    if (this.line.hidden && hadKeyboard) this.news.focus();
  }

  private ending(typed = ''): HTMLElement {
    const goOn = this.action(say('Go on'), () => this.begin());
    if (meansQuit(typed.trim())) return notice('plain', t(say('You have left the game.')), goOn);
    return notice('plain', t(say('The game has ended.')), this.restart());
  }

  private restart(): HTMLElement {
    return this.action(say('Play it from the start'), () => this.begin(this.table.withMoves()));
  }

  private trouble(fault: Fault, typed?: string): HTMLElement {
    const { kind, file, line } = fault;
    if (this.latest.played?.isMisfit) {
      const reason = say('The code now plays differently, so your moves so far no longer fit.');
      return notice('plain', t(reason), this.restart());
    }
    const place = file && [placeLink(this.lab, { file, line: line ?? 1 }), ' '];
    const again = this.action(say('Try again'), () => this.queue(() => this.play(typed)));
    const message = inOneLine(fault);
    if (kind !== 'unwritten') return notice('bad', [place, t(message)], again);
    return notice(
      'plain',
      [place, t(message)],
      [again, this.action(say('Play the finished game'), () => this.begin({ whose: 'ours' }))],
    );
  }

  private offerNewCode(): void {
    if (!this.latest.sources || this.line.hidden || this.news.hasChildNodes()) return;
    const replay = this.action(say('Play them now'), () => this.queue(() => this.play()));
    const words = say(
      'Your code has changed. Your moves so far will be played again with the new code.',
    );
    fill(this.news, notice('plain', t(words), replay));
  }

  /** A button after which the keyboard goes back to the game. */
  private action(label: Phrase, act: () => void): HTMLElement {
    const onclick = (): void => {
      act();
      this.queue(async () => {
        const next = this.line.hidden ? this.news : this.input;
        // The reader may have gone on to the editor while the game was starting.
        if ([button, document.body].some((one) => one === document.activeElement)) next?.focus();
      });
    };
    const button = h('button', { onclick }, t(label));
    return button;
  }
}

function notice(tone: 'plain' | 'bad', words: Child, actions: Child): HTMLElement {
  return h(`div.notice.${tone}`, {}, h('p', {}, words), h('div.actions', {}, actions));
}
