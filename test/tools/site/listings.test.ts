import { checkExercises, missingPractice } from '../../../tools/site/checkExercises';
import { checkListings } from '../../../tools/site/checkListings';
import { earlyConstructs, emptyPanes } from '../../../tools/site/checkReading';
import { typeScriptConstructs } from '../../../tools/site/constructs';
import { exercisesOf } from '../../../tools/site/exercises';
import { parsePage } from '../../../tools/site/pages';
import { Solutions } from '../../../tools/site/solutions';

const block = (info: string, code: string) => `\`\`\`${info}\n${code}\n\`\`\``;
const pageOf = (...parts: string[]) => parsePage('docs/a.md', parts.join('\n\n'));
const faultsIn = (...parts: string[]) =>
  [checkListings, checkExercises].flatMap((check) => check(pageOf(...parts))).join('\n');
const exercise = (start: string, answer: string, name = 'one') => [
  `{@exercise ${name}}`,
  'Make it 1.',
  block('ts start', `const n: number = ${start};`),
  block('ts checks', 'n; // → 1'),
  block('ts answer', `const n: number = ${answer};`),
];

describe('the listings of a page', () => {
  test('pass when all is well', () => {
    const page = pageOf(
      ...exercise('0', '1'),
      '<!-- given: declare const card: string; -->',
      block('ts sketch', 'rankOf(card);\nrankOf(7); // ✗ not a card'),
    );
    expect([...checkListings(page), ...checkExercises(page)]).toEqual([]);
    expect(exercisesOf(page)).toMatchObject([{ name: 'one', page: 'a.html', task: 'Make it 1.' }]);
  });

  test.each([
    [exercise('1', '1'), 'the start passes'],
    [exercise('0', '2'), 'in the answer: n gives 2, not 1'],
    [exercise('"0"', '1'), 'in the start: Line 1'],
    [exercise('0', '1').slice(0, -1), 'it needs a task'],
    [[...exercise('0', '1'), ...exercise('0', '1')], 'another exercise has this name'],
    [[block('ts predict p', '1 + 1; // → 2')], 'a fold must follow'],
    [[block('ts predict p', '1 + 1; // → 3')], 'gives 2, not 3'],
    [[block('ts run', 'const n = [1].pop();\nn < 1;')], "a.md:3: 'n' is possibly 'undefined'"],
    [[block('ts run', 'YER; // → 4')], 'gives 3, not 4'],
    [[block('ts sketch', 'rankOf("7S"); // ✗')], 'the compiler accepts it'],
    [[...exercise('0', '1'), block('ts wrong', 'const n = 2 - 1;')], 'wrong answer 1 passes'],
    [[...exercise('0', '1'), block('ts wrong', 'const n = ;')], 'wrong answer 1 must compile'],
    [[...exercise('0', '1'), 'Words.', '{@hint} Late.'], 'belongs to no exercise'],
    [[block('ts run', 'console.log(1);'), block('text dialogue', '2')], 'should print "2"'],
  ])('fail on %j', (parts, cause) => {
    expect(faultsIn(...parts)).toContain(cause);
  });
});

test('a program to put in order is read with its dialogue, wrong order and hints', () => {
  const [use, ask, greet] = [
    "import { question } from 'readline-sync';",
    "const name = question('Name? ');",
    "console.log('Hello,', name);",
  ];
  const parts = [
    '{@exercise greet order}',
    'Greet.',
    block('text dialogue', 'Who? [[Deniz]]\nHello, Deniz'),
    block('ts answer', [use, ask, greet].join('\n')),
    block('ts wrong', [use, greet, ask].join('\n')),
    '{@hint} Ask\nfirst.',
    '{@hint} Then print.',
    'The lesson goes on.',
  ];
  expect(faultsIn(...parts)).toBe('');
  expect(exercisesOf(pageOf(...parts))).toMatchObject([
    { kind: 'order', hints: ['Ask\nfirst.', 'Then print.'], lastLine: 25 },
  ]);
  const lesson = parsePage('docs/lessons/a.md', [...parts, ...exercise('0', '1')].join('\n\n'));
  expect(missingPractice(lesson)).toEqual([
    expect.stringContaining('needs 3 exercises, and this has 2'),
    expect.stringContaining('one: it needs a "wrong" block'),
  ]);
});

describe('a construct', () => {
  test.each([
    ['const f = (n) => n ?? 0;', 'const arrow-function ??'],
    ['private next(): void { this.all.pop(); }', 'class private function this .pop'],
    ['let seen: Record<string, number>;', 'let Record types'],
    ['Math.max(...all); // while', 'Math.max spread'],
    ["Number(question('?')); fs.existsSync(a);", 'Number question existsSync'],
    ['try { super(1); } finally {}', 'try finally super super-call'],
    ['for (k in o);', 'ForInStatement'],
  ])('is found in %s', (code, names) => {
    expect(typeScriptConstructs(code).sort()).toEqual(names.split(' ').sort());
  });

  test('may be used from the page that introduces it onwards, in a quote too', () => {
    const lesson = (name: string, names: string, body: string) =>
      parsePage(`docs/lessons/${name}.md`, `---\nintroduces:\n  [${names}]\n---\n${body}`);
    const uses = block('ts run', 'a ?? b;');
    const book = [
      lesson('index', '', '- [c](c.md)\n- [b](b.md)\n- [a](a.md)'),
      lesson('c', '', uses),
      lesson('b', "'??', const", uses),
      lesson('a', '', `${uses}\n{@quote src/kit/pisti.ts#YER}`),
    ];
    expect(book.flatMap((page) => earlyConstructs(page, book))).toEqual([
      expect.stringContaining('c.md:5: no page so far introduces "??"'),
      expect.stringContaining('a.md:8: no page so far introduces export in the book.'),
    ]);
  });

  test('must be introduced in each syllabus that has the page, too', () => {
    const weeks = (...names: string[]) =>
      `| Week |\n${names.map((name) => `| [${name}](../lessons/${name}.md) |\n`).join('')}`;
    const book = [
      parsePage('docs/lessons/index.md', '- [A](a.md)\n- [B](b.md)'),
      parsePage('docs/lessons/a.md', "---\nintroduces: ['??']\n---\n"),
      parsePage('docs/lessons/b.md', block('ts run', 'a ?? b;')),
      parsePage(
        'docs/manual/teachers.md',
        `\n## Long\n${weeks('a', 'b')}## Odd\n${weeks('b', 'a')}`,
      ),
    ];
    expect(earlyConstructs(book[2], book)).toEqual([expect.stringContaining('"??" in "Odd"')]);
  });

  test('a starter counts in the first lesson that sets it', () => {
    const book = [
      parsePage('docs/lessons/index.md', '- [A](a.md)\n- [B](b.md)'),
      parsePage('docs/lessons/a.md', '{@lab pisti-oop}'),
      parsePage('docs/lessons/b.md', '{@lab pisti-oop SiraylaElVer}'),
    ];
    expect(earlyConstructs(book[1], book)).toContainEqual(
      expect.stringMatching(/in the starter's src.oop.pisti.*introduces .*parameter-property/),
    );
    expect(earlyConstructs(book[2], book)).toEqual([]);
  });
});

test('code that a page copies from a file must still be in that file', () => {
  const copy = (code: string) =>
    checkListings(parsePage('src/kit/a.md', `\n${block('ts shown pisti.ts', code)}`));
  expect(copy('export const YER')).toEqual([]);
  expect(copy('export const MASA')).toEqual([expect.stringContaining('not in src/kit/pisti.ts')]);
});

test('a pane that the student edition would leave empty fails, unless it is for teachers', () => {
  const panes = '{@beside src/kit/cards.ts#rankOf src/oop/pisti/Pisti.ts#SiraylaElVer}';
  const hidden = Solutions.load();
  expect(emptyPanes(pageOf(panes), hidden)).toEqual([expect.stringContaining('SiraylaElVer')]);
  expect(emptyPanes(pageOf('<div class="teacher">', panes, '</div>'), hidden)).toEqual([]);
  expect(emptyPanes(pageOf(block('matlab', '')), hidden)).toHaveLength(1);
});
