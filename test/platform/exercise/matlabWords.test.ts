import { foreignHabits } from '../../../src/platform/exercise/matlabHabits';
import { whyEndless } from '../../../src/platform/exercise/matlabSlips';
import { meaningOfError } from '../../../src/platform/marker/core/matlabErrors';
import { english } from '../../../src/platform/system/say';

test.each([
  ["Undefined function or variable 'totl'", "'totl' undefined", 'Nothing is called totl'],
  ["No field 'b' on struct", "structure has no member 'b'", 'no field called b'],
  ['Cell index exceeds bounds', 'c(3): out of bound 2 (dimensions are 1x2)', 'past the end'],
  ['Inner matrix dimensions must agree: 2 vs 1', 'operator *: nonconformant arguments', 'use .*'],
  ['Cannot access field length on tensor', 'matrix cannot be indexed with .', 'numel(v)'],
])('the page and Octave get one explanation: %s', (page, octave, words) => {
  expect(english(meaningOfError(page)!)).toContain(words);
  expect(meaningOfError(octave)).toEqual(meaningOfError(page));
});

test('habits from other languages are named, and their lawful twins are not', () => {
  expect(
    foreignHabits('v[1]\ny = 3x;\nreturn y;\n// no\nif y = 1, end').map((one) => english(one)),
  ).toEqual([
    'Line 1: A position stands in round brackets, as in v(1).',
    'Line 2: To multiply, write the sign: 3 * x.',
    expect.stringMatching(/^Line 3: return takes no value/),
    'Line 4: A comment begins with %.',
    expect.stringMatching(/^Line 5: In a condition, compare with ==/),
  ]);
  expect(
    foreignHabits("w = [v [1] 3i 1e3 2 x]; % v[1]\nif (w) return end\nreturn\ndisp('a//b')"),
  ).toEqual([]);
});

test.each([
  ['t = t + v [2];', 'round brackets'],
  ['t = c{1}[1];', 'round brackets'],
  ['t = v(1) v(2);', 'missing between ) and v'],
  ['if t === 0, end', 'compares with =='],
  ['let x = 3;', 'has no let'],
  ['if (t == 0) { t = 2; }', 'no braces'],
  ['function r = f(v) {\nr = 2;\n}', 'no braces'],
  ['function r = f(v)\nr = 2;\nend\nend', 'nothing to close'],
  ['t = сos(0);', 'Cyrillic letter с'],
  ['t = 1 – 2;', 'type -'],
])('what MATLAB cannot read is refused: %s', (code, words) => {
  expect(english(foreignHabits(code)[0])).toContain(words);
});

test('values may stand side by side in a function handle, a list or a command', () => {
  const code = "f = @(x) [x 1]; g = @() 'я';\nhold on\nswitch f(1), case {1 2}, end\nglobal a b";
  expect(foreignHabits(code)).toEqual([]);
});

test('code that did not end is told of its while loops', () => {
  expect(english(whyEndless('for k = 1:2\nwhile k\nend\nend'))).toMatch(
    /line 2 does not end. Look at the condition/,
  );
});
