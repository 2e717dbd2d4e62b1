/**
 * What the page is told of the assignments. None of it is a solution or a hidden test.
 * @module
 */
import type { Plan } from '../assignment/plan';
import type { Sources } from '../marker/core/marks';
import type { Wants } from '../marker/find/Wanted';
import type { Language } from '../system/languages';

/** An assignment in the lab's list. */
export interface Offer {
  readonly name: string;
  readonly title: string;
  /** Why it cannot be done in the page, if it cannot. */
  readonly needs?: 'octave' | 'node';
}

/** An assignment that can be done in the page. */
export interface Task {
  readonly plan: Plan;
  /** Its `supplied` are the files of a starter that are not the student's, the console game too. */
  readonly wants: Wants;
  /** The files that a student has reason to read. The others are machinery. */
  readonly toRead: readonly string[];
  readonly hiddenPoints: number;
  /** HTML, with no title. A teacher's own HTML has been made text. */
  readonly briefs: { readonly en: string } & Partial<Record<Language, string>>;
  /** The files of the starter, and the supplied ones, with their comments in each language. */
  readonly translations: Readonly<Record<Language, Sources>>;
}

/** The text of the drivers, which `lab/games.js` holds. See tools/lab/drivers.ts. */
export type GameDrivers = Readonly<Record<'own' | 'ours' | 'compare', string>>;

/**
 * The code that a learner may name: `lab/given-code.js` for exercises, and `lab/taught-code.js` for
 * listings. See tools/lab/drivers.ts.
 */
export interface GivenCode {
  /** The declarations of each file, with no bodies. */
  readonly files: Sources;
  /** The text of exercise/driver.ts, with the files' code in it. */
  readonly driver: string;
}

/**
 * A value as a script for `load`. A page that is opened from a file can fetch nothing, but it can
 * run a script.
 */
export function asScript(value: unknown): string {
  return `document.currentScript.content = ${JSON.stringify(value)};\n`;
}
