import { menuCommand } from '../../games/menu';
import type { Command } from '../../system/Command';
import { loadCommand } from '../main';

/** `deste` alone */
export const command: Command = menuCommand((folder) => loadCommand(`${folder}/command`));
