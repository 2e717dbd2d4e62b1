/** A list as one string. JSON has turned each `undefined` into `null`, and `join` would hide those. */
export function spaced(list: unknown) {
  const items = Array.isArray(list) ? list : [list];
  return items.map((item) => String(item ?? undefined)).join(' ');
}
