/**
 * Plain words for a name that the compiler cannot find. The code often shows why.
 * @module
 */
import ts from 'typescript';
import { folderOf, nameOf, stemOf } from '../../../system/paths';
import { joined, say, type Phrase } from '../../../system/say';
import type { Sources } from '../../core/marks';
import { lineOf, targetOf } from '../design/rule';
import { ownNodes } from '../slips/slip';

/** The commonest words of Python and MATLAB that have another form here. */
const FOREIGN = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'undefined'],
  ['self', 'this'],
  ['print', 'console.log'],
  ['disp', 'console.log'],
]);

/** The methods of an array that take a function of one element. */
const TAKES_FUNCTION = /\.(every|some|filter|map|forEach|find(Last)?(Index)?)$/;

/** `nearest` is the known name that the compiler finds most like it. */
export function forUnknownName(node: ts.Node, project: Sources, nearest?: string): Phrase {
  const name = node.getText();
  const around = ownNodes(ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile());
  const declared = around.find(
    (one) => ts.isVariableDeclaration(one) && one.name.getText() === name,
  );
  if (declared) {
    return say(
      '{name} is declared on line {line}, and exists only inside that block or loop. To use it here too, declare it before the block.',
      { name, line: lineOf(declared) },
    );
  }
  const isAssigned = around.some((one) => targetOf(one)?.getText() === name);
  const file = isAssigned ? undefined : exporterOf(node, project);
  if (file) {
    return say(
      '{name} is not known in this file. {file} exports that name: to use it, import it at the top of this file.',
      { name, file },
    );
  }
  if (lacksArrow(node))
    return say(
      '{name} is not known here. If it stands for each element, begin the argument with ({name}) =>',
      { name },
    );
  const other = FOREIGN.get(name) ?? nearest;
  if (other) {
    const nearby = say('{name} is not known here. The nearest name that is known is {other}.', {
      name,
      other,
    });
    return withCapitals(nearby, name.toLowerCase() === other.toLowerCase());
  }
  return isAssigned
    ? say(
        '{name} gets a value, but nothing of that name is declared. A new variable needs let or const.',
        { name },
      )
    : say(
        '{name} is not known here. A name must be declared or imported, and spelt the same each time. Text needs quotes.',
        { name },
      );
}

/** A value lacks the member `name`, and has `other`, which is much like it. */
export function forNearMember(name: string, other: string): Phrase {
  return withCapitals(
    say('This value has no {name}. The nearest name that it has is {other}.', { name, other }),
    name.toLowerCase() === other.toLowerCase(),
  );
}

/** `path` is what an import has after `from`, with its quotes. */
export function forUnknownFile(path: string, project: Sources): Phrase {
  const wanted = stemOf(path.slice(1, -1));
  const stems = Object.keys(project).map(stemOf);
  return withCapitals(
    say('There is no file or package {path}. The path of a file begins with ./ or ../.', { path }),
    !stems.includes(wanted) && stems.some((stem) => stem.toLowerCase() === wanted.toLowerCase()),
  );
}

/** Whether a name begins an argument that should be a function, as in `all.some(one > 0)`. */
function lacksArrow(node: ts.Node): boolean {
  const call = ts.findAncestor(node, (one) => one.getStart() < node.getStart());
  if (!call || !ts.isCallExpression(call) || node.parent === call) return false;
  return !ts.isCallExpression(node.parent) && TAKES_FUNCTION.test(call.expression.getText());
}

function withCapitals(message: Phrase, differsInCapitals: boolean): Phrase {
  return differsInCapitals ? joined([message, say('Capital letters count.')]) : message;
}

/** The file beside this one that exports a name, or else every other that does. */
function exporterOf(node: ts.Node, project: Sources): string | undefined {
  const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
  const kinds = isCalled ? 'function|const' : 'class|const|enum|interface|type';
  const name = node.getText().replaceAll('$', '\\$');
  const exported = new RegExp(`^export (default |abstract |async )*(${kinds}) ${name}\\b`, 'm');
  const user = folderOf(node.getSourceFile().fileName);
  const files = Object.keys(project).filter(
    (path) => !/(^|\/)drivers\//.test(path) && exported.test(project[path]),
  );
  const beside = files.find((path) => user.endsWith(`/${folderOf(path)}`));
  return beside ? nameOf(beside) : files.join(', ') || undefined;
}
