/**
 * Graphs, drawn by Graphviz. Black and white in its pictures become the theme's ink and paper.
 * @module
 */
import { once } from './once';

/** Draws a graph in Graphviz's language as SVG. If it is too wide for a phone, its `pieces` are shown there. */
export type DrawGraph = (dot: string, ...pieces: string[]) => string;

/** Courier is the one face whose widths Graphviz knows and every monospaced face shares. */
const FONT = { fontname: 'Courier', fontsize: 10.5 };
const OPTIONS = {
  format: 'svg_inline',
  graphAttributes: { ...FONT, bgcolor: 'transparent', nodesep: 0.35, ranksep: 0.4 },
  nodeAttributes: { ...FONT, shape: 'box', style: 'rounded', margin: '0.15,0.08' },
  edgeAttributes: { ...FONT, arrowsize: 0.75 },
};

/** A picture may shrink this far to fit the page. Then it scrolls, so that it can still be read. */
const LEAST_SCALE = 0.75;
const PHONE_PIXELS = 340;

/** In such a graph, it means something which box is beside which. */
const ARRANGED = /record|rank\s*=|subgraph|invis|width\s*=/;

/** Loads Graphviz. A graph that is too wide for a phone gets narrow pictures too. */
export async function loadGraphviz(): Promise<DrawGraph> {
  const viz = await (await import('@viz-js/viz')).instance();
  const draw = (dot: string): string =>
    withStandIns(dot, (plain) => viz.renderString(plain, OPTIONS));
  const narrowest = (dot: string): string => {
    const plain = draw(dot);
    if (fitsPhone(plain)) return plain;
    const tight = withSetting(withShortLines(dot), 'nodesep=0.12');
    return [tight, turned(tight)].map(draw).sort((a, b) => leastWidth(a) - leastWidth(b))[0];
  };
  return once((dot: string, ...pieces: string[]) => {
    const wide = draw(dot);
    if (fitsPhone(wide) || ARRANGED.test(dot)) return inPage(wide, 'graph');
    const narrow = (pieces.length > 0 ? pieces : [dot]).map(narrowest);
    return inPage(wide, 'graph') + narrow.map((svg) => inPage(svg, 'graph narrow')).join('');
  });
}

function fitsPhone(svg: string): boolean {
  return leastWidth(svg) <= PHONE_PIXELS;
}

/** Graphviz measures bytes, so a Russian word would get twice its room. It is given one as long in ASCII. */
function withStandIns(dot: string, draw: (dot: string) => string): string {
  const words: string[] = [];
  const plain = dot.replace(/\\.|[\p{L}\w]+/gu, (word) => {
    if (!/^\P{ASCII}|\w\P{ASCII}/u.test(word)) return word;
    if (!words.includes(word)) words.push(word);
    return `_${words.indexOf(word)}`.padEnd(word.length, '_');
  });
  return draw(plain).replace(/\b_(\d+)_*\b/g, (standIn, i: string) => words[Number(i)] ?? standIn);
}

/** Graphviz takes the last value that a graph gives to a setting. */
function withSetting(dot: string, setting: string): string {
  return dot.replace(/\}\s*$/, `\n${setting} }`);
}

function withShortLines(dot: string): string {
  return dot.replace(/(?<=label\s*=\s*" *)[^"\\]{18,}(?=")/g, (label) =>
    label.replace(/(\S.{0,15}|\S+)(?: +|$)/g, '$1\\n').replace(/\\n$/, ''),
  );
}

function turned(dot: string): string {
  const direction = /rankdir\s*=\s*"?(LR|RL)/.test(dot) ? 'TB' : 'LR';
  return withSetting(dot, `rankdir=${direction}`);
}

function leastWidth(svg: string): number {
  const points = Number(/width="(\d+)pt"/.exec(svg)![1]);
  return Math.round((points * 4 * LEAST_SCALE) / 3);
}

function inPage(svg: string, classes: string): string {
  return svg
    .replace('<svg ', `<svg class="${classes}" style="min-width:${leastWidth(svg)}px" `)
    .replace(/<!--[^]*?-->|<title>[^]*?<\/title>| id="[^"]*"| xmlns(:\w+)?="[^"]*"/g, '')
    .replaceAll('xlink:href', 'href')
    .replace(/\s*\n\s*/g, ' ');
}
