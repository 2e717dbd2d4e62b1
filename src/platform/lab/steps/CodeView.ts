import { typescriptLanguage } from '@codemirror/lang-javascript';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import type { Replay } from '../../marker/trace/Replay';
import { passOf } from '../../marker/trace/words';
import { fill, h, type Child } from '../../system/page/dom';
import { say } from '../../system/say';
import { t } from '../page/words';

/** The file that a step is in, with the line that runs next, the one that has just run, and the calls. */
export class CodeView {
  private readonly name = h('h3');
  private readonly text = h('div.lines', { tabindex: -1 });
  readonly element = h('section.code-pane', {}, h('div.head', {}, this.name, legend()), this.text);
  private file = '';
  private rows: HTMLElement[] = [];
  private marked: HTMLElement[] = [];

  /** `onLine` is told when a line is clicked. */
  constructor(
    private readonly replay: Replay,
    private readonly onLine: (file: string, line: number) => void,
  ) {}

  /** Shows a step. */
  show(at: number): void {
    const { replay } = this;
    const { site, loops, routine } = replay.frame(at);
    if (site.file !== this.file) this.open(site.file);
    for (const row of this.marked.splice(0)) {
      row.removeAttribute('data-state');
      row.querySelector('.pass')?.remove();
    }
    const mark = (line: number, state?: string): HTMLElement | undefined => {
      const row = this.rows.at(line - 1);
      if (row) this.marked.push(row);
      if (row && state) row.dataset.state = state;
      return row;
    };
    for (const { site: caller } of replay.frames(at).slice(0, -1)) {
      if (caller.file === site.file) mark(caller.line, 'waits');
    }
    const last = at > 0 && replay.gapBefore(at) === 0 ? replay.frame(at - 1).site : undefined;
    const isInto = at > 0 && replay.steps[at - 1].depth < replay.steps[at].depth;
    if (last?.file === site.file && !isInto) mark(last.line, 'ran');
    for (const { line, pass } of loops) {
      if (pass > 0) mark(line)?.append(h('span.pass', {}, t(passOf(pass))));
    }
    // A function's `return` is still to be taken, but after a file's last line nothing runs.
    const ending = routine.name === undefined ? 'ran' : 'next';
    const state = { line: 'next', return: ending, throw: 'failed' }[replay.steps[at].kind];
    for (let line = site.line; line <= site.endLine; line++) mark(line, state);
    this.reveal(this.rows.at(site.line - 1));
  }

  private open(file: string): void {
    const { sites, sources } = this.replay.run;
    const ran = this.replay.steps.map(({ calls }) => sites[calls[calls.length - 1].site]);
    const stops = new Set(ran.filter((site) => site.file === file).map(({ line }) => line));
    this.file = file;
    this.rows = coloured(sources[file]).map((tokens, i) => {
      const row = h('div.line', { 'data-line': i + 1 }, h('code', {}, tokens));
      row.classList.toggle('reached', stops.has(i + 1));
      row.onclick = () => stops.has(i + 1) && !String(getSelection()) && this.onLine(file, i + 1);
      return row;
    });
    fill(this.name, file.split('/').at(-1));
    fill(this.text, this.rows);
  }

  /** The code moves only when it must, so that the eye keeps its place. */
  private reveal(row: HTMLElement | undefined): void {
    const { text } = this;
    if (!row) return;
    const top = row.offsetTop - text.scrollTop;
    const margin = 1.5 * row.offsetHeight;
    if (top < margin || top > text.clientHeight - 2 * margin) {
      text.scrollTop = row.offsetTop - text.clientHeight / 2;
    }
  }
}

function legend(): Child {
  const key = (state: string, text: string): Child => h('span', { 'data-state': state }, text);
  return h('p.legend', {}, key('ran', t(say('has just run'))), key('next', t(say('runs next'))));
}

function coloured(source: string): Child[][] {
  const text = source.replace(/\r\n?/g, '\n').trimEnd();
  const lines: Child[][] = [[]];
  highlightCode(
    text,
    typescriptLanguage.parser.parse(text),
    classHighlighter,
    (token, classes) => lines.at(-1)?.push(h('span', { class: classes }, token)),
    () => lines.push([]),
  );
  return lines;
}
