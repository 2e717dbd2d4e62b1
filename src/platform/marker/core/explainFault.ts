import { joined, say, type Phrase } from '../../system/say';
import type { Fault } from './build';
import { hintForFault } from './hints';
import type { Explanation } from './marks';

/** What a student is told of code that did not return. */
export function explainFault(fault: Fault): Explanation {
  const { kind, file, line } = fault;
  return {
    happened: fromDriver(fault) ?? fault.message,
    hint: hintForFault(fault),
    kind,
    file,
    line,
  };
}

/** The same where there is no test. Only the hints for a limit speak of none. */
export function inOneLine(fault: Fault): Phrase {
  const happened = fromDriver(fault) ?? fault.message;
  const hint = fault.kind === 'limit' && hintForFault(fault);
  return hint ? joined([happened, hint]) : happened;
}

/** A driver throws plain English. Its cause gives words that can be translated. */
function fromDriver({ cause }: Fault): Phrase | undefined {
  const name = cause?.name ?? '';
  switch (cause?.kind) {
    case 'no-more-answers':
      return say('{name} was called again, but the test has no more answers to give.', { name });
    case 'missing-method':
      return say('{name} is missing, or has been renamed.', { name });
    case 'no-struct':
      return say("{name} did not return the game's struct.", { name });
    case 'endless-screen':
      return say('The screen was called too many times: is there an endless loop?');
    default:
      return undefined;
  }
}
