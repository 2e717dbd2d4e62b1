/**
 * One student's folder or zip, and the assignment that it is for.
 * @module
 */
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  MANIFEST,
  assignmentIn,
  gameAssignments,
  type Assignment,
} from '../../assignment/assignment';
import { isScript } from '../../assignment/imports';
import {
  filesOf,
  providedSources,
  runtimeSources,
  solutionSources,
  starterSources,
  testSources,
} from '../../assignment/project';
import { pastStarters } from '../../assignment/published';
import { InputError, reasonOf } from '../../system/InputError';
import { nameOf, stemOf } from '../../system/paths';
import { joined, say, type Phrase } from '../../system/say';
import { toolchainOf } from '../toolchain';
import { Contents, type Found } from './Contents';
import { renamed, type Item } from './items';
import { letters } from './names';
import { readWork, type Accepted } from './readWork';
import { onDisk } from './onDisk';
import type { Language } from './Language';
import { Wanted } from './Wanted';
import { openZip } from './zip';

/**
 * The work in a folder that `deste start` wrote, or in one student's folder or zip from a download.
 * It is found just as `deste grade` finds it.
 * @param named - An assignment to use in place of the one that the folder names.
 */
export async function openFolder(
  folder: string,
  named?: Assignment,
): Promise<Accepted & { assignment: Assignment }> {
  if (!existsSync(folder)) throw new InputError(say('There is no folder {folder}.', { folder }));
  const items = submissionAt(folder);
  const stated = named ?? (existsSync(join(folder, MANIFEST)) ? assignmentIn(folder) : undefined);
  const assignment = stated ?? (await inferred(folder, items));
  // Where the student's folder is the assignment's too, nothing shows how the starter was.
  const starter = assignment.folder === resolve(folder) ? {} : undefined;
  const work = await readWork(items, wantedBy(assignment, starter));
  if ('status' in work) throw refusal(folder, work.reason);
  const guess = say('The names of the files are those of the assignment {name}.', {
    name: assignment.name,
  });
  return { ...work, assignment, notes: stated ? work.notes : [guess, ...work.notes] };
}

/** A folder or a zip as one submission. Links inside it are the student's, and are not followed. */
export function submissionAt(path: string): Item[] {
  const item = onDisk(path, 1);
  return [item.kind === 'folder' ? renamed(item, '') : item];
}

/** What the finder looks for in this assignment. */
export function wantedBy(
  assignment: Assignment,
  starter = starterSources(assignment),
): Wanted<Language> {
  const { files } = assignment;
  const language = toolchainOf(assignment).finding;
  const solution = solutionSources(assignment);
  // Students' tests import the code under test. The finder needs its paths, and must not have its text.
  const tested = Object.keys(filesOf(assignment, ['tested'])).map((path) => [path, ''] as const);
  const supplied = { ...providedSources(assignment), ...Object.fromEntries(tested) };
  const definedIn = (path: string): string[] => {
    if (assignment.studentTests?.includes(path)) return [];
    const names = language.defines(solution[path] ?? starter[path] ?? '');
    return names.includes(stemOf(path)) ? [stemOf(path)] : names;
  };
  const wants = {
    files,
    program: assignment.program,
    starter,
    pastStarters: pastStarters(assignment),
    supplied,
    watched: assignment.driver ? [] : codeUnderTest(assignment),
    finished: files.filter((path) => path in starter && starter[path] === solution[path]),
    defines: Object.fromEntries(files.map((path) => [path, definedIn(path)])),
    foreign: gameAssignments()
      .flatMap((game) => game.files)
      .filter((path) => !files.some((own) => `/${path}`.endsWith(`/${own}`)))
      // A teacher may check their own folder, in which each fault is one more version of a file.
      .concat(Object.keys(filesOf(assignment, ['fault'], true))),
  };
  return new Wanted(wants, language);
}

/** What plain tests run that is not the student's. The names of hidden tests stay out of it. */
function codeUnderTest(assignment: Assignment): string[] {
  const tested = Object.keys(testSources(assignment, true)).filter(
    (path) => !/(^|\/)(tests?|hidden|__\w+__)\/|\.(test|spec)\./.test(path),
  );
  return [...new Set([...Object.keys(runtimeSources(assignment)), ...tested])].filter(isScript);
}

/** The one game of ours that the names of the files point to. */
async function inferred(folder: string, items: readonly Item[]): Promise<Assignment> {
  const contents = new Contents({ openZip });
  try {
    await contents.add(items).catch((error: unknown) => {
      throw refusal(folder, reasonOf(error));
    });
    // A teacher's own assignment may have the same files as one of ours, and other rules.
    const manifest = contents.files.find(({ file }) => file.name === MANIFEST);
    const isOurs =
      !manifest || !/"(rubric|tests|driver)"/.test((await contents.peek(manifest)) ?? '');
    const [best, next] = gameAssignments()
      .map((assignment) => ({ assignment, fit: fitOf(assignment, contents.files) }))
      .sort((a, b) => b.fit - a.fit);
    if (isOurs && best.fit > 0 && best.fit >= 2 * next.fit) return best.assignment;
    const question = say(
      '{text} has no {manifest}, and its files do not show which assignment they are for. Name it with --assignment NAME.',
      { text: resolve(folder), manifest: MANIFEST },
    );
    throw new InputError(joined([...contents.unopened.slice(0, 1), question]));
  } finally {
    contents.close();
  }
}

function refusal(folder: string, reason: Phrase): InputError {
  return new InputError(
    joined([say('The work in {folder} cannot be marked.', { folder }), reason]),
  );
}

function fitOf({ files }: Assignment, found: readonly Found[]): number {
  const words = found.flatMap(({ names }) =>
    names.flatMap((name) => {
      const extension = name.slice(stemOf(name).length);
      return stemOf(name)
        .split(/[ _-]/)
        .map((word) => letters(word + extension));
    }),
  );
  return files.filter((path) => words.includes(letters(nameOf(path)))).length;
}
