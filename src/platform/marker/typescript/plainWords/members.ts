/**
 * Plain words for a member of a class that is reached in the wrong way.
 * @module
 */
import ts from 'typescript';
import { say, type Phrase } from '../../../system/say';
import type { Sources } from '../../core/marks';
import { forUnknownName } from './names';

/** For a field or a method that is named with no `this` before it. */
export function forMissingThis(name: string): Phrase {
  return say('{name} belongs to the object, so write this.{name}.', { name });
}

/**
 * The compiler offers `whole`, such as `Deck.SIZE`, for a name that it cannot find. But a class is
 * a function, so it also offers the `length` and the `name` that every function has.
 */
export function forClassMember(node: ts.Node, whole: string, project: Sources): Phrase {
  const name = node.getText();
  const owner = ts.findAncestor(node, ts.isClassLike);
  const member = owner && membersOf(owner).find((one) => one.name?.getText() === name);
  if (!(name in Function.prototype) || (member && isStatic(member)))
    return say('{name} belongs to the class, so write {whole}.', { name, whole });
  const mayInherit = owner?.heritageClauses?.some(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
  const user = ts.findAncestor(node, ts.isClassElement);
  const hasObject = user && !isStatic(user);
  return hasObject && (member || mayInherit) ? forMissingThis(name) : forUnknownName(node, project);
}

/** For `super(...)` outside a constructor. */
export function forSuperCall(node: ts.Node): Phrase | undefined {
  const name = ts.findAncestor(node, ts.isMethodDeclaration)?.name.getText();
  return (
    name &&
    say(
      'Only a constructor can call super(...). To call a method of the superclass, write its name too, as in super.{name}(...).',
      { name },
    )
  );
}

/** A constructor's parameter with a word such as `private` before it is a member too. */
function membersOf({ members }: ts.ClassLikeDeclaration): ts.NamedDeclaration[] {
  const parameters = members.filter(ts.isConstructorDeclaration).flatMap((one) => one.parameters);
  return [...members, ...parameters.filter(({ modifiers }) => modifiers)];
}

function isStatic(member: ts.Declaration): boolean {
  return (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) !== 0;
}
