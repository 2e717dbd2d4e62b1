/**
 * A process that marks as many submissions as the grader sends it.
 * @module
 */
import type { Assignment } from '../assignment/assignment';
import { OPTIMISER, useCompiledTypeScript } from '../system/compiledTypeScript';
import { reasonOf } from '../system/InputError';
import { english } from '../system/say';
import type { Marker } from './core/Marker';
import type { Verdict, Work } from './core/marks';

useCompiledTypeScript(OPTIMISER.forMany);
const { openMarker } = require('./openMarker') as typeof import('./openMarker');

/** The first message to a worker. Each later one is a `Work`. */
export interface Job {
  readonly assignment: Assignment;
  readonly hidden: boolean;
  readonly only?: string;
}

/** A worker is ready for work, has marked it, or has found that the assignment cannot be used. */
export type FromWorker = 'ready' | Verdict | { readonly unusable: string };

let job: Job | undefined;
let marker: Marker;

async function answer(message: Job | Work): Promise<FromWorker> {
  try {
    if ('sources' in message) return { marks: await marker.mark(message.sources, job?.only) };
    marker = openMarker(message.assignment, message.hidden);
    await marker.list();
    job = message;
    return 'ready';
  } catch (error) {
    return job ? { graderError: english(reasonOf(error)) } : { unusable: english(reasonOf(error)) };
  }
}

process.on('message', (message: Job | Work) => {
  void answer(message).then((reply) =>
    process.send?.(reply, undefined, undefined, (error) => error && process.exit()),
  );
});

// However the grader ends, this process follows, and the student's follows this one.
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP'])
  process.on(event, () => process.exit());
