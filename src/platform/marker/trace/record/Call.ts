import type { Step } from '../Trace';

/** What a call has returned or thrown. To return `undefined` is not the same as to return nothing. */
export interface Result {
  readonly value: unknown;
}

/** Whom a call tells of its steps. */
export interface Listener {
  /** The innermost call that is under way. */
  current: Call | undefined;
  step(kind: Step['kind'], result?: Result): void;
}

/** One call of a student's function. Traced code knows it as `__call`. */
export class Call {
  site = -1;
  /** Reads the variables that existed at the latest step, as they are now. */
  readOwn: () => unknown[] = () => [];
  /** How many passes have begun, of each loop that it is in. */
  readonly passes: number[] = [];
  caller: Call | undefined;
  depth = 0;
  private isUnderWay = false;
  private ending: Step['kind'] = 'return';
  private result: Result | undefined;

  /** A call joins the others at its first step. So a file does not, while it only imports. */
  constructor(
    private readonly listener: Listener,
    readonly id: number,
    readonly readOuter: readonly (() => unknown)[],
    readonly isFile = false,
  ) {}

  /** A statement is about to run. */
  at(site: number, readOwn: () => unknown[]): void {
    this.ends(site, readOwn);
    this.resume(undefined);
    this.listener.step('line');
  }

  /** The last statement has run. */
  ends(site: number, readOwn: () => unknown[]): void {
    this.site = site;
    this.readOwn = readOwn;
  }

  /** Notes what is returned. */
  gives<T>(value: T): T {
    this.result = { value };
    return value;
  }

  /** Notes what is thrown. */
  fails<T>(error: T): T {
    this.ending = 'throw';
    return this.gives(error);
  }

  /** The call is over. */
  leave(): void {
    if (this.isFile && !this.isUnderWay) return;
    this.resume(undefined);
    try {
      if (this.site >= 0) this.listener.step(this.ending, this.result);
    } finally {
      this.pause(undefined);
    }
  }

  /** It waits, at an `await` or a `yield`. */
  pause<T>(value: T): T {
    this.isUnderWay = false;
    this.listener.current = this.caller;
    return value;
  }

  /** It begins, or goes on, under whichever call is under way. */
  resume<T>(value: T): T {
    if (!this.isUnderWay) {
      this.caller = this.listener.current;
      this.depth = (this.caller?.depth ?? 0) + 1;
    }
    this.isUnderWay = true;
    this.listener.current = this;
    return value;
  }
}
