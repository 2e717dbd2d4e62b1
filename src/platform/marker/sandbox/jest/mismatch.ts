/**
 * A check that failed, as what was expected and what happened.
 * @module
 */
import { equals, iterableEquality, subsetEquality } from '@jest/expect-utils';
import { format, plugins } from 'pretty-format';
import { english, isMessage, joined, same, say, sayCount, type Phrase } from '../../../system/say';
import { clipped, labelOf, term, terms } from '../../../system/terms';
import type { Mismatch } from '../protocol';

/** `expect(actual).modifiers.matcher(...args)` */
export interface Failed {
  readonly matcher: string;
  readonly modifiers: readonly string[];
  readonly args: readonly unknown[];
  readonly actual: unknown;
  /** Whether `actual` was thrown, or is the reason for a rejection. */
  readonly wasThrown?: boolean;
  /** What the matcher itself gave. Only some matchers put the two values in it. */
  readonly result?: { readonly expected?: unknown; readonly actual?: unknown };
}

type Show = (value: unknown) => Phrase;

interface Difference {
  readonly path: readonly string[];
  readonly expected: unknown;
  readonly actual: unknown;
}

const LONGEST = 300;
const EQUALITY = ['toBe', 'toEqual', 'toStrictEqual', 'toMatchObject'];
const SIGNS: Readonly<Record<string, string>> = {
  toBeGreaterThan: '>',
  toBeGreaterThanOrEqual: '>=',
  toBeLessThan: '<',
  toBeLessThanOrEqual: '<=',
  toBeCloseTo: '≈',
};

/** With `isGame`, values are written as a player would write them, and otherwise as code. */
export function inWords(failed: Failed, isGame: boolean): Mismatch {
  const show = isGame ? (value: unknown) => clipped(asGame(value), LONGEST) : asCode;
  const { expected, happened, isCopy, wrong: parts = [] } = describe(failed, show, isGame);
  const short = (phrase: Phrase): Phrase => (isMessage(phrase) ? phrase : clip(phrase));
  const wrong = [{ path: [], text: asCode(failed.actual) }, ...parts];
  return { expected: short(expected), happened: short(happened), isCopy, wrong };
}

function describe(failed: Failed, show: Show, isGame: boolean): Mismatch {
  const { matcher, modifiers, args, actual, wasThrown, result } = failed;
  const isNegated = modifiers.includes('not');
  const written = `${isNegated ? 'not.' : ''}${matcher}(${args.map(asCode).join(', ')})`;
  const isAboutError =
    matcher.startsWith('toThrow') || (modifiers.includes('rejects') && !wasThrown);
  if (isAboutError) {
    const wanted =
      args.length > 0 ? say('an error like {args}', { args: asCode(args[0]) }) : say('an error');
    return {
      expected: isNegated ? written : wanted,
      happened: wasThrown
        ? asCode(actual)
        : say('no error, and the result {actual}', { actual: show(actual) }),
    };
  }
  if (EQUALITY.includes(matcher) && !isNegated) {
    return unequal(args[0], actual, matcher, show, isGame);
  }
  if (result && 'expected' in result && 'actual' in result && !isNegated) {
    return { expected: show(result.expected), happened: show(result.actual) };
  }
  const calls = (actual as { mock?: { calls: unknown[][] } } | undefined)?.mock?.calls;
  const made = calls?.map((call) => `(${call.map(asCode).join(', ')})`).join(', ');
  return {
    expected: matcher in SIGNS && !isNegated ? joined([SIGNS[matcher], show(args[0])]) : written,
    happened: !calls
      ? show(actual)
      : made
        ? sayCount(
            'calls: {count}, with the arguments {made}',
            'calls: {count}, with the arguments {made}',
            { count: calls.length, made },
          )
        : say('no call'),
  };
}

function unequal(
  expected: unknown,
  actual: unknown,
  matcher: string,
  show: Show,
  isGame: boolean,
): Mismatch {
  const isSubset = matcher === 'toMatchObject';
  const whole = { expected: show(expected), happened: show(actual) };
  const isShort = english(whole.expected).length + english(whole.happened).length < 130;
  const found = differences(expected, actual, isSubset, isGame, []);
  if (found.length === 0) {
    // `toStrictEqual` also minds what `toEqual` does not, such as an `undefined` at an array's end.
    if (matcher !== 'toBe' && !same(whole.expected, whole.happened)) return whole;
    const happened =
      matcher === 'toBe'
        ? say('a copy of {happened}, and not the same object', { happened: whole.happened })
        : say('{happened}, but of another class or with an undefined part', {
            happened: whole.happened,
          });
    return { ...whole, happened, isCopy: matcher === 'toBe' };
  }
  const wrong = found.map((one) => ({
    path: one.path,
    text: asCode(one.actual),
    wanted: asCode(one.expected),
  }));
  if (isShort && !isGame && !isSubset) return { ...whole, wrong };
  // A value of the wrong type, such as the text "4" for the number 4, must not look right.
  const shown = (one: Difference, which: 'expected' | 'actual'): Phrase =>
    (same(show(one.expected), show(one.actual)) ? asCode : show)(one[which]);
  const side = (which: 'expected' | 'actual'): Phrase => {
    const parts = found.slice(0, 6).map((one) => {
      const value = shown(one, which);
      return one.path.length > 0 ? joined([pathOf(one.path, isGame), value], ': ') : value;
    });
    return clipped(joined(parts, '; '), LONGEST);
  };
  return { expected: side('expected'), happened: side('actual'), wrong };
}

/** The smallest parts that differ. A game's list is shown whole. */
function differences(
  expected: unknown,
  actual: unknown,
  isSubset: boolean,
  isGame: boolean,
  path: readonly string[],
): Difference[] {
  if (equals(actual, expected, [iterableEquality, ...(isSubset ? [subsetEquality] : [])]))
    return [];
  const whole = [{ path, expected, actual }];
  if (!hasParts(expected) || !hasParts(actual) || path.length > 5) return whole;
  const isList = Array.isArray(expected);
  if (isList !== Array.isArray(actual) || (isList && isGame && !expected.some(hasParts)))
    return whole;
  const keys = new Set([
    ...Object.keys(expected),
    ...(isSubset && !isList ? [] : Object.keys(actual)),
  ]);
  const found: Difference[] = [];
  for (const key of keys) {
    if (found.length < 6)
      found.push(...differences(expected[key], actual[key], isSubset, isGame, [...path, key]));
  }
  return found.length > 0 ? found : whole;
}

function hasParts(value: unknown): value is Record<string, unknown> {
  const kind = Object.prototype.toString.call(value);
  return /Object|Array/.test(kind) && !Reflect.has(value as object, 'asymmetricMatch');
}

function pathOf(path: readonly string[], isGame: boolean): Phrase {
  if (!isGame) return path.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join('');
  return joined(path.map(labelOf));
}

function asCode(value: unknown): string {
  const options = { min: true, maxDepth: 6, maxWidth: 60, plugins: [plugins.AsymmetricMatcher] };
  try {
    return clip(typeof value === 'function' ? value.name || '() => ...' : format(value, options));
  } catch {
    return '?';
  }
}

function asGame(value: unknown, depth = 0): Phrase {
  // A scenario's outcome has come as JSON, which writes `undefined` as `null`.
  if (value === null || value === undefined) return 'undefined';
  const list = (parts: Phrase[], separator: string): Phrase =>
    parts.length > 0 ? joined(parts, separator) : term('none');
  if (typeof value === 'string') return terms(value || 'none');
  // A matcher from `described`, in test/shared/subject.ts, says what it accepts.
  const { description } = Object(value) as { description?: unknown };
  if (isMessage(description)) return description;
  if (!hasParts(value) || depth > 4) return term(asCode(value).replaceAll('"', ''));
  const inner = (part: unknown): Phrase => asGame(part, depth + 1);
  if (Array.isArray(value)) {
    const item = (part: unknown): Phrase => {
      // Among other strings, the word "none" would pass for the text that is wanted.
      if (part === '') return "''";
      return hasParts(part) ? joined(['(', inner(part), ')'], '') : inner(part);
    };
    return list(value.slice(0, LONGEST).map(item), ' ');
  }
  return list(
    Object.entries(value).map(([key, part]) => joined([labelOf(key), inner(part)])),
    ', ',
  );
}

function clip(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}...` : text;
}
