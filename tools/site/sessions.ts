import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { DESTE } from './commandLines';
import { wordsOf } from './markdown';

/** Whether `shown` is `real`, where `...` skips any lines or, within a line, any text. */
export function outputMatches(shown: string, real: string): boolean {
  const lines = linesOf(real);
  // The numbers of real lines that the shown lines so far can account for.
  let reached = [0];
  for (const line of linesOf(shown)) {
    if (reached.length === 0) return false;
    if (line.trim() === '...') {
      const [least] = reached;
      reached = Array.from({ length: lines.length - least + 1 }, (_, i) => least + i);
    } else {
      const parts = line.split('...').map((part) => part.replace(/[^\w ]/gu, escapeSign));
      const pattern = new RegExp(`^${parts.join('.*')}$`, 'u');
      reached = reached
        .filter((at) => at < lines.length && pattern.test(lines[at]))
        .map((at) => at + 1);
    }
  }
  return reached.includes(lines.length);
}

function escapeSign(sign: string): string {
  return `\\u{${sign.codePointAt(0)!.toString(16)}}`;
}

/** Blank lines at either end, and spaces at the end of a line, cannot be seen on a page. */
export function linesOf(text: string): string[] {
  return text
    .replace(/[ \r]+$/gm, '')
    .replace(/^\n+|\n+$/g, '')
    .split('\n');
}

/** A reader's terminal for one page, in a temporary folder. */
export class Shell {
  private readonly home = fs.mkdtempSync(join(tmpdir(), 'deste-docs-'));
  private folder = join(this.home, 'work');
  /** What the next block's commands read. */
  private input = '';

  constructor() {
    fs.mkdirSync(this.folder);
  }

  /** Carries out a comment such as `<!-- input: 1 2 3 -->`. Other comments mean nothing. */
  prepare(kind: string, text: string): void {
    const words = wordsOf(text);
    if (kind === 'run') this.run(text, '');
    if (kind === 'input') {
      const repeats = words.map((word) => /^(.*?)(?:\*(\d+))?$/.exec(word)!);
      this.input = repeats.map(([, line, times = 1]) => `${line}\n`.repeat(Number(times))).join('');
    }
    if (kind === 'edit') {
      const [file, from, to] = words;
      const before = fs.readFileSync(resolve(this.folder, file), 'utf8');
      if (!before.includes(from)) throw new Error(`${file} does not hold "${from}"`);
      this.write(
        file,
        before.replace(from, () => to),
      );
    }
  }

  /** What a `deste` line prints, less its errors. */
  outputOf(line: string): string {
    return this.deste(wordsOf(line).slice(1), false).output;
  }

  /** The fields of the object, or of the first object in the list, that a `deste` line prints. */
  jsonFields(line: string): string[] {
    const value = JSON.parse(this.outputOf(line)) as object;
    return Object.keys(Array.isArray(value) ? value[0] : value);
  }

  /** Writes a file, as the reader is told to. */
  write(file: string, text: string): void {
    fs.mkdirSync(dirname(resolve(this.folder, file)), { recursive: true });
    fs.writeFileSync(resolve(this.folder, file), text);
  }

  /** Runs a `console` block, and throws at the first command whose output is not as shown. */
  play(block: string): void {
    const [before, ...steps] = block.split(/^\$ /m);
    try {
      if (before.trim() !== '') throw new Error('a console block starts with "$ "');
      for (const step of steps) {
        const [line, ...shown] = step.split('\n');
        this.run(line.replace(/ +# .*/, ''), shown.join('\n'));
      }
    } finally {
      this.input = '';
    }
  }

  /** Removes the folder. */
  close(): void {
    fs.rmSync(this.home, { recursive: true, force: true });
  }

  private run(line: string, shown: string): void {
    const [program, ...args] = wordsOf(line);
    if (program === 'cd') {
      const folder = resolve(this.folder, args[0]);
      // A folder that `git clone` would have made is not there, and holds nothing that we need.
      fs.mkdirSync(folder, { recursive: true });
      this.folder = folder;
    }
    if (program !== 'deste') return;
    if (args.some((word) => /^[|<>&;]+$/.test(word))) {
      if (shown.trim() !== '') throw new Error(`cannot check the output of "${line}"`);
      return;
    }
    const { status, output } = this.deste(args);
    const asShown = shown.trim() === '' || outputMatches(shown, output);
    const failed = status !== 0 && status !== 1 && !shown.includes('deste: ');
    if (failed || !asShown)
      throw new Error(`"${line}" exits with ${status} and prints:\n${output}`);
  }

  private deste(
    args: readonly string[],
    withErrors = true,
  ): { status: number | null; output: string } {
    // One file takes both streams, so that their lines fall as they do on a screen.
    const log = join(this.home, 'output');
    const descriptor = fs.openSync(log, 'w');
    const { status } = spawnSync(process.execPath, [DESTE, ...args], {
      cwd: this.folder,
      input: this.input,
      stdio: ['pipe', descriptor, withErrors ? descriptor : 'ignore'],
      timeout: 300_000,
      env: { ...process.env, LC_ALL: 'en_US.UTF-8', DESTE_HOME: join(this.home, 'state') },
    });
    fs.closeSync(descriptor);
    return { status, output: fs.readFileSync(log, 'utf8') };
  }
}
