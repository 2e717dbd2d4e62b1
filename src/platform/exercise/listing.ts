/**
 * From a learner's code to what the compiler is given, and back. The command and the lab share it.
 * @module
 */
import ts from 'typescript';
import { distinct, say, type Phrase } from '../system/say';
import { refused, type Attempt, type Exercise } from './Exercise';

/** What the compiler says of a line, counted from 1. */
export interface TypeProblem {
  readonly line: number;
  readonly message: Phrase;
  readonly hint?: Phrase;
}

/** A file whose exports a listing may name: the path to import it by, and its text. */
export type Given = readonly [path: string, text: string];

const EXPORT = /^export (?:declare )?(?:abstract )?(?:function|class|const|interface|type) (\w+)/gm;

/** A learner's code, and then the exercise's checks. */
export function withChecksAfter(code: string, { checks }: Pick<Exercise, 'checks'>): string {
  return `${code}\n{\n${checks}\n}`;
}

/** The refusal of code that has errors, either alone or with the checks after it. */
export function obstacles(
  alone: readonly TypeProblem[],
  whole: readonly TypeProblem[],
): Attempt | undefined {
  const ofChecks = whole.map(({ message }) =>
    say(
      'The checks cannot use your code. Keep the names and types that the exercise gave you. {message}',
      { message },
    ),
  );
  // The learner's own mistakes come first: an open brace would otherwise be blamed on the checks.
  const problems = distinct(alone.length > 0 ? alone.map(atItsLine) : ofChecks);
  const originals = alone
    .filter(({ hint }) => hint)
    .map(({ line, message }) => atItsLine({ line, message }));
  return problems.length > 0 ? { ...refused(problems), originals } : undefined;
}

/** An attempt, with the warnings that may explain it if it is then judged to have failed. */
export function withWarnings(attempt: Attempt, warnings: readonly TypeProblem[]): Attempt {
  return { ...attempt, warnings: [...(attempt.warnings ?? []), ...warnings.map(atItsLine)] };
}

function atItsLine({ line, message, hint }: TypeProblem): Phrase {
  return say('Line {line}: {message}', { line, message: hint ?? message });
}

/** Declares what the listing uses and does not declare. These go last, so its lines keep their numbers. */
export function withUnseenLines(code: string, scope: readonly Given[]): string {
  const wanted = new Set(code.match(/\w+/g));
  const declare = (node: ts.Node): void => {
    const { name } = node as ts.NamedDeclaration;
    if (name && ts.isIdentifier(name)) wanted.delete(name.text);
    else if (name) declare(name);
    else if (!ts.isExpressionStatement(node) && !isCompound(node)) node.forEachChild(declare);
  };
  ts.createSourceFile('listing.ts', code, ts.ScriptTarget.ES2023).forEachChild(declare);

  const imports = scope.flatMap(([path, text]) => {
    const names = [...text.matchAll(EXPORT)].map(([, name]) => name);
    const from = JSON.stringify(path.replace(/\.ts$/, ''));
    return names
      .filter((name) => wanted.delete(name))
      .map((name) => `import { ${name} } from ${from};`);
  });
  const log = "declare const console: Record<'log' | 'error', (...values: unknown[]) => void>;";
  return `${code}\n;${[...imports, log, 'export {};'].join('\n')}`;
}

/** What is declared inside these is not seen outside them. */
function isCompound(node: ts.Node): boolean {
  return ts.isBlock(node) || ts.isIterationStatement(node, false);
}
