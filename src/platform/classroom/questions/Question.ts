import type { Place } from '../../marker/core/marks';
import type { Phrase } from '../../system/say';

/** A question about a student's own code. Its place is the line that it asks about. */
export interface Question extends Place {
  readonly kind: 'value' | 'passes' | 'next line' | 'result' | 'printed';
  /** The position, and then what is asked. */
  readonly text: Phrase;
  readonly answer: string;
  /** The code that is needed to answer it. */
  readonly lines: readonly (Place & { readonly text: string })[];
}
