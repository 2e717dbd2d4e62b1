import { installedTypes } from '../../../../src/platform/marker/node/platform';
import { Compiler } from '../../../../src/platform/marker/typescript/Compiler';
import { worded } from '../../../support/words';

test('slips that the types give away draw a warning at their line, and honest code none', () => {
  const code = [
    'function longer(v: number[]) { v = [...v, 1]; return v; }',
    'function inPlace(v: number[]) { v[0] = 1; return v; }',
    'let v = longer([]); inPlace(v); v = longer(v);',
    'longer(v);',
    'const same = longer(v) === v;',
    'if (longer(v)) v = [];',
  ].join('\n');
  const { warnings } = new Compiler({}, installedTypes).compile({ 'a.ts': code }, ['a.ts'])!;
  expect(worded(warnings).toSorted((a, b) => a.line - b.line)).toMatchObject([
    { line: 4, message: expect.stringMatching('^longer returns a new value') },
    { line: 5, message: expect.stringMatching('^This compares two whole arrays') },
    { line: 6, message: expect.stringMatching('^This gives an array') },
  ]);
});

/** Each slip, the start of its warning, and code that looks like it and is right. */
const SLIPS = [
  ['if (n = 1) n++;', 'A single =', 'let c; while ((c = v.pop())) n += c;'],
  ["if (s === 'a' || 'b') n++;", "'b' stands alone", "return s === 'a' && 'b';"],
  [
    "if (s.slice(1) !== 'a' || s.slice(1) !== 'b') n++;",
    'This is always true',
    "if (s !== 'a' && s !== 'b') n++;",
  ],
  ['n === 1;', 'This line compares', 'n = 1;'],
  ['n = v[v.length];', 'v[v.length] is outside', 'v[v.length] = 1;'],
  [
    'for (let i = 0; i <= v.length; i++) n += v[i];',
    'In one pass',
    'for (let i = 1; i <= v.length; i++) n += v[i - 1];',
  ],
  [
    'for (let i = v.length; i >= 0; i--) n += v[i];',
    'In one pass',
    'for (let i = 0; i < v.length; i++) if (i + 1 < v.length) n += v[i + 1];',
  ],
  ['for (const x in v) s += x;', 'for...in', 'for (const i in v) n += v[i];'],
  [
    'for (const x of v) { if (x) return 1; else return 0; }',
    'This loop never',
    'for (const x of v) { if (x) continue; return 0; }',
  ],
  ['for (let i = 0; i < n; i++); { s += 1; }', 'The semicolon', 'while (v.pop());'],
  [
    'switch (n) { case 1: n++; case 2: n--; }',
    'This case has',
    'switch (n) { case 1: case 2: n--; }',
  ],
  [
    'let t = 0; if (n) { let t = 1; } return t;',
    'This declares a second t',
    'const t = 0; if (n) { const t = 1; n = t; } return t;',
  ],
  [
    'class A { n = 0; constructor(n: number) { n = n; } }',
    'This gives a value to the local n',
    'class A { n = 0; constructor(n: number) { n = n + 1; this.n = n; } }',
  ],
  ['v.pop;', 'v.pop is named', 'v.map(Math.abs);'],
  ['v.slice(1);', 'slice returns', 'v.splice(1);'],
  ['const next = n + 1; return n;', 'next gets a value', 'const next = n + 1; return { next };'],
  [
    'function g(k: number) { k += 1; }',
    'k gets a value',
    'function g(k: number) { return v[k++]; }',
  ],
  ['let t = 0; t++;', 't gets a value', 'const t = 0; throw new Error("TODO");'],
  ['v[0] = v[n]; v[n] = v[0];', 'already changed v[0]', 'const t = v[0]; v[0] = v[n]; v[n] = t;'],
  [
    'let t = 0; for (const x of v) t = x; return t;',
    'only the last pass',
    'let t = 0; for (const x of v) { t = x; if (x > n) break; } return t;',
  ],
  [
    'const [start, end] = v; return s.slice(end, start);',
    'takes start before end',
    'const [start, end] = v; return s.slice(start, end) + s.slice(end, start);',
  ],
  ['n = Math.floor(Math.random()) * 4;', 'always 0', 'n = Math.floor(Math.random() * 4);'],
  [
    'function g(w: number[]) { if (n) return w; return [...w, 1]; } g(v);',
    'g returns a new value',
    'function g(w: number[]) { if (n) return w; w.push(1); return w; } g(v);',
  ],
  ['if (n) v.pop(); else v.pop();', 'Both branches', "return n ? 'a b' : 'ab';"],
];

test('the commonest slips of beginners draw a warning, and what only looks like them none', () => {
  const warningsOf = (lines: string[]) => {
    const code = lines.map(
      (line, i) => `function f${i}(n: number, s: string, v: number[]) { ${line} return [n, s]; }`,
    );
    const compiler = new Compiler({}, installedTypes);
    return worded(compiler.compile({ 'a.ts': code.join('\n') }, ['a.ts'])!.warnings);
  };
  const found = warningsOf([...SLIPS.map(([slip]) => slip), ...SLIPS.map(([, , right]) => right)]);
  expect(found.map(({ line, message }) => [line, message])).toEqual(
    SLIPS.map(([, start], i) => [i + 1, expect.stringContaining(start)]),
  );
});

test('a slip explains a type error on its line only if it can be the cause', () => {
  const code = `function f(n: number) {
    const unread: string = n;
    if ((n = 'one')) return n;
  }`;
  const found = new Compiler({}, installedTypes).compile({ 'a.ts': code }, ['a.ts'])!;
  expect(worded(found.typeErrors).map(({ hint }) => hint)).toEqual([
    expect.stringContaining('the type string is needed'),
    expect.stringContaining('A single ='),
  ]);
  expect(found.warnings).toEqual([]);
});
