import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findFirefox } from '../../../../tools/site/browser';
import { tempFolder } from '../../../support/deste';
import { useStudentSite } from '../studentSite';
import { PISTI, solutionOf, zipOf } from './support';

const at = useStudentSite();

test('Firefox marks work, finds the line of a crash and of a loop, says where work is kept, and remembers the language', async () => {
  const solution = solutionOf('pisti-oop');
  const line = solution[PISTI].split('.splice(0, HAND_SIZE);')[0].split('\n').length;
  const zips: string[] = [];
  for (const code of ['this.table[99].length;', 'while (code === YER) {}', '']) {
    zips.push(join(tempFolder(), `work-${zips.length}.zip`));
    const text = solution[PISTI].replace('.splice(0, HAND_SIZE);', `$& ${code}`);
    writeFileSync(zips.at(-1)!, await zipOf({ ...solution, [PISTI]: text }));
  }
  const args = [
    join(__dirname, 'inFirefox.mjs'),
    findFirefox(),
    at('lab.html'),
    at('lessons/first-5-functions.html'),
    ...zips,
  ];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual([
    expect.stringMatching(new RegExp(`is undefined.*Pisti.ts:${line}`)),
    expect.stringMatching(new RegExp(`loop did not end.*Pisti.ts:${line}`)),
    expect.stringContaining('Score: 70 of 70.'),
    expect.stringContaining('Score: 70 of 70.'),
    expect.stringMatching(/mine.*Firefox saves each page separately/),
    expect.stringMatching(/^(?!.*mine).*Firefox saves each page separately/),
    at('ru/index.html'),
  ]);
});
