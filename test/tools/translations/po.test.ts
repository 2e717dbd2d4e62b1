import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, tempFolder } from '../../support/deste';

// The PO library is an ES module, which jest cannot load.
const REWRITE = `
  require('./build/site/repo').ROOT = process.argv[1];
  const { writeDomain, isModelTranslated } = require('./build/translations/po');
  writeDomain('tr', 'games', [{ id: 'Deck', translations: ['Deste'] }])
    .then(() => process.stdout.write(String(isModelTranslated('tr', 'games'))));`;

test.each([
  ['Model-translated.', 'true'],
  ['Translated by a sample teacher.', 'false'],
])('a file that says "%s" keeps its header when it is written again', (comment, isModel) => {
  const root = tempFolder();
  const file = join(root, 'locales', 'tr', 'games.po');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `# ${comment}\r\nmsgid ""\r\nmsgstr "Last-Translator: Sample\\n"\r\n`);
  const said = execFileSync(process.execPath, ['-e', REWRITE, root], { cwd: ROOT });
  const text = readFileSync(file, 'utf8');
  expect(text.match(/^#.*/gm)).toEqual([`# ${comment}`]);
  expect(text).toContain('Last-Translator: Sample');
  expect(String(said)).toBe(isModel);
});
