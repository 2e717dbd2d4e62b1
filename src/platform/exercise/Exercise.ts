/**
 * The small exercises of the lessons, as plain data. The build writes them all to
 * `dist/exercises.json`, and a page marks the place of each with `data-exercise="NAME"`.
 * @module
 */
import type { Difference, Line } from './dialogue';
import type { Phrase } from '../system/say';

/** Code to write, to fix or to put in order, or a listing whose results are to be predicted. */
export interface Exercise {
  readonly name: string;
  readonly kind: 'write' | 'fix' | 'order' | 'predict';
  readonly language: 'ts' | 'matlab';
  /** The address of its page, from the top of the site. */
  readonly page: string;
  /** The title of that page. */
  readonly lesson: string;
  /** What to do, as Markdown. A prediction has none. */
  readonly task: string;
  /** A paragraph of Markdown each. Every one says more than the one before it. */
  readonly hints: readonly string[];
  /** What the learner is given. In a prediction, each result is written `→ ?`. */
  readonly start: string;
  /** Lines such as `double(2); // → 4`, which run after the learner's code. A prediction has none. */
  readonly checks: string;
  /** The code runs once for each of these, and must hold it. `dialogueOf` reads one. */
  readonly dialogues: readonly string[];
  readonly answer: string;
}

/** What became of one `expression; // → value`. */
export interface Result {
  readonly written: string;
  /** Absent where `?` stands for the value. */
  readonly expected?: string;
  readonly happened: string;
  /** The error's message, if the expression threw one. */
  readonly error?: string;
  readonly passed: boolean;
}

/** What became of some code. */
export interface Attempt {
  readonly results: readonly Result[];
  /** What the code printed, and what was typed to it. */
  readonly printed: readonly Line[];
  /** Why it could not run, or could not run to its end. */
  readonly problems: readonly Phrase[];
  /** The compiler's own text for the problems that are in plain words. */
  readonly originals?: readonly Phrase[];
  /** Slips that the compiler allows. They may explain why a check fails. */
  readonly warnings?: readonly Phrase[];
  /** Set if the compiler refused it, so that nothing ran. */
  readonly isRefused?: true;
  /** Set if it was stopped in a loop that does not end. */
  readonly isEndless?: true;
  /** The prompt at which it stopped, because nothing more had been typed. */
  readonly asks?: string;
  /** Where `printed` leaves the dialogue that it should have been. */
  readonly difference?: Difference;
}

/** A lesson's listing, as a prediction with no name of its own. */
export function listingAsExercise(language: Exercise['language'], start: string): Exercise {
  return {
    ...{ name: 'listing', kind: 'predict', language, page: '', lesson: '', task: '', checks: '' },
    ...{ hints: [], dialogues: [], start, answer: start },
  };
}

/** Code that did not run at all. */
export function refused(problems: readonly Phrase[]): Attempt {
  return { results: [], printed: [], problems, isRefused: true };
}

/** Whether all is as it should be. */
export function isSolved({ results, problems, asks, difference }: Attempt): boolean {
  const hasEnded = problems.length === 0 && asks === undefined;
  return hasEnded && !difference && results.every(({ passed }) => passed);
}

/** The function that a MATLAB exercise asks for. Without one, the learner's code is a script. */
export function functionOf({ kind, answer }: Exercise): string | undefined {
  if (kind === 'predict') return undefined;
  return /^(?:\s*%.*\n)*\s*function +(?:.*= *)?(\w+)/.exec(answer)?.[1];
}

/** The name of the learner's file. MATLAB finds a function by its file's name. */
export function fileOf(exercise: Exercise): string {
  const { name, language } = exercise;
  if (language === 'ts') return `${name}.ts`;
  return `${functionOf(exercise) ?? name.replaceAll('-', '_')}.m`;
}

/** A listing as it is shown before the reader has predicted its results. */
export function withoutResults(code: string): string {
  return code.replace(/(\/\/|%) → .*/g, '$1 → ?');
}

/** A task or a hint, for a place from which its links lead nowhere. */
export function withoutLinks(markdown: string): string {
  return markdown
    .replace(/(`[^`]*`)|\[([^[\]]*)\]\(.*?\)/g, '$1$2')
    .replace(
      /\{@link (?:[^|}]*\| *(.*?)|(.*?))\}/g,
      (_, words?: string, name?: string) => words ?? `\`${name}\``,
    );
}

/** The same, for a place that cannot show Markdown. */
export function plainText(markdown: string): string {
  return withoutLinks(markdown).replace(/`([^`]*)`|\*\*/g, '$1');
}

/** The file that the learner starts from: the task and a dialogue as a comment, and then the code. */
export function startingFile({ language, task, dialogues, start }: Exercise): string {
  if (task === '') return `${start}\n`;
  // A translated paragraph is one long line.
  const wrapped = plainText(task).replace(/(?=.{101})(.{1,100}) /g, '$1\n');
  const words = [wrapped, ...dialogues.slice(0, 1)].join('\n\n');
  const comment = words.replace(/^/gm, language === 'ts' ? '// ' : '% ').replace(/ +$/gm, '');
  return `${comment}\n\n${start}\n`;
}
