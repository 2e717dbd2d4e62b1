/** The plain words for a compiler's message. */
import { obstacles } from '../../../../src/platform/exercise/listing';
import { typeErrorsOfEach } from '../../../../src/platform/exercise/typeErrors';
import { salvage } from '../../../../src/platform/marker/typescript/transpile';
import { fromCompiler } from '../../../../src/platform/system/say';
import { translate } from '../../../../src/platform/system/translate';
import { worded } from '../../../support/words';

const hintIn = (...lines: string[]) =>
  worded(salvage('A.ts', ['class A {', ...lines, '}'].join('\n'))).syntaxErrors[0].hint;
const NEXT = ['  next(code: number): void {', '    this.go(code);', '  }'];
const SWAP = '    [this.deck[i], this.deck[j]] = [this.deck[j], this.deck[i]];';

test('a missing brace is put above the line that the compiler names', () => {
  expect(hintIn('  a() {', '    if (this.b) {', '      this.c();', '  }', ...NEXT)).toMatch(
    /closing brace/,
  );
  expect(hintIn('  a() {', '    this.c(); // }', ...NEXT)).toMatch(/closing brace/);
  expect(hintIn('  a(b: number c: number): void {', '  }')).toBeUndefined();
});

test.each([
  [['class A {', '  a() {', '    if (this.b) {', '      this.c();', '  }', '', ...NEXT, '}'], 5],
  [['class A {', '  a() {', '    this.c();', '', ...NEXT, '}'], 3],
  [['function a() {', '  if (b) {', '}', 'function c() {', '}'], 3],
  [['class A {', '  a() {', '  }', '  b(c: number d: number) {', '  }', '}'], 4],
])('a syntax error is put in the function that holds it: %j', (lines, line) => {
  expect(salvage('A.ts', lines.join('\n')).syntaxErrors).toMatchObject([{ line }]);
});

test('a swap asks for the semicolon before it, only if that is missing', () => {
  expect(hintIn('  a() {', '    const j = i + this.pick(i) // any', '', SWAP, '  }')).toMatch(
    /semicolon/,
  );
  expect(hintIn('  a() {', '    const j = 1;', '    [a, b] = [b a];', '  }')).toBeUndefined();
});

const ERRORS: [string, RegExp][] = [
  ['function f(n: number): number { n + 1; }', /no return of its own/],
  ['function f(n: number): number { if (n > 0) return 1; }', /end without a return/],
  ['function f(): number { return; }', /gives nothing back/],
  ['const n = 1; if (n = 2) {}', /^A single = /],
  ['let n = 1; if (n > 0); n++;', /ends this if/],
  ['const n = 1; n++;', /^n is a const/],
  ['let n = 1; { let n: number = n + 1; console.log(n); }', /hides any other n/],
  ['class A { n = 1; f() { return n; } }', /write this\.n\./],
  ['class A { length = 1; f() { return length; } }', /write this\.length\./],
  ['class A { constructor(private name: string) {} f() { return name; } }', /write this\.name\./],
  ["class A { name = ''; } class B extends A { f() { return name; } }", /write this\.name\./],
  ['class A { f() { return length; } }', /^length is not known/],
  ['class A { static n = 1; f() { return n; } }', /write A\.n\./],
  ['class A { f() {} } class B extends A { f() { super(); } }', /super\.f\(/],
  ['class A { f(n: number) { return this.n; } }', /^n is a parameter/],
  ['class A { f(n: number) { this.n = n; } }', /has no field or method n/],
  ['const hands = [[1]]; hands.every(hand.length === 0);', /with \(hand\) =>$/],
  ['const isOdd = () => true; [1].every(isOd);', /is isOdd/],
  ["const all: string[] = [['a'].pop()];", /may be undefined/],
  ["const all: string[] = [['a']].map((one) => one.pop());", /^An element of this array/],
  ["function f(c: 'A' | 'K') { return c === 'К'; }", /Here you have the Cyrillic letter К/],
  ['class A {} class B extends A { constructor() {} }', /must call super/],
  ['if (Math.random()) { let best = 1; }\nconsole.log(best);', /^best is declared on line 1/],
  ['function f() { for (const c of [1]) {} return c; }', /^c is declared on line 1/],
  ['function f() { total = 1; }', /needs let or const/],
  ['const score = 1; console.log(scoer);', /nearest name that is known is score/],
  ['[1].lenght;', /nearest name that it has is length/],
  ['const count = (): number => 1; count === 1;', /round brackets/],
  ['const count = (): number => 1; const n: number = count;', /round brackets/],
  ['const f: () => number = 1;', /^A function is needed/],
  ["const n: number = 'a'.trim();", /^Text and a number/],
  ["'7'.trim() * 2;", /'7'.trim\(\) is not a number/],
  ["function f(s: string): boolean { return s === 'a' || 'b'; }", /s === 'b'/],
  ['function f(n: number) { return 1 <= n <= 4; }', /cannot be chained/],
  ['const n: number = [1].pop();', /may be undefined/],
  ["console.log('a);\nconsole.log(1);", /quote on line 1/],
  ['console.log(‘a’);', /character ‘ here. In its place, type '$/],
  ['console.log(«a»);', /character « here/],
  ['const n = 2 – 1;', /type -$/],
  ['сonsole.log(1);', /is console\. In сonsole, character 1 is the Cyrillic letter с/],
  ['[1].fınd(Boolean);', /character 2 is the Turkish letter ı, and not the Latin letter i/],
  ['ıf (1) {}', /Turkish letter ı/],
  ['console.log(sayı);', /needs quotes\.$/],
  ["function f(c: 'a' | 'c') { return c === 'с'; }", /Cyrillic letter с/],
  ['({ colour: 1 }).color;', /is colour\.$/],
  ['({ colour: 1 }).Colour;', /Capital letters count/],
  ['const a = { n: 1 }; const b = { n: 2, ...a };', /three dots first/],
  ['[1].pop().toFixed();', /may be undefined\. /],
  ['[1].push([2]);', /write three dots/],
  ['[1].findIndex(true);', /^A function is needed/],
  ['[1].find(true);', /^A function is needed/],
  ['function f(m: { a: 1 } | { b: 1 }) { return m.a; }', /not every kind has a/],
  ["function f(m: number | 'stop'): number { return m; }", /may be "stop"/],
  ['Math.abs(1, 2);', /is 2, but it must be 1\./],
  ['function f(p: { a: 1; b: 1 }) {} f(1, 1);', /f\(\{ a: …, b: … \}\)/],
  ['if (Math.abs(1 > 0) {\n}', /^A \( on line 1 has no \)/],
  ['function f() {\n  if (f) {\n}', /closing brace/],
  ['function f() {}\n}', /closes more braces/],
];

test('the commonest errors are told in plain words', () => {
  const found = worded(typeErrorsOfEach(ERRORS.map(([code]) => ({ code, scope: [] }))));
  expect(found.map(([first], i) => [ERRORS[i][0], first?.hint])).toEqual(
    ERRORS.map(([code, words]) => [code, expect.stringMatching(words)]),
  );
});

test("an exercise puts the plain words first, and keeps the compiler's", () => {
  const refusal = worded(obstacles([{ line: 2, message: 'Theirs.', hint: 'Ours.' }], []));
  expect(refusal).toMatchObject({ problems: ['Line 2: Ours.'], originals: ['Line 2: Theirs.'] });
});

test('a translation of the compiler that translates a keyword is not used', () => {
  expect(translate(fromCompiler("Object is of type 'unknown'."), 'ru')).toContain('unknown');
  expect(translate(fromCompiler("Cannot find name 'x'."), 'ru')).toMatch(/имя/);
});
