/**
 * The sandbox in which jest tests run, one file after another. `expect`, the mocks, the fake timers
 * and `each` are jest's own. Its runner needs Node and cannot be stopped, so `jest/` stands for it.
 * @module
 */
import { expect as jestsExpect } from 'expect';
import type { Outcome, Scenario } from '../../../drivers/scenario';
import type { Printout } from '../../system/Printout';
import { seedFrom } from './chance';
import { hideGuards } from './Guards';
import { noteImitation, noteUndeclaredName, takeImitation, watched } from './imitations';
import { definedIn, makeDefiners } from './jest/define';
import { keepingValues } from './jest/expect';
import { Mocks } from './jest/Mocks';
import { Steps, type Asked } from './jest/Steps';
import { useSnapshots } from './jest/snapshots';
import { Loader } from './Loader';
import type { Exchange, Host, Story, TestProgram, ToTests } from './protocol';
import { printoutFor } from './protocol';
import { Run } from './Run';
import { standInFor } from './standIns';
import { clock, makeWorld } from './world';
import { recorded, type Answer } from '../trace/record/Recorder';

/** The members of `expect` that keep nothing from one test to the next. */
const TRUSTED_OF_EXPECT =
  'any anything not closeTo arrayContaining objectContaining stringContaining stringMatching ' +
  'assertions hasAssertions';

const expect = watched('expect', keepingValues(jestsExpect), TRUSTED_OF_EXPECT);

const { parse, stringify } = JSON;

/** Gives the function that answers the marker. */
export function start(host: Host): Answer {
  const printout = printoutFor(host);
  let reply: (text: string) => void;
  let resume = (request: ToTests): void => void serve(host, printout, request, exchange);
  const exchange: Exchange = (message) =>
    new Promise((resolve) => {
      resume = resolve;
      reply(stringify({ ...message, imitation: takeImitation(), printed: printout.take() }));
    });
  return recorded(
    (request) =>
      new Promise((resolve) => {
        reply = resolve;
        resume(parse(request) as ToTests);
      }),
  );
}

async function serve(
  host: Host,
  printout: Printout,
  first: ToTests,
  exchange: Exchange,
): Promise<never> {
  hideGuards(Function);
  const renew = makeWorld(host, printout, { expect });
  // Code that stamps each of many values with the time must not see it race ahead.
  clock.briefReads = 1_000_000;
  let steps: Steps;
  let mocks: Mocks;
  let globals: object;
  const modules = new Map<string, unknown>();
  const loaderOf = (program: TestProgram): Loader =>
    new Loader(host, program.modules, {
      root: program.root,
      isForgiving: false,
      external(name, importer) {
        if (name === '@jest/globals') return { ...globals, expect, jest: mocks.jestFor(importer) };
        const disk = program.modules[importer].isStudents ? undefined : program;
        // A test's spy on a module must be seen by the student's code. Only the disk is not shared.
        const key = name.replace(/^node:/, '');
        if (/^fs\b/.test(key) || !modules.has(key)) modules.set(key, standInFor(name, host, disk));
        return modules.get(key);
      },
      mocked: (key) => mocks.mocked(key),
      jestFor: (path) => mocks.jestFor(path),
    });
  host.onUnhandled((reason) => {
    noteImitation('unhandledRejection');
    steps.fail(reason);
  });

  let { program } = first as { program: TestProgram };
  let loader = loaderOf(program);
  for (let request = first; ; mocks.dispose()) {
    const { load: file, program: next = program } = request as Extract<ToTests, { load: string }>;
    renew(0);
    if (next !== program) [program, loader] = [next, loaderOf(next)];
    seedFrom(file);
    loader.loaded = new Map();
    modules.clear();
    const asked: Asked[] = [];
    const { root, definers } = makeDefiners();
    mocks = new Mocks(loader);
    steps = new Steps({ host, program, loader, mocks, asked, exchange });
    globals = definers;
    Object.assign(globalThis, definers, { desteSubject: subjectOf(program, asked) });
    Object.assign(process, { cwd: () => program.root });
    useSnapshots(file, program.data);
    takeImitation(); // So far, only this sandbox has used any.

    const run = new Run(host, program);
    try {
      if (program.setup) loader.load(program.setup);
      loader.load(file);
    } catch (thrown) {
      noteUndeclaredName(thrown, host);
      request = await exchange({ unloadable: run.stopped ?? run.describe(thrown) });
      continue;
    }
    // A promise that was rejected while the files loaded is no fault of the first test's.
    await host.idle();
    request = await exchange({ defined: definedIn(root) });
    if ('run' in request) request = await steps.runAll(root, new Set(request.run));
  }
}

/** What `test/shared/subject.ts` talks to. The marker takes each scenario to the student's code. */
function subjectOf({ settings }: TestProgram, asked: Asked[]): object {
  return {
    settings: parse(stringify(settings)) as unknown,
    run: (scenario: Scenario, story?: Story) =>
      new Promise<Outcome>((resolve) => asked.push({ question: { scenario, story }, resolve })),
  };
}
