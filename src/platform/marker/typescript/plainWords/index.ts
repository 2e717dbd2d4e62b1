/**
 * The compiler's commonest errors, in words that a beginner knows. Each says what the error proves,
 * and guesses at nothing. An error that is not here is shown as the compiler wrote it.
 * @module
 */
import ts from 'typescript';
import { inLatin, wordsIn } from '../../../system/lookAlikes';
import { joined, type Phrase } from '../../../system/say';
import type { Sources } from '../../core/marks';
import { forAlphabet } from './alphabets';
import { EXPLAINERS, type Facts } from './explainers';
import { forSyntax } from './syntax';

/** The compiler's codes below this are for syntax. */
const FIRST_TYPE_ERROR = 2000;

/** Its codes for a name, a member or an export that it cannot find. */
const NOT_FOUND = [2304, 2305, 2339, 2353, 2551, 2552, 2561, 2724, 18004];

/** An error in plain words, if we have any. `project` holds the files that could be imported. */
export function plainWords(diagnostic: ts.Diagnostic, project: Sources = {}): Phrase | undefined {
  const { code, file: source, start = 0, length = 0, messageText } = diagnostic;
  if (!source) return undefined;
  const explainer = EXPLAINERS.find(([codes]) => codes.includes(code))?.[1];
  if (!explainer && code < FIRST_TYPE_ERROR) return forSyntax(source.text, start);
  const [message, ...reasons] = ts.flattenDiagnosticMessageText(messageText, '\n').split('\n');
  const facts = {
    message,
    quoted: quotedIn(message),
    reasons: reasons.map(quotedIn),
    node: nodeAt(source, start),
    text: source.text.slice(start, start + Math.min(length, 100)),
    project,
  };
  const words = typeof explainer === 'function' ? explainer(facts) : explainer;
  const letter = foreignLetterIn(facts, NOT_FOUND.includes(code));
  return words && letter ? joined([words, letter]) : (words ?? letter);
}

/** Looks in the name that was not found, or else in a string that did not fit. */
function foreignLetterIn(facts: Facts, isOfName: boolean): Phrase | undefined {
  const { message, quoted, text, node, project } = facts;
  const refused = isOfName ? [text] : quoted.filter((type) => /^"[^"]*"$/.test(type));
  const near = [message, node.getSourceFile().text];
  // A Latin word's twin would be the student's own, so the whole project is not searched for it.
  const textsFor = (word: string): string[] =>
    word === inLatin(word) ? near : [...near, ...Object.values(project)];
  return refused
    .flatMap(wordsIn)
    .map((word) => forAlphabet(word, textsFor(word)))
    .find(Boolean);
}

function quotedIn(message: string): string[] {
  return [...message.matchAll(/'(.*?)'(?=[\s.,?]|$)/g)].map(([, text]) => text.slice(0, 100));
}

function nodeAt(node: ts.Node, position: number): ts.Node {
  const inner = node.forEachChild((child) => (position < child.end ? child : undefined));
  return inner && inner.getStart() <= position ? nodeAt(inner, position) : node;
}
