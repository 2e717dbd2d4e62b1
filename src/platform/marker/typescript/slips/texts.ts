/**
 * Strings that are not what they look like.
 * @module
 */
import ts from 'typescript';
import { inLatin, lookAlikeIn, passesForLatin, wordsIn } from '../../../system/lookAlikes';
import { nodesOf } from '../design/rule';
import type { Slip } from './slip';

/** A key, a card or a square has no more letters than this. */
const SHORT = /^\d*\p{L}{1,2}\d*$/u;

/** `'mу turn'` with a Cyrillic у, or `'10Н'` with a Cyrillic Н in a file that has no Russian text. */
export const foreignLetter: Slip = (node) => {
  const word = wordsIn(textOf(node)).find(
    (one) => passesForLatin(one) && (/[a-z]/i.test(one) || isLoneCode(one, node)),
  );
  return word && lookAlikeIn(word, inLatin(word));
};

function isLoneCode(word: string, node: ts.Node): boolean {
  if (word !== textOf(node) || !SHORT.test(word)) return false;
  // Code that names both forms, as `key === 'c' || key === 'с'` does, means to accept both.
  const statement = ts.findAncestor(node, ts.isStatement) ?? node;
  if (nodesOf(statement).some((one) => textOf(one) === inLatin(word))) return false;
  const isRussian = (one: ts.Node): boolean => /\p{Script=Cyrillic}/u.test(inLatin(textOf(one)));
  return !nodesOf(node.getSourceFile()).some(isRussian);
}

function textOf(node: ts.Node): string {
  return ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node) ? node.text : '';
}
