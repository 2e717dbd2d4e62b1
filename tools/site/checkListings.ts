import { posix } from 'node:path';
import { listingAsExercise } from '../../dist/platform/exercise/Exercise';
import { runEachInOctave } from '../../dist/platform/exercise/inOctave';
import { inputsFor, judged } from '../../dist/platform/exercise/judge';
import type { TypeProblem } from '../../dist/platform/exercise/listing';
import { typeErrorsOfEach, type Listing } from '../../dist/platform/exercise/typeErrors';
import { english } from '../../dist/platform/system/say';
import { causesOf, runExample } from './examples';
import { dialoguesAfter } from './exercises';
import { differencesInPage } from './inPage';
import { blocksOf, type Block } from './markdown';
import type { Page } from './pages';
import { messageOf, read } from './repo';
import { filesFor, scopeFor } from './scope';

/** Type-checks a page's listings, and runs those that are marked `run`. */
export function checkListings(page: Page): string[] {
  const blocks = blocksOf(page.markdown);
  const problems = [
    ...[typeFaults, runTypeScript, runMatlab].flatMap((check) => check(blocks)),
    ...outdatedCopies(blocks, posix.dirname(page.file)),
  ];
  return problems.map((problem) => `${page.file}:${problem}`);
}

/** The indexes of the blocks in a language that are of one of these kinds. */
function placesOf(blocks: readonly Block[], language: string, ...kinds: string[]): number[] {
  return blocks.flatMap(({ info = [] }, i) =>
    info[0] === language && kinds.includes(info[1]) ? [i] : [],
  );
}

/** A brief is also read as a plain file, where nothing can be quoted. So it copies, with `ts shown FILE`. */
function outdatedCopies(blocks: readonly Block[], folder: string): string[] {
  return placesOf(blocks, 'ts', 'shown').flatMap((at) => {
    const { info = [], text, line } = blocks[at];
    if (!info[2]) return [`${line}: name the file that this code is copied from`];
    const file = posix.join(folder, info[2]);
    return read(file).includes(text) ? [] : [`${line}: this code is not in ${file}`];
  });
}

function runTypeScript(blocks: readonly Block[]): string[] {
  return placesOf(blocks, 'ts', 'run').flatMap((at) => {
    const { info = [], text, line } = blocks[at];
    // A line that the compiler must refuse is only shown.
    const code = text.replace(/.*\/\/ ✗.*/g, '');
    try {
      runExample(code, scopeFor(info[2] && `src/${info[2]}`), dialoguesAfter(blocks, at));
      return [];
    } catch (error) {
      return [`${line}: ${messageOf(error)}`];
    }
  });
}

function runMatlab(blocks: readonly Block[]): string[] {
  const listings = placesOf(blocks, 'matlab', 'run').map((at) => {
    const dialogues = dialoguesAfter(blocks, at);
    const scripts = inputsFor(dialogues).map(({ typed }) => ({ code: blocks[at].text, typed }));
    return { ...blocks[at], dialogues, scripts };
  });
  const runs = runEachInOctave(listings.flatMap(({ scripts }) => scripts));
  return listings.flatMap(({ line, text, dialogues, scripts }) => {
    const run = judged(dialogues, runs.splice(0, scripts.length));
    const exercise = { ...listingAsExercise('matlab', text), dialogues };
    const causes = [...causesOf(run), ...differencesInPage(exercise, text, run)];
    return causes.map((cause) => `${line}: ${cause}`);
  });
}

function typeFaults(blocks: readonly Block[]): string[] {
  const files = blocks.flatMap(({ text }, i) => {
    const file = /<!-- file: (.*) -->\s*$/.exec(text)?.[1];
    return file && blocks[i + 1] ? [[inRepository(file), blocks[i + 1].text] as const] : [];
  });
  const places = placesOf(blocks, 'ts', 'run', 'sketch');
  const listings = places.map((at) => listingOf(blocks[at], blocks[at - 1]));
  // Reading jest's types takes longer than all the rest.
  const isTest = listings.some(({ code }) => /\b(expect|test|describe|jest)\b[.(]/.test(code));
  const surroundings = { types: isTest ? ['jest'] : [], others: Object.fromEntries(files) };
  return typeErrorsOfEach(listings, surroundings).flatMap((errors, i) =>
    unexpected(errors, blocks[places[i]]),
  );
}

/** A block as the compiler should see it, with what the comments before it give. */
function listingOf({ info = [], text }: Block, before: Block): Listing {
  const comments = /(?:<!--(?:(?!-->)[^])*-->\s*)*$/.exec(before.text)![0];
  const said = (word: string): string | undefined =>
    new RegExp(`<!-- ${word}: ([^]*?) -->`).exec(comments)?.[1];
  const parent = said('within');
  const code = parent ? `abstract class Sketch extends ${parent} { ${text}\n}` : text;
  const given = said('given') ?? '';
  // What is given goes on the first line, so that the others keep their numbers.
  const whole = `${given.replace(/\s+/g, ' ')} ${code}`;
  const file = said('file');
  const scope = filesFor(info[2] && `src/${info[2]}`);
  return { code: whole, scope, file: file && inRepository(file) };
}

/** A line that ends in `// ✗ why` must have a type error, and no other line may. */
function unexpected(errors: readonly TypeProblem[], { text, line }: Block): string[] {
  const refused = text.split('\n').flatMap((each, i) => (each.includes('// ✗') ? [i + 1] : []));
  return [
    ...errors
      .filter((error) => !refused.includes(error.line))
      .map((error) => `${line + error.line}: ${english(error.message)}`),
    ...refused
      .filter((at) => !errors.some((error) => error.line === at))
      .map((at) => `${line + at}: this line is marked ✗, but the compiler accepts it`),
  ];
}

/** A starter and a copied assignment are laid out as the repository is, so `week5/src/a.ts` is `src/a.ts`. */
function inRepository(file: string): string {
  return file.replace(/^(?!src\/|test\/)[^/]+\/(?=src\/|test\/)/, '');
}
