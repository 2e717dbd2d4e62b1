import type { PistiPosition } from '../../../../kit/pisti';
import { writeCall } from '../../../compare/deals';
import { fieldsOf } from '../../../compare/steps';
import { changesTable } from '../../../lab/compare/fields';
import type { GameView } from '../../../lab/play/GameView';
import { say } from '../../../system/say';
import { RULE_SETS } from '../setup';
import { pistiPicture } from './picture';

/** How the lab shows this game. */
export const view: GameView<PistiPosition> = {
  isDealt: true,
  options: [{ name: 'rules', label: say('Rules'), values: RULE_SETS }],
  draw: pistiPicture,
  writeCall,
  changes: (was, now) => changesTable(fieldsOf([was, now])),
};
