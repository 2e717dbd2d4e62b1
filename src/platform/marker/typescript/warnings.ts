/**
 * Slips that the compiler allows, but that the code gives away. They cost nothing. A warning says
 * what the code does, and is given only where that is certain.
 * @module
 */
import ts from 'typescript';
import type { Problem } from '../core/marks';
import { lineOf, nodesOf } from './design/rule';
import * as calls from './slips/calls';
import * as conditions from './slips/conditions';
import * as loops from './slips/loops';
import type { Slip } from './slips/slip';
import * as texts from './slips/texts';
import * as variables from './slips/variables';

const SLIPS: readonly Slip[] = [
  ...Object.values(conditions),
  ...Object.values(loops),
  ...Object.values(variables),
  ...Object.values(calls),
  ...Object.values(texts),
];

/** These change no type, so a type error on their line has some other cause. */
const NO_CAUSES: readonly Slip[] = [
  calls.flooredTooSoon,
  conditions.sameBranches,
  loops.lastPassOnly,
  variables.lostInSwap,
  variables.unreadVariable,
];

/** A warning, and whether it would explain a type error on its line. */
export interface Warning extends Problem {
  readonly mayBeCause?: boolean;
}

/** The warnings for a file that `checker` has checked, one at most for each line. */
export function warningsIn(
  file: string,
  source: ts.SourceFile,
  checker: ts.TypeChecker,
): Warning[] {
  const byLine = new Map<number, Warning>();
  for (const node of nodesOf(source).slice(1)) {
    for (const slip of SLIPS) {
      const message = slip(node, checker);
      const line = message && lineOf(node);
      if (line && !byLine.get(line)?.mayBeCause)
        byLine.set(line, { file, line, message, mayBeCause: !NO_CAUSES.includes(slip) });
    }
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}

/** A slip is the cause of a type error on its line. So it explains that error, and is told once. */
export function withSlipsAsCauses(
  typeErrors: readonly Problem[],
  warnings: readonly Warning[],
): { typeErrors: Problem[]; warnings: Problem[] } {
  const at = ({ file, line }: Problem, among: readonly Problem[]): Problem | undefined =>
    among.find((other) => other.file === file && other.line === line);
  const causes = warnings.filter(({ mayBeCause }) => mayBeCause);
  return {
    typeErrors: typeErrors.map((error) => {
      const slip = at(error, typeErrors) === error && at(error, causes);
      return slip ? { ...error, hint: slip.message } : error;
    }),
    warnings: warnings
      .filter((warning) => !at(warning, typeErrors))
      .map(({ file, line, message }) => ({ file, line, message })),
  };
}
