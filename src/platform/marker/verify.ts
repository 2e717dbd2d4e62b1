/**
 * Whether an assignment gives right marks. Its own solution and starter are marked to find out.
 * @module
 */
import { isBuiltIn, type Assignment } from '../assignment/assignment';
import { briefFile, outdatedBriefs } from '../assignment/briefs';
import { cautionsOn } from '../assignment/cautions';
import { isScript } from '../assignment/imports';
import { leaksOf } from '../assignment/leaks';
import { planOf } from '../assignment/plan';
import { oneRow } from '../assignment/points';
import { originsOf } from '../assignment/published';
import { cutRegions, withoutMarkers } from '../assignment/regions';
import { InputError } from '../system/InputError';
import type { Language } from '../system/languages';
import { english } from '../system/say';
import type { Marker } from './core/Marker';
import { textsOf, type Marks } from './core/marks';

/** What was found. A score is `null` if there is no such code to mark. */
export interface Verification {
  /** With its tests counted. */
  readonly assignment: Assignment;
  readonly solutionScore: number | null;
  readonly starterScore: number | null;
  /** With any of these, the marks would be wrong. */
  readonly faults: readonly string[];
  /** With these the marks are right, but students may earn some too easily. */
  readonly warnings: readonly string[];
  /** What the teacher should know of the tests. None of it need be changed. */
  readonly cautions: readonly string[];
}

const notUsed = (language: Language): string =>
  `${briefFile(language)} was made from an older brief.md, so students get the English. Bring it up to date and delete its first line, or delete the file.`;

const BY_JEST_ALONE =
  "These tests use a part of jest or Node that Deste's quick runner lacks, so real jest alone marks them. That is slower, and the lab leaves this assignment out.";

const markerOf = (assignment: Assignment): Marker =>
  (require('./openMarker') as typeof import('./openMarker')).openMarker(assignment, true);

/** The assignment with its rubric, which for one that has none means counting its tests. */
export async function withTestsCounted(
  assignment: Assignment,
  marker?: Marker,
): Promise<Assignment> {
  if (assignment.rubric.length > 0) return assignment;
  const tests = await (marker ?? markerOf(assignment)).list();
  const hidden = tests.filter((test) => test.hidden).length;
  return { ...assignment, rubric: oneRow(tests.length - hidden, hidden) };
}

/**
 * The assignment, ready to mark a class by. Deste's own are verified by its tests.
 * @throws InputError if it would give wrong marks.
 */
export async function requireSound(assignment: Assignment): Promise<Assignment> {
  return (await soundOrOurs(assignment)).assignment;
}

/** The same, with all that the teacher should be told before marks go out. */
export async function soundOrOurs(
  given: Assignment,
): Promise<{ assignment: Assignment; warnings: readonly string[] }> {
  if (isBuiltIn(given)) return { assignment: given, warnings: [] };
  const { assignment, warnings, cautions } = sound(await verify(given, true));
  return { assignment, warnings: [...warnings, ...cautions] };
}

/** @throws InputError if the verification found a fault. */
function sound(found: Verification): Verification {
  if (found.faults.length === 0) return found;
  const list = found.faults.map((fault) => `\n  - ${fault}`).join('');
  throw new InputError(
    `The assignment in ${found.assignment.folder} would give wrong marks.${list}`,
  );
}

/**
 * Marks the solution and the starter, with our runner and with real jest.
 * @param isInHaste - Leaves real jest out if it could not change which runner marks the class.
 * @throws InputError if the tests cannot be used at all.
 */
export async function verify(given: Assignment, isInHaste = false): Promise<Verification> {
  const { readOutside } =
    require('./node/TrustedSandbox') as typeof import('./node/TrustedSandbox');
  const { markOwnCode } = require('./markOwnCode') as typeof import('./markOwnCode');
  const { installedPackages } =
    require('./installedPackages') as typeof import('./installedPackages');
  const { misfitsOfFaults } =
    require('./studentTests/verifyFaults') as typeof import('./studentTests/verifyFaults');
  const { marker, solution, starter } = await markOwnCode(given, isInHaste);
  const { plan, suite } = marker;
  const tests = await marker.list();
  const hasStarter = Object.keys(plan.starter).length > 0;
  const free = starter.tests.filter((test) => test.passed && test.maxScore > 0);
  // Behind a driver, and with `runProgram`, a test reaches the code without importing it.
  const blind = plan.testFiles.filter(
    (file) => !given.driver && !given.program && isScript(file.path) && !suite.isPlain(file),
  );
  const subject = hasStarter ? 'The starter' : 'A submission with no code';
  const earned = `${subject} earns ${starter.score} of ${starter.maxScore}, in ${namesOf(free)}.`;
  const isAllFree = starter.tests.every((test) => test.passed);

  const publicTests = tests
    // The name of a fault that students do not get would tell them what to test.
    .filter(
      ({ hidden, file }) =>
        !hidden && (given.supplyFaults || plan.faults.every(({ folder }) => folder !== file)),
    )
    .map(({ file, titles }) => ({ file, titles }));
  const counted = await withTestsCounted(plan.assignment, marker);
  return {
    assignment: {
      ...counted,
      publicTests,
      packages: installedPackages(plan),
      readOutside: Object.fromEntries(readOutside),
    },
    solutionScore: solution?.score ?? null,
    starterScore: starter.score,
    faults: [
      ...(await misfitsOfFaults(marker, solution)),
      ...(solution ? shortcomings(solution) : []),
      ...Object.entries(given.driver ? {} : plan.provided)
        .filter(
          ([file, text]) =>
            text.includes('#exercise') && cutRegions(file, text) !== withoutMarkers(file, text),
        )
        .map(
          ([file]) =>
            `${file} has an #exercise but is not in "files", so yours would be marked in place of the student's.`,
        ),
      ...blind.map(
        ({ path }) =>
          `${path} imports none of the student's files (${given.files.join(', ')}), so every student would get the same result from it.`,
      ),
      ...(isAllFree && blind.length === 0
        ? [`${earned} Either it holds the answer, or the tests do not use the student's code.`]
        : []),
    ],
    cautions: [
      ...cautionsOn(plan),
      ...(suite.needsRealJest && !given.realJest ? [BY_JEST_ALONE] : []),
    ],
    warnings: [
      ...leaksOf(given),
      ...outdatedBriefs(given).map(notUsed),
      ...(free.length > 0 && !isAllFree ? [earned] : []),
    ],
  };
}

/** What Deste's own public solution gets, and whether the assignment is a changed one of Deste's. */
export async function tryPublicSolution(
  assignment: Assignment,
): Promise<{ marks: Marks; isChanged: boolean } | undefined> {
  const [ours] = originsOf(assignment);
  if (!ours) return undefined;
  const marker = markerOf(assignment);
  const original = planOf(ours, true);
  const [before, after] = [original, marker.plan].map((plan) =>
    JSON.stringify([
      plan.assignment.settings,
      plan.solution,
      plan.testSources,
      plan.provided,
      plan.faults,
    ]),
  );
  return {
    marks: await marker.mark(original.solution ?? {}),
    isChanged: before !== after,
  };
}

function shortcomings(solution: Marks): string[] {
  const failed = solution.tests.filter((test) => !test.passed);
  // A fault that is missed has a sentence of its own.
  if (solution.deduction + solution.designDeduction === 0 && failed.every(({ isFault }) => isFault))
    return textsOf(solution.remarks, 'doubt').map(english);
  const failures = failed.map(({ row, name, failure }) => {
    const what = failure?.expected ? `expected ${english(failure.expected)}, but got ` : '';
    return `"${row}: ${name}" fails: ${what}${english(failure?.happened ?? '')}`;
  });
  const costly = [
    ...solution.syntaxErrors,
    ...(solution.deduction > 0 ? solution.typeErrors : []),
    ...solution.designFindings.filter(({ cost }) => cost > 0),
  ].map(({ file, line, message }) => `${file}:${line}: ${english(message)}`);
  const reasons = [...costly, ...failures].slice(0, 3).map((reason) => `\n    ${reason}`);
  return [`The solution gets ${solution.score} of ${solution.maxScore}.${reasons.join('')}`];
}

function namesOf(tests: Marks['tests']): string {
  const names = tests.slice(0, 3).map(({ name }) => `"${name}"`);
  return names.join(', ') + (tests.length > 3 ? ` and ${tests.length - 3} more` : '');
}
