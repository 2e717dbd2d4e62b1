import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import type { Sandbox } from '../core/sandboxes';
import type { FromTests } from '../sandbox/protocol';
import { openContext, type Context } from './context';

/** A digest of each answer that the real disk has given to a test. Kept marks depend on them. */
export const readOutside = new Map<string, string>();

const watchedDisk = Object.fromEntries(
  Object.entries({ readFileSync, readdirSync, existsSync }).map(([name, read]) => [
    name,
    (path: string, options: unknown): unknown => {
      const answer = (read as (...args: unknown[]) => unknown)(path, options);
      readOutside.set(
        `${name} ${path}`,
        createHash('sha256').update(JSON.stringify(answer)).digest('hex'),
      );
      return answer;
    },
  ]),
);

/** A context that has served before, and is as good as new. */
let spare: Context | undefined;

/**
 * A context in the marker's own process, for tests that never touch a student's code. Before each
 * file of tests, it puts its globals back and loads every module again. So it can serve the next
 * student too, and is then far quicker than a new one.
 */
export class TrustedSandbox implements Sandbox {
  private readonly context: Context;
  private isBetweenFiles = true;
  /** An imitation may leave behind what the next file would find, such as a new matcher. */
  private hasImitated = false;

  constructor(script: string) {
    this.context = spare ?? openContext(script, { fs: watchedDisk });
    spare = undefined;
    process.on('unhandledRejection', this.context.onUnhandled);
  }

  async ask<Reply>(request: object): Promise<Reply> {
    this.isBetweenFiles = false;
    const reply = JSON.parse(await this.context.answer(JSON.stringify(request))) as FromTests;
    this.isBetweenFiles = 'defined' in reply || ('step' in reply && reply.step === 'end');
    if (reply.imitation) this.hasImitated = true;
    return reply as Reply;
  }

  async close(): Promise<void> {
    process.off('unhandledRejection', this.context.onUnhandled);
    if (this.isBetweenFiles && !this.hasImitated) spare = this.context;
    this.isBetweenFiles = false;
  }
}
