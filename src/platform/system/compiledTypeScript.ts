/**
 * Node takes longer to compile the TypeScript compiler than that takes to check a student's work.
 * So the build keeps the compiled code: see tools/bundle/typescript.ts.
 * @module
 */
import { existsSync, readFileSync } from 'node:fs';
import { Module } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { PACKAGE_ROOT } from './files';

/**
 * Flags for V8, whose optimiser takes long over the compiler. For one student's work it never wins
 * that time back. For a class it does, if it leaves out its slowest step.
 */
export const OPTIMISER = { forOne: '--no-opt', forMany: '--no-turbo-inlining' };

/** Where the compiled code is kept. It suits one TypeScript, one Node and one kind of machine. */
export function compiledTypeScriptFile(): string {
  const { version } = require('typescript/package.json') as { version: string };
  const machine = `${process.version}-${process.platform}-${process.arch}`;
  return join(PACKAGE_ROOT, 'dist', `typescript-${version}.${machine}`);
}

/**
 * From now on, an import of `typescript` uses the compiled code, if the build has left any. Nothing
 * is loaded before that import, and V8 gets `flag` after it. Gives a function that loads it at once,
 * and returns its script.
 */
export function useCompiledTypeScript(flag?: string): () => Script {
  const filename = require.resolve('typescript');
  const module = { exports: {} };
  let script: Script | undefined;
  const load = (): Script => {
    if (script) return script;
    const compiled = compiledTypeScriptFile();
    const cachedData = existsSync(compiled) ? readFileSync(compiled) : undefined;
    script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
    const run = script.runInThisContext() as (...values: unknown[]) => void;
    run(module.exports, require, module, filename, dirname(filename));
    // Only now, because V8 refuses compiled code that was made under other flags.
    if (flag) setFlagsFromString(flag);
    return script;
  };
  const entry = Object.assign(new Module(filename), { filename, loaded: true });
  const get = (): object => (load(), module.exports);
  require.cache[filename] = Object.defineProperty(entry, 'exports', { get });
  return load;
}
