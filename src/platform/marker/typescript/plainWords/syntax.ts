/**
 * Plain words for a syntax error. The compiler names the place where it gave up, which may be a
 * correct line, so the text itself is searched for what is wrong.
 * @module
 */
import { forStrayCharacter } from '../../../system/lookAlikes';
import { say, type Phrase } from '../../../system/say';
import { forFalseKeyword } from './alphabets';

const COMMENT_OR_TEXT =
  /\/\/.*|\/\*[^]*?(\*\/|$)|'(\\.|[^'\\\n])*'|"(\\.|[^"\\\n])*"|`(\\[^]|[^`\\])*`/g;
const METHOD_HEAD = /^(?!(if|for|while|switch|catch)\b)(\w+ )*[\p{L}\w]+ ?\(.*\)(: .+)? ?\{$/u;
const SWAP = /^\[.*\] ?=[^=]/;
const UNFINISHED = /^(?!(if|for|while|else)\b).*[\w)\]]$/;

/** Why the compiler gave up at `position`, if the text shows it. */
export function forSyntax(source: string, position: number): Phrase | undefined {
  // Blanks take the place of comments and text, so that every position stays as it is.
  const code = source.replace(COMMENT_OR_TEXT, (text) => text.replace(/[^\n]/g, ' '));
  const lineAt = (index: number): number => code.slice(0, index).split('\n').length;
  const lines = code.split('\n', lineAt(position)).map((text) => text.trim().slice(0, 200));
  const here = lines.pop() ?? '';
  const [curly] = /[‘’“”«»]/.exec(here) ?? [];
  if (curly) return forInvalid(curly);
  const quote = code.slice(0, position).includes('`') ? code.indexOf('`') : -1;
  if (/['"`]/.test(here) || quote >= 0) {
    const line = lineAt(quote >= 0 ? quote : position);
    return say(
      'A quote on line {line} has no partner. Text must begin and end with the same kind of quote.',
      { line },
    );
  }
  const keyword = forFalseKeyword(here);
  if (keyword) return keyword;
  for (const pair of ['()', '[]']) {
    const at = unpaired(code, pair);
    if (at === undefined || lineAt(at) > lineAt(position)) continue;
    const [bracket, partner] = code[at] === pair[0] ? pair : [pair[1], pair[0]];
    return say('A {bracket} on line {line} has no {partner} to go with it.', {
      bracket,
      partner,
      line: lineAt(at),
    });
  }
  const brace = code[unpaired(code, '{}') ?? -1];
  const isAtEnd = code.slice(position + 1).trim() === '';
  if (brace === '{' && (METHOD_HEAD.test(here) || isAtEnd))
    return say(
      'A closing brace is probably missing on this line or above it. Check that every brace that you open is closed.',
    );
  if (brace === '}')
    return say(
      'This file closes more braces than it opens. On this line or above it, a } is one too many or a { is missing.',
    );
  if (SWAP.test(here) && UNFINISHED.test(lines.findLast(Boolean) ?? ''))
    return say('The statement before this line must end with a semicolon (;).');
  return undefined;
}

/** For a character that has no meaning in TypeScript. */
export function forInvalid(character: string): Phrase {
  return forStrayCharacter(character, '!==');
}

/** The position of a bracket that has no partner. */
function unpaired(code: string, [open, close]: string): number | undefined {
  const opened: number[] = [];
  for (let at = 0; at < code.length; at++) {
    if (code[at] === open) opened.push(at);
    else if (code[at] === close && opened.pop() === undefined) return at;
  }
  return opened.at(-1);
}
