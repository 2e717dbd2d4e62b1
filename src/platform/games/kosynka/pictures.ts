import { RANKS, SUITS, rankOf } from '../../../kit/cards';
import { FACE_DOWN, type KosynkaView } from '../../../kit/kosynka';
import { cardLabel } from '../common/cardArt';
import { deckLabel } from '../common/deckFile';
import { STYLE, indent, pad, paint, rule, spread, type Look } from '../common/look';
import { say, sayCount, sayIn, type Phrase, type Words } from '../../system/say';
import { COMMANDS, REMINDER, RULES, spelling } from './help';
import { fan, pile, smallCard } from './pileArt';
import type { KosynkaSetup } from './setup';

/** What a picture is made from. */
export interface View {
  readonly look: Look;
  readonly t: Words;
  readonly setup: KosynkaSetup;
  readonly table: KosynkaView;
  readonly moves: number;
}

/** What is left of 23 lines for the piles. */
const PILE_LINES = 14;
const CARD_WIDTH = 7;

/** The table, a line of `news`, and a line of help. */
export function turnPicture(view: View, news: Phrase): string[] {
  const { look, t, table } = view;
  const piles = table.piles.map((cards) => pile(look, cards, PILE_LINES));
  const { margin, column } = layoutOf(look);
  const row = (cells: string[]): string => margin + cells.join(' '.repeat(column - CARD_WIDTH));
  const blank = ' '.repeat(CARD_WIDTH);
  return [
    ...heading(view),
    ...topRow(view),
    paint(look, STYLE.bold, row(piles.map((_, i) => `   ${i + 1}   `)).trimEnd()),
    ...Array.from({ length: PILE_LINES }, (_, y) => row(piles.map((lines) => lines[y] ?? blank))),
    ` ${t(news)}`,
    ` ${paint(look, STYLE.dim, t(REMINDER))}`,
  ];
}

/** The four Kings at home, and how to play the deal again. */
export function winPicture(view: View, command: string): string[] {
  const { look, t, setup, moves } = view;
  const deal = setup.deck ? '--deck FILE' : `--seed ${setup.seed}`;
  const summary = sayCount(
    'All 52 cards are home, in {count} move.',
    'All 52 cards are home, in {count} moves.',
    { count: moves },
  );
  const again = [
    `   ${t(sayIn('Kosynka', 'Play this deal again:'))}`,
    `     ${command} ${deal}${setup.draw === 1 ? '' : ` --draw ${setup.draw}`}`,
    '',
  ];
  return [
    ...heading(view),
    ...topRow(view),
    '',
    `   ${paint(look, STYLE.banner, ` *** ${t(say('YOU WIN!'))} *** `)}`,
    '',
    `   ${t(summary)}`,
    '',
    ...(look.isInPage ? [] : again),
  ];
}

/** The rules, and all that can be typed. */
export function helpPicture(view: View): string[] {
  const { look, t } = view;
  const commands = COMMANDS.map(
    ([typed, meaning]) => `  ${pad(paint(look, STYLE.bold, t(typed)), 18)}${t(meaning)}`,
  );
  const page = [t(RULES), '', ...commands, '', t(spelling(look)), ''].join('\n');
  return [...heading(view), ...indent(page.split('\n'))];
}

function heading({ look, t, setup, table, moves }: View): string[] {
  const home = table.homes.reduce((sum, top) => sum + RANKS.indexOf(rankOf(top)) + 1, 0);
  const source = setup.deck ? deckLabel(look) : say('seed {seed}', { seed: setup.seed });
  const deal = `${t(source)}, ${t(setup.draw === 1 ? say('draw 1') : say('draw 3'))}`;
  return [
    spread(
      look,
      `${paint(look, STYLE.bold, t(say('KOSYNKA')))}  ${paint(look, STYLE.dim, deal)}`,
      `${t(say('Moves'))}: ${moves}   ${paint(look, STYLE.bold, `${t(say('Home'))}: ${home}/52`)}`,
    ),
    rule(look),
  ];
}

function topRow({ look, t, table }: View): string[] {
  const { closed, open, shown } = table.sdacha;
  const label = (words: string): string => `${paint(look, STYLE.dim, words)} `;
  const { margin, column } = layoutOf(look);
  const stock = smallCard(look, closed > 0 ? FACE_DOWN : '', open > 0 ? 'n' : ' ');
  const turned = [label(`${t(say('Open'))} ${open}`), ...fan(look, shown)];
  const homes = table.homes.map((top, i) => [
    i === 0 ? label(t(say('Home'))) : '',
    ...smallCard(look, top, cardLabel(look, SUITS[i])),
  ]);
  const columns = [[label(`${t(say('Stock'))} ${closed}`), ...stock], turned, ...homes];
  // The open cards fan out over two columns.
  const row = (y: number): string[] =>
    columns.map((lines) => pad(lines[y], lines === turned ? 2 * column : column));
  return [0, 1, 2, 3].map((y) => margin + row(y).join(''));
}

/** What stands before the first pile, and the columns from one pile to the next. */
function layoutOf({ isNarrow }: Look): { margin: string; column: number } {
  return isNarrow ? { margin: ' ', column: 8 } : { margin: '   ', column: 11 };
}
