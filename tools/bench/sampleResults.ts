/** Results that no marker gave, for trying the class report at any size. */
import type { ResultsHeading, Result } from '../../dist/platform/classroom/run/results';

const TESTS = 100;
const MANUAL = [
  { row: 'Names', manualPoints: 10, guide: 'A condition or a helper reads like the rule.' },
  { row: 'Repetition', manualPoints: 10, guide: 'Each rule is written once.' },
];

/** The heading of a run with 100 points for tests and two manual rows. */
export function sampleHeading(): ResultsHeading {
  return {
    ...{ version: 1, assignment: 'sample', title: 'Sample assignment', maxScore: TESTS + 20 },
    ...{ layout: 'moodle', passedOver: [], gradebook: null, manualRows: MANUAL },
    ...{
      latePenalty: 0,
      grace: 0,
      decisions: [],
      notInInput: [],
      confinement: 'bubblewrap',
      warnings: [],
      similar: [],
    },
    ...{ language: 'en', aboveMaximum: false, remarks: [] },
  };
}

/** The result of the student at `index`, who waits for manual marks. A fault is in `file`. */
export function sampleResult(index: number, file: string): Result {
  const failures = Math.floor(((index * 37) % 90) ** 2 / 100);
  const tests = Array.from({ length: TESTS }, (_, i) => {
    const passed = (i * 7 + (index % 9)) % TESTS >= failures;
    const failure = passed ? undefined : { call: `rule(${i})`, expected: '10', happened: '12' };
    const about = { row: `Part ${1 + (i % 5)}`, name: `rule ${i} holds`, hidden: i % 3 === 0 };
    return { ...about, passed, score: Number(passed), maxScore: 1, failure };
  });
  const rows = tests.slice(0, 5).map(({ row }) => {
    return { row, score: tests.filter((t) => t.row === row && t.passed).length, maxScore: 20 };
  });
  const review = index % 20 === 7 ? ['A file was handed in twice.'] : [];
  return {
    ...{ id: String(1001 + index), name: `Sample ${index + 1}`, page: `feedback/${index}.html` },
    ...{ status: 'awaiting-marks', score: null, autoScore: TESTS - failures, rows, tests },
    ...{ reason: 'Not marked yet: Names, Repetition.', notes: [], doubts: [], files: {} },
    ...{ late: index % 11 === 5, lateMinutes: index % 11 === 5 ? index * 7 : 0 },
    ...{ lateDays: 0, latePenalty: 0, partner: null, decisions: [], language: 'en' },
    ...{ deduction: 0, designDeduction: 0, syntaxErrors: [], typeErrors: [], designFindings: [] },
    ...{ review, remarks: review.map((text) => ({ kind: 'attention', text })), obstacle: null },
    suspects: failures > 0 ? [{ file, line: 40, name: 'sample' }] : [],
    manualRows: MANUAL.map(({ row, manualPoints }) => ({
      row,
      score: null,
      maxScore: manualPoints,
    })),
  };
}
