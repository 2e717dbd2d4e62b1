import { useBrowser } from '../launch';
import { useLab } from './support';

const { open } = useBrowser();
const at = useLab(() => []);

test('.m code is checked with no Octave, its errors are explained, and an endless loop is stopped', async () => {
  const tab = await open(at('exercise/matlab-from-zero'));
  const check = async (body?: string) => {
    if (body) await tab.fill('.cm-content', `function total = totalOf(points)\n${body}\nend`);
    await tab.getByRole('button', { name: 'Check', exact: true }).click();
    await tab.waitForSelector('.exercise-editor:not(:has([aria-busy])) .outcome:not(:empty)');
    return tab.innerText('.outcome');
  };
  expect(await check()).toMatch(/the first position is 1[^]*\(totalOf\.m:4\)/);
  expect(await check('total = sum(points;')).toContain('Line 2: A closing ) is missing.');
  expect(await check('total = 0;\ntotal += 1;')).toContain('Line 3: Only Octave has +=');
  expect(await check("disp('begun');\nwhile true\nend")).toMatch(/line 3 does not end[^]*begun/);
  expect(await check('total = sum(points);')).toContain('Well done');
});
