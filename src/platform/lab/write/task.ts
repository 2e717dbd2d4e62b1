import { hiddenPointsOf, type Assignment } from '../../assignment/assignment';
import { htmlOf } from '../../assignment/briefHtml';
import { briefsOf } from '../../assignment/briefTexts';
import { planOf } from '../../assignment/plan';
import { withFaultsHandedOut } from '../../assignment/supplyFaults';
import { codeToRead, translatedSources } from '../../assignment/translatedCode';
import { Suite } from '../../marker/core/Suite';
import { wantedBy } from '../../marker/find/folder';
import { TYPESCRIPT } from '../../marker/typescript/helpers';
import { compileReachable, packagesOf } from '../../marker/typescript/link';
import { LANGUAGES } from '../../system/languages';
import type { Task } from '../data';

/** Node's modules for which a sandbox has stand-ins of its own. */
const STOOD_IN =
  /^(@jest\/globals|(fs|timers)(\/promises)?|process|console|perf_hooks|.*(readline|prompt).*)$/;

/** What the page needs of an assignment. A teacher's must have been verified. */
export function taskOf(given: Assignment): Task {
  const assignment = withFaultsHandedOut(given);
  // The marking guide is for staff.
  const manualRows = assignment.manualRows.map((row) => ({ ...row, guide: undefined }));
  // The title is at the top of the page already.
  const briefs = Object.entries(briefsOf(assignment)).map(([language, text = '']) => [
    language,
    htmlOf(text.replace(/^\s*# .*/, ''), assignment),
  ]);
  const code = codeToRead(assignment);
  return {
    plan: {
      ...planOf(assignment, false),
      // The inventory holds the solution and the hidden tests.
      assignment: {
        ...assignment,
        inventory: [],
        folder: '/project',
        readOutside: undefined,
        manualRows,
      },
      solution: undefined,
    },
    wants: wantedBy(assignment).wants,
    toRead: Object.keys(code),
    hiddenPoints: hiddenPointsOf(assignment),
    briefs: Object.fromEntries(briefs) as Task['briefs'],
    translations: Object.fromEntries(LANGUAGES.map((one) => [one, translatedSources(code, one)])),
  };
}

/** What the public tests or the solution use, and a page does not have. */
export function lackedBy(assignment: Assignment): string[] {
  const plan = planOf(assignment, false);
  const code = { ...plan.provided, ...plan.tested, ...plan.solution };
  const compiled = [...compileReachable(Object.keys(code), code).values()];
  const packages = new Set([...new Suite(plan).packages, ...compiled.flatMap(packagesOf)]);
  const texts = Object.values({ ...code, ...plan.testSources }).map(TYPESCRIPT.code);
  // Without an encoding, a file is read as a Buffer. So is one that is not text.
  const hasBytes = Object.values(plan.data).some((content) => typeof content !== 'string');
  const usesBuffer =
    (hasBytes && packages.has('fs')) ||
    texts.some((text) => /\bBuffer\s*[.(]|\breadFile(Sync)?\([^,\n]*\)[.;)]/.test(text));
  const programNeedsFiles =
    assignment.program !== undefined &&
    packages.has('fs') &&
    Object.keys(plan.suppliedData).length > 0;
  return [
    ...(assignment.realJest ? ['real jest'] : []),
    ...[...packages].filter((name) => !STOOD_IN.test(name)).map((name) => `"${name}"`),
    ...(programNeedsFiles ? ['files for its program'] : []),
    ...(usesBuffer ? ['Buffer'] : []),
    ...(Object.keys(assignment.readOutside ?? {}).length > 0 ? ['files outside its folder'] : []),
  ];
}
