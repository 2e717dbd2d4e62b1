/**
 * The programs of the students' package. They are built now, because an installed Deste has no
 * bundler, and `deste export course` only copies them. A command that is not here is the teacher's.
 */
import { rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { COMMANDS, bundleName } from '../../dist/platform/cli/main';
import { VERSIONS } from '../../dist/platform/compare/counterparts';
import { measure } from '../../dist/platform/compare/measures';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';
import { lockedVersions } from './lock';

const FOR_STUDENTS = ['menu', 'docs', 'exercise', 'compare', 'assignments', 'start', 'check'];

/** The marker reads or runs these, but does not import them. */
const FOR_THE_MARKER = ['@types/node', '@types/readline-sync', 'jest', 'readline-sync'];

/** Writes dist/student. */
export function bundleStudentEdition(): void {
  const folder = join(PACKAGE_ROOT, 'dist', 'student');
  rmSync(folder, { recursive: true, force: true });
  const games = COMMANDS.map(([, file]) => file).filter((file) => file.includes('/'));
  const { metafile } = buildSync({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: [
      { in: 'dist/platform/cli/main.js', out: 'main' },
      ...FOR_STUDENTS.map((file) => ({ in: `dist/platform/cli/commands/${file}.js`, out: file })),
      ...games.map((file) => ({ in: `dist/platform/games/${file}.js`, out: bundleName(file) })),
    ],
    outdir: folder,
    bundle: true,
    platform: 'node',
    packages: 'external',
    external: ['./dist/platform/system/InputError.js'],
    minify: true,
    charset: 'utf8',
    metafile: true,
    logLevel: 'warning',
  });
  // There must be one InputError, so it is left out of the others and has a file of its own.
  buildSync({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: ['dist/platform/system/InputError.js'],
    outdir: folder,
    bundle: true,
    platform: 'node',
  });
  const packages = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((name) => !name.startsWith('.') && !isBuiltin(name))
    .map((name) => /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name);
  writeFileSync(
    join(folder, 'packages.json'),
    JSON.stringify(lockedVersions([...packages, ...FOR_THE_MARKER])),
  );
  writeFileSync(join(folder, 'measures.json'), JSON.stringify(VERSIONS.map(measure)));
}
