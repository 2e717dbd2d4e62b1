/**
 * The autograder zip: two scripts, the assignment, and as much of Deste as marking needs.
 * @module
 */
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../system/files';
import type { Assignment } from '../../assignment/assignment';
import { byName, isJunk } from '../../marker/find/items';
import { writeZip, type ZipEntry } from '../reports/output';
import { copyAssignment } from '../../assignment/starter';
import { runScript, setupScript } from './scripts';

/** These are in an installed package as they are in a clone. */
const PARTS = ['assignments', 'dist', 'src', 'test/shared'];

/** Marking reads none of these, and they would make the zip twice as large. */
const UNUSED = /^deste\/dist\/(lab-scripts|student|.*\.(d\.ts|tsbuildinfo))$/;

/** Writes the zip. It holds the hidden tests and the solution, so it is for staff alone. */
export async function exportZip(assignment: Assignment, file: string): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'deste-export-'));
  try {
    const copy = join(scratch, 'assignment');
    copyAssignment(assignment, copy);
    await writeZip(file, [
      { name: 'setup.sh', text: setupScript(assignment), executable: true },
      { name: 'run_autograder', text: runScript(), executable: true },
      ...filesIn(copy, 'assignment'),
      { name: 'deste/package.json', file: join(PACKAGE_ROOT, 'package.json') },
      { name: 'deste/package-lock.json', file: join(PACKAGE_ROOT, 'dist', 'package-lock.json') },
      { name: 'deste/LICENSE', file: join(PACKAGE_ROOT, 'LICENSE') },
      ...PARTS.flatMap((part) => filesIn(join(PACKAGE_ROOT, part), `deste/${part}`)),
    ]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function filesIn(folder: string, name: string): ZipEntry[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isJunk(entry.name) && !UNUSED.test(`${name}/${entry.name}`))
    .sort(byName)
    .flatMap((entry) => {
      const [file, inZip] = [join(folder, entry.name), `${name}/${entry.name}`];
      return entry.isDirectory() ? filesIn(file, inZip) : [{ name: inZip, file }];
    });
}
