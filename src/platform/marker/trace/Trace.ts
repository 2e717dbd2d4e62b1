/**
 * A run of a student's code, step by step, as plain JSON. `compile` adds to the code what makes it
 * tell of each step, `record` listens to that in a sandbox, and {@link Replay} reads the result.
 * @module
 */
import type { Phrase } from '../../system/say';
import type { Place, Sources } from '../core/marks';

/** A text is a simple value, as code would write it. A number names an array or an object. */
export type Value = string | number;

/** What an array or an object holds at one moment. */
export interface Shape {
  readonly kind: 'array' | 'object' | 'map' | 'set';
  /** Its class, unless it is a plain array or object. */
  readonly name?: string;
  /** The names of an object's fields, or the keys of a map. */
  readonly keys?: readonly Value[];
  readonly values: readonly Value[];
  /** How many more values it has than are kept here. */
  readonly more?: number;
}

/** A function, a method or the top level of a file. */
export interface Routine extends Place {
  /** The top level has none. */
  readonly name?: string;
  readonly endLine: number;
  /** What it can see besides its own variables, with `this` first. */
  readonly outer: readonly OuterName[];
}

/** A name that belongs to an object, to a function around this one, to the file or to an import. */
export interface OuterName {
  readonly name: string;
  readonly from: 'this' | 'function' | 'file' | 'import';
  readonly isUsed: boolean;
}

/** A place in the code at which a step can be. */
export interface Site extends Place {
  /** The last line of the statement, or of its head if it has a body. */
  readonly endLine: number;
  readonly kind: 'statement' | 'if' | 'loop' | 'next pass' | 'end';
  readonly routine: number;
  /** The routine's own variables that exist here. */
  readonly names: readonly string[];
  /** Outer names that a variable of the routine's hides here, even before it exists. */
  readonly hidden: readonly string[];
  /** The lines of the loops that it is in or is the head of, the outermost first. */
  readonly loops: readonly number[];
  /** What it calls, as that is written. */
  readonly calls: readonly string[];
  /** In a `return`, what is returned, as that is written. */
  readonly returns?: string;
}

/** A call that is under way. */
export interface CallState {
  readonly id: number;
  readonly site: number;
  /** For the site's `names`. */
  readonly own: readonly Value[];
  /** For the routine's `outer`. `null` stands for one that does not exist yet. */
  readonly outer: readonly (Value | null)[];
  /** For the site's `loops`: how many passes of each have begun. */
  readonly passes: readonly number[];
}

/** Of many calls that are under way, a step keeps this many of the outermost and the innermost. */
export const KEPT_CALLS = { outer: 3, inner: 9 };

/** A line is about to run, a call is about to return, or an error has been thrown. */
export interface Step {
  readonly kind: 'line' | 'return' | 'throw';
  /** Counted from 1, together with the steps that were left out. */
  readonly number: number;
  /** The outermost first. Of very many, those in the middle are left out. */
  readonly calls: readonly CallState[];
  readonly depth: number;
  /** The arrays and objects that are new, or are not as they were when they were last seen. */
  readonly shapes: Readonly<Record<number, Shape>>;
  /** What is returned or thrown. */
  readonly result?: Value;
  /** What was printed since the step before. */
  readonly printed?: string;
}

/** The steps of a run, with the code that they are in. */
export interface Steps {
  readonly sources: Sources;
  readonly routines: readonly Routine[];
  readonly sites: readonly Site[];
  readonly steps: readonly Step[];
  /** Set if the run was stopped, and would have gone on after the last step here. */
  readonly isEndless: boolean;
}

/** A value that a check did not accept, as code, and the keys that lead to it in what was checked. */
export interface WrongValue {
  readonly path: readonly string[];
  readonly text: string;
  /** What it should have been, if the check names one value. */
  readonly wanted?: string;
}

/** The step to show first, and why. */
export interface Opening {
  readonly at: number;
  readonly reason?: Phrase;
}

/** A run, ready to be shown. */
export interface Trace extends Steps {
  readonly title: Phrase;
  /** What was expected, and what happened in its place, if the run went wrong. */
  readonly expected?: Phrase;
  readonly happened?: Phrase;
  readonly opening: Opening;
}

/** Which steps a sandbox is to keep, of those that its next request makes. */
export interface Window {
  readonly skip: number;
  readonly most: number;
  /** Whether to stop the code as soon as they are kept. */
  readonly halts?: boolean;
}

/** The steps that were kept, and the number of all. */
export interface Recording {
  readonly steps: readonly Step[];
  readonly count: number;
}
