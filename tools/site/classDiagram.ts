import ts from 'typescript';
import { escapeHtml } from './markdown';
import { nodesOf, parse } from './quote';
import { filesIn } from './repo';

/** The address in the site of a taught name, such as `oop/pisti#Pisti.snapshot`. */
export type Locate = (name: string) => string;

type Field = ts.PropertyDeclaration | ts.ParameterDeclaration;

/**
 * The classes of `src/<folder>` in Graphviz's language: fields, methods, and who holds whom. The
 * first graph has it all. The others are for a phone: the names and arrows, and then each class alone.
 */
export function classDiagrams(folder: string, locate: Locate): [string, ...string[]] {
  const classes = filesIn(`src/${folder}`, '.ts')
    .flatMap((file) => parse(file).statements.filter(ts.isClassDeclaration))
    .filter((node) => has(node, ts.ModifierFlags.Export));
  if (classes.length === 0) throw new Error(`src/${folder} has no class`);
  const names = classes.map(nameOf);
  const boxOf = (node: ts.ClassDeclaration, groups: string[][]): string => {
    const title = slanted(node, `<b>${nameOf(node)}</b>`);
    return box(nameOf(node), title, groups, locate(`${folder}#${nameOf(node)}`));
  };
  const whole = classes.map((node) => boxOf(node, membersOf(node)));
  const bare = classes.map((node) => boxOf(node, []));
  const lines = classes.flatMap((node) => arrows(node, names));
  // Subclasses hang below their parent. A chain of parts would be too tall that way, so it runs across.
  const direction = classes.some((node) => node.heritageClauses) ? 'TB' : 'LR';
  const graph = (...parts: string[]): string =>
    `digraph { rankdir=${direction} ranksep=0.5 nodesep=0.25 ${parts.join('\n')} }`;
  return [graph(...whole, ...lines), graph(...bare, ...lines), ...whole.map((one) => graph(one))];
}

/** The lines of a class's box: its fields, and the methods that others can call. */
function membersOf(node: ts.ClassDeclaration): string[][] {
  const fields = fieldsOf(node).map((field) =>
    slanted(field, `${line(field)}: ${shortType(field)}`),
  );
  const methods = node.members
    .filter((member) => ts.isMethodDeclaration(member) || ts.isGetAccessor(member))
    .filter((method) => !has(method, ts.ModifierFlags.Private))
    .map((method) => slanted(method, line(method) + (ts.isGetAccessor(method) ? '' : '()')));
  return [fields, methods];
}

/** A box with a title and compartments, which links to `href`. */
function box(id: string, title: string, groups: string[][], href: string): string {
  const cells = groups
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((text) => `${text}<br align="left"/>`).join(''))
    .map((text) => `<tr><td align="left">${text}</td></tr>`);
  const rows = `<tr><td bgcolor="lightgrey">${title}</td></tr>${cells.join('')}`;
  const table = `<table border="0" cellborder="1" cellspacing="0" cellpadding="5" bgcolor="white">${rows}</table>`;
  return `"${id}" [shape=plain style="" href="${href}" tooltip="${id}" label=<${table}>]`;
}

function arrows(node: ts.ClassDeclaration, names: readonly string[]): string[] {
  const owner = nameOf(node);
  const parents = (node.heritageClauses ?? [])
    .flatMap((clause) => clause.types.map((type) => type.expression.getText()))
    .filter((parent) => names.includes(parent))
    .map((parent) => `${parent} -> ${owner} [dir=back arrowtail=empty arrowsize=1.3]`);

  const mentions = (part: string, text: string): boolean => new RegExp(`\\b${part}\\b`).test(text);
  const others = names.filter((part) => part !== owner);
  const held = others.flatMap((part) => {
    const fields = fieldsOf(node).filter((field) => mentions(part, typeOf(field)));
    const made = madeBy(node).includes(part);
    if (fields.length === 0) {
      return made ? [`${owner} -> ${part} [style=dashed arrowhead=vee]`] : [];
    }
    const many = fields.some((field) => /\[\]|Array</.test(typeOf(field)));
    const count = many ? '*' : fields.length > 1 ? fields.length : '';
    const owns = made && !fields.every(ts.isParameter);
    const ends = owns ? 'dir=back arrowtail=diamond arrowsize=1.1' : 'arrowhead=vee';
    return [`${owner} -> ${part} [${ends} headlabel="${count}" labeldistance=1.9 labelangle=25]`];
  });
  return [...parents, ...held];
}

function madeBy(node: ts.ClassDeclaration): string[] {
  return nodesOf(node)
    .filter(ts.isNewExpression)
    .map(({ expression }) => expression.getText());
}

function fieldsOf(node: ts.ClassDeclaration): Field[] {
  const parameters = node.members
    .filter(ts.isConstructorDeclaration)
    .flatMap((made) => made.parameters.filter((p) => ts.isParameterPropertyDeclaration(p, made)));
  return [...node.members.filter(ts.isPropertyDeclaration), ...parameters];
}

function typeOf({ type, initializer }: Field): string {
  if (type || !initializer) return type?.getText() ?? '';
  const made = nodesOf(initializer).find(ts.isNewExpression);
  if (made) return made.expression.getText() + (made === initializer ? '' : '[]');
  if (ts.isStringLiteral(initializer)) return 'string';
  return /^(true|false)$/.test(initializer.getText()) ? 'boolean' : 'number';
}

function shortType(field: Field): string {
  return escapeHtml(typeOf(field).replaceAll('readonly ', ''));
}

function line(member: Field | ts.MethodDeclaration | ts.GetAccessorDeclaration): string {
  const sign = has(member, ts.ModifierFlags.Protected) ? '#' : '+';
  return `${has(member, ts.ModifierFlags.Private) ? '-' : sign} ${member.name.getText()}`;
}

function slanted(node: ts.Declaration, text: string): string {
  return has(node, ts.ModifierFlags.Abstract) ? `<i>${text}</i>` : text;
}

function has(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}

function nameOf(node: ts.ClassDeclaration): string {
  return node.name!.text;
}
