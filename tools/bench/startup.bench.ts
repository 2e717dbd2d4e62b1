/** From starting a game's process to its first prompt, against a Node that does nothing. */
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { GAMES } from '../../dist/platform/games/list';
import { PACKAGE_ROOT } from '../../dist/platform/system/files';
import { LANGUAGES } from '../../dist/platform/system/languages';
import { figure, median, target } from './report';

const RUNS = 41;
const DESTE = join(PACKAGE_ROOT, 'dist', 'bin', 'deste.js');
const STARTS = [
  ...GAMES.flatMap(({ name }) => LANGUAGES.map((language) => `${name} --lang ${language}`)),
  'pisti --impl procedural',
  ...LANGUAGES.map((language) => `--lang ${language}`),
];

// Extra certificates slow every start of Node, which would flatter the ratio.
const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Milliseconds until the output ends in a prompt, or else until the process has ended. */
function timeToPrompt(args: string[]): Promise<number> {
  return new Promise((resolve, reject) => {
    const start = performance.now();
    const child = spawn(process.execPath, args, { env: ENV });
    let prompted: number | undefined;
    child.stdout.on('data', (chunk: Buffer) => {
      if (prompted !== undefined || chunk.at(-1) !== 0x20) return;
      prompted = performance.now();
      child.stdin.end();
    });
    child.on('exit', (status) => {
      if (status === 0) resolve((prompted ?? performance.now()) - start);
      else reject(new Error(`${args.join(' ')} ended with status ${status}`));
    });
  });
}

export async function run(): Promise<void> {
  const commands = [['-e', '0'], ...STARTS.map((game) => [DESTE, ...game.split(' ')])];
  const times = commands.map((): number[] => []);
  // Taking turns spreads the machine's moods evenly over the commands.
  for (let i = 0; i < RUNS; i++) {
    for (const [index, args] of commands.entries()) times[index].push(await timeToPrompt(args));
  }

  const [bare, ...games] = times.map(median);
  figure(`node -e 0 (median of ${RUNS})`, `${bare.toFixed(1)} ms`);
  games.forEach((time, i) => {
    const value = `${time.toFixed(1)} ms, ${(time / bare).toFixed(2)}x`;
    target(`deste ${STARTS[i]}`, value, '1.2x', time <= 1.2 * bare);
  });
}
