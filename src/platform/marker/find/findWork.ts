/**
 * From what a student handed in to the sources that are marked. Nothing here is Node's.
 * @module
 */
import { codeOf, excerpt, reasonOf } from '../../system/InputError';
import { nameOf } from '../../system/paths';
import { joined, say, sayToStaff, type Phrase } from '../../system/say';
import { remarks, type Marks, type Sources } from '../core/marks';
import { Contents, type Readers } from './Contents';
import type { Item } from './items';
import { Unreadable } from './limits';
import { few } from './names';
import { Ambiguous, Placing } from './Placing';
import { rivalsIn } from './rivals';
import type { Language, Placed } from './Language';
import type { Wanted } from './Wanted';

/** A submission that can be run. */
export interface Accepted {
  readonly sources: Sources;
  /** For each path in `sources`, where the file was in the submission. */
  readonly files: Readonly<Record<string, string>>;
  /** What was done to read it, for the student and for staff. */
  readonly notes: readonly Phrase[];
  /** What should make a person look before the mark goes out. */
  readonly review: readonly Phrase[];
  /** Why some of the work may not have been found. See {@link doubtsLeft}. */
  readonly doubts: readonly Phrase[];
}

/** A submission that cannot be run, and why. */
export interface Refused {
  readonly status: 'missing' | 'ambiguous' | 'unreadable';
  readonly reason: Phrase;
}

/** Finds the student's files among `items`. */
export async function findWork(
  items: readonly Item[],
  wanted: Wanted<Language>,
  readers: Readers,
): Promise<Accepted | Refused> {
  const contents = new Contents(readers, (name) => wanted.knowsName(name));
  try {
    await contents.add(items);
    const placing = new Placing(contents, wanted);
    await placing.placeAll();
    return await outcomeOf(placing);
  } catch (error) {
    if (error instanceof Ambiguous) return { status: 'ambiguous', reason: error.phrase };
    if (error instanceof Unreadable) return { status: 'unreadable', reason: error.phrase };
    if (!codeOf(error)) throw error;
    return {
      status: 'unreadable',
      reason: say('A file cannot be read: {reason}.', { reason: reasonOf(error) }),
    };
  } finally {
    contents.close();
  }
}

/** The doubts that remain after marking. If every test has passed, no work can have been missed. */
export function doubtsLeft(doubts: readonly Phrase[], { tests }: Pick<Marks, 'tests'>): Phrase[] {
  return tests.every(({ passed }) => passed) ? [] : [...doubts];
}

/** The marks, with what the finder has to tell the student. */
export function withFindings(marks: Marks, work: Pick<Accepted, 'notes' | 'doubts'>): Marks {
  const doubts = doubtsLeft(work.doubts, marks);
  const notes = [...work.notes, ...marks.notes];
  return { ...marks, notes, remarks: [...remarks('doubt', ...doubts), ...marks.remarks] };
}

async function outcomeOf(placing: Placing): Promise<Accepted | Refused> {
  const { wanted, placed, contents } = placing;
  const unopened = contents.unopened.slice(0, 5);
  const unfinished = wanted.files.filter((path) => placing.toWrite(path) > 0);
  const absent = unfinished.filter((path) => !placed.has(path)).map((path) => wanted.label(path));
  if ((placed.size === 0 || absent.length > 0) && unopened.length > 0) {
    return { status: 'unreadable', reason: joined(unopened) };
  }
  const { doubts, review } = await rivalsIn(placing);
  if (placed.size === 0) {
    return { status: 'missing', reason: joined([...nothingIn(placing), ...doubts]) };
  }
  (unfinished.length + placing.unmet.size > 0 ? doubts : review).push(...unopened);

  // An upload that fails can leave an empty file. The starter's is run in its place, if it has one.
  const empty = wanted.files.filter(
    (path) => placed.has(path) && wanted.isEmpty(placed.get(path)?.text),
  );
  const emptied = empty.filter((path) => !wanted.isEmpty(wanted.wants.starter[path]));
  const noCode = (path: string): Phrase =>
    say('There is no code in {file}.', { file: wanted.label(path) });
  doubts.push(...emptied.map(noCode));
  if (absent.length + doubts.length === 0 && !wanted.files.some((path) => placing.hasWork(path))) {
    const unchanged = say('The files are those of the starter, unchanged.');
    review.push(...(empty.length > 0 ? empty.map(noCode) : [unchanged]));
  }
  const notes = [...review];
  // The marker tells the student which files were absent.
  if (absent.length > 0) review.push(say('Not handed in: {text}.', { text: few(absent) }));
  for (const file of placed.values()) {
    const told = await howItWasRead(file, placing);
    notes.push(...told.notes);
    review.push(...told.review);
  }
  const all = [...placed.values(), ...placing.altered.values()].filter(
    ({ path }) => !emptied.includes(path),
  );
  const used = new Set(all.flatMap(({ from }) => from));
  for (const { file } of placing.found.filter((one) => one.file.superseded && !used.has(one))) {
    notes.push(say('{name} was passed over for a newer attachment.', { name: file.name }));
  }
  return {
    sources: Object.fromEntries(all.map(({ path, text }) => [path, text])),
    files: Object.fromEntries(all.map(({ path, from }) => [path, from[0].path])),
    notes,
    review,
    doubts,
  };
}

/** The student is told of every change to a file's name or encoding. Staff are told of the guesses. */
async function howItWasRead(
  { path, from: [found] }: Placed,
  { wanted, contents, guessed }: Placing,
): Promise<Pick<Accepted, 'notes' | 'review'>> {
  const { name } = found.file;
  const { text, encoding, isGuess } = await contents.read(found);
  const isPlaceGuessed = guessed.has(path);
  const taken = say('{text} was taken as {file}.', {
    text: isPlaceGuessed ? found.path : name,
    file: wanted.label(path),
  });
  const read = say('{name} is not in UTF-8, and was read as {encoding}.', { name, encoding });
  // A comment that is misread changes no mark, but a string may.
  const mayBeMisread = isGuess && /\P{ASCII}/u.test(wanted.language.code(text));
  const misread = sayToStaff(
    '{name} was read as {encoding}, which is a guess. If its letters look wrong, grade again with --encoding.',
    { name, encoding },
  );
  return {
    notes: [
      ...(isPlaceGuessed || name !== nameOf(path) ? [taken] : []),
      ...(encoding === 'utf-8' ? [] : [read]),
    ],
    review: [...(isPlaceGuessed ? [taken] : []), ...(mayBeMisread ? [misread] : [])],
  };
}

function nothingIn({ found, wanted }: Placing): Phrase[] {
  const held = few([...new Set(found.map(({ file }) => excerpt(file.name, 60)))]);
  return [
    say("None of the assignment's files was found ({text}).", {
      text: few(wanted.files.map((path) => wanted.label(path))),
    }),
    held ? say('It holds {held}.', { held }) : say('It is empty.'),
  ];
}
