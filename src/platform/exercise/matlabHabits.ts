/**
 * What MATLAB and Octave refuse to read, mostly habits from TypeScript. numbl would run some of it:
 * it takes `total + points[k]` for two statements.
 * @module
 */
import { endsValue, type Token } from '../marker/matlab/lexer';
import { outlineOf, type Step } from '../marker/matlab/outline';
import { assignmentIn } from '../marker/matlab/statements';
import { forStrayCharacter, inLatin, lookAlikeIn } from '../system/lookAlikes';
import { say, type Phrase } from '../system/say';

/** One for each line that has any, since the rest of such a line is misread. */
export function foreignHabits(code: string): Phrase[] {
  const { tokens, steps } = outlineOf(code);
  const found = [
    ...tokens.map((token, i) => ({
      line: token.line,
      message: inToken(token) ?? (i > 0 ? inPair(tokens[i - 1], token) : undefined),
    })),
    ...steps.map((step) => ({ line: step.line, message: inStatement(step) })),
  ].flatMap(({ line, message }) => (message ? { line, message } : []));
  return found
    .filter(({ line }, i) => found.findIndex((one) => one.line === line) === i)
    .sort((a, b) => a.line - b.line)
    .map((habit) => say('Line {line}: {message}', habit));
}

function inToken({ kind, text }: Token): Phrase | undefined {
  if (!/^(name|field|operator)$/.test(kind) || !/\P{ASCII}/u.test(text)) return undefined;
  if (kind === 'operator') return forStrayCharacter(text, '~=');
  return (
    lookAlikeIn(text, /^\w+$/.test(inLatin(text)) ? inLatin(text) : text) ??
    say('A name in MATLAB has only English letters, digits and _.')
  );
}

function inPair(first: Token, second: Token): Phrase | undefined {
  const isValue = beginsValue(second) || /^[-(~]$/.test(second.text);
  if (first.kind === 'keyword' && first.text === 'return' && isValue)
    return say('return takes no value. Put the result in the output variable of the function.');
  if (first.start + first.text.length !== second.start) return undefined;
  if (/^(name|field)$/.test(first.kind) && second.text === '[') return forPosition(first);
  if (first.kind === 'number' && second.kind === 'name' && !second.text.startsWith('_'))
    return say('To multiply, write the sign: {product}.', {
      product: `${first.text} * ${second.text}`,
    });
  const signs = first.text + second.text;
  if (/^[=!~]==$/.test(signs)) return say('MATLAB compares with == and ~=.');
  if (signs === '=>') return say('MATLAB has no =>. Write >= to compare, or @(x) for a function.');
  return /^\/[/*]/.test(signs) ? say('A comment begins with %.') : undefined;
}

function inStatement(step: Step): Phrase | undefined {
  const { word, tokens, head, declares } = step;
  if (declares) return undefined;
  if (word === 'end' && !head) return say('This end has nothing to close.');
  if (/^(let|const|var)$/.test(word) && tokens[1]?.kind === 'word')
    return say('MATLAB has no {word} before a variable. Begin with the name.', { word });
  if (tokens.some((_, i) => opensBlock(tokens, i)))
    return say('A block in MATLAB has no braces. It is closed by end.');
  if (/^(if|elseif|while)$/.test(word) && tokens[assignmentIn(step)]?.text === '=')
    return say('In a condition, compare with ==. A single = gives a variable a value.');
  if (/^(global|persistent|catch|classdef|function)$/.test(word)) return undefined;
  const at = tokens.findIndex((_, i) => lacksSign(tokens, i));
  if (at < 0) return undefined;
  const [left, right] = [tokens[at - 1], tokens[at]];
  return right.text === '['
    ? forPosition(left)
    : say('A sign, a comma or a semicolon is missing between {left} and {right}.', {
        left: left.text,
        right: right.text,
      });
}

/** A brace that ends the first line of a block, or follows the round brackets there. */
function opensBlock(tokens: readonly Token[], i: number): boolean {
  if (tokens[i].text !== '{' || !/^(if|elseif|for|while|function)$/.test(tokens[0].text))
    return false;
  const last = tokens[i - 1];
  const isApart = last.text === ')' && last.start + 1 < tokens[i].start;
  const endsLine = /^[\r\n]/.test(tokens[i + 1]?.text ?? '\n');
  return tokens[i].within === '' && endsValue(last) && (isApart || endsLine);
}

/** Two values may stand side by side only in `[ ]` or `{ }`, and in `@(x) x + 1`. */
function lacksSign(tokens: readonly Token[], i: number): boolean {
  const token = tokens[i];
  if (i === 0 || /[[{]$/.test(token.within)) return false;
  const last = tokens[i - 1];
  if (!endsValue(last) || !beginsValue(token)) return false;
  const opening = tokens.findLastIndex(({ text }, at) => at < i && text === '(');
  const closing = tokens.findIndex(({ text }, at) => at > opening && text === ')');
  return tokens[opening - 1]?.text !== '@' || closing !== i - 1;
}

function beginsValue({ kind, text }: Token): boolean {
  return /^(name|number|string)$/.test(kind) || text === '[';
}

function forPosition({ kind, text }: Token): Phrase {
  const name = /^(name|field)$/.test(kind) ? text : 'v';
  return say('A position stands in round brackets, as in {name}(1).', { name });
}
