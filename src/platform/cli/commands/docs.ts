import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../system/files';
import { InputError } from '../../system/InputError';
import { firstPageIn, pageIn } from '../../system/languages';
import { say } from '../../system/say';
import { isTerminal, print } from '../../system/streams';
import { translate } from '../../system/translate';
import type { Command } from '../../system/Command';
import { LANG_OPTION, inLanguage } from '../language';

/** The program that opens a file as a double click would. None of them needs a shell. */
const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };

/** `deste docs` */
export const command: Command = {
  usage: 'docs',
  about: "Print the path of the course's first page. From a terminal, open it in a browser too.",
  example: 'deste docs',
  options: { 'no-open': { help: 'only print the path' }, lang: LANG_OPTION },
  run: inLanguage(async (args, language) => {
    const first = args.has('lang') ? firstPageIn(language) : pageIn(language, 'index.html');
    const page = join(PACKAGE_ROOT, 'site', first);
    if (!existsSync(page)) {
      throw new InputError(`The course is not built. Run "npm run docs" in ${PACKAGE_ROOT}.`);
    }
    print(page);
    if (isTerminal(1) && !args.has('no-open')) {
      spawn(OPENERS[process.platform] ?? 'xdg-open', [page], { detached: true, stdio: 'ignore' })
        .on('error', () => print(translate(say('Open that file in a browser.'), language)))
        .unref();
    }
    return 0;
  }),
};
