import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { format, inspect, isDeepStrictEqual } from 'node:util';
import { PACKAGE_ROOT } from '../system/files';
import { compileListing } from './arrows';
import { refused, type Attempt, type Exercise } from './Exercise';
import { runEachInOctave } from './inOctave';
import { inputsFor, judged } from './judge';
import { obstacles, withChecksAfter, withWarnings } from './listing';
import { foreignHabits } from './matlabHabits';
import { scriptOf } from './matlabScript';
import { unportable } from './matlabSlips';
import { ON_ONE_LINE, runCompiled, type Host, type Scope } from './results';
import { problemsOfEach } from './typeErrors';

/** Someone's code for an exercise. */
export type Try = readonly [exercise: Exercise, code: string];

/** Values are compared and written as Node does it. */
export const NODE: Host = {
  same: isDeepStrictEqual,
  show: (value) => inspect(value, ON_ONE_LINE),
  format,
  readlineSync: readFileSync(require.resolve('readline-sync'), 'utf8'),
};

/** An exercise may use what these files export. They hold no assignment's answer. */
export function givenFiles(): string[] {
  return ['kit', 'procedural/port'].flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, 'src', folder)).map((name) => `src/${folder}/${name}`),
  );
}

/** Checks and runs a learner's code for an exercise. */
export function attempt(exercise: Exercise, code: string): Attempt {
  return attemptEach([[exercise, code]])[0];
}

/** The same for many, with one compiler and one Octave for them all. */
export function attemptEach(tries: readonly Try[]): Attempt[] {
  const inLanguage = (name: string): Try[] => tries.filter(([{ language }]) => language === name);
  const done = { ts: inTypeScript(inLanguage('ts')), matlab: inMatlab(inLanguage('matlab')) };
  return tries.map(([{ language }]) => done[language].shift()!);
}

function inTypeScript(tries: readonly Try[]): Attempt[] {
  const scope = givenFiles();
  const wholes = tries.map(([exercise, code]) => withChecksAfter(code, exercise));
  const codes = [...tries.map(([, code]) => code), ...wholes];
  const found = problemsOfEach(codes.map((code) => ({ code, scope })));
  const values = Object.assign({}, ...scope.map(exportsOf)) as Scope;
  return tries.map(([{ start, dialogues }], i) => {
    const { typeErrors, warnings } = found[i];
    const refusal = obstacles(typeErrors, found[tries.length + i].typeErrors);
    if (refusal) return withWarnings(refusal, warnings);
    const listing = compileListing(wholes[i], start);
    const runs = inputsFor(dialogues).map((input) => runCompiled(listing, values, NODE, input));
    return judged(
      dialogues,
      runs.map((run) => withWarnings(run, warnings)),
    );
  });
}

function inMatlab(tries: readonly Try[]): Attempt[] {
  const scripts = tries.map(([exercise, code]) =>
    inputsFor(exercise.dialogues).map(({ typed }) => ({ ...scriptOf(exercise, code), typed })),
  );
  const runs = runEachInOctave(scripts.flat());
  return tries.map(([exercise, code], i) => {
    const ran = judged(exercise.dialogues, runs.splice(0, scripts[i].length));
    const habits = foreignHabits(code);
    if (habits.length > 0) return refused(habits);
    if (exercise.kind === 'predict') return ran;
    return { ...ran, problems: [...ran.problems, ...unportable(exercise, code)] };
  });
}

/** What a file of `src` exports, once it is built. */
export function exportsOf(file: string): Scope {
  return require(join(PACKAGE_ROOT, file.replace(/^src/, 'dist').replace(/\.ts$/, '.js'))) as Scope;
}
