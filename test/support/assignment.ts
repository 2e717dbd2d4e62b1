import { posix } from 'node:path';
import type { Assignment } from '../../src/platform/assignment/assignment';
import { sandboxes } from '../../src/platform/marker/node/platform';
import { openMarker } from '../../src/platform/marker/openMarker';
import type { Marks, Sources } from '../../src/platform/marker/core/marks';
import { solutionSources } from '../../src/platform/assignment/project';
import { worded } from './words';

/** Our solution, or another work, with one piece of text replaced. */
export function edited(
  assignment: Assignment,
  file: string,
  from: string,
  to: string,
  work = solutionSources(assignment),
): Sources {
  const path = assignment.files.find((known) => posix.basename(known) === file);
  if (!path || !work[path].includes(from)) throw new Error(`${file} does not hold: ${from}`);
  return { ...work, [path]: work[path].replace(from, () => to) };
}

/** Marks several works in turn with one marker, hidden tests included. */
export async function markEach(
  assignment: Assignment,
  works: Record<string, Sources>,
  places = sandboxes,
) {
  const marker = openMarker(assignment, true, places);
  const marks: Record<string, Marks> = {};
  for (const [id, work] of Object.entries(works)) marks[id] = worded(await marker.mark(work));
  return marks;
}

/** The same as the lab does it, where there is no real jest. */
export const markWithoutJest = (assignment: Assignment, works: Record<string, Sources>) =>
  markEach(assignment, works, { ...sandboxes, realJest: undefined });

export const failures = (marks: Marks) => marks.tests.filter((test) => !test.passed);
