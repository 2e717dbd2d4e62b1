/**
 * Tables of a game's fields, with what a call changed in them.
 * @module
 */
import type { Field, Step } from '../../compare/steps';
import { h, type Child } from '../../system/page/dom';
import { say, type Phrase } from '../../system/say';
import { t } from '../page/words';
import { MOST_SHOWN, written } from './cards';

/** So many items are shown of a stretch in which nothing changed. */
const KEPT = 2;

/** The fields of the object beside those of the struct. */
export function fieldsTable({ object, struct }: Step): Child {
  const rows = object.map((field, i) => rowOf([field, struct[i]]));
  const head = (words: Phrase, name: string): HTMLElement =>
    h('th', { scope: 'col' }, t(words), ' ', h('code', {}, name));
  const heads = h('tr', {}, head(say('The object'), 'this'), head(say('The struct'), 'game'));
  return h('table.state', {}, h('thead', {}, heads), h('tbody', {}, rows));
}

/** Only the fields that changed. It names no object or struct, so it suits every version. */
export function changesTable(fields: readonly Field[]): Child {
  const rows = fields.filter(({ changed }) => changed).map((field) => rowOf([field]));
  return rows.length > 0 && h('table.state', {}, h('tbody', {}, rows));
}

function rowOf(fields: readonly Field[]): HTMLElement {
  const cells = fields.map((field) => h('td', {}, h('b', {}, field.name), ' ', valueOf(field)));
  return h(fields.some(({ changed }) => changed) ? 'tr.changed' : 'tr', {}, cells);
}

function valueOf({ was, now, changed }: Field): Child {
  if (!Array.isArray(now) || !Array.isArray(was)) {
    return changed ? [h('del', {}, written(was)), ' ', h('ins', {}, written(now))] : written(now);
  }
  const items = edits(was.slice(0, MOST_SHOWN).map(written), now.slice(0, MOST_SHOWN).map(written));
  return ['[', items.map((item, i) => [i > 0 && ' ', item]), ']'];
}

/** Both lists as one. A call changes one stretch of a list, so the two ends are compared. */
function edits(was: readonly string[], now: readonly string[]): Child[] {
  const most = Math.min(was.length, now.length);
  let [head, tail] = [0, 0];
  while (head < most && was[head] === now[head]) head++;
  while (head + tail < most && was.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = (tag: 'del' | 'ins', all: readonly string[]): Child[] =>
    all.length > head + tail ? [h(tag, {}, all.slice(head, all.length - tail).join(' '))] : [];
  return [
    ...shortened(now.slice(0, head)),
    ...middle('del', was),
    ...middle('ins', now),
    ...shortened(now.slice(now.length - tail)),
  ];
}

function shortened(items: readonly string[]): Child[] {
  if (items.length <= 2 * KEPT + 3) return [...items];
  const more = h(
    'span.more',
    { title: items.join(' ') },
    t(say('({count} more)', { count: items.length - 2 * KEPT })),
  );
  return [...items.slice(0, KEPT), more, ...items.slice(-KEPT)];
}
