import { COMMANDS } from '../../../src/platform/cli/main';
import { deadLinks, leaks, machinePaths } from '../../../tools/site/audit';
import { classDiagrams } from '../../../tools/site/classDiagram';
import { expand } from '../../../tools/site/expand';
import { layout } from '../../../tools/site/layout';
import { objectDiagram } from '../../../tools/site/objectDiagram';
import { loadPages, parsePage, partsOf, strayPages } from '../../../tools/site/pages';
import { codeOf } from '../../../tools/site/quote';
import { SEARCH_FILE, sectionsOf, writeSearchIndex } from '../../../tools/site/search';
import { Solutions } from '../../../tools/site/solutions';
import { tidy, withAnchorsOf } from '../../../tools/site/tidy';

const DEAL = 'src/oop/pisti/Pisti.ts#SiraylaElVer';
const hidden = Solutions.load();
const secret = parsePage('docs/manual/secret.md', '---\ntitle: Secret\nteacher: true\n---\n');

function expanded(markdown: string, edition: { hidden?: Solutions } = {}) {
  const warnings: string[] = [];
  const page = parsePage('docs/lessons/01-a.md', `---\ntitle: A\n---\n${markdown}`);
  const text = expand(page, {
    ...edition,
    pages: [page, secret],
    language: 'en',
    draw: () => '<svg></svg>',
    locate: (name) => `~/api#${name}`,
    warn: (message) => warnings.push(message),
  });
  return { text, warnings };
}

describe('a quote', () => {
  test('is the signature and the body, without the comment, the markers or the indentation', () => {
    expect(codeOf(DEAL)).toMatch(/^SiraylaElVer\(code: Code\): void \{\n {2}const [^#]*\n\}$/);
  });

  test.each([
    ['src/kit/pisti.ts#YER', /^export const YER = 3;$/],
    ['src/oop/pisti/Seat.ts#hand,score', /^private hand.*\nprivate score.*$/],
    ['test/shared/pisti/deal.test.ts#dealt cards leave the deck', /^test\('dealt[^]*\n\}\);$/],
    ['src/matlab/pisti/SiraylaElVer.m#SiraylaElVer', /^function game.*\n {4}cards = [^#]*end$/],
  ])('finds %s', (reference, code) => expect(codeOf(reference)).toMatch(code));
});

describe('the build warns of', () => {
  test.each([
    ['{@quote src/oop/pisti/Pisti.ts#renamed}', 'has no "renamed"'],
    ['{@quote src/oop/Gone.ts}', 'there is no file'],
    [`{@beside ${DEAL} src/matlab/pisti/SiraylaElVer.m#gone}`, 'has no "gone"'],
    ['{@qoute x}', 'there is no directive'],
    ['{@cards 7H 11S}', '11S is not a card'],
    ['{@diagram go}', 'has no class'],
    ['{@help poker}', 'there is no command'],
    ['[a page](missing.md)', 'dead link: missing.md'],
    ['```ts\nlet copied = 1;\n```', 'quote real code'],
  ])('%j, with its line', (markdown, cause) => {
    expect(expanded(`\n${markdown}\n`).warnings).toEqual([
      expect.stringMatching(new RegExp(`^docs/lessons/01-a.md:5: .*${cause}`)),
    ]);
  });

  test('nothing that stands in a code span or a block', () => {
    const markdown = '`{@quote a}` `[b](c.md)`\n\n````text\n```ts\n{@quote d}\n```\n````\n';
    expect(expanded(markdown).warnings).toEqual([]);
  });

  test('a page with no title, or with no place in the navigation', () => {
    const pages = [parsePage('docs/a.md', 'Text'), parsePage('docs/b.md', '# B')];
    expect(strayPages(pages)).toEqual([
      'docs/a.md: it has no title',
      expect.stringContaining('docs/b.md: no opening page lists it'),
    ]);
  });

  test('a link to a missing file or anchor', () => {
    const links = ['b.html#here', 'b.html#gone', 'c.html', '../index.html', 'https://example.org'];
    const site = new Map([
      ['x/a.html', links.map((href) => `<a href="${href}">`).join('')],
      ['x/b.html', '<h2 id="here">'],
      ['index.html', ''],
    ]);
    expect(deadLinks(site)).toEqual([
      'x/a.html: dead link: b.html#gone',
      'x/a.html: dead link: c.html',
    ]);
  });

  test("the building machine's path", () => {
    const site = new Map([
      ['a.html', 'in /src/kit'],
      ['b.html', 'in ../src/kit and my/src/kit'],
    ]);
    expect(machinePaths(site, '/src')).toEqual(['a.html: it holds a path of this machine']);
  });
});

describe('the student edition', () => {
  test('keeps the signature of a body that a starter cuts, and the whole of one that it gives', () => {
    expect(codeOf(DEAL, hidden)).toBe('SiraylaElVer(code: Code): void {\n  // Yours to write.\n}');
    expect(codeOf('src/matlab/pisti/SiraylaElVer.m', hidden)).not.toContain('switch');
    expect(codeOf('src/oop/pisti/Seat.ts', hidden)).toBe(codeOf('src/oop/pisti/Seat.ts'));
  });

  test('shows no hidden test, nor other code that repeats a body', () => {
    expect(codeOf('test/shared/pisti/hidden/methods.test.ts', hidden)).toBeUndefined();
    const body = `// #region rank\n${codeOf('src/kit/cards.ts#rankOf')}\n// #endregion rank\n`;
    const elsewhere = new Solutions(new Map([['other.ts', body]]));
    expect(codeOf('src/kit/cards.ts#rankOf', elsewhere)).toBeUndefined();
  });

  test("drops teachers' answers, and turns links to their pages into text", () => {
    const markdown = 'See [this](../manual/secret.md).\n<details class="teacher">42</details>';
    expect(expanded(markdown).text).toMatch(/\[this\]\(~\/manual\/secret.html\)[^]*42/);
    expect(expanded(markdown, { hidden }).text.trim()).toMatch(/\nSee this\.$/);
  });

  test.each([
    '1. <details class="teacher">42</details>',
    '<details open class="teacher">42</details>',
    '<details class="teacher"><details>Hint</details>42</details>',
  ])('fails on an answer that it could not drop: %s', (markdown) => {
    const site = new Map([['a.html', expanded(markdown, { hidden }).text]]);
    expect(leaks(site, hidden)).toEqual([expect.stringContaining('a part for teachers')]);
  });

  test('keeps no comment of the author', () => {
    expect(tidy('<p>A</p><!-- edit: Pisti.ts "throw" "the answer" -->')).toBe('<p>A</p>');
  });

  test("takes the pages that a teacher's opening page lists for teacher's pages", () => {
    const forTeachers = loadPages().filter((page) => page.teacher);
    expect(forTeachers.map(({ url }) => url)).toContain('manual/writing-lessons.html');
    expect(forTeachers.filter(({ url }) => !url.startsWith('manual/'))).toEqual([]);
  });

  test('fails on a body in a page or in the search index, however it is laid out', () => {
    const coloured = codeOf(DEAL)!.replace(/\w+/g, '<span>$&</span> ').replaceAll('\n', '<br/>');
    const index = writeSearchIndex(sectionsOf('a.html', 'A', coloured));
    const site = new Map([
      ['a.html', coloured],
      [SEARCH_FILE, index],
      ['b.html', codeOf(DEAL, hidden)!],
    ]);
    expect(leaks(site, hidden)).toEqual(
      ['a.html', SEARCH_FILE].map(
        (url) => `${url}: it gives away SiraylaElVer in src/oop/pisti/Pisti.ts`,
      ),
    );
  });
});

describe('a page', () => {
  test('links to the lessons before and after it, in the order of the opening page', () => {
    const list = '# Course\n## Unit\n1. [b](01-b.md)\n2. [a](02-a.md)\n3. [c](03-c.md)';
    const lessons = ['02-a', '01-b', '03-c'].map((name) =>
      parsePage(`docs/lessons/${name}.md`, '# <T>'),
    );
    const parts = partsOf([parsePage('docs/lessons/index.md', list), ...lessons]);
    const html = layout(lessons[0], '', { language: 'en', parts, isForStudents: false });
    expect(html).toContain('Lesson 2 · Unit</p>\n<h1>&lt;T&gt;</h1>');
    expect(html).toMatch(
      /rel="prev" href="..\/lessons\/01-b.html".*rel="next" href="..\/lessons\/03-c/,
    );
  });

  test('links within its language, but to the shared assets and lab', () => {
    const urls = ['games/chess.html#moves', 'lab.html#chess', 'assets/lab.png'];
    const body = urls.map((url) => `<a href="~/${url}">`).join('');
    const page = { url: 'index.html', title: 'Deste', domain: 'pages/index' };
    const html = layout(page, body, { language: 'tr', parts: [], isForStudents: true });
    expect(html).toContain(
      '<a href="../tr/games/chess.html#moves"><a href="../lab.html?lang=tr#chess"><a href="../assets/lab.png">',
    );
    expect(html).toContain('href="../index.html?lang=en" lang="en"');
    expect(html).toContain('locales/tr/pages/index.po');
  });

  test('keeps its English anchors in a translation', () => {
    expect(withAnchorsOf('<h2 id="a">A</h2><h3 id="b">', '<h2 id="я">Я</h2><h3 id="ü">')).toBe(
      '<h2 id="a">Я</h2><h3 id="b">',
    );
  });

  test('has the anchors that GitHub gives its headings', () => {
    const heading = '<h2 id="x" class="tsd-anchor-link">Pişti, and <code>--rules</code></h2>';
    expect(tidy(heading + heading).match(/id=".*?"/g)).toEqual([
      'id="pişti-and---rules"',
      'id="pişti-and---rules-1"',
    ]);
  });
});

test('the manual shows the help of every command', () => {
  const { markdown } = loadPages().find(({ url }) => url === 'manual/commands.html')!;
  expect(markdown.match(/(?<=\{@help ).*(?=\})/g)).toEqual(COMMANDS.map(([words]) => words));
});

describe('the diagrams', () => {
  test('tell a part that is made from one that is given, and both from a subclass', () => {
    const [pisti] = classDiagrams('oop/pisti', String);
    expect(pisti).toMatch(/Pisti -> Seat \[dir=back arrowtail=diamond .*headlabel="2"/);
    expect(pisti).toContain('Pisti -> Opponent [arrowhead=vee');
    const [chess] = classDiagrams('oop/chess', String);
    expect(chess).toContain('Piece -> Knight [dir=back arrowtail=empty');
    expect(chess.match(/Board -> \w+/g)).toEqual(['Board -> Piece']);
  });

  test('show a dealt table as thirteen piles and 52 cards, seven of them face up', () => {
    const count = (pattern: RegExp) => objectDiagram(String).match(pattern)?.length;
    expect([/<b>Stopka</g, /card small/g, /card small(?! down)/g].map(count)).toEqual([13, 52, 7]);
  });
});
