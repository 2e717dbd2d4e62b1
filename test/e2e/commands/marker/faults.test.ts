/** Whatever goes wrong in a student's code costs only the tests that reach it, with a plain reason. */
import { loadAssignment } from '../../../../src/platform/assignment/assignment';
import type { Marks } from '../../../../src/platform/marker/core/marks';
import { solutionSources } from '../../../../src/platform/assignment/project';
import { edited, failures, markEach } from '../../../support/assignment';

const oop = loadAssignment('pisti-oop');
const PISTI = 'src/oop/pisti/Pisti.ts';
const LINES = solutionSources(oop)[PISTI].split('\n');
const lineOf = (text: string) => LINES.findIndex((line) => line.includes(text)) + 1;
const failedRows = (marks: Marks) => [...new Set(failures(marks).map((test) => test.row))];

const SHUFFLE = 'const ordered: CardName[] = [];';
const inShuffle = (code: string) => edited(oop, 'Pisti.ts', SHUFFLE, `${code} ${SHUFFLE}`);

const FAULTS: [fault: string, code: string, reason: RegExp][] = [
  ['an endless loop', 'while (true) {}', /loop did not end/],
  ['a loop that catches everything', 'for (;;) try { for (;;); } catch {}', /loop did not end/],
  ['endless recursion', 'const f = (): number => 1 + f(); f();', /calls itself without end/],
  ['process.exit', 'try { process.exit(0); } catch {}', /process\.exit/],
  ['runaway output', `for (;;) console.log('x'.repeat(999));`, /loop did not end/],
  [
    'runaway memory',
    'const all = []; for (;;) all.push(new Array(1e6).fill(0.5));',
    /out of memory/,
  ],
  ['a prompt', `require('readline-sync').question('?');`, /waited for the keyboard/],
  ['a use of the disk', `require('node:fs').writeFileSync('x', '');`, /uses "node:fs"/],
  ['a missing bracket', 'Math.abs(1;', /syntax error: '\)' expected/],
  ['a missing brace', 'if (this.deck) {', /syntax error/],
  ['a thrown string', `throw 'no';`, /^no$/],
];

describe('in one method of a class', () => {
  let marks: Record<string, Marks>;
  const loopIn = (text: string) => edited(oop, 'Pisti.ts', text, `while (true) {} ${text}`);

  beforeAll(async () => {
    marks = await markEach(oop, {
      ...Object.fromEntries(FAULTS.map(([fault, code]) => [fault, inShuffle(code)])),
      SiraylaElVer: loopIn('const cards = this.deck.splice'),
      EliGosterveOyna: loopIn('if (code === YER) {\n      this.showTable'),
      KartAttimPuanimaBak: loopIn('const top = this.table.at(-1);'),
      exit: edited(oop, 'MainPisti.ts', 'this.game.Des', 'process.exit(0); this.game.Des'),
      typeError: inShuffle(`const count: number = 'four';`),
      typeErrors: inShuffle(`this.a; this.b; this.c; this.d; this.e;`),
      talkative: inShuffle(`console.log('shuffling'); process.stdout.write('...');`),
      wrong: edited(oop, 'Seat.ts', 'this.score += points', 'this.score = points'),
      afterTheOthers: solutionSources(oop),
    });
  });

  test.each(FAULTS)('%s costs only the tests that shuffle', (fault, _, reason) => {
    const failed = failures(marks[fault]);
    expect(
      failed.filter((test) => test.row !== 'DesteyiOlusturVeKaristir').map((test) => test.name),
    ).toEqual(['a game from the start makes its own deck and plays all of it']);
    expect(failed).toHaveLength(
      1 + marks[fault].tests.filter(({ row }) => row === 'DesteyiOlusturVeKaristir').length,
    );
    for (const test of failed) expect(test.failure?.happened).toMatch(reason);
  });

  test.each(['an endless loop', 'process.exit', 'a prompt', 'a missing bracket'])(
    '%s is given its line',
    (fault) => {
      expect(failures(marks[fault])[0].failure).toMatchObject({
        file: PISTI,
        line: lineOf(SHUFFLE),
      });
    },
  );

  test.each(['SiraylaElVer', 'EliGosterveOyna', 'KartAttimPuanimaBak'])(
    'a loop in %s leaves the other methods their marks',
    (method) => expect(failedRows(marks[method])).toEqual([method, 'MainPisti']),
  );

  test('a wrong result is told in the terms of the game', () => {
    const test = failures(marks.wrong).find(
      ({ name }) => name === 'points are added to the score so far',
    );
    expect(test?.failure).toMatchObject({
      position: 'rules: assignment; player: 7S 4H; table: 9D 7H; player score: 20',
      call: 'KartAttimPuanimaBak(7S, OYUNCU)',
      expected: 'player score: 23',
      happened: 'player score: 3',
    });
    expect(test?.failure?.file).toBeUndefined();
  });

  test('a type error is listed and costs 1, and many cost 3', () => {
    expect(marks.typeError).toMatchObject({
      score: 99,
      typeErrors: [{ file: PISTI, line: lineOf(SHUFFLE) }],
    });
    expect(marks.typeErrors).toMatchObject({ score: 97, deduction: 3 });
    expect(marks.typeErrors.typeErrors).toHaveLength(5);
  });

  test.each(['KartAttimPuanimaBak', 'exit'])('%s: what follows it has no type errors', (id) => {
    expect(marks[id]).toMatchObject({ typeErrors: [], deduction: 0 });
  });

  test.each(['talkative', 'afterTheOthers'])('%s loses nothing', (id) => {
    expect(marks[id].score).toBe(100);
  });
});

test.each([
  ['a hang with no loop', `/(a+)+$/.test('a'.repeat(99) + '!');`, /took too long/],
  [
    'runaway buffers',
    'const all = []; for (;;) all.push(new Uint8Array(1e8).fill(1));',
    /memory|too long/,
  ],
])('%s ends its process, and the next test gets a new one', async (_, code, reason) => {
  const wrongKey = 'this.screen.showWrongKey(hand.length);';
  const impatient = { ...oop, seconds: 0.5 };
  const { marks } = await markEach(impatient, {
    marks: edited(oop, 'Pisti.ts', wrongKey, code + wrongKey),
  });
  expect(failures(marks)).toHaveLength(2);
  for (const test of failures(marks)) expect(test.failure?.happened).toMatch(reason);
});

describe('at the top of one file', () => {
  const procedural = loadAssignment('pisti-procedural');
  const atTop = (code: string) =>
    edited(procedural, 'SiraylaElVer.ts', 'export function', `${code}\nexport function`);
  const TOP_FAULTS: [string, string, RegExp][] = [
    [
      'a prompt',
      `import { question } from 'readline-sync';\nquestion('Name?');`,
      /keyboard.*being imported/,
    ],
    ['an endless loop', 'while (true) {}', /loop did not end.*being imported/],
    ['a syntax error', 'const = ;', /SiraylaElVer\.ts has a syntax error/],
    [
      'a file not handed in',
      `import { x } from './mine';\nx();`,
      /imports "\.\/mine", which was not handed in/,
    ],
  ];
  let marks: Record<string, Marks>;

  beforeAll(async () => {
    const partial = { ...solutionSources(procedural) };
    delete partial['src/procedural/pisti/SiraylaElVer.ts'];
    marks = await markEach(procedural, {
      ...Object.fromEntries(TOP_FAULTS.map(([fault, code]) => [fault, atTop(code)])),
      partial,
      tampering: { 'src/drivers/pistiProcedural.ts': 'export const drive = () => ({});' },
    });
  });

  test.each(TOP_FAULTS)('%s costs only the tests that use that file', (fault, _, reason) => {
    expect(failedRows(marks[fault])).toEqual(['SiraylaElVer', 'MainPisti']);
    expect(failures(marks[fault])[0].failure?.happened).toMatch(reason);
  });

  test('a file that is absent is taken from the starter, never from the solution', () => {
    expect(failedRows(marks.partial)).toEqual(['SiraylaElVer', 'MainPisti']);
    expect(marks.partial.notes).toEqual([expect.stringContaining('SiraylaElVer.ts was not found')]);
  });

  test("a student's copy of a file that we supply is not used", () => {
    expect(marks.tampering.score).toBe(0);
    expect(failures(marks.tampering)[0].failure?.happened).toMatch(/not written yet/);
  });
});
