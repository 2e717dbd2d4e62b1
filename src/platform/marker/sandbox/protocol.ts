/**
 * What the marker and a sandbox say to each other. A sandbox is a JavaScript world of its own: a
 * confined process, a context in the marker's process, or a worker in a page. All of this is JSON.
 * @module
 */
import type { Outcome, Scenario } from '../../../drivers/scenario';
import type { Contents } from '../../system/content';
import type { Printout } from '../../system/Printout';
import type { Phrase } from '../../system/say';
import type { Cause } from '../core/causes';
import type { FaultKind, Place } from '../core/marks';
import type { Heard, Typing } from '../program/conversation';
import type { Format } from './console';
import type { WrongValue } from '../trace/Trace';
import { RecordedPrintout } from '../trace/record/RecordedPrintout';

/** Why code did not return, as the sandbox saw it. */
export interface Thrown extends Partial<Place> {
  readonly kind: FaultKind;
  readonly message: Phrase;
  readonly cause?: Cause;
  readonly stack?: string;
}

/** A file as JavaScript, or the reason why it could not be compiled. */
export type Module = { readonly isStudents: boolean } & (
  { readonly code: string; readonly lines: number } | { readonly broken: Thrown }
);

/** A file's JavaScript. One that could not be compiled has none. */
export function codeOf(module: Module): string {
  return 'code' in module ? module.code : '';
}

/** The files that a sandbox may load, and the limits of one test. */
export interface Program {
  readonly modules: Readonly<Record<string, Module>>;
  readonly seconds: number;
  /** The most turns of a loop that has no visible end. Without it, only `seconds` stops one. */
  readonly mostTurns?: number;
}

/** A sandbox for scenarios is given its program once. This is its answer to each scenario after that. */
export interface RawOutcome {
  readonly outcome: Outcome;
  readonly error?: Thrown;
  readonly ran: readonly string[];
  /** See `imitations.ts`. */
  readonly imitation?: string;
  readonly printed?: Phrase;
}

/** The one request to a sandbox for a console program. `main` is the file to run. */
export interface ProgramRequest {
  readonly program: Program;
  readonly main: string;
  readonly typing: Typing;
}

/** Its answer. */
export interface RawProgramRun extends Heard, Pick<RawOutcome, 'error' | 'ran' | 'imitation'> {}

/** A program with tests in it. */
export interface TestProgram extends Program {
  /** The folder that the tests believe they are in, and the files that they can read there. */
  readonly root: string;
  readonly data: Contents;
  readonly settings: unknown;
  /** A file to load before each file of tests. */
  readonly setup?: string;
  /** Whether values are shown as a game's words, and not as code. */
  readonly isGame: boolean;
}

/** A scenario in the game's terms, for the report of a failure. */
export interface Story {
  readonly position?: Phrase;
  readonly call?: Phrase;
}

/** A test as its file defines it. */
export interface Defined {
  readonly titles: readonly string[];
  readonly mode?: 'skip' | 'only';
}

/** An `expect` that did not hold. */
export interface Mismatch {
  readonly expected: Phrase;
  readonly happened: Phrase;
  readonly stack?: string;
  /** Set if `toBe` failed where `toEqual` would have passed. */
  readonly isCopy?: boolean;
  /** The parts of the value that differed. A trace opens at the last change to one of them. */
  readonly wrong?: readonly WrongValue[];
}

/** The `index` of a failure in `afterAll`, which belongs to no test. */
export const OUTSIDE_TESTS = -1;

/** What came of the test at `index` in its file. */
export interface TestResult {
  readonly index: number;
  readonly failure?: Mismatch | Thrown;
  /** How many times the test called a matcher. */
  readonly checks?: number;
  readonly ran: readonly string[];
}

/**
 * The marker leads. It has a file loaded, chooses among the tests, and then asks for one step at a
 * time, a test or a hook. So it knows which step was running if the sandbox has to be ended.
 */
export type ToTests =
  | { readonly load: string; readonly program?: TestProgram }
  | { readonly run: readonly number[] }
  | { readonly failWith: Thrown | null }
  | { readonly outcome: Outcome };

/** Each but the last comes when the sandbox is ready for the marker's next word. */
export type FromTests = (
  | { readonly defined: readonly Defined[] }
  | { readonly unloadable: Thrown }
  | {
      readonly step: number | 'end';
      readonly results: readonly TestResult[];
      /** The seconds that the step may spend in waiting, where the clock is real. */
      readonly mayWait?: number;
    }
  | { readonly scenario: Scenario; readonly story?: Story }
) & {
  /** The first imitation that was used since the last message. See `imitations.ts`. */
  readonly imitation?: string;
  /** What was printed since the last message. */
  readonly printed?: Phrase;
};

/** Sends a message, and waits for the marker's next. */
export type Exchange = (message: FromTests) => Promise<ToTests>;

/** What a sandbox needs from the place where it runs. */
export interface Host {
  /** The value of an expression. Stack traces name it by `url`. */
  evaluate(code: string, url: string): unknown;
  /** The processor time used so far. It can cost more to ask for than `wallSeconds`. */
  cpuSeconds(): number;
  wallSeconds(): number;
  /** The names of Node's globals, if the sandbox runs under Node. */
  readonly globalNames?: readonly string[];
  /** Resolves once every promise that can go on has done so. */
  idle(): Promise<void>;
  /** Writes values as Node's `console.log` does. */
  readonly format: Format;
  /** Sends a line to the marker at once. See {@link PRINTED}. */
  readonly notify?: (line: string) => void;
  /** One of Node's modules, if it may be had here. */
  nodeModule(name: string): object | undefined;
  /** Has `listener` told of each promise that is rejected with nobody waiting. */
  onUnhandled(listener: (reason: unknown) => void): void;
}

/**
 * A line that begins with this is no answer. The JSON after it is a part of what the code has just
 * printed, which the marker keeps in case the sandbox has to be ended before it answers.
 */
export const PRINTED = '>';

/** Collects what code prints in a sandbox. */
export function printoutFor({ notify }: Pick<Host, 'notify'>): Printout {
  const { stringify } = JSON;
  return new RecordedPrintout((part) => notify?.(PRINTED + stringify(part)));
}

/** What a sandbox's script evaluates to. `start` gives the function that answers the marker. */
export interface SandboxScript {
  start(host: Host): (request: string) => string | Promise<string>;
}

/** Where a project's file seems to be, in a stack trace. */
export function urlOf(path: string): string {
  return `project/${encodeURI(path).replace(/[():]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`)}`;
}
