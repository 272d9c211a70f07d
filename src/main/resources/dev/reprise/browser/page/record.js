// Finds an element's record: the row, card or dialog that it belongs to, and the text that tells that from the others.
import { kindSelector, stableClasses } from './css.js';
import { isElementVisible } from './playwright-aria.js';
import { holds, lineage, parentOf } from './tree.js';

/** @import { RecordKey } from './element.js' */
/** @import { View } from './view.js' */

export const ROWS = 'tr,li,article,[role=row],[role=listitem]';
const MAX_TEXTS = 6;
const MAX_TEXT_LENGTH = 100;
/** Times, ages and bare small numbers change while the record stays the same. */
const PASSING = /\d:\d\d|\b\d+\s?(s|sec|second|m|min|minute|h|hr|hour|d|day|week|month|year)s?\b|\bago\b|\bjust now\b|^\P{L}{0,2}$/iu;

/**
 * The nearest row around the element.
 * @param {Element} element
 */
export function rowOf(element) {
  return lineage(element).find((outer) => outer.matches(ROWS));
}

/**
 * The largest part of the page that holds the element and not its twin.
 * @param {Element} element
 * @param {Element} twin
 */
export function partWithout(element, twin) {
  return lineage(element).findLast((outer) => !holds(outer, twin));
}

/**
 * @param {View} view
 * @param {Element} container
 * @param {Element} element
 */
function tellingTexts(view, container, element) {
  const rank = (/** @type {Element} */ holder) => {
    const text = view.text(holder);
    if (PASSING.test(text)) return 3;
    if (holder.closest('h1,h2,h3,h4,h5,h6,th,legend,[role=heading],[role=rowheader]')) return 0;
    return /\p{L}|\d{4}/u.test(text) ? 1 : 2;
  };
  const holders = view.textHolders(container, 24).filter((holder) => {
    const innerRow = container.matches(ROWS) && rowOf(holder) !== container;
    const ownText = holds(element, holder) && element !== container;
    return holder !== container && !innerRow && !ownText && !holds(holder, element) && !holder.closest('button,[role=button],[contenteditable]');
  });
  const ranked = holders.filter((holder) => view.text(holder).length <= MAX_TEXT_LENGTH).sort((a, b) => rank(a) - rank(b));
  return [...new Set(ranked.map((holder) => view.text(holder)))].slice(0, MAX_TEXTS * 2);
}

/**
 * Selectors for the container and its siblings, simplest first.
 * @param {Element} container
 */
function containerSelectors(container) {
  const siblings = [container.previousElementSibling, container.nextElementSibling].filter((sibling) => sibling?.localName === container.localName);
  const classes = stableClasses(container);
  const common = classes.filter((name) => siblings.every((sibling) => sibling?.classList.contains(name)));
  const role = container.getAttribute('role');
  const kind = role && /^\w+$/.test(role) ? `[role=${role}]` : kindSelector(container, container.matches(ROWS) ? [] : (common.length ? common : classes).slice(0, 1));
  const parent = container.parentElement;
  const outer = parent && parentOf(parent);
  return [kind, ...(parent ? [`${kindSelector(parent)} > ${kind}`] : []), `${kind}:not(:has(${kind}))`, ...(parent && outer ? [`${kindSelector(outer)} > ${kindSelector(parent)} > ${kind}`] : [])];
}

/**
 * Whether the key fits this row, card or dialog, and no other visible one.
 * @param {View} view
 * @param {RecordKey} key
 * @param {Element} container
 */
function fitsAlone(view, key, container) {
  let fits = false;
  for (const holder of view.eachWithText(key.text, document)) {
    const fitting = lineage(holder).slice(1).filter((outer) => outer.matches(key.container) && isElementVisible(outer));
    if (fitting.some((outer) => outer !== container)) return false;
    fits ||= fitting.length > 0;
  }
  return fits;
}

/**
 * @param {View} view
 * @param {Element} container
 * @param {Element} element
 * @param {() => boolean} isNeeded whether the element cannot be told from its twins otherwise, so that any text is worth trying
 * @returns {RecordKey | undefined}
 */
export function keyOf(view, container, element, isNeeded) {
  const texts = tellingTexts(view, container, element).filter((text) => !PASSING.test(text) || isNeeded());
  for (const selector of containerSelectors(container)) {
    const [text, ...otherTexts] = texts.filter((candidate) => fitsAlone(view, { container: selector, text: candidate }, container));
    if (text) return { container: selector, text, otherTexts: otherTexts.slice(0, MAX_TEXTS) };
  }
  return undefined;
}
