import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkPage } from '../../../tools/site/checkPage';
import { examplesIn, runExample, undocumented } from '../../../tools/site/examples';
import { parsePage } from '../../../tools/site/pages';
import { scopeFor } from '../../../tools/site/scope';
import { withScreensIn } from '../../../tools/site/screens';
import { outputMatches } from '../../../tools/site/sessions';
import { ROOT, deste } from '../../support/deste';

const check = (...parts: string[]) =>
  checkPage(parsePage('docs/a.md', parts.join('\n\n'))).join('\n');
const block = (info: string, ...lines: string[]) => ['```' + info, ...lines, '```'].join('\n');

describe('an example', () => {
  const scope = scopeFor();

  test('passes when each value is as written', () => {
    const code = [
      'const hand: string[] = ["7S"];',
      'hand.map(rankOf); // → ["7"]',
      'new Seat(hand, [], 0)\n  .getHand().length;\n// → hand.length',
      'elem([5], 0); // → throws',
      'error("No."); // → throws No.',
    ];
    expect(() => runExample(code.join('\n'), scope)).not.toThrow();
  });

  test.each([
    ['rankOf("7S"); // → 7', "gives '7', not 7"],
    ['elem([5], 1); // → throws', 'gives 5'],
    ['elem([5], 2); // → 5', 'gives throws Index 2'],
    ['error("No."); // → throws Yes.', 'not throws Yes.'],
    ['YER; // → gone', 'gone is not defined'],
    ['renamed(); // → throws', 'renamed is not defined'],
    ['const n = 1; // → 2', 'write a result as'],
    ['1 + 1; // => 3', 'write a result as'],
    ['if (false) {\n  1; // → 2\n}', 'never reached'],
    ['const = ;', 'expected'],
  ])('fails: %j', (code, cause) => expect(() => runExample(code, scope)).toThrow(cause));

  test('takes a name that two folders export from its own folder', () => {
    expect(String(scope.MainPisti)).toMatch(/^class/);
    expect(String(scopeFor('src/procedural').MainPisti)).toMatch(/^function/);
  });

  test('is found in a doc comment, with its line', () => {
    const source = 'let a;\n/**\n * @example\n * ```ts\n * a; // → 1\n * ```\n */';
    expect(examplesIn(source)).toEqual([{ code: 'a; // → 1', line: 4 }]);
  });
});

test('an export needs a comment, and a taught one an example too', () => {
  const source = '/** @module */\nexport const a = 1;\n/** B. */\nexport type B = 1;\nconst c = 1;';
  expect(undocumented('f.ts', source, false)).toEqual(['f.ts:2: this export has no doc comment']);
  expect(undocumented('f.ts', source, true)).toContain('f.ts:4: this export has no @example');
});

describe('shown output', () => {
  test.each([
    ['a\nb (1.5 s)\nc', true],
    ['...\nb (... s)\n...', true],
    ['a\n...\nb (1.5 s)\nc\n...', true],
    ['a\nb (1.5 s)', false],
    ['b (1.5 s)\nc', false],
    ['a\nb (1x5 s)\nc', false],
    ['...\nc\n...\na\n...', false],
  ])('%j matches: %s', (shown, matches) => {
    expect(outputMatches(shown, '\na  \r\nb (1.5 s)\nc\n')).toBe(matches);
  });
});

describe('the commands of a page', () => {
  test('run in order in one folder, with the input given', () => {
    const save = block('console', '$ cd games', '$ deste pisti --seed 42 --save g.json');
    const resume = block(
      'console',
      '$ deste pisti --resume g.json',
      '...',
      '...Table: 8 cards',
      '...',
    );
    expect(check('<!-- input: 1*2 -->', save, resume)).toBe('');
  });

  test('fail on other output, and print the real one', () => {
    expect(check(block('console', '$ deste pisti --seed 42', 'Poker'))).toMatch(
      /^docs\/a.md:1: [^]*Your hand/,
    );
  });

  test('fail on an error, unless the page shows it', () => {
    const file = ['<!-- file: d.txt -->', block('text', 'AS KS'), '<!-- edit: d.txt KS ZZ -->'];
    const line = '$ deste pisti --deck d.txt';
    expect(check(...file, block('console', line, '...'))).toContain('exits with 2');
    expect(check(...file, block('console', line, 'deste: ...', '..."ZZ"...', '...'))).toBe('');
  });

  test.each([
    ['Run `deste poker`.', 'there is no command'],
    ['Run `deste pisti\n--sead 1`.', 'There is no option --sead'],
    ['Run `deste pisti now`.', '"now" was not expected'],
    [block('sh', 'echo 1 | deste pisti --fast'), 'There is no option --fast'],
    [block('console', '$ npm run dance'), 'there is no npm script "dance"'],
    [block('console', '$ deste pisti < moves.txt', 'You win'), 'cannot check the output'],
    ['<!-- fields: deste pisti --json -->\n\n| `won` | Whether |', 'the fields are finished'],
  ])('fail on %j', (markdown, cause) => expect(check(markdown)).toContain(cause));

  test('may be named without their arguments', () => {
    expect(
      check('`deste start`, `deste pisti --seed`, `deste --help`, `deste COMMAND --help`'),
    ).toBe('');
  });
});

test('deste docs prints the path of the first page, or says how to build it', () => {
  const page = join(ROOT, 'site', 'index.html');
  expect(deste(['docs'])).toMatchObject(
    existsSync(page)
      ? { status: 0, stdout: `${page}\n` }
      : { status: 2, stderr: expect.stringContaining('npm run docs') },
  );
});

test("a translated page shows the same lines of a game's screen in its own language", () => {
  const page = (command: string, line: string) =>
    `<!-- input: 1 -->\n\n\`\`\`console screen\n$ deste pisti ${command}\n...\n ${line}\n...\n\`\`\`\n`;
  const english = page('--seed 10', 'The computer played 9♦');
  expect(withScreensIn(english, 'tr')).toBe(page('--seed 10 --lang tr', 'Bilgisayar 9♦ attı'));
  expect(() => withScreensIn(page('--seed 10', 'Never shown'), 'tr')).toThrow('Never shown');
});
