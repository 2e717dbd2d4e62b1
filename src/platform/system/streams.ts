/**
 * Synchronous output, and lines from a pipe. It goes by descriptor, because setting up
 * `process.stdout` takes a good part of a game's start-up time.
 * @module
 */
import { fstatSync, readSync, statSync, writeSync } from 'node:fs';
import { codeOf } from './InputError';
import { LONGEST_LINE } from './text';
import { unicodeFormOf } from './unicode';

/** Standard output or standard error. */
export type Stream = 1 | 2;

/** The devices, other than a terminal, that a stream is ever redirected to or from. */
const OTHER_DEVICES = ['/dev/null', '/dev/zero', '/dev/full', '/dev/random', '/dev/urandom'];

/** Whether a descriptor is a keyboard or a screen. */
export function isTerminal(descriptor: number): boolean {
  if (process.platform === 'win32') {
    return (require('node:tty') as typeof import('node:tty')).isatty(descriptor);
  }
  // node:tty would answer here too, but it loads all of Node's networking to do so.
  const stats = fstatSync(descriptor);
  const isIt = (device: string): boolean =>
    statSync(device, { throwIfNoEntry: false })?.rdev === stats.rdev;
  return stats.isCharacterDevice() && !OTHER_DEVICES.some(isIt);
}

/** Whether a stream goes to a screen that can be cleared and redrawn. */
export function isScreen(stream: Stream): boolean {
  return isTerminal(stream) && process.env.TERM !== 'dumb';
}

/** Whether what is written to a stream should be coloured. */
export function wantsColour(stream: Stream): boolean {
  return isScreen(stream) && !process.env.NO_COLOR;
}

/** Writes all of `text` before it returns. Returns `false` if nobody is reading any more. */
export function write(stream: Stream, text: string): boolean {
  if (process.platform === 'win32' && isTerminal(stream)) {
    // Only the stream turns UTF-8 and colour codes into what a Windows console understands.
    (stream === 1 ? process.stdout : process.stderr).write(text);
    return true;
  }
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    try {
      done += writeSync(stream, bytes, done);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') return false;
      pause();
    }
  }
  return true;
}

/** Prints lines on standard output. */
export function print(...lines: string[]): void {
  write(1, `${lines.join('\n')}\n`);
}

/** Prints lines on standard error. */
export function printError(...lines: string[]): void {
  write(2, `${lines.join('\n')}\n`);
}

/** Reads standard input a line at a time, when it is a pipe or a file. */
export class PipeReader {
  private lines: string[] = [];
  private taken = 0;
  private partial = '';
  private ended = false;
  private decoder: InstanceType<typeof TextDecoder> | undefined;

  /** Whether the next line is there already, so that asking for it will not wait. */
  get ready(): boolean {
    return this.taken < this.lines.length;
  }

  /** The next line, or `undefined` at the end of the input. */
  next(): string | undefined {
    while (!this.ready && !this.ended) this.fill();
    return this.lines[this.taken++];
  }

  private fill(): void {
    const bytes = readSome();
    this.decoder ??= new TextDecoder(unicodeFormOf(bytes));
    this.ended = bytes.length === 0;
    const text = this.partial + this.decoder.decode(bytes, { stream: !this.ended });
    this.lines = text.split(/\r\n|\r|\n/);
    this.taken = 0;
    if (this.ended && text === '') this.lines = [];
    if (!this.ended) this.partial = (this.lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
  }
}

function readSome(): Buffer {
  const buffer = Buffer.allocUnsafe(64 * 1024);
  for (;;) {
    try {
      return buffer.subarray(0, readSync(0, buffer));
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') return buffer.subarray(0, 0);
      pause();
    }
  }
}

function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}
