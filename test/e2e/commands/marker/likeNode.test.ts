/** With no real jest, as in the lab, right code that uses more of Node passes or gets no mark. */
import { textsOf, type Marks } from '../../../../src/platform/marker/core/marks';
import { failures, markWithoutJest } from '../../../support/assignment';
import { teachers } from '../../../support/plain';

const codeWith = (body: string, top = '') => `${top}
  export const one = () => 1;
  export async function two(): Promise<unknown> { ${body} }
  export function soon(task: () => void) { setTimeout(task, 10); }`;

const TESTS = `import { one, soon, two } from './code';
  test('one', () => expect(one()).toBe(1));
  test('soon', (done) => soon(done));
  test('two', async () => expect(await two()).toBe(2));`;

const ASKS = `const rl = require('readline/promises').createInterface({ input: process.stdin });`;
const PASSES = {
  'a demonstration that asks': codeWith(
    'return 2;',
    `(async () => { ${ASKS} await rl.question('?'); })();`,
  ),
  'a demonstration that listens': codeWith('return 2;', `process.stdin.on('data', () => {});`),
  'a demonstration that rejects': codeWith('return 2;', `Promise.reject(new Error('Demo'));`),
  'a second, late call of done': codeWith(
    'return new Promise((go) => setTimeout(go, 99, 2));',
  ).replace('task, 10);', '$& setTimeout(task, 20);'),
  refresh: codeWith(`let n = 0; const timer = setTimeout(() => n++, 10);
    await new Promise((go) => setTimeout(go, 6)); timer.refresh();
    await new Promise((go) => setTimeout(go, 6)); const early = n;
    await new Promise((go) => setTimeout(go, 6)); clearTimeout(timer); timer.refresh();
    await new Promise((go) => setTimeout(go, 20)); return n - early + 1;`),
  'AbortSignal.timeout': codeWith(
    `return new Promise((go) => AbortSignal.timeout(20).addEventListener('abort', () => go(2)));`,
  ),
  'a wait that is aborted': codeWith(
    `return require('timers/promises').setTimeout(50, 0, { signal: AbortSignal.timeout(9) }).catch(() => 2);`,
  ),
  'a format of now': codeWith(
    `return +new Intl.DateTimeFormat('en', { year: 'numeric' }).format() - new Date().getFullYear() + 2;`,
  ),
  'a demonstration behind a guard': codeWith(
    'return 2;',
    `if (!module.parent || !process.env.JEST_WORKER_ID || require.main!.filename === __filename || process.argv[1].endsWith('code.ts')) throw new Error('Demo');`,
  ),
  bytes: codeWith(
    `return [Buffer.from('a'), new TextEncoder().encode('a')].filter((one) => one instanceof Uint8Array && one.buffer instanceof ArrayBuffer).length;`,
  ),
  'many readings of the clock': codeWith(
    'const end = Date.now() + 1000; for (let i = 0; i < 300_000; i++) if (Date.now() > end) return 0; return 2;',
  ),
  using: codeWith('let n = 1; { using _ = { [Symbol.dispose]: () => void n++ }; } return n;'),
  'a wait that is too long': codeWith('return new Promise((go) => setTimeout(go, Infinity, 2));'),
  "a timer's this": codeWith(
    'let n = 1; setInterval(function (this: any) { n++; clearInterval(this); }, 1); await new Promise((go) => setTimeout(go, 9)); return n;',
  ),
  'a promised setImmediate': codeWith(`return require('util').promisify(setImmediate)(2);`),
  cursorTo: codeWith(
    `require('readline').cursorTo(process.stdout, 0); process.emitWarning('Old'); return 2;`,
  ),
};

const IN_DOUBT = [
  `performance.mark('a');`,
  `await crypto.subtle.digest('SHA-256', new Uint8Array(1));`,
  'process.versions.node;',
  'try { new Headers(); } catch { return 0; }',
  `require('fs').existsSync('debug');`,
  `require('src/util').help();`,
];

const doubtsOn = (id: string) => textsOf(marks[id].remarks, 'doubt');

let marks: Record<string, Marks>;

beforeAll(async () => {
  const doubtful = IN_DOUBT.map((use) => [use, codeWith(`${use} return 2;`)]);
  const exits = codeWith('process.exit(0);');
  const throwsAfterDone = codeWith('return 2;').replace(
    '(task,',
    `(() => { task(); throw new Error('Late'); },`,
  );
  const works = Object.entries({
    ...PASSES,
    ...Object.fromEntries(doubtful),
    exits,
    throwsAfterDone,
  });
  marks = await markWithoutJest(
    teachers({ 'code.ts': codeWith('return 2;'), 'code.test.ts': TESTS }),
    Object.fromEntries(works.map(([id, code]) => [id, { 'code.ts': code }])),
  );
});

test.each(Object.keys(PASSES))('%s passes', (id) => {
  expect([failures(marks[id]), doubtsOn(id)]).toEqual([[], []]);
});

test.each(IN_DOUBT)('%s puts the mark in doubt', (id) => {
  expect(doubtsOn(id)).toEqual([expect.stringContaining('may be right in Node')]);
});

test('an error straight after done fails its test', () => {
  expect(failures(marks.throwsAfterDone).map(({ name }) => name)).toEqual(['soon']);
});

test('what fails in jest too keeps its mark, and staff are told', () => {
  const remarks = [{ kind: 'attention', text: expect.stringContaining('process.exit') }];
  expect(marks.exits).toMatchObject({ score: 2, remarks });
});
