import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as iconv from 'iconv-lite';
import { LIMITS } from '../../../../src/platform/marker/find/limits';
import { readWork, type Accepted } from '../../../../src/platform/marker/find/readWork';
import { onDisk } from '../../../../src/platform/marker/find/onDisk';
import { wantedBy } from '../../../../src/platform/marker/find/folder';
import { ROOT } from '../../../support/deste';
import { worded } from '../../../support/words';
import { under, written, zipOf, type Files } from '../../classroom/support/files';
import { HOME, assignment, flat, solution, starter } from '../../classroom/support/work';

const wanted = wantedBy(assignment);
const readFolder = (folder: string, encoding?: string) =>
  readWork([{ ...onDisk(folder), name: '' }], wanted, encoding).then(worded);
const read = (files: Files) => readFolder(written(files));
const accepted = (files: Files) => read(files) as Promise<Accepted>;

const loose = flat(solution);
const { 'Pisti.ts': pisti, ...others } = loose;
const ours = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const nested = (depth: number): Files => (depth ? { 'z.zip': zipOf(nested(depth - 1)) } : loose);

describe("finds the student's files", () => {
  const decoy = { 'Pisti.ts': 'export class Pisti {}' };
  test.each<[string, Files]>([
    ['in their places', solution],
    ['loose', loose],
    ['in wrapper folders', under('Ödev 1/son hali/', solution)],
    ['in a zip', { 'work.ZIP': zipOf(solution) }],
    ['in zips nested to the limit', nested(LIMITS.zips)],
    ['partly in a zip', { 'Pisti.ts': pisti, 'rest.zip': zipOf(others) }],
    ['in a zip with backslashes', { 'w.zip': zipOf(under('a\\b\\', loose)) }],
    ['in a zip whose paths climb out', { 'w.zip': zipOf(under('../../', loose)) }],
    ['with CRLF', { ...others, 'Pisti.ts': pisti.replaceAll('\n', '\r\n') }],
    ['in another letter case', { ...others, 'PISTI.TS': pisti }],
    ["under the name of the kit's file", { ...others, 'pisti.ts': pisti }],
    ['as a second copy', { ...others, 'Pisti (1).ts': pisti }],
    ['saved as text', { ...others, 'Pisti.ts.txt': pisti }],
    ['beside an identical copy', { ...solution, 'z/Pisti.ts': `${pisti}  \n` }],
    ['beside the untouched starter', { ...under('a/', starter), ...under('b/', solution) }],
    [
      "beside another assignment's file of the same name",
      { ...loose, 'src/procedural/pisti/MainPisti.ts': 'export function MainPisti() {}' },
    ],
    [
      'among junk',
      {
        ...solution,
        ...under('node_modules/x/', decoy),
        ...under('.git/', decoy),
        ...under('dist/', decoy),
        ...under('__MACOSX/', decoy),
        '._Pisti.ts': '\0\x05',
        '.DS_Store': '\0',
        'Pisti.test.ts': 'test()',
        'Pisti.d.ts': 'declare class Pisti {}',
        'jest.config.js': 'process.exit(0)',
      },
    ],
  ])('%s', async (_, files) => {
    expect(await read(files)).toEqual(
      expect.objectContaining({ sources: solution, review: [], doubts: [] }),
    );
  });

  test("a loose copy of the kit's pisti.ts is not taken for Pisti.ts", async () => {
    const { sources, review } = await accepted({ ...others, 'pisti.ts': ours('src/kit/pisti.ts') });
    expect(sources[`${HOME}Pisti.ts`]).toBeUndefined();
    expect(review).toEqual([expect.stringContaining('Pisti.ts')]);
  });

  test.each(['utf-16le', 'windows-1254'])('reads %s, and says so', async (encoding) => {
    const text = '// Kağıtları dağıt\nexport class Pisti {}\n';
    const bytes = iconv.encode(text, encoding, { addBOM: true });
    const { sources, notes, review } = await accepted({ ...others, 'Pisti.ts': bytes });
    expect(sources[`${HOME}Pisti.ts`]).toBe(text);
    expect(notes).toEqual([`Pisti.ts is not in UTF-8, and was read as ${encoding}.`]);
    expect(review).toEqual([]);
  });

  test('staff are told if a string depends on a guessed code page, until they name it', async () => {
    const text = "export class Pisti { rank = 'üç'; }\n";
    const folder = written({ ...others, 'Pisti.ts': iconv.encode(text, 'windows-1254') });
    expect(await readFolder(folder)).toMatchObject({
      review: [expect.stringContaining('--encoding')],
    });
    expect(await readFolder(folder, 'windows-1254')).toMatchObject({
      sources: { [`${HOME}Pisti.ts`]: text },
      review: [],
    });
  });

  test('the starter alone is marked, but doubted', async () => {
    expect(await read(starter)).toMatchObject({
      sources: starter,
      review: [expect.stringContaining('unchanged')],
    });
  });
});

describe("places a student's own files where they are imported from", () => {
  const user = `import { a } from './util/first';\n${pisti}`;
  const first = "export { a } from '../second.js';";
  const second = 'export const a = 1;';
  const expected = {
    ...solution,
    [`${HOME}Pisti.ts`]: user,
    [`${HOME}util/first.ts`]: first,
    [`${HOME}second.ts`]: second,
  };
  const base = { ...others, 'Pisti.ts': user, 'unused.ts': 'not code' };

  test.each<[string, Files]>([
    ['in place', { ...base, 'util/first.ts': first, 'second.ts': second, 'old/second.ts': '' }],
    ['loose and renamed', { ...base, 'First.ts': first, 'second-1.ts': second }],
  ])('%s', async (_, files) => {
    expect((await accepted(files)).sources).toEqual(expected);
  });

  test('two that could be meant are ambiguous', async () => {
    const files = { ...base, 'a/first.ts': first, 'b/first.ts': second };
    expect(await read(files)).toMatchObject({ status: 'ambiguous' });
  });
});

describe('refuses, and names the cause', () => {
  const RAR = Buffer.from('Rar!\x1a\x07\x00', 'latin1');
  const large = `${pisti}//${'x'.repeat(LIMITS.file)}`;
  const copies = Array.from({ length: 9 }, (_, i) => [`${i}/Pisti.ts`, 'x'.repeat(LIMITS.file)]);
  test.each<[string, RegExp, Files]>([
    ['missing', /It is empty/, {}],
    ['missing', /It holds Pisti.java, report.pdf/, { 'report.pdf': '', 'Pisti.java': '' }],
    ['ambiguous', /Pisti.ts: old\/Pisti.ts, src\//, { ...solution, 'old/Pisti.ts': 'old' }],
    ['ambiguous', /Pisti \(1\).ts, Pisti.ts/, { ...loose, 'Pisti (1).ts': 'newer' }],
    ['unreadable', /work.rar is a RAR archive/, { 'work.rar': RAR }],
    ['unreadable', /work.zip is a RAR archive/, { 'work.zip': RAR }],
    ['unreadable', /work.7z is a 7z archive/, { 'work.7z': '7z', 'Pisti.ts': pisti }],
    ['unreadable', /work.zip is encrypted/, { 'work.zip': zipOf(loose, { encrypted: true }) }],
    ['unreadable', /damaged or cut short/, { 'work.zip': zipOf(loose).subarray(0, 900) }],
    ['unreadable', /damaged or cut short/, { 'work.zip': '' }],
    ['unreadable', /is damaged: Pisti.ts/, { 'work.zip': zipOf(loose, { claims: 10 }) }],
    ['unreadable', /is damaged: Pisti.ts/, { 'work.zip': zipOf(loose, { wrongCheck: true }) }],
    ['unreadable', /not a text file/, { ...others, 'Pisti.ts': zipOf(loose) }],
    ['unreadable', /limit of 256 KB/, { ...others, 'Pisti.ts': large }],
    ['unreadable', /limit of 2 MB/, Object.fromEntries(copies)],
    ['unreadable', /limit of 100 MB/, { 'a.zip': zipOf(nested(1), { claims: 2 ** 31 }) }],
    ['unreadable', /zips are nested past the limit of 3/, nested(LIMITS.zips + 1)],
    ['unreadable', /folders are nested past/, { 'a.zip': zipOf(under('a/'.repeat(21), loose)) }],
  ])('%s: %s', async (status, reason, files) => {
    expect(await read(files)).toEqual({ status, reason: expect.stringMatching(reason) });
  });

  test('an archive beside complete work is only a doubt', async () => {
    const { sources, review } = await accepted({ ...solution, 'old.rar': RAR });
    expect([sources, review]).toEqual([solution, [expect.stringContaining('old.rar')]]);
  });

  test("a link to another's work is not followed", async () => {
    const folder = written({ 'student/': '' });
    symlinkSync(join(ROOT, 'src', 'oop'), join(folder, 'student', 'oop'), 'junction');
    const reason = 'student/oop is a link, and was not followed.';
    expect(await readFolder(folder)).toEqual({ status: 'unreadable', reason });
  });
});
