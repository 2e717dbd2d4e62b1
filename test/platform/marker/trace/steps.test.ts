import { openMarker } from '../../../../dist/platform/marker/openMarker';
import { testTracer } from '../../../../dist/platform/marker/trace/traceTest';
import { stepsAsData } from '../../../../src/platform/cli/steps/listing';
import { Replay } from '../../../../src/platform/marker/trace/Replay';
import { cutOf, printedBy } from '../../../../src/platform/marker/trace/words';
import { english } from '../../../../src/platform/system/say';
import { teachers } from '../../../support/plain';

const marker = openMarker(
  teachers({
    'code.ts': 'export const f: any = () => 1;',
    'tests/a.test.ts': `import { f } from '../code';\ntest('f', async () => expect(await f()).toEqual(1));`,
  }),
  false,
);

/** Traces a test which wants `f()` to give 1. A step is written as its line, and its variables. */
async function traced(...lines: string[]) {
  const [test] = await marker.list();
  const trace = await testTracer(marker, { 'code.ts': lines.join('\n') })(test);
  const replay = new Replay(trace);
  const data = stepsAsData(replay) as { line: number; variables: Record<string, string> }[];
  const steps = data.map(({ line, variables }) =>
    [line, ...Object.entries(variables).map((pair) => pair.join('='))].join(' '),
  );
  const { at, reason = '' } = trace.opening;
  return { trace, replay, steps, opening: [replay.frame(at).site.line, english(reason)] };
}

test('the head of each kind of loop is a step before every pass, and after the last', async () => {
  const { steps, trace } = await traced(
    'export function f() {',
    '  for (let i = 0; i < 2; i++)',
    '    continue',
    "  outer: for (const c of 'ab') {",
    '    for (const c in [0]) { continue outer }',
    '  }',
    '  let n = 0',
    '  while (n < 1) n++',
    '  do n--',
    '  while (n > 0)',
    '  for (;;) return(1)',
    '}',
  );
  expect(steps).toEqual([
    ...['2', '3 i=0', '2 i=0', '3 i=1', '2 i=1'],
    ...['4', "5 c='a'", "5 c='0'", "4 c='a'", "5 c='b'", "5 c='0'", "4 c='b'"],
    ...['7', '8 n=0', '8 n=0', '8 n=1', '9 n=1', '9 n=1', '10 n=0', '11 n=0', '11 n=0'],
  ]);
  expect(trace.passed).toBe(true);
});

test('a variable is shown once it exists, in a closure too, and `this` once super has run', async () => {
  const { steps, trace } = await traced(
    'class A { #n = 5; constructor(public x: number) {} }',
    'class B extends A { constructor(private y: number) {',
    '  const z = y + 1;',
    '  super(z);',
    '  this.y++; } }',
    'export function f() {',
    '  const early = () => 0;',
    '  early();',
    '  let late = 1;',
    '  { early();',
    '    const late = 2; }',
    '  switch (late) { case 0: let skipped = 0;',
    '    case 1: new B(late); }',
    '  return late; }',
  );
  const early = 'early=[Function: early]';
  expect(steps).toEqual([
    ...['7', `8 ${early}`, `7 ${early}`, `9 ${early}`, `10 ${early}`, `7 ${early} late=1`],
    ...[`11 ${early}`, `12 ${early} late=1`, `13 ${early} late=1`, '3 y=1', '4 y=1 z=2'],
    ...['5 this=B { x: 2, y: 1, #n: 5 } y=1 z=2', `14 ${early} late=1`],
  ]);
  expect(trace.passed).toBe(true);
});

test('a call that waits is not among the calls of other code', async () => {
  const { trace, replay } = await traced(
    'async function g() { await null;',
    '  throw 1; }',
    'function* h() { yield',
    '  yield 2; }',
    'export async function f() {',
    '  const p = g();',
    '  [...h()];',
    '  try { await p; } catch (e) {',
    '    return e; } }',
  );
  const stacks = trace.steps.map((_, at) =>
    replay
      .frames(at)
      .map(({ site }) => site.line)
      .join('>'),
  );
  expect(stacks).toEqual(['6', '6>1', '7', '7>3', '7>4', '7>4', '8', '2', '2', '9', '9']);
  expect(trace.passed).toBe(true);
});

test('looking runs none of the code, and draws no random number', async () => {
  const { steps, trace, replay } = await traced(
    'let looks = 0;',
    'const look = () => (looks++, Math.random(), undefined) as any;',
    'export function f() {',
    '  const a = { get x() { return look(); }, toString: look, toJSON: look, get [Symbol.toStringTag]() { return look(); } };',
    '  const b = new Proxy([1], { get: look, ownKeys: look, getPrototypeOf: look, getOwnPropertyDescriptor: look });',
    '  const c = new (class extends Map { get size() { return look(); } forEach = look; })([[1, b]]);',
    '  const d = [Object.create(b), new Error("no"), , NaN]; d.push(d);',
    '  console.log(new Set([1]));',
    '  return looks + 1; }',
  );
  expect(trace.passed).toBe(true);
  expect(steps.at(-1)).toContain('a={ x: [Getter], ');
  expect(steps.at(-1)).toContain(
    "b=[ 1 ] c={ 1 => [ 1 ] } d=[ {}, Error { message: 'no' }, <empty>, NaN, [Circular] ]",
  );
  expect(printedBy(replay, trace.steps.length - 1)).toBe('Set(1) { 1 }\n');
});

test('it opens at the last change to the wrong value, or at the crash', async () => {
  const wrong = await traced(
    'export function f() {',
    'let n = 1;',
    'n += 5;',
    'let m = 6;',
    'return n; }',
  );
  expect(wrong.opening).toEqual([4, 'Line 3 has just made the last change to `n`.']);
  const crash = await traced(
    'function g(a: any) {',
    'return a.b.c; }',
    'export const f = () => g({});',
  );
  expect(crash.opening).toEqual([2, 'The code stopped here.']);
  expect(crash.replay.frames(crash.trace.opening.at)).toHaveLength(2);
});

test.each([
  ['a call whose result is handed on', 'const no = refusal(2); if (no) return no; return 1;', 2],
  ['the condition that chose the return', 'if (!fits(2)) return 0; return 1;', 2],
  ['the line that joins two calls', 'return fits(1) && fits(2);', 4],
])('a wrong answer opens where it was decided: %s', async (_, body, line) => {
  const { opening } = await traced(
    'function fits(n: number) {',
    '  return n < 2; }',
    "function refusal(n: number) { if (!fits(n)) return 'no'; }",
    `export function f() { ${body} }`,
  );
  expect(opening[0]).toBe(line);
});

test('a long run keeps its start and its end, and an endless one says so', async () => {
  const long = await traced(
    'export function f() { let n = 0;',
    'while (n < 9000)',
    'n++;',
    'return 1; }',
  );
  expect([long.steps[0], long.steps.at(-1), long.trace.passed]).toEqual(['1', '4 n=9000', true]);
  expect(english(cutOf(long.replay)!)).toMatch(/very long/);
  for (const [body, reason] of [
    ['while (true) {\nfor (const n of [1, 2]) f.name; }', /^The loop on line 1 was still running/],
    ['f();', /^The code was still running here/],
  ] as const) {
    const endless = await traced(`export function f() { ${body} }`);
    expect(english(cutOf(endless.replay)!)).toMatch(/did not end/);
    expect(endless.opening).toEqual([1, expect.stringMatching(reason)]);
  }
});
