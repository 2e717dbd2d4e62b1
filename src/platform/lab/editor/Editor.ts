import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import {
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { octave } from '@codemirror/legacy-modes/mode/octave';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightSpecialChars,
} from '@codemirror/view';
import { highlightActiveLineGutter, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { say } from '../../system/say';
import { t } from '../page/words';
import { assistance, lookAgain, type Assisted } from './assistance';
import { hangingIndent } from './hangingIndent';
import { plainLinks } from './plainLinks';

/** What an editor needs from its owner. */
export interface EditorOptions extends Assisted {
  /** The person has changed a file. */
  onEdit(file: string, text: string): void;
  /** They have pressed Ctrl+Enter. */
  onRun(): void;
}

const FROM_OUTSIDE = Annotation.define<boolean>();
const MATLAB = [StreamLanguage.define(octave), indentUnit.of('    ')];
const UNDO = new Compartment();

/** CodeMirror, for one file after another. Each file keeps its cursor and what can be undone. */
export class Editor {
  private readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private shown = '';

  constructor(private readonly options: EditorOptions) {}

  /** Put this in the page. */
  get element(): HTMLElement {
    return this.view.dom;
  }

  /** The path of the file that is shown. */
  get file(): string {
    return this.shown;
  }

  /** The line of the cursor. */
  get line(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Shows one of `options.files()`. With `readOnlyText`, shows a file that cannot be changed. */
  show(file: string, readOnlyText?: string): void {
    if (file === this.shown) return;
    this.states.set(this.shown, this.view.state);
    this.shown = file;
    const doc = readOnlyText ?? this.options.files()[file];
    const extensions = this.extensionsFor(file, readOnlyText !== undefined);
    this.view.setState(this.states.get(file) ?? EditorState.create({ doc, extensions }));
    this.refresh();
    const { head } = this.view.state.selection.main;
    this.view.dispatch({ effects: EditorView.scrollIntoView(head, { y: 'center' }) });
  }

  /** Shows a change to the files that was not typed here. */
  refresh(): void {
    const { view } = this;
    const [before, after] = [view.state.doc.toString(), this.options.files()[this.shown]];
    if (after !== undefined && after !== before) {
      // The steps that could be undone were made in another text, and would mix the two. Taking
      // the history out and putting it back empties it.
      const changes = differenceOf(before, after);
      view.dispatch({ changes, annotations: FROM_OUTSIDE.of(true), effects: UNDO.reconfigure([]) });
      view.dispatch({ effects: UNDO.reconfigure(history()) });
    }
    view.dispatch({ effects: lookAgain.of(null) });
  }

  /** Puts the cursor at the first word of a line. */
  showLine(number: number): void {
    const { doc } = this.view.state;
    const line = doc.line(Math.min(Math.max(number, 1), doc.lines));
    const anchor = line.from + line.text.search(/\S|$/);
    const effects = EditorView.scrollIntoView(anchor, { y: 'center' });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  /** Takes the keyboard. On a phone, the page also moves to the editor. */
  focus(): void {
    this.view.focus();
    this.view.dom.scrollIntoView({ block: 'nearest' });
  }

  /** Stops its timers and listeners. */
  close(): void {
    this.view.destroy();
  }

  private extensionsFor(file: string, isReadOnly: boolean): Extension[] {
    const { onEdit, onRun } = this.options;
    const isMatlab = file.endsWith('.m');
    return [
      [lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars()],
      [drawSelection(), UNDO.of(history()), search({ top: true }), hangingIndent, plainLinks],
      [isMatlab ? MATLAB : javascript({ typescript: true }), syntaxHighlighting(classHighlighter)],
      [indentOnInput(), bracketMatching(), closeBrackets()],
      EditorState.readOnly.of(isReadOnly),
      isReadOnly || isMatlab ? [] : assistance(file, this.options),
      keymap.of([
        { key: 'Mod-Enter', run: () => (onRun(), true) },
        // Work is saved as it is typed. The browser would offer to save the page.
        { key: 'Mod-s', run: () => true },
        ...[...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap],
        ...(isReadOnly ? [] : [indentWithTab]),
      ]),
      EditorView.contentAttributes.of({
        'aria-label': t(say('The code of {file}', { file })),
        'aria-description': t(say('To leave the editor, press Esc and then Tab.')),
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE));
        if (isTyped) onEdit(file, state.doc.toString());
      }),
    ];
  }
}

/** One change that leaves alone what the texts begin and end with, so that the cursor stays. */
function differenceOf(before: string, after: string): { from: number; to: number; insert: string } {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}
