// The switch between languages. Without this script, its links lead to the top of the same page.
/* global URLSearchParams, document, innerHeight, location, performance, remembered, scrollY */

/**
 * Only the site's first page goes to the chosen language, and only when no link of ours led to it.
 * When the switch sends the reader through here, it also names the page to go on to.
 */
function enter(languages) {
  const asked = new URLSearchParams(location.search);
  const chosen = remembered('language', asked.get('lang'));
  if (!languages.includes(chosen)) return;
  const folder = chosen === 'en' ? '.' : chosen;
  const isBack = performance.getEntriesByType('navigation')[0]?.type === 'back_forward';
  if (asked.has('page')) location.replace(`${folder}/${asked.get('page')}${location.hash}`);
  else if (chosen !== 'en' && !location.search && !location.hash && !isBack)
    location.replace(`${folder}/index.html`);
}

/** The anchor of the section that is being read. Anchors are the same in every language. */
function placeOfReader() {
  const topOf = (anchor) => anchor.getBoundingClientRect().top;
  const anchors = [...document.querySelectorAll('main :is(h2, h3, h4, section)[id]')].filter(
    (anchor) => anchor.offsetParent,
  );
  // A section at the end of a page is too short to reach the top of the screen.
  const named = anchors.find(({ id }) => `#${encodeURI(id)}` === location.hash);
  if (named && topOf(named) >= 0 && topOf(named) < innerHeight) return named.id;
  return (scrollY > 0 && anchors.findLast((anchor) => topOf(anchor) < innerHeight / 3)?.id) || '';
}

document.addEventListener('click', ({ target }) => {
  const link = target.closest('#languages a');
  if (!link) return;
  remembered('language', link.lang);
  const { top, page } = document.documentElement.dataset;
  // Firefox keeps storage for each file on a disk, so the first page must store the choice itself.
  if (location.protocol === 'file:') link.href = `${top}index.html?lang=${link.lang}&page=${page}`;
  link.hash = placeOfReader();
});

const { entrance } = document.documentElement.dataset;
if (entrance) enter(entrance.split(' '));
