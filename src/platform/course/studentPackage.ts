/**
 * What the students' package holds, besides the site. It is laid out as Deste's own is.
 * @module
 */
import { join } from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { packed, under } from '../assignment/handOut';
import { TOOLS, json, ourPackage, versionsOf } from '../assignment/scaffold';
import { STUDENT_NOTICE } from '../system/edition';
import { PACKAGE_ROOT } from '../system/files';
import { readFiles, type Files } from './files';

/** These go in as they are: the games, and what the marker, starters and exercises need. */
const UNCHANGED = [
  ...['LICENSE', 'dist/bin', 'dist/sandbox', 'dist/starter'],
  ...['dist/exercises.json', 'dist/kit', 'dist/procedural/port'],
  ...['src/kit', 'src/procedural/port', 'src/matlab/kit'],
];

const NOTICE = `# Deste, the student edition

Install it with \`npm install --global ./deste-student.tgz\`. Then \`deste docs\` opens the course.

It holds no solution's source and no hidden test. The games that you can play are minified, which
means that their code is made short and hard to read.
`;

/** The package's files, for these assignments. A teacher's must have been verified. */
export function studentPackage(assignments: readonly Assignment[]): Files {
  const {
    'packages.json': imported,
    'InputError.js': inputError,
    ...programs
  } = readFiles(join(PACKAGE_ROOT, 'dist', 'student'));
  const copied = UNCHANGED.flatMap((place) => Object.entries(readFiles(PACKAGE_ROOT, place)));
  return {
    ...Object.fromEntries(copied.filter(([path]) => !path.endsWith('.d.ts'))),
    ...under('dist/bin', programs),
    // `deste` looks here for every command that is not a game.
    'dist/platform/cli/main.js': "module.exports = require('../../bin/main.js');\n",
    'dist/platform/system/InputError.js': inputError,
    ...Object.fromEntries(assignments.map(packed).flatMap(Object.entries)),
    [STUDENT_NOTICE]: NOTICE,
    'package.json': manifest(JSON.parse(String(imported)) as object),
  };
}

function manifest(dependencies: object): string {
  const { version, description, license, engines, bin } = ourPackage();
  return json({
    ...{ name: 'deste-student', version, description, license, engines, bin, private: true },
    dependencies,
    // These are not installed. `deste start` writes their versions into a project.
    devDependencies: versionsOf(TOOLS.filter((tool) => !(tool in dependencies))),
  });
}
