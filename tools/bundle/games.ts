/**
 * The `deste` command, and a whole program for each game and for the menu.
 * src/platform/cli/gameBundle.ts runs them.
 */
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';
import { bundleFile } from '../../dist/platform/cli/gameBundle';
import { GAMES } from '../../dist/platform/games/list';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';
import { LANGUAGES } from '../../dist/platform/system/languages';

const BIN = join(PACKAGE_ROOT, 'dist', 'bin');

const COMMON: BuildOptions = {
  absWorkingDir: PACKAGE_ROOT,
  bundle: true,
  platform: 'node',
  packages: 'external',
  minify: true,
  logLevel: 'warning',
};

/** Writes dist/bin. */
export function bundleGames(): void {
  rmSync(BIN, { recursive: true, force: true });
  buildSync({
    ...COMMON,
    entryPoints: ['dist/platform/cli/deste.js'],
    outdir: BIN,
    external: ['./dist/platform/cli/main.js'],
  });
  for (const { name, folder } of GAMES) {
    bundleCommand(name.split(' '), `import { command } from '${commandFile(folder)}';`);
  }
  // The menu holds the games, so that a game gets the lines of input that the menu has read ahead.
  const loaders = GAMES.map(({ folder }) => `'${folder}': () => require('${commandFile(folder)}')`);
  bundleCommand(
    [],
    `import { menuCommand } from './src/platform/games/menu';
    const loaders = { ${loaders.join(', ')} };
    const command = menuCommand((folder) => loaders[folder]().command);`,
  );
}

function commandFile(folder: string): string {
  return `./src/platform/games/${folder}/command`;
}

/** `source` defines `command`, which is run by these words after `deste`. */
function bundleCommand(words: readonly string[], source: string): void {
  const bundle = bundleFile(BIN, words);
  const contents = `${source}
    import { runCommand, runProgram } from './src/platform/system/runCommand';
    runProgram((argv) => runCommand(command, argv.slice(${words.length})));`;
  buildSync({
    ...COMMON,
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    outfile: bundle,
    banner: { js: '(function (require, __dirname) {"use strict";' },
    footer: { js: '})' },
  });
  keepCompiledCode(bundle, words);
}

/** Node compiles a function when it is first called, so the game is played as far as its first prompt. */
function keepCompiledCode(bundle: string, words: readonly string[]): void {
  const program = `
    const { runBundle } = require('./dist/platform/cli/gameBundle');
    const { compiledFile } = require('./dist/platform/system/compiledCode');
    const script = runBundle(process.argv[1]);
    fs.writeFileSync(compiledFile(process.argv[1]), script.createCachedData());`;
  // A translated screen calls all that an English one does, and more.
  const options = ['--lang', LANGUAGES[LANGUAGES.length - 1]];
  execFileSync(process.execPath, ['-e', program, bundle, ...words, ...options], {
    cwd: PACKAGE_ROOT,
  });
}
