import type { KosynkaMove, KosynkaPosition, KosynkaScreen } from '../kit/kosynka';
import { seededRandom } from '../kit/random';
import { Card } from '../oop/kosynka/Card';
import { Dom } from '../oop/kosynka/Dom';
import { Koloda } from '../oop/kosynka/Koloda';
import { Sdacha } from '../oop/kosynka/Sdacha';
import { Stol } from '../oop/kosynka/Stol';
import { Stopka } from '../oop/kosynka/Stopka';
import { callMethod, perform, type Outcome, type Scenario, type Script } from './scenario';

/** The calls go to one class, so that each can earn its marks before `Stol` is written. */
export interface KosynkaScenario extends Scenario<KosynkaPosition> {
  /** A `Stopka` is the position's first pile, and a `Card` is that pile's only card. */
  readonly on: 'Card' | 'Koloda' | 'Stopka' | 'Dom' | 'Sdacha' | 'Stol';
}

/** Runs a scenario against the classes. */
export function drive(scenario: KosynkaScenario): Outcome<KosynkaPosition> {
  return perform(scenario, (script) => {
    const position = JSON.parse(JSON.stringify(scenario.position)) as KosynkaPosition;
    const [target, itsCards] = build(scenario.on, position);
    const random = seededRandom(scenario.random);
    return {
      call(name, args) {
        if (name === 'peretosovat' || name === 'shuffle') return callMethod(target, name, [random]);
        if (name === 'loop1') return callMethod(target, name, [scriptedScreen(script)]);
        if (name === 'wipe the position') return wipe(position);
        if (name === 'wipe') return wipe(callMethod(target, String(args[0]), args.slice(1)));
        const result = callMethod(target, name, args);
        return result instanceof Card ? result.code() : result;
      },
      snapshot: () => ({ ...scenario.position, ...itsCards() }),
    };
  });
}

/** An object of the class, and a way to read its share of the position. */
function build(
  on: KosynkaScenario['on'],
  position: KosynkaPosition,
): [object, () => Partial<KosynkaPosition>] {
  const { closed, open } = position.piles[0];
  switch (on) {
    case 'Card':
      return [new Card(open[0] ?? closed[0], open.length > 0), () => ({})];
    case 'Koloda': {
      const koloda = new Koloda(position.deck);
      return [koloda, () => ({ deck: koloda.snapshot() })];
    }
    case 'Stopka': {
      const stopka = new Stopka(closed, open);
      return [stopka, () => ({ piles: position.piles.with(0, stopka.snapshot()) })];
    }
    case 'Dom': {
      const dom = new Dom(position.homes);
      return [dom, () => ({ homes: dom.snapshot() })];
    }
    default: {
      const part = on === 'Sdacha' ? new Sdacha(position) : new Stol(position);
      return [part, () => part.snapshot()];
    }
  }
}

function scriptedScreen(script: Script): KosynkaScreen {
  return {
    showTable: (view) => script.note('showTable', view),
    askMove: () => script.answer('askMove') as KosynkaMove | 'stop',
    showRefusal: (reason) => script.note('showRefusal', reason),
    showWin: () => script.note('showWin'),
  };
}

/** Blanks all that can be reached from a value, as a careless caller might. */
function wipe(value: unknown): void {
  const reached = new Set([value]);
  for (const part of reached) {
    if (typeof part !== 'object' || part === null) continue;
    for (const key of Object.keys(part)) {
      reached.add(Reflect.get(part, key));
      Reflect.deleteProperty(part, key);
    }
    if (Array.isArray(part)) Reflect.set(part, 'length', 0);
  }
}
