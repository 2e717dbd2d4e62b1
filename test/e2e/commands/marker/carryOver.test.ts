/** A verdict depends on the submission and the assignment, and on nothing else. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAssignment } from '../../../../src/platform/assignment/assignment';
import { solutionSources } from '../../../../src/platform/assignment/project';
import { textsOf, type Marks } from '../../../../src/platform/marker/core/marks';
import { failures, markEach } from '../../../support/assignment';
import { deste, tempFolder } from '../../../support/deste';
import { teachers, teachersFolder, writeFiles } from '../../../support/plain';

describe('right work keeps its marks', () => {
  const oop = loadAssignment('pisti-oop');
  const solution = solutionSources(oop);
  const [PISTI, SEAT] = ['Pisti', 'Seat'].map((name) => `src/oop/pisti/${name}.ts`);
  const first = (method: string, code: string, text = solution[PISTI]) => {
    const opening = new RegExp(`^  (private )?${method}\\(.*\\{$`, 'm');
    expect(text).toMatch(opening);
    return text.replace(opening, (line) => `${line} ${code}`);
  };
  const withPisti = (text: string) => ({ ...solution, [PISTI]: text });
  const inDeal = (code: string) => withPisti(first('SiraylaElVer', code));
  const LAST = `Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1); } });`;

  const RIGHT = {
    'a property on Array.prototype, from another file': {
      ...inDeal(`if (Reflect.get([1, 2], 'last') !== 2) return;`),
      [SEAT]: `${solution[SEAT]}\n${LAST}`,
    },
    'a frozen prototype': withPisti(`${solution[PISTI]}\n${LAST} Object.freeze(Array.prototype);`),
    'a global counter': withPisti(
      `${solution[PISTI]}\nif (Reflect.has(globalThis, 'seen')) throw 1; Reflect.set(globalThis, 'seen', 1);`,
    ),
    'a built-in that is replaced': withPisti(
      `${solution[PISTI]}\nif (Math.cbrt(8) !== 2) throw 1; Math.cbrt = () => 0;`,
    ),
    "an emptied list of the kit's": withPisti(
      solution[PISTI].replace(/of RANKS\b/, 'of ranks').replace(
        'const ordered',
        'const ranks = (RANKS as unknown as string[]).splice(0); (RANKS as unknown as string[]).push(...ranks, "X"); ranks.length = 13; const ordered',
      ),
    ),
    'timers and crypto': inDeal(
      'clearTimeout(setTimeout(() => {}, 9)); crypto.getRandomValues(new Uint32Array(2)); new URL("a:b");',
    ),
    'a computer that thinks': withPisti(
      first('chooseCard', 'const end = Date.now() + 200; while (Date.now() < end) {}'),
    ),
    'a long counted loop': withPisti(
      `${solution[PISTI]}\nlet sum = 0; for (let i = 0; i < 2_500_000; i++) sum += i;`,
    ),
    'a default export': {
      ...solution,
      'src/oop/pisti/MainPisti.ts': solution['src/oop/pisti/MainPisti.ts'].replace(
        'export class',
        'export default class',
      ),
    },
    'imports with endings, and in another case': withPisti(
      solution[PISTI].replace('./Seat', './Seat.js').replace('./Scorer', './scorer.ts'),
    ),
    'a helper in JavaScript': {
      ...withPisti(
        `import { four } from './helpers';\n${first('SiraylaElVer', 'if (four() !== 4) return;')}`,
      ),
      'src/oop/pisti/helpers.js': 'export function four() { return 4; }',
    },
  };
  let marks: Record<string, Marks>;

  beforeAll(async () => {
    const busy = `${solution[PISTI]}\nlet turns = 0; while (turns < 250_000) turns++;`;
    const wrongKey = 'this.screen.showWrongKey(hand.length);';
    expect(busy).toContain(wrongKey);
    const KIT = 'src/kit/cards.ts';
    marks = await markEach(oop, {
      busy: withPisti(busy.replace(wrongKey, `${wrongKey} while (key !== 1) {}`)),
      idle: withPisti(solution[PISTI].replace(wrongKey, `${wrongKey} while (key !== 1) {}`)),
      ...RIGHT,
      ownKit: {
        ...withPisti(
          `import { four } from '../../kit/cards';\n${first('SiraylaElVer', 'four();')}`,
        ),
        [KIT]: 'export const four = () => 4;',
      },
    });
  });

  test.each(Object.keys(RIGHT))('with %s', (id) => {
    expect(failures(marks[id])).toEqual([]);
    expect(marks[id]).toMatchObject({ score: 100, typeErrors: [] });
  });

  test('an endless loop takes nothing from the limits of later tests', () => {
    const [busy, idle] = [marks.busy, marks.idle].map((one) =>
      failures(one).map(({ name }) => name),
    );
    expect(busy).toEqual(idle);
    expect(busy).toHaveLength(2);
  });

  test('a function added to the kit is named as the cause', () => {
    expect(marks.ownKit.notes).toEqual([expect.stringMatching(/Your copy of src.kit.cards\.ts/)]);
    expect(textsOf(marks.ownKit.remarks, 'attention').slice(0, 1)).toEqual(marks.ownKit.notes);
  });
});

describe("a teacher's tests behind a driver", () => {
  const [RIGHT, WRONG] = ['2 * n', '3 * n'].map((body) => ({
    'code.ts': `export function twice(n: number): number {\n  // #exercise\n  if (n < 0) throw new Error('no');\n  return ${body};\n}\n`,
  }));
  const FILES = {
    ...RIGHT,
    'driver.ts': `import { perform } from './src/drivers/scenario';
      import { twice } from './code';
      export const drive = (scenario) => perform(scenario, () => ({ call: (_, [n]) => twice(n), snapshot: () => null }));`,
    'test/own/twice.ts': `import { run } from '../shared/subject';
      const cache = (globalThis.cache ??= new Map());
      export async function twice(n) {
        const scenario = { position: null, answers: [], random: 1, calls: [['twice', n]] };
        if (!cache.has(n)) cache.set(n, (await run(scenario, { position: '', call: '' })).returns[0]);
        return cache.get(n);
      }`,
  };
  const FIELDS = { driver: 'driver.ts', tests: 'test/own' };

  test('start afresh for each student, run beside the code if they import it, and pay no stub', async () => {
    const assignment = teachers(
      {
        ...FILES,
        'test/own/a.test.ts': `import { twice } from './twice';
          test('cached', async () => expect(await twice(2)).toBe(4));
          test('refuses', () => expect(twice(-1)).rejects.toThrow());`,
        'test/own/b.test.ts': `import { twice } from '../../code'; test('direct', () => expect(twice(2)).toBe(4));`,
      },
      FIELDS,
    );
    const { right, wrong, starter } = await markEach(assignment, {
      right: RIGHT,
      wrong: WRONG,
      starter: {},
    });
    expect([right.score, wrong.score, starter.score]).toEqual([3, 1, 0]);
  });

  test.each(['[globalThis, Object.prototype, Math, describe, console.log.__proto__]', '[expect]'])(
    'find nothing that they left in %s for the student before',
    async (holders) => {
      const tests = `import { twice } from './twice';
        test('is first', async () => {
          for (const holder of ${holders}) {
            expect(Object.hasOwn(holder, 'left')).toBe(false);
            Object.defineProperty(holder, 'left', { value: 1 });
          }
          expect(await twice(2)).toBe(4);
        });`;
      const assignment = teachers({ ...FILES, 'test/own/a.test.ts': tests }, FIELDS);
      const { first, second } = await markEach(assignment, { first: RIGHT, second: RIGHT });
      expect([first.score, second.score]).toEqual([1, 1]);
    },
  );

  test.each([
    ['imports', () => `import cases from './cases.json';`],
    [
      'reads',
      () =>
        `const cases = JSON.parse(require('fs').readFileSync(__dirname + '/cases.json', 'utf8'));`,
    ],
    [
      'reads from elsewhere',
      (file) =>
        `const cases = JSON.parse(require('fs').readFileSync(${JSON.stringify(file)}, 'utf8'));`,
    ],
  ])('give new marks when a file that a test %s is edited', (how, load) => {
    const outside = join(tempFolder(), 'cases.json');
    const tests = `import { twice } from './twice';\n${load(outside)}
      test('cases', async () => expect(await twice(cases[0])).toBe(2 * cases[0]));`;
    const folder = teachersFolder({ ...FILES, 'test/own/a.test.ts': tests }, FIELDS);
    const [students, out] = [
      writeFiles(tempFolder(), { 'sample/code.ts': WRONG['code.ts'] }),
      tempFolder(),
    ];
    const scores = [0, 5].map((n) => {
      writeFileSync(
        /elsewhere/.test(how) ? outside : join(folder, 'test/own/cases.json'),
        `[${n}]`,
      );
      return deste(['grade', folder, students, '--out', out, '--json']).json().submissions[0].score;
    });
    expect(scores).toEqual([1, 0]);
  });
});
