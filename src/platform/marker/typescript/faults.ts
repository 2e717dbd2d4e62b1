/**
 * From an error in compiled code to the student's own lines and words.
 * @module
 */
import { TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { isMessage, say } from '../../system/say';
import type { Fault } from '../core/build';
import { ENDLESS_CALLS, OVERFLOW } from '../core/hints';
import type { Place } from '../core/marks';
import type { Thrown } from '../sandbox/protocol';
import type { Compiled } from './Compiled';

/** Compiled files by path. */
export type Files = ReadonlyMap<string, Compiled>;

type Reason = Pick<Fault, 'message' | 'cause'>;

/** What the engine says when code meets a value of the wrong kind. It names that code's variables. */
const WRONG_VALUE =
  /^Cannot (read|set|destructure|convert)|is not (a function|a constructor|iterable)|is (undefined|null)$|^can't /;

const maps = new WeakMap<Compiled, TraceMap>();

/** The project's lines in a stack trace, the innermost first. */
export function placesIn(stack: string, files: Files): Place[] {
  return [...stack.matchAll(/project\/([^\s:()]+):(\d+):(\d+)/g)].flatMap(
    ([, url, row, column]) => {
      const file = decodeURIComponent(url);
      const compiled = files.get(file);
      // The sandbox puts one line of its own before the code.
      const at = { line: Number(row) - 1, column: Number(column) - 1 };
      if (!compiled?.map || at.line < 1) return [];
      if (!maps.has(compiled)) maps.set(compiled, new TraceMap(compiled.map));
      const { line } = originalPositionFor(maps.get(compiled) as TraceMap, at);
      return line ? [{ file, line }] : [];
    },
  );
}

/** Gives an error the student's file and line, and takes the compiler's and our names out of it. */
export function faultOf(thrown: Thrown, files: Files): Fault {
  const isStudents = (file = ''): boolean => files.get(file)?.module.isStudents ?? false;
  const places = placesIn(thrown.stack ?? '', files);
  const frames = places.filter(({ file }) => isStudents(file)).slice(0, 10);
  const { file, line } = isStudents(thrown.file) ? thrown : (frames[0] ?? {});
  const isOurs = thrown.kind === 'crash' && places.length > 0 && !isStudents(places[0].file);
  const { kind, message, cause } = thrown;
  if (isMessage(message) || cause) return { kind, message, cause, file, line, frames };
  const reason = withoutAliases(message, files).slice(0, 300);
  const told = isOurs ? fromOurCode(reason, frames.length > 0, places[0].file) : plainly(reason);
  return { kind, ...told, file, line, frames };
}

/** The compiler writes `Board` as `Board_1.Board`, and a call of it as `(0 , Board_1.Board)`. */
function withoutAliases(message: string, files: Files): string {
  const isAlias = (name: string): boolean =>
    [...files.values()].some(
      ({ module }) =>
        'code' in module && new RegExp(`${name} = (__\\w+\\()?require`).test(module.code),
    );
  return message
    .replace(/\b(\w+?)(?:_[jt]s)?_\d+\.(\w+)/g, (whole, file: string, name: string) => {
      if (!isAlias(whole.split('.')[0])) return whole;
      return name === 'default' ? file : name;
    })
    .replace(/\(0 ?, ([\w$]+)\)/g, '$1');
}

function plainly(message: string): Reason {
  return OVERFLOW.test(message)
    ? { message: ENDLESS_CALLS, cause: { kind: 'endless-recursion' } }
    : { message };
}

/** The error arose in a driver, a test or the kit, whose variables mean nothing to the student. */
function fromOurCode(message: string, wasCalledByStudent: boolean, file: string): Reason {
  if (!WRONG_VALUE.test(message)) return plainly(message);
  const value = /\b(undefined|null)\b/.exec(message)?.[1];
  const cause = value ? ({ kind: 'undefined-value' } as const) : undefined;
  if (wasCalledByStudent) {
    const told = value
      ? say('This line passes {value} to a supplied function, which needs a real value.', { value })
      : say('This line passes a value of the wrong kind to a supplied function.');
    return { message: told, cause };
  }
  const method = /([\w$]+) is not a function/.exec(message)?.[1];
  // A driver calls `map` on what should be a list. The student was never asked to write it.
  const isOfList = method && method in [] && !/\.(test|spec)\.[jt]s$/.test(file);
  if (method && !isOfList) {
    const told = say(
      'The test needs {method}, but your code does not have it, or returned the wrong kind of value.',
      { method },
    );
    return { message: told };
  }
  const told = value
    ? say('Your code gave {value} where the test needs a real value.', {
        value,
      })
    : say('Your code gave the test a value of the wrong kind.');
  return { message: told, cause };
}
