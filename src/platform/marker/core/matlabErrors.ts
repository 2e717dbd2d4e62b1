/**
 * The commonest errors of `.m` code, in plain words. Each is known by the text of numbl, which runs
 * in a page, and then by Octave's.
 * @module
 */
import { say, type Phrase } from '../../system/say';

/** A name or a sign in the error's text is given to the words. */
type Meaning = readonly [RegExp, (name: string) => Phrase];

const UNREADABLE = say(
  'MATLAB cannot read this line. Check its brackets and signs. A comparison needs ==, and a comment begins with %.',
);

/** The first that fits. */
const IN_A_RUN: readonly Meaning[] = [
  [
    /variable '(\w+)' shadows function/,
    (name) =>
      say('Your variable {name} hides the function of that name. Give the variable another name.', {
        name,
      }),
  ],
  [
    /indices must be positive|subscripts must be/,
    () => say('A position is a whole number, and the first position is 1.'),
  ],
  [
    /^(?:Cell i|I)ndex .*exceeds|out of range for deletion|out of bound\b/,
    () => say('The code asks for a position that is past the end.'),
  ],
  [
    /^Undefined function or variable '(\w+)'|^'(\w+)' undefined/,
    (name) =>
      say(
        'Nothing is called {name} here. Check its spelling, and that it gets a value before it is used.',
        { name },
      ),
  ],
  [
    /^Output argument '(\w+)'/,
    (name) =>
      say('The function ended without giving {name} a value. Every branch must set it.', { name }),
  ],
  [
    /^(?:Not enough|Too many) input arguments|called with too many inputs|^Invalid call to/,
    () =>
      say('Compare the arguments of this call with the first line of the function that it calls.'),
  ],
  [
    /^Too many output arguments|called with too many outputs|undefined in return list/,
    () => say('This line asks for more results than the function gives.'),
  ],
  [
    /^Inner matrix dimensions|^operator \*: nonconformant/,
    () => say('* multiplies matrices. To multiply element by element, use .* instead.'),
  ],
  [
    /raising a matrix to a power|only square matrix arguments/,
    () => say('^ is the power of a matrix. For the power of each element, use .^ instead.'),
  ],
  [
    /^mldivide|^operator \/: nonconformant/,
    () => say('/ divides matrices. To divide element by element, use ./ instead.'),
  ],
  [
    /left and right sides have a different number|^=: nonconformant/,
    () =>
      say(
        'The right side of = must have one value for each position on the left. A text has one for each letter, so keep texts in a cell array.',
      ),
  ],
  [
    /being concatenated|(?:vertical|horizontal) dimensions mismatch/,
    () =>
      say(
        'The parts inside [ ] do not fit together. Parts side by side need the same number of rows, and rows need the same length.',
      ),
  ],
  [
    /incompatible sizes|nonconformant|dimensions? (?:mismatch|must)/,
    () => say('The sizes of these values do not fit together. To compare two texts, use strcmp.'),
  ],
  [
    /^No field '(\w+)'|has no member '(\w+)'/,
    (name) => say('The struct has no field called {name}.', { name }),
  ],
  [
    /^Cannot access field|cannot be indexed with \./,
    () =>
      say('Only a struct has fields after a dot. For the length of a vector v, write numel(v).'),
  ],
  [
    /^Cell indexing on non-cell|cannot be indexed with \{/,
    () => say('Braces are only for a cell array. For an element of a vector v, write v(1).'),
  ],
  [
    /^Invalid data type|^Cannot convert cell|^binary operator .*'(?:cell|scalar struct)'|wrong type argument 'cell/,
    () =>
      say(
        'A cell array or a struct stands where a number or a text is needed. To take a value out, write {cell} or {field}.',
        { cell: 'c{1}', field: 's.name' },
      ),
  ],
  [
    /^Size inputs must be|^conversion of .* to (?:int|octave_idx_type)/,
    () => say('A size is a whole number. After a division, use floor or round.'),
  ],
  [
    /^Maximum call stack|^too much recursion|^max_recursion_depth/,
    () => say('A function calls itself, and never stops.'),
  ],
  [
    /^parse error/,
    () =>
      say(
        'The code cannot be read. Check the brackets and signs in that line, and that each if, for and while has its end.',
      ),
  ],
];

const IN_READING: readonly Meaning[] = [
  [
    /expected 'end'/,
    () => say('An end is missing. Each if, for and while needs one, and elseif is one word.'),
  ],
  [/expected '([)\]}])'/, (sign) => say('A closing {sign} is missing.', { sign })],
  [/Invalid token: '(['"])'/, (sign) => say('A closing {sign} is missing.', { sign })],
];

/** What an error usually means, if it is a common one. */
export function meaningOfError(error: string): Phrase | undefined {
  return meaningIn(IN_A_RUN, error);
}

/** Why numbl could not read code. Its own text names signs by numbers, so it is not shown. */
export function meaningOfUnreadable(error: string): Phrase {
  return meaningIn(IN_READING, error) ?? UNREADABLE;
}

function meaningIn(meanings: readonly Meaning[], error: string): Phrase | undefined {
  const [form, words] = meanings.find(([form]) => form.test(error)) ?? [];
  return words?.(form!.exec(error)!.slice(1).join(''));
}
