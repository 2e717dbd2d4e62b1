import { loadAssignment } from '../../../src/platform/assignment/assignment';
import { starterSources } from '../../../src/platform/assignment/project';
import { codeToRead, commentsOfFile } from '../../../src/platform/assignment/translatedCode';
import { wantedBy } from '../../../src/platform/marker/find/folder';
import { withTranslations } from '../../../src/platform/system/passages';

const AWKWARD = `Şöyle: 'и "так" */ // % { \`x`;

test.each(['kosynka', 'pisti-matlab', 'board-matrix'])(
  'whatever its comments say, the starter of %s is untouched and keeps its lines',
  (name) => {
    const assignment = loadAssignment(name);
    const wanted = wantedBy(assignment);
    const changed = Object.entries(codeToRead(assignment)).filter(([path, code]) => {
      const translated = withTranslations(code, commentsOfFile(path, code), () => AWKWARD);
      expect(translated.split('\n')).toHaveLength(code.split('\n').length);
      expect(wanted.isSame(translated, code)).toBe(true);
      return translated !== code;
    });
    expect(changed.map(([path]) => path)).toEqual(
      expect.arrayContaining(Object.keys(starterSources(assignment))),
    );
  },
);

test('a student reads the public tests too, and no hidden one', () => {
  const paths = Object.keys(codeToRead(loadAssignment('chess')));
  expect(paths).toContain('test/shared/chess/board.test.ts');
  expect(paths.filter((path) => path.includes('/hidden/'))).toEqual([]);
});
