/**
 * A sandbox's script in a JavaScript context of its own, in this process.
 * @module
 */
import { format } from 'node:util';
import { constants, createContext, runInContext } from 'node:vm';
import { scriptOf } from '../../system/compiledCode';
import type { Host, SandboxScript } from '../sandbox/protocol';
import { cpuSeconds } from './cpuSeconds';

/** Node's globals that reach nothing outside. As in jest, a `Buffer` must be a `Uint8Array`. */
const PASSED_IN =
  'structuredClone URL URLSearchParams TextEncoder TextDecoder Buffer atob btoa Blob ' +
  'AbortController AbortSignal Event EventTarget CustomEvent DOMException ' +
  'Uint8Array ArrayBuffer';

/** Node's modules that change nothing outside. Tests behind a driver may use them. */
const HARMLESS =
  /^(assert|assert\/strict|buffer|crypto|events|os|path|querystring|stream|string_decoder|url|util)$/;

// Where Node offers it (from 20.18), an ordinary global object makes `Math` and the like far quicker.
const ORDINARY = (constants as Partial<typeof constants> | undefined)?.DONT_CONTEXTIFY;

/** A context that has been started. */
export interface Context {
  answer(request: string): string | Promise<string>;
  /** Tells it of a promise that was rejected with nobody waiting. */
  onUnhandled(reason: unknown): void;
}

/** Starts the script in `file`. `fs` is all that it has of the real disk, and `notify` reaches the marker. */
export function openContext(
  file: string,
  { fs, notify }: { fs?: object } & Pick<Host, 'notify'>,
): Context {
  const context = createContext(ORDINARY ?? {});
  // A file is a function, which gets quicker as it is called again.
  const known = new Map<string, { code: string; value: unknown }>();
  const evaluate = (code: string, filename: string): unknown => {
    if (known.get(filename)?.code !== code) {
      known.set(filename, { code, value: runInContext(code, context, { filename }) });
    }
    return known.get(filename)?.value;
  };
  const inside = evaluate('globalThis', 'global') as object;
  for (const name of PASSED_IN.split(' ')) {
    // Node loads most of these at their first use, which would slow every start.
    const set = (value: unknown): unknown =>
      Object.defineProperty(inside, name, { value, writable: true, configurable: true });
    const get = (): unknown => Reflect.get(globalThis, name);
    Object.defineProperty(inside, name, { get, set, configurable: true });
  }

  let listener: (reason: unknown) => void = () => {};
  const answer = (scriptOf(file, 'sandbox').runInContext(context) as SandboxScript).start({
    evaluate,
    nodeModule: (name) =>
      HARMLESS.test(name) ? (require(name) as object) : name === 'fs' ? fs : undefined,
    format,
    notify,
    cpuSeconds,
    globalNames: Object.getOwnPropertyNames(globalThis),
    wallSeconds: process.uptime,
    idle: () => new Promise((resolve) => setImmediate(resolve)),
    onUnhandled: (chosen) => void (listener = chosen),
  });
  return { answer, onUnhandled: (reason) => listener(reason) };
}
