/**
 * The options that a folder of marks remembers. To forget one would change marks in silence.
 * @module
 */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, basename, relative, resolve, sep } from 'node:path';
import { InputError } from '../../system/InputError';
import type { Language } from '../../system/languages';

/** The names are those of the options of `deste grade`. */
export interface Settings {
  readonly decisions?: readonly string[];
  readonly earlier?: readonly string[];
  readonly latePenalty?: number;
  readonly grace?: number;
  readonly language?: Language;
  readonly gradebook?: string;
  readonly column?: string;
  readonly idColumn?: string;
  readonly maximum?: number;
  readonly aboveMaximum?: boolean;
  readonly encoding?: string;
  readonly semicolons?: boolean;
}

/** The settings of a run, and what staff should know about them. */
export interface ChosenSettings {
  readonly settings: Settings;
  /** The options that were not given, and hold from before. */
  readonly repeated: readonly string[];
  /** The decisions files that held before, and no longer do. */
  readonly dropped: readonly string[];
}

/** Each setting that holds until it is given again, with its option. */
const LASTING = {
  latePenalty: 'late-penalty',
  grace: 'grace',
  language: 'lang',
  maximum: 'maximum',
  aboveMaximum: 'above-maximum',
} as const;

/** What is given, and for the rest what the last run had. */
export function chooseSettings(
  given: Settings,
  stored: Settings,
  out: string,
  isAppeal: boolean,
): ChosenSettings {
  const last = mapPaths(stored, (path) => relative('', resolve(real(out), path)));
  const { decisions: named = [], earlier = [] } = given;
  const unnamed = (last.decisions ?? []).filter(
    (file) => !named.some((one) => real(one) === real(file)),
  );
  const stillHold = isAppeal || named.length === 0 ? unnamed : [];
  const gone = stillHold.find((file) => !existsSync(file));
  if (gone) {
    throw new InputError(
      `The marks in ${out} use the decisions in ${gone}, which is no longer there. ` +
        `Name every file that holds now with --decisions${isAppeal ? ', and leave out --only' : ''}.`,
    );
  }

  // An old worksheet would give a new download the wrong lateness, so only an appeal repeats it.
  const lastFiles = isAppeal ? last : {};
  const book = !given.gradebook && existsSync(lastFiles.gradebook ?? '') ? last : given;
  const terms = earlier.length > 0 ? [] : (last.earlier ?? []);
  const lasting = Object.keys(LASTING) as (keyof typeof LASTING)[];
  const settings: Settings = {
    ...Object.fromEntries(lasting.map((name) => [name, given[name] ?? last[name]])),
    earlier: [...terms, ...earlier],
    decisions: [...stillHold, ...named],
    gradebook: book.gradebook,
    column: book.column,
    idColumn: book.idColumn,
    encoding: given.encoding ?? lastFiles.encoding,
    semicolons: given.semicolons || lastFiles.semicolons,
  };
  const repeated = [
    ...stillHold.map((file) => `--decisions ${file}`),
    ...terms.map((input) => `--earlier ${input}`),
    ...(book === last ? [`--gradebook ${last.gradebook}`] : []),
    ...lasting
      .filter((name) => given[name] === undefined && last[name])
      .map((name) => `--${LASTING[name]}${last[name] === true ? '' : ` ${last[name]}`}`),
  ];
  return { settings, repeated, dropped: unnamed.filter((file) => !stillHold.includes(file)) };
}

/** Settings whose paths start from `out`, so that a course's folder can be moved or shared. */
export function storable(settings: Settings, out: string): Settings {
  return mapPaths(settings, (path) => relative(real(out), real(path)).replaceAll(sep, '/'));
}

/** A path with no link in it, as far as it exists. */
export function real(path: string): string {
  const whole = resolve(path);
  if (existsSync(whole)) return realpathSync.native(whole);
  return dirname(whole) === whole ? whole : join(real(dirname(whole)), basename(whole));
}

function mapPaths(settings: Settings, change: (path: string) => string): Settings {
  const { decisions, earlier, gradebook } = settings;
  return {
    ...settings,
    decisions: decisions?.map(change),
    earlier: earlier?.map(change),
    gradebook: gradebook && change(gradebook),
  };
}
