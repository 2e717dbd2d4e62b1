/**
 * What can be seen to be wrong in a learner's `.m` code without running it.
 * @module
 */
import { FOR_LOOP } from '../marker/core/hints';
import { breachesIn } from '../marker/matlab/design';
import type { Token } from '../marker/matlab/lexer';
import { outlineOf } from '../marker/matlab/outline';
import { assignmentIn } from '../marker/matlab/statements';
import { joined, say, type Phrase } from '../system/say';
import { fileOf, type Exercise } from './Exercise';

/** Octave accepts these, but MATLAB does not, and so an assignment takes marks for them. */
export function unportable(exercise: Exercise, code: string): Phrase[] {
  const files = { [fileOf(exercise)]: code };
  return breachesIn(files, { most: 0, rules: [{ rule: 'no-octave-only', cost: 0 }] })
    .filter(({ standing }) => standing !== 'suspected')
    .map(({ line, message }) => atLine(line, message));
}

/** Habits from other languages. MATLAB refuses them, but numbl would read some as two statements. */
export function foreignHabits(code: string): Phrase[] {
  const { tokens, steps } = outlineOf(code);
  const conditions = steps
    .filter(
      (step) =>
        /^(if|elseif|while)$/.test(step.word) && step.tokens[assignmentIn(step)]?.text === '=',
    )
    .map(({ line }) =>
      atLine(line, say('In a condition, compare with ==. A single = gives a variable a value.')),
    );
  const pairs = tokens.slice(1).flatMap((second, i) => {
    const habit = habitIn(tokens[i], second);
    return habit ? atLine(second.line, habit) : [];
  });
  return [...conditions, ...pairs];
}

function habitIn(first: Token, second: Token): Phrase | undefined {
  const isValue = /^(name|number|string)$/.test(second.kind) || /^[-([~]$/.test(second.text);
  if (first.kind === 'keyword' && first.text === 'return' && isValue)
    return say('return takes no value. Put the result in the output variable of the function.');
  if (first.start + first.text.length !== second.start) return undefined;
  if (/^(name|field)$/.test(first.kind) && second.text === '[')
    return say('A position stands in round brackets, as in {name}(1).', { name: first.text });
  if (first.kind === 'number' && second.kind === 'name' && !second.text.startsWith('_'))
    return say('To multiply, write the sign: {product}.', {
      product: `${first.text} * ${second.text}`,
    });
  return first.text === '/' && second.text === '/' ? say('A comment begins with %.') : undefined;
}

/** numbl reads an `end` that closes nothing as a value, and its error then says nothing of use. */
export function spareEnds(code: string): Phrase[] {
  return outlineOf(code)
    .steps.filter(({ word, head }) => word === 'end' && !head)
    .map(({ line }) => atLine(line, say('This end has nothing to close.')));
}

/** For code that had to be stopped from outside. Only a `while` can go on for ever. */
export function whyEndless(code: string): Phrase {
  const lines = outlineOf(code).steps.flatMap(({ word, line }) =>
    word === 'while' ? String(line) : [],
  );
  if (lines.length === 0)
    return say('The code took too long, and was stopped. Check how many passes each loop makes.');
  const line = joined(lines, say(' or '));
  return joined([say('The loop on line {line} does not end.', { line }), FOR_LOOP]);
}

function atLine(line: number, message: Phrase): Phrase {
  return say('Line {line}: {message}', { line, message });
}
