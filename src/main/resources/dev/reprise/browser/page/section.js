// The headings that an element stands under.
import { DIALOGS } from './overlay.js';
import { isElementVisible } from './playwright-aria.js';
import { lineage } from './tree.js';
import { clip } from './view.js';

/** @import { View } from './view.js' */

const HEADINGS = 'h1,h2,h3,h4,h5,h6,legend,caption,[role=heading]';
const MAX_TITLES = 3;
const MAX_SIBLINGS = 20;
/** A header has no more elements than this. Anything larger is a section of its own. */
const MAX_HEADER_PARTS = 12;

/**
 * The nearest heading before the element among its siblings, alone or in a header.
 * @param {Element} element
 */
function headingBefore(element) {
  let before = element.previousElementSibling;
  for (let count = 0; before && count < MAX_SIBLINGS; count++, before = before.previousElementSibling) {
    const isPeer = before.localName === element.localName && before.className === element.className && (before.className || before.localName !== 'div');
    const isHeader = !isPeer && !before.matches('nav,aside') && before.getElementsByTagName('*').length <= MAX_HEADER_PARTS && !before.querySelector('input,select,textarea');
    const heading = before.matches(HEADINGS) ? before : isHeader ? before.querySelector(HEADINGS) : null;
    if (heading && isElementVisible(heading)) return heading;
  }
  return null;
}

/**
 * @param {View} view
 * @param {Element} element
 * @returns {{ titles: string[] } | undefined}
 */
export function sectionOf(view, element) {
  /** @type {Set<string>} */
  const titles = new Set();
  for (const outer of lineage(element)) {
    if (outer === document.body || titles.size === MAX_TITLES) break;
    if (outer.matches(DIALOGS)) {
      if (!titles.size && view.name(outer)) titles.add(clip(view.name(outer), 100));
      break;
    }
    const heading = headingBefore(outer);
    if (heading && !heading.querySelector('textarea,[contenteditable]') && !heading.closest('[contenteditable]') && view.text(heading)) titles.add(clip(view.text(heading), 100));
  }
  return titles.size ? { titles: [...titles] } : undefined;
}
