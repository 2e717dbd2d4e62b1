import { basename } from 'node:path';
import type { Command } from '../system/Command';
import { reasonOf } from '../system/InputError';
import { runCommand } from '../system/runCommand';
import { english, say, type Words } from '../system/say';
import { untilQuit } from './common/Game';
import type { Listing } from './common/Listing';
import { GAMES } from './list';
import { STYLE, pad, paint, rule } from './common/look';
import { SCREEN_OPTIONS, chosenScreen } from './common/options';
import { damaged, readSave, unfinishedGames } from './common/saves';
import { Session } from './common/Session';

const MOST_SAVES = 4;

/** A game, and the options with which to start it. */
interface Start {
  readonly game: Listing;
  readonly options: readonly string[];
}

interface Choice {
  readonly label: string;
  /** How to play it, or why it cannot be played. */
  readonly action: Start | string;
}

/** `deste` alone. `load` gives the command that plays the game in a folder. */
export function menuCommand(load: (folder: string) => Command): Command {
  return {
    usage: 'menu',
    about: 'Choose a game, or continue a saved one.',
    example: 'deste --lang tr',
    options: SCREEN_OPTIONS,
    run(args) {
      const { terminal, language, look } = chosenScreen(args);
      const start = chooseFromMenu(new Session(terminal, language, look));
      if (!start) return 0;
      const screen = ['--lang', language, ...(look.ascii ? ['--ascii'] : [])];
      return runCommand(load(start.game.folder), [...start.options, ...screen]);
    },
  };
}

/** Offers the games and the unfinished saves. */
function chooseFromMenu(session: Session): Start | undefined {
  const { t, look } = session;
  const choices: Choice[] = GAMES.flatMap((game) =>
    game.menu.map(({ title, about, options = [] }) => ({
      label: pad(t(title), 17) + paint(look, STYLE.dim, t(about)),
      action: { game, options },
    })),
  );
  const firstSave = choices.length;
  for (const { file, played } of unfinishedGames().slice(0, MOST_SAVES)) {
    choices.push(savedChoice(t, file, played));
  }

  session.draw([
    ` ${paint(look, STYLE.bold, 'DESTE')}  ${t(say('a programming course in three games'))}`,
    rule(look),
    ...choices.flatMap(({ label }, i) => [
      ...(i === 0 || i === firstSave ? [''] : []),
      `  ${paint(look, STYLE.bold, String(i + 1))}  ${label}`,
    ]),
    '',
    ` ${t(say('deste docs opens the course. deste --help lists the other commands.'))}`,
    '',
  ]);

  const last = choices.length;
  const prompt = t(say('Choose (1-{last}, quit):', { last }));
  const advice = t(say('Type a number from 1 to {last}, or quit.', { last }));
  let chosen: Start | undefined;
  untilQuit(() => {
    while (chosen === undefined) {
      const choice: Choice | undefined = choices[Number(session.ask(prompt)) - 1];
      if (typeof choice?.action === 'object') chosen = choice.action;
      else session.print(` ${choice?.action ?? advice}`);
    }
  });
  return chosen;
}

function savedChoice(t: Words, file: string, played: Date): Choice {
  try {
    const save = readSave(file);
    const game = GAMES.find(({ name }) => name === save.game);
    if (!game) throw damaged(file, 'it names no game that this Deste has');
    const local = new Date(played.getTime() - played.getTimezoneOffset() * 60_000);
    const time = local.toISOString().slice(0, 16).replace('T', ' ');
    return {
      label: `${pad(t(say('Continue')), 17)}${t(game.menu[0].title)}, ${time}`,
      action: { game, options: ['--resume', file] },
    };
  } catch (error) {
    return {
      label: `${t(say('Unreadable save'))}: ${basename(file)}`,
      action: english(reasonOf(error)),
    };
  }
}
