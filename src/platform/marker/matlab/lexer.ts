/**
 * Splits the text of a `.m` file into tokens, in MATLAB's syntax or Octave's. It refuses nothing.
 * @module
 */

/**
 * A `name` is a variable or a function, and a `field` follows a dot. A `word` is an argument of a
 * command, as in `clear all`. A `separator` is a `;`, a `,` or a line's end, outside all brackets.
 */
export type TokenKind =
  | 'name'
  | 'field'
  | 'keyword'
  | 'number'
  | 'string'
  | 'word'
  | 'operator'
  | 'separator'
  | 'comment';

/** A piece of the text. */
export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  /** Its offset in the text. */
  readonly start: number;
  readonly line: number;
  /** The brackets that are open around it, the innermost last, such as `([`. */
  readonly within: string;
}

const KEYWORD = new RegExp(
  '^(break|case|catch|classdef|continue|else|elseif|for|function|global|if|otherwise|parfor|' +
    'persistent|return|switch|try|while|unwind_protect(_cleanup)?|end_try_catch|end_unwind_protect|' +
    'end(if|for|parfor|while|switch|function|classdef|methods|properties)?)$',
);
/** A statement may follow these on the same line. */
const BEFORE_STATEMENT = /^(else|otherwise|try|do)$/;

/** Each token holds its open brackets, so a file of nothing else must not fill the memory. */
const DEEPEST = 200;

const SPACE = /[^\S\r\n]+/y;
const LINE_END = /\r\n?|\n/y;
const COMMENT = /[%#].*|\.\.\..*(\r\n?|\n)?/y;
const NAME = /[\p{L}_][\p{L}\d_]*/uy;
const NUMBER = /0[xb][\da-f]+|(\d+(\.(?![*/\\^']|\.\.)\d*)?|\.\d+)([ed][+-]?\d+)?[ij]?/iy;
const STRING = /'([^'\r\n]|'')*'?|"([^"\\\r\n]|""|\\.)*"|"[^"\r\n]*"?/y;
const OPERATOR = /[=~!<>]=|&&|\|\||\.?\*\*|\.?[-+*/^]=(?!=)|[|&]=|\+\+|--|\.[*/\\^']|[^]/y;
const PARAMETERS = /@ *\([\w ,~]*\)/y;
const COMMAND = /[ \t]+(?=[\p{L}\d_'"]|-\p{L}|\.\.?(\/|\s*$))/muy;
const WORD = /('[^'\r\n]*'|"[^"\r\n]*"|[^\s,;%#])+/y;

/** The tokens of a file, with its comments. A `...` and the rest of its line count as a comment. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let [at, line, within] = [0, 1, ''];
  let last: Token | undefined;
  let inCommand = false;
  /** Where the latest `@(x)` ends. It is no value, so a quote after it begins a text. */
  let afterParameters = -1;

  const peek = (form: RegExp): string | undefined => {
    form.lastIndex = at;
    return form.exec(text)?.[0];
  };
  const add = (kind: TokenKind, piece = ''): void => {
    const token = { kind, text: piece, start: at, line, within };
    tokens.push(token);
    if (kind !== 'comment') last = token;
    at += piece.length;
    line += piece.match(/\r\n?|\n/g)?.length ?? 0;
  };
  const addName = (name: string): void => {
    const begins = !last || last.kind === 'separator' || BEFORE_STATEMENT.test(last.text);
    // `do` and `until` are keywords in Octave, but MATLAB lets a variable have these names.
    const loops = begins && /^(do|until)$/.test(name) && !/^\w+\s*=/.test(text.slice(at, at + 20));
    if (last?.text === '.') add('field', name);
    else if (within === '' && (KEYWORD.test(name) || loops)) add('keyword', name);
    else {
      add('name', name);
      inCommand = begins && within === '' && peek(COMMAND) !== undefined;
    }
  };

  while (at < text.length) {
    const beginsBody = at === afterParameters;
    const space = peek(SPACE) ?? '';
    at += space.length;
    if (at === text.length) break;
    const [comment, lineEnd, letter] = [peek(COMMENT), peek(LINE_END), text[at]];
    if (comment) add('comment', blockComment(text, at, comment) ?? comment);
    else if (lineEnd || letter === ';' || letter === ',') {
      inCommand = false;
      add(within === '' ? 'separator' : 'operator', lineEnd ?? letter);
    } else if (inCommand) add('word', peek(WORD));
    else if (peek(NAME)) addName(peek(NAME) ?? '');
    else if (peek(NUMBER)) add('number', peek(NUMBER));
    else if (
      letter === '"' ||
      (letter === "'" && (beginsBody || !transposes(last, space, within)))
    ) {
      add('string', peek(STRING));
    } else {
      if (letter === '@') afterParameters = at + (peek(PARAMETERS)?.length ?? 0);
      if (')]}'.includes(letter)) within = within.slice(0, -1);
      add('operator', peek(OPERATOR));
      if ('([{'.includes(letter) && within.length < DEEPEST) within += letter;
    }
  }
  return tokens;
}

/** Whether a token is what MATLAB calls a string. Octave has none, and takes it for a row of letters. */
export function isDoubleQuoted({ text }: Token): boolean {
  return text.startsWith('"');
}

/** Whether a value may end with this token. */
export function endsValue({ kind, text }: Token): boolean {
  return (
    /^(name|field|number|string)$/.test(kind) || (kind === 'operator' && /[)\]}']$/.test(text))
  );
}

/** In `[a 'b']` the quote begins a text, and in `[a' b]` it transposes. */
function transposes(last: Token | undefined, space: string, within: string): boolean {
  return last !== undefined && endsValue(last) && !(space !== '' && /[[{]$/.test(within));
}

/** From a `%{` that is alone on its line to the matching `%}`. */
function blockComment(text: string, at: number, firstLine: string): string | undefined {
  if (!/^[%#]\{\s*$/.test(firstLine)) return undefined;
  const lineStart = Math.max(text.lastIndexOf('\n', at), text.lastIndexOf('\r', at)) + 1;
  if (text.slice(lineStart, at).trim() !== '') return undefined;
  const rest = text.slice(at);
  let depth = 0;
  for (const mark of rest.matchAll(/^[ \t]*[%#]([{}])[ \t]*$/gm)) {
    depth += mark[1] === '{' ? 1 : -1;
    if (depth === 0) return rest.slice(0, mark.index + mark[0].length);
  }
  return rest;
}
