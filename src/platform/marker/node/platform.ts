/**
 * What the marker's core is given when it runs under Node.
 * @module
 */
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import type ts from 'typescript';
import { PACKAGE_ROOT } from '../../system/files';
import type { Sandboxes } from '../core/sandboxes';
import { findJest, jestProgram } from '../realJest/jestProgram';
import type { TypeLibrary } from '../typescript/Compiler';
import { ProcessSandbox } from './ProcessSandbox';
import { ScratchCopy } from './ScratchCopy';
import { TrustedSandbox } from './TrustedSandbox';

/** Where tools/bundle writes the sandboxes' scripts. */
function scriptsFolder(): string {
  const folder = join(PACKAGE_ROOT, 'dist', 'sandbox');
  if (existsSync(folder)) return realpathSync(folder);
  throw new Error(`The tests cannot start, because ${folder} is missing. Install Deste again.`);
}

/** Plain tests may ask for real work, where a game's scenario needs next to nothing. */
export const HEAP_MB = { scenarios: 128, tests: 256 };

/**
 * A game's scenarios are over before V8's optimiser has won back the time that it takes, so it is
 * kept for long loops. Node 20 and 22 each have their own flag for that. Later ones have a quicker
 * optimiser too, which `--no-opt` leaves on.
 */
const LATE_OPTIMISER =
  { '20': '--interrupt-budget=2000000', '22': '--invocation-count-for-turbofan=90000' }[
    process.versions.node.split('.')[0]
  ] ?? '--no-opt';

const TYPE_CHECK_MS = 120_000;

const installedJest = findJest();

/** A student's code gets a process, and trusted tests a context in this one. */
export const sandboxes: Sandboxes = {
  confined: (name) =>
    new ProcessSandbox({
      script: join(scriptsFolder(), 'child.js'),
      args: [name],
      heapMb: HEAP_MB[name],
      flags: name === 'scenarios' ? [LATE_OPTIMISER] : [],
    }),
  console: ({ files, assignmentFolder }) =>
    new ProcessSandbox({
      script: join(scriptsFolder(), 'realNode.js'),
      args: [],
      heapMb: HEAP_MB.tests,
      copy: new ScratchCopy(files, assignmentFolder),
    }),
  realJest:
    installedJest === undefined
      ? undefined
      : (project) =>
          new ProcessSandbox({
            script: join(scriptsFolder(), 'realJest.js'),
            heapMb: HEAP_MB.tests,
            ...jestProgram(installedJest, project),
          }),
  trusted: () => new TrustedSandbox(join(scriptsFolder(), 'tests.js')),
};

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Of the real disk, the compiler sees only installed type definitions. */
export const installedTypes: TypeLibrary = {
  project: slashed(join(PACKAGE_ROOT, 'student')),
  libFile: (options: ts.CompilerOptions) =>
    slashed(join(dirname(require.resolve('typescript')), options.lib?.[0] ?? 'lib.d.ts')),
  readFile: (path) =>
    /\/node_modules\/.*(\.d\.ts|\/package\.json)$/.test(path) && existsSync(path)
      ? readFileSync(path, 'utf8')
      : undefined,
  realpath: (path) => slashed(realpathSync(path)),
  limit: <T>(task: () => T) => runInNewContext('task()', { task }, { timeout: TYPE_CHECK_MS }) as T,
};
