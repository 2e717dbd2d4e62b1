/**
 * A game's screen on a translated page. It is never translated by hand: the game is played again.
 * @module
 */
import type { Language } from '../../dist/platform/system/languages';
import { once } from './once';
import { Shell, linesOf } from './sessions';

/** A `console screen` block of one command, after any comment that gives its input. */
const SCREEN = /(?<=(?:<!-- input: (.*) -->\s+)?^```console screen\n)[^]*?(?=\n```)/gm;

/** The page with each of its screens as the game shows it in `language`. */
export function withScreensIn(markdown: string, language: Language): string {
  if (language === 'en') return markdown;
  return markdown.replace(SCREEN, (block, input: string = '') => screenIn(block, input, language));
}

/** Each line of the block gives way to the line that stands at its place in the other language. */
const screenIn = once((block: string, input: string, language: string): string => {
  const [command, ...shown] = block.split('\n');
  const [english, other] = ['en', language].map((name) => {
    const shell = new Shell();
    shell.prepare('input', input);
    const output = shell.outputOf(`${command.slice('$ '.length)} --lang ${name}`);
    shell.close();
    return linesOf(output);
  });
  let next = 0;
  const lines = shown.map((line) => {
    if (line === '...') return line;
    next = english.indexOf(line.trimEnd(), next) + 1;
    if (next > 0 && english.length === other.length) return other[next - 1];
    throw new Error(`"${command}" has no line in ${language} for: ${line}`);
  });
  return [`${command} --lang ${language}`, ...lines].join('\n');
});
