/**
 * `npm run test:install` proves that Deste works outside this checkout. It installs the package
 * from a tarball and from a git URL (which takes the last commit), and uses it as its users would.
 * It does so with the Node and the npm that run it. With `-- git`, it tries only the git URL, and
 * copies what this checkout has built in the place of building it again.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';
import { builtClone } from './builtClone';
import { teachCourse } from './course';
import { User, packInto, step } from './User';

interface Locked {
  readonly version: string;
  readonly dev?: boolean;
  readonly optional?: boolean;
}

const readJson = <T>(...path: string[]): T => JSON.parse(readFileSync(join(...path), 'utf8')) as T;

/** Each package in `folder` is at the lock's version. An optional one may be for another system. */
function assertLocked(folder: string): void {
  const lock = readJson<{ packages: Record<string, Locked> }>(PACKAGE_ROOT, 'package-lock.json');
  for (const [path, { version, dev, optional }] of Object.entries(lock.packages)) {
    const file = join(folder, path, 'package.json');
    const found = existsSync(file) ? readJson<Locked>(file).version : undefined;
    if (found || !optional) assert.equal(found, dev ? undefined : version, path);
  }
}

/** Runs `npm ci` as the exported `setup.sh` does, without the system's packages. */
function setUpGradescope(teacher: User): void {
  teacher.deste('export gradescope chess --out autograder.zip');
  const folder = join(teacher.home, 'autograder');
  execFileSync('unzip', ['-q', `${folder}.zip`, '-d', folder]);
  const [, words] = /^npm (.*)/m.exec(readFileSync(join(folder, 'setup.sh'), 'utf8')) ?? [];
  teacher.npm([...words.split(' '), '--prefer-offline'], { cwd: 'autograder/deste' });
  assertLocked(join(folder, 'deste'));
}

async function useInstalled(label: string, user: User, source: string): Promise<void> {
  await step(`${label}: npm install --global`, () => user.install(source));
  await step(`${label}: the versions that were tested, and no tool of development`, () =>
    assertLocked(join(user.modules, 'deste')),
  );
  await step(`${label}: deste pisti, in both trees`, () => {
    for (const impl of ['oop', 'procedural']) {
      const { score } = user.json(`pisti --seed 10 --impl ${impl}`, { input: '1\n'.repeat(18) });
      assert.deepEqual(score, { player: 18, computer: 66 });
    }
  });
  await step(`${label}: deste start and grade`, () => {
    user.deste('start chess chess/sample --solution');
    const results = JSON.stringify(user.json('grade chess chess --out chess-marks'));
    assert.match(results, /"status":"graded","score":100/);
  });
  await step(`${label}: deste compare --show, and docs`, () => {
    assert.match(user.deste('compare --show SiraylaElVer'), /this\.deck\.splice/);
    assert.ok(existsSync(user.deste('docs').trim()));
  });
}

async function main(scratch: string): Promise<void> {
  const [teacher, student, cloner] = ['teacher', 'a student', 'cloner'].map(
    (name) => new User(join(scratch, name)),
  );
  console.log(process.env.npm_config_user_agent);
  const useFromGit = (folder: string): Promise<void> =>
    useInstalled('git', cloner, `git+${pathToFileURL(folder).href}`);
  if (process.argv[2] === 'git') return useFromGit(builtClone(join(scratch, 'clone')));
  const tarball = packInto(teacher, PACKAGE_ROOT);
  await useFromGit(PACKAGE_ROOT);
  await useInstalled('tarball', teacher, tarball);
  await step("a tarball from one system gets jest's resolver for another", () => {
    const forWindows = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--prefer-offline'];
    teacher.npm(['install', '--global', '--prefix', 'windows', ...forWindows, tarball]);
    const modules = teacher.npm(['root', '--global', '--prefix', 'windows']).trim();
    const native = 'deste/node_modules/@unrs/resolver-binding-win32-x64-msvc/package.json';
    assert.ok(existsSync(join(modules, native)));
  });
  await step("Gradescope's setup installs the versions that were tested", () =>
    setUpGradescope(teacher),
  );
  await teachCourse(teacher, student);
}

const scratch = mkdtempSync(join(tmpdir(), 'deste-install-'));
void main(scratch).finally(() => rmSync(scratch, { recursive: true, force: true }));
