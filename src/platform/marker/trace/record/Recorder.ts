/**
 * The other half of `compile/withSteps.ts`. It runs in a sandbox, and only traced code calls it.
 * @module
 */
import { KEPT_CALLS, type CallState, type Step, type Window } from '../Trace';
import { Call, type Listener, type Result } from './Call';
import { Heap, attempt, type PrivateFields } from './Heap';

const { parse, stringify } = JSON;

/** A recording must fit in one answer of a sandbox. */
const MOST_CHARACTERS = 6_000_000;
const MOST_PRINTED = 2000;

const NOTHING: Window = { skip: 0, most: 0 };

/** Counts the steps of a run, and keeps those in its window. */
class Recorder implements Listener {
  current: Call | undefined;
  private readonly heap = new Heap();
  private readonly ourProxies = new WeakSet<object>();
  private window = NOTHING;
  private steps: string[] = [];
  private characters = 0;
  private count = 0;
  private calls = 0;
  private isUnwinding = false;
  private printed = '';

  /** Begins a call. `readOuter` reads each of its routine's outer names. */
  enter(readOuter: (() => unknown)[]): Call {
    return new Call(this, ++this.calls, readOuter);
  }

  /** Begins the top level of a file. */
  enterFile(readOuter: (() => unknown)[], global: typeof globalThis): Call {
    this.noteProxies(global);
    return new Call(this, ++this.calls, readOuter, true);
  }

  /** A class tells how its private fields are read. */
  hides({ prototype }: { prototype: object }, fields: PrivateFields): void {
    this.heap.privateFields.set(prototype, fields);
  }

  /** Whether the request that is being answered has asked for a recording. */
  get isOn(): boolean {
    return this.window !== NOTHING;
  }

  /** Whether the next step is kept, and so what is printed now is wanted. */
  get isKeeping(): boolean {
    return this.count >= this.window.skip && !this.isFull();
  }

  /** Notes what the code has printed. */
  print(text: string): void {
    if (!this.isKeeping) return;
    const all = this.printed + text;
    this.printed = all.length > MOST_PRINTED ? `${all.slice(0, MOST_PRINTED)}…\n` : all;
  }

  /** A call tells of a step. */
  step(kind: Step['kind'], result?: Result): void {
    // An error is one step, where it arose, however many calls it ends.
    if (kind === 'throw' && this.isUnwinding) return;
    this.isUnwinding = kind === 'throw';
    if (this.isKeeping) this.keep(kind, result);
    this.count++;
    if (this.window.halts && kind === 'line' && this.isFull()) {
      throw new Error('The recording is complete.');
    }
  }

  /** Begins a recording. */
  start(window: Window): void {
    this.window = window;
    this.current = undefined;
    this.isUnwinding = false;
    [this.steps, this.characters, this.count, this.printed] = [[], 0, 0, ''];
    // The end of a run is recorded apart from its start, and must not take the start's numbers.
    this.heap.forget(window.skip > 0 ? 1e8 : 0);
  }

  /** Gives the `Recording` as JSON, if one was begun. */
  stop(): string | undefined {
    if (!this.isOn) return undefined;
    // A file cannot catch its own error, nor can any call tell of `process.exit`.
    if (this.current) this.step('throw');
    this.window = NOTHING;
    return `{"count":${this.count},"steps":[${this.steps.join()}]}`;
  }

  private isFull(): boolean {
    return this.steps.length >= this.window.most || this.characters > MOST_CHARACTERS;
  }

  private keep(kind: Step['kind'], given: Result | undefined): void {
    const { heap, current } = this;
    const depth = current?.depth ?? 0;
    const result = given && heap.valueOf(given.value);
    const calls: CallState[] = [];
    for (let call = current; call; call = call.caller) {
      const isKept = call.depth <= KEPT_CALLS.outer || depth - call.depth < KEPT_CALLS.inner;
      if (isKept) calls.unshift(this.stateOf(call));
    }
    const [number, shapes, printed] = [
      this.count + 1,
      heap.takeShapes(),
      this.printed || undefined,
    ];
    const text = stringify({ kind, number, calls, depth, shapes, result, printed } satisfies Step);
    this.steps.push(text);
    this.characters += text.length;
    this.printed = '';
  }

  private stateOf({ id, site, passes, readOwn, readOuter }: Call): CallState {
    const own = readOwn().map((value) => this.heap.valueOf(value));
    // A variable cannot be read before its declaration has run, nor `this` before `super`.
    const outer = readOuter
      .map(attempt)
      .map((got) => (got.length ? this.heap.valueOf(got[0]) : null));
    return { id, site, own, outer, passes };
  }

  /** Nothing tells a proxy from another object, so each is noted as it is made. */
  private noteProxies(global: typeof globalThis): void {
    if (this.ourProxies.has(global.Proxy)) return;
    global.Proxy = new Proxy(global.Proxy, {
      construct: (Real, [target, traps]: object[]) => {
        const proxy = new Real(target, traps);
        this.heap.proxies.set(proxy, target);
        return proxy;
      },
    });
    this.ourProxies.add(global.Proxy);
  }
}

/** The one recorder of this sandbox. */
export const recorder = new Recorder();

/** A request, with the steps that are wanted of it. */
export interface RecordedRequest {
  readonly record: Window;
  readonly request: object;
}

/** Takes a request out of a {@link RecordedRequest}, and starts to record. Any other is left as it is. */
export function unwrapped(text: string): string {
  if (!text.startsWith('{"record":')) return text;
  const { record, request } = parse(text) as RecordedRequest;
  recorder.start(record);
  return stringify(request);
}

/** Puts the recording beside a reply, if one was asked for. */
export function wrapped(reply: string): string {
  const recording = recorder.stop();
  return recording ? `{"recording":${recording},"reply":${reply}}` : reply;
}

/** A sandbox's way of answering, which can now be recorded. */
export function recorded(answer: Answer): Answer {
  return (request) => {
    const reply = answer(unwrapped(request));
    return typeof reply === 'string' ? wrapped(reply) : (async () => wrapped(await reply))();
  };
}

/** How a sandbox answers the marker. */
export type Answer = (request: string) => string | Promise<string>;
