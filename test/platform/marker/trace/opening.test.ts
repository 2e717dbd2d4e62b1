import { openMarker } from '../../../../dist/platform/marker/openMarker';
import { testTracer } from '../../../../dist/platform/marker/trace/traceTest';
import { loadAssignment } from '../../../../src/platform/assignment/assignment';
import { Replay } from '../../../../src/platform/marker/trace/Replay';
import { english } from '../../../../src/platform/system/say';
import { edited } from '../../../support/assignment';

const assignment = loadAssignment('chess');
const marker = openMarker(assignment, false);

/** The call in which the steps of a test open, with what it was given, and why. */
async function opened(name: RegExp, file: string, from: string, to: string) {
  const test = (await marker.list()).find((one) => name.test(one.name))!;
  const trace = await testTracer(marker, edited(assignment, file, from, to))(test);
  const { routine, variables } = new Replay(trace).frame(trace.opening.at);
  const own = variables.filter(({ from }) => from === 'own').map(({ value }) => value);
  return `${routine.name}(${own.join(', ')}): ${english(trace.opening.reason!)}`;
}

test('of the calls behind a wrong list, it opens in one for an element that is missing', async () => {
  expect(
    await opened(/bishop/i, 'Bishop.ts', 'Math.abs(files) === Math.abs(ranks)', 'files === ranks'),
  ).toMatch(/^Bishop.allows\((-(\d), \2|(\d), -\3)\): The result was decided here/);
});

test('a change that was never made opens where the method ends', async () => {
  expect(await opened(/^move takes a piece/, 'Board.ts', 'piece.moveTo(to);', '')).toMatch(
    /^Board.move.*The call ends here/,
  );
});
