import { Decoration, EditorView, MatchDecorator, ViewPlugin } from '@codemirror/view';
import type { DecorationSet, ViewUpdate } from '@codemirror/view';

/** All of a link in a comment but the name, or the words, that its reader needs. */
const marks = new MatchDecorator({
  regexp: /\{@link (?:[^|}]*\| *)?(?=[^}]*\})|\}(?<=\{@link [^}]*\})/g,
  decoration: Decoration.replace({}),
});

/** Hides the marks by which typedoc knows a link. They stay in the file. */
export const plainLinks = ViewPlugin.fromClass(
  class {
    hidden: DecorationSet;

    constructor(view: EditorView) {
      this.hidden = marks.createDeco(view);
    }

    update(change: ViewUpdate): void {
      this.hidden = marks.updateDeco(change, this.hidden);
    }
  },
  {
    decorations: ({ hidden }) => hidden,
    provide: (plugin) =>
      EditorView.atomicRanges.of((view) => view.plugin(plugin)?.hidden ?? Decoration.none),
  },
);
