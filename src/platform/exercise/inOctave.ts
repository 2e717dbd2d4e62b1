import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { octaveProgram } from '../marker/matlab/findOctave';
import { literal } from '../marker/matlab/literal';
import { PACKAGE_ROOT } from '../system/files';
import type { Attempt } from './Exercise';
import { HELPERS, attemptFrom, withChecks, type Script } from './matlabScript';
import { whyEndless } from './matlabSlips';

const SECONDS = 20;
/** Printed after each script. */
const END = '@deste-end';

/** Runs one script. */
export function runInOctave(code: string): Attempt {
  return runEachInOctave([{ code }])[0];
}

/** Runs many in one Octave, each in a folder and a workspace of its own. */
export function runEachInOctave(scripts: readonly Script[]): Attempt[] {
  if (scripts.length === 0) return [];
  const { stdout, stderr, status, error } = runOctave(scripts);
  const outputs = stdout.split(END);
  const ended = outputs.slice(0, -1).map((output, i) => attemptFrom(output, scripts[i].code));
  // The script at which Octave stopped gets an Octave of its own, and all of the time.
  if (ended.length > 0) return [...ended, ...runEachInOctave(scripts.slice(ended.length))];

  const [{ code, files = {} }] = scripts;
  const run = attemptFrom(stdout, code);
  const cause = error ? whyEndless(Object.values(files)[0] ?? code) : stderr.trim();
  const stopped = error || status !== 0 ? { ...run, problems: [cause] } : run;
  return [stopped, ...runEachInOctave(scripts.slice(1))];
}

function runOctave(scripts: readonly Script[]): {
  stdout: string;
  stderr: string;
  status: number | null;
  error?: Error;
} {
  const program = octaveProgram();
  const top = mkdtempSync(join(tmpdir(), 'deste-exercise-'));
  const write = (folder: string, files: Readonly<Record<string, string>>): string => {
    mkdirSync(join(top, folder));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(top, folder, name), text);
    return literal(join(top, folder));
  };
  try {
    const kit = literal(join(PACKAGE_ROOT, 'src', 'matlab', 'kit'));
    const steps = scripts.map(({ code, files, typed = [] }, i) => {
      const folder = write(`script${i}`, { ...files, 'deste_script.m': withChecks(code, typed) });
      return `cd(${folder}); deste_run(); clear all; format; fprintf('${END}'); fflush(stdout);`;
    });
    const first = `warning('off', 'all'); addpath(${kit}, ${write('helpers', HELPERS)});`;
    writeFileSync(join(top, 'all.txt'), [first, ...steps].join('\n'));
    const ran = spawnSync(
      program,
      ['--quiet', '--norc', '--no-history', '--no-window-system', 'all.txt'],
      { cwd: top, input: '', encoding: 'utf8', timeout: SECONDS * 1000, killSignal: 'SIGKILL' },
    );
    const stdout = (ran.stdout ?? '').replaceAll(top, '@top').replace(/@top.script\d+./g, '');
    return { ...ran, stdout };
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}
