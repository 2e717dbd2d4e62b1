import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GAMES } from '../games/list';
import { OPTIMISER, useCompiledTypeScript } from '../system/compiledTypeScript';
import { forTeachers, isStudentEdition } from '../system/edition';
import { PACKAGE_ROOT } from '../system/files';
import { InputError, excerpt } from '../system/InputError';
import { print } from '../system/streams';
import type { Command } from '../system/Command';
import { runCommand, runProgram } from '../system/runCommand';

/** Each command's words, its file (in `commands`, or in a game's folder), and its line in the help. */
export const COMMANDS: readonly (readonly [words: string, file: string, summary: string])[] = [
  ...GAMES.flatMap((game) =>
    [{ ...game, file: 'command' }, ...(game.tools ?? [])].map(
      ({ name, file, summary }) => [name, `${game.folder}/${file}`, summary] as const,
    ),
  ),
  ['docs', 'docs', 'open the course'],
  ['exercise', 'exercise', 'do a small exercise of the lessons'],
  ['compare', 'compare', 'compare the versions of Pişti'],
  ['assignments', 'assignments', 'list the assignments'],
  ['assignments new', 'assignmentsNew', 'write a small assignment, to make your own from'],
  ['assignments copy', 'assignmentsCopy', 'copy an assignment, to change it'],
  ['assignments verify', 'assignmentsVerify', 'check that an assignment marks truly'],
  ['start', 'start', "write an assignment's starter project"],
  ['check', 'check', 'mark your work by the public tests'],
  ['grade', 'grade', "mark a class's submissions"],
  ['export course', 'exportCourse', 'write the site and the package to hand to students'],
  ['export gradescope', 'exportGradescope', 'write an autograder for Gradescope'],
  ['export quiz', 'exportQuiz', 'write quiz papers, their keys and a question bank'],
];

/** The name of a command's bundle in the students' package. See tools/bundle/student.ts. */
export function bundleName(file: string): string {
  return file.replace('/command', '').replace('/', '-');
}

const bundleOf = (file: string): string => join(__dirname, `${bundleName(file)}.js`);

/** The students' package has only the commands that were bundled for it. */
const isPresent = (file: string): boolean => existsSync(bundleOf(file)) || !isStudentEdition();

/** Loads one command's code and no other's: `deste check` must not wait for the grader to load. */
export function loadCommand(file: string): Command {
  const bundled = bundleOf(file);
  const folder = file.includes('/') ? 'games' : 'cli/commands';
  const path = existsSync(bundled) ? bundled : join(PACKAGE_ROOT, 'dist', 'platform', folder, file);
  return (require(path) as { command: Command }).command;
}

/** Runs the command that the process was started with. */
export function start(): void {
  // Only the search for copies in a whole class runs long enough to need the optimiser.
  useCompiledTypeScript(process.argv[2] === 'grade' ? OPTIMISER.forMany : OPTIMISER.forOne);
  void runProgram(main);
}

/** Runs the command that `argv` names, and returns its exit status. */
export function main(argv: readonly string[]): number | Promise<number> {
  const [first = '', ...rest] = argv;
  if (first === 'help' && rest.length > 0) return main([...rest, '--help']);
  if (['--help', '-h', 'help'].includes(first)) return help();
  if (['--version', '-v'].includes(first)) {
    print((require(join(PACKAGE_ROOT, 'package.json')) as { version: string }).version);
    return 0;
  }
  if (first === '' || first.startsWith('-')) return runCommand(loadCommand('menu'), argv);

  const found = COMMANDS.findLast(([words]) =>
    words.split(' ').every((word, i) => argv[i] === word),
  );
  const longer = COMMANDS.find(([words]) => words.startsWith(`${first} `));
  const meant = found ?? longer;
  if (meant && !isPresent(meant[1])) throw forTeachers(`deste ${found?.[0] ?? first}`);
  if (found) return runCommand(loadCommand(found[1]), argv.slice(found[0].split(' ').length));

  if (longer && rest[0] === '--help') return runCommand(loadCommand(longer[1]), rest);
  const choices = COMMANDS.map(([words]) => words).filter((words) => words.startsWith(`${first} `));
  const advice = longer ? `Try: deste ${choices.join(', or deste ')}` : 'deste --help lists them.';
  throw new InputError(
    `There is no command "${excerpt(argv.slice(0, longer ? 2 : 1).join(' '))}". ${advice}`,
  );
}

function help(): number {
  print(
    'Usage: deste [command] [options]',
    '',
    'A programming course in TypeScript, taught through three games.',
    'Without a command it opens a menu of the games (--lang and --ascii apply).',
    '',
    'Commands:',
    ...COMMANDS.filter(([, file]) => isPresent(file)).map(
      ([words, , summary]) => `  ${words.padEnd(20)}${summary}`,
    ),
    '',
    'Every command has --help. deste --version prints the version.',
    '',
    'Example:',
    '  deste pisti --seed 42',
  );
  return 0;
}
