/**
 * Node takes longer to find and compile a game's forty files than to run them. So the build joins
 * each game into one program, and keeps the compiled code beside it. See tools/bundle/games.ts.
 * @module
 */
import { dirname, join } from 'node:path';
import type { Script } from 'node:vm';
import { scriptOf } from '../system/compiledCode';

/** The bundle in `folder` of the game that is played by these words after `deste`. The menu has no words. */
export function bundleFile(folder: string, words: readonly string[]): string {
  return join(folder, `${['deste', ...words].join('-')}.game.js`);
}

/** Runs a bundle, which is the text of a function. Its script can then give the compiled code. */
export function runBundle(bundle: string): Script {
  const script = scriptOf(bundle);
  const run = script.runInThisContext() as (require: NodeJS.Require, folder: string) => void;
  run(require, dirname(bundle));
  return script;
}
