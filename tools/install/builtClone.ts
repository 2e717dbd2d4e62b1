import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';

/** It also leaves an empty program in the place of the one that builds the site. */
const COPY_WHAT_IS_BUILT = `
const fs = require('node:fs');
for (const folder of ['dist', 'site', 'site-student'])
  fs.cpSync(${JSON.stringify(PACKAGE_ROOT)} + '/' + folder, folder, { recursive: true });
fs.mkdirSync('build/site', { recursive: true });
fs.writeFileSync('build/site/build.js', '');
`;

/**
 * Clones the last commit into `folder`, with one change: its build copies what this checkout has
 * built. npm's part in an install from git is the same, and takes far less time without the build.
 */
export function builtClone(folder: string): string {
  const git = (...args: string[]): unknown => execFileSync('git', args, { stdio: 'pipe' });
  git('clone', PACKAGE_ROOT, folder);
  const file = join(folder, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8')) as { scripts: Record<string, string> };
  manifest.scripts.build = 'node copy.js';
  writeFileSync(file, JSON.stringify(manifest));
  writeFileSync(join(folder, 'copy.js'), COPY_WHAT_IS_BUILT);
  git('-C', folder, 'add', '.');
  const author = ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.org'];
  git('-C', folder, ...author, 'commit', '--no-gpg-sign', '--message', 'Copy what is built');
  return folder;
}
