/**
 * A sandbox only imitates Node and jest, and no imitation is exact. So its verdict is trusted only
 * while code keeps to a short list of things that are not imitated: the language itself, printing,
 * `Math.random`, imports of the project's own files, and jest's `describe`, `test`, hooks, matchers
 * and mock functions. The first use of anything else is noted here, and real jest then decides.
 * @module
 */

import type { Host } from './protocol';

const { defineProperty, get, has, set } = Reflect;

let first: string | undefined;

/** Notes that the code has used something that is imitated, by the name that it has in code. */
export function noteImitation(name: string): void {
  first ??= name;
}

/**
 * jest's global object lets even strict code give a value to a name that it never declared, and ours
 * does not. A page keeps the language's own verdict, or every mistyped name would take its score away.
 */
export function noteUndeclaredName(thrown: unknown, { globalNames }: Host): void {
  if (globalNames && thrown instanceof ReferenceError) noteImitation('globalThis');
}

/** The first imitation that has been used since this was last asked. */
export function takeImitation(): string | undefined {
  const name = first;
  first = undefined;
  return name;
}

/** `imitation`, but each use of a member that is not among the `trusted` words is noted. */
export function watched<T extends object>(name: string, imitation: T, trusted: string): T {
  const names = new Set(trusted.split(' '));
  const note = (key: string | symbol): void => {
    // Libraries look for symbols, and for names such as `toString`, on every value.
    if (typeof key === 'string' && !names.has(key) && !(key in Object.prototype)) {
      noteImitation(`${name}.${key}`);
    }
  };
  return new Proxy(imitation, {
    get: (target, key) => (note(key), get(target, key)),
    has: (target, key) => (note(key), has(target, key)),
    set: (target, key, value) => (note(key), set(target, key, value)),
    defineProperty: (target, key, asked) => (note(key), defineProperty(target, key, asked)),
  });
}

/** Defines a global, and notes each time that it is read or replaced. */
export function defineWatched(name: string, value: unknown): void {
  defineProperty(globalThis, name, {
    configurable: true,
    get: () => (noteImitation(name), value),
    set(other: unknown) {
      noteImitation(name);
      defineProperty(globalThis, name, { value: other, writable: true, configurable: true });
    },
  });
}
