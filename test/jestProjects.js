/** What every jest config here is made of. jest calls a group of tests a project. */
const { readdirSync } = require('node:fs');
const { availableParallelism } = require('node:os');
const { join } = require('node:path');

const rootDir = join(__dirname, '..');

/** The tests in a folder. */
const testsIn = (folder, displayName, more) => ({
  displayName,
  rootDir,
  roots: ['<rootDir>/src', '<rootDir>/test'],
  testMatch: [`**/${folder}/**/*.test.ts`],
  transform: { '\\.ts$': ['ts-jest', { tsconfig: '<rootDir>/test/tsconfig.json' }] },
  testEnvironment: '<rootDir>/test/support/environment.js',
  setupFiles: ['<rootDir>/test/support/loadOnce.js'],
  // jest makes each use of a global slow, and the games' searches use these millions of times.
  sandboxInjectedGlobals: ['Math', 'Array', 'Object', 'Number', 'String'],
  ...more,
});

/**
 * Every game's assignment names a suite in test/shared and a driver. Our own source has to pass that suite
 * through that driver, so pisti-oop, pisti-procedural and pisti-matlab run the same files.
 */
const sharedSuitesIn = (wanted) =>
  readdirSync(join(rootDir, 'assignments'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((folder) => require(`../assignments/${folder.name}/assignment.json`))
    .filter(({ language, tests }) => language === wanted && tests?.startsWith('test/shared/'))
    .map(({ name, tests, driver, setup = 'test/shared/inProcess.ts', files, support = [] }) =>
      testsIn(tests, name, {
        setupFilesAfterEnv: [`<rootDir>/${setup}`],
        globals: { desteDriver: driver, desteSettings: {}, desteFiles: [...files, ...support] },
      }),
    );

const configOf = (...projects) => ({
  rootDir,
  projects,
  // jest would leave one core idle, which on a small machine is half of them.
  maxWorkers: Math.min(availableParallelism(), 8),
  // The long limit is for tests that start whole graders on a slow machine; no test measures speed.
  testTimeout: 600_000,
});

module.exports = { configOf, sharedSuitesIn, testsIn };
