import { join } from 'node:path';
import { textsOf, type Sources } from '../../../marker/core/marks';
import { CONFINEMENT_NOTES } from '../../../marker/confinement';
import { writeAtomically } from '../../../system/files';
import { english } from '../../../system/say';
import { counted } from '../../../system/text';
import type { Person } from '../../people';
import type { ResultsHeading, Result } from '../../run/results';
import type { Similarity } from '../../similarity/pairs';
import { absentLabel, identicalLabel } from '../labels';
import { causesOf } from './causes';
import { PARTS, type Detail, type PairLine, type ReportData, type Student } from './data';
import { Parts, hashOf } from './Parts';
import { reportPage } from './reportPage';

/** The report for staff. It takes results one at a time, and keeps only a line of each. */
export class ClassReport {
  private readonly parts: Parts;
  private readonly students: Student[] = [];
  private readonly places = new Map<string, number>();
  private readonly tests: ReportData['tests'][number][] = [];

  constructor(
    private readonly out: string,
    private readonly heading: ResultsHeading,
  ) {
    this.parts = new Parts(join(out, PARTS));
  }

  /** Adds a student, with the code that was marked. */
  add(result: Result, sources: Sources): void {
    const { id, name, status, score, autoScore, partner, page, decisions } = result;
    const { late, lateMinutes, latePenalty, group } = result;
    const failed = result.tests.flatMap((test) => {
      const place = this.placeOf(test);
      return test.passed ? [] : place;
    });
    const files = Object.keys(sources).sort();
    this.students.push({
      ...{ id, name, status, score, autoScore, partner, page, decisions },
      ...{ late, lateMinutes, latePenalty, group },
      held: result.doubts.length > 0 || result.obstacle !== null,
      causes: causesOf(result),
      failed: result.tests.length > 0 ? failed : null,
      code: files.length > 0 ? hashOf(files.map((file) => [file, sources[file]])) : '',
      part: this.parts.add(detailOf(result, sources)),
    });
  }

  /** Writes `report.html`, and removes what only an earlier one needed. */
  write(similarity?: Similarity): void {
    const { students, tests, heading } = this;
    const { assignment, title, maxScore, manualRows, aboveMaximum } = heading;
    const notices = textsOf(heading.remarks, 'attention').map(english);
    const data: ReportData = {
      ...{ assignment, title, maxScore, manualRows, aboveMaximum, notices, tests, students },
      roster: hashOf(students.map(({ id, name, code }) => hashOf([id, name, code])).sort()),
      facts: factsOf(heading),
      pairs: similarity ? this.pairsOf(similarity) : [],
      spread: similarity?.spread ?? [],
    };
    writeAtomically(join(this.out, 'report.html'), reportPage(data));
    this.parts.removeOthers();
  }

  private placeOf({ row, name, hidden }: ReportData['tests'][number]): number {
    const key = JSON.stringify([row, name, hidden]);
    const place = this.places.get(key) ?? this.tests.push({ row, name, hidden }) - 1;
    this.places.set(key, place);
    return place;
  }

  private pairsOf(similarity: Similarity): PairLine[] {
    return similarity.pairs.map((pair) => {
      const comparison = similarity.compare(pair);
      const sides = (['a', 'b'] as const).map((side) => ({
        id: pair[side],
        label: comparison[side].label,
      }));
      const { score, identical } = pair;
      const note = identical && identicalLabel(identical, this.students.length);
      return { sides, score, note, part: this.parts.add(comparison) };
    });
  }
}

function detailOf(result: Result, sources: Sources): Detail {
  const { rows, suspects, notes, tests } = result;
  return {
    ...{ sources, rows, suspects, notes: notes.map(english) },
    advice: textsOf(result.remarks, 'advice').map(english),
    questions: result.questions?.map(({ file, line, text, answer }) => ({
      file,
      line,
      text: english(text),
      answer,
    })),
    failures: tests.filter(({ passed }) => !passed).map(({ failure }) => failure ?? null),
    findings: [
      ...result.syntaxErrors.map((error) => ({ ...error, title: 'Syntax error' })),
      ...result.typeErrors.map((error) => ({ ...error, title: 'Type error' })),
      ...result.designFindings.map((found) => ({ ...found, title: `Design: ${found.rule}` })),
    ],
    deduction: result.deduction + result.designDeduction,
  };
}

function factsOf({
  gradebook,
  passedOver,
  notInInput,
  decisions,
  layout,
  remarks,
  confinement,
}: ResultsHeading): string[] {
  const list = (label: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${label}: ${items.join('; ')}`] : [];
  const people = (label: string, who: readonly Person[] = []): string[] =>
    list(
      label,
      who.map(({ id, name }) => `${name} (${id})`),
    );
  const filled = gradebook && `${counted(gradebook.filled, 'mark')} went into the gradebook`;
  return [
    ...(gradebook
      ? [`${filled}, in the column “${gradebook.column}”, out of ${gradebook.maximum}.`]
      : []),
    ...people(absentLabel(layout), gradebook?.onlyInGradebook),
    ...people('Handed in, but not in the gradebook', gradebook?.onlyInDownload),
    ...people('No score, excused or locked, so left as they were', gradebook?.leftAlone),
    ...people('An earlier mark was replaced', gradebook?.replaced),
    ...people('Not in this download, so kept from an earlier run', notInInput),
    ...list('Passed over in the download', passedOver),
    ...list('Decisions files', decisions),
    CONFINEMENT_NOTES[confinement],
    ...textsOf(remarks, 'advice').map(english),
  ];
}
