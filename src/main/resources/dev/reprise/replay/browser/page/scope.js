// Finds a target's record: by its container as recorded, or else by the shape of the markup around its text.
import { CONTROLS } from '../../../browser/page/controls.js';
import { stableClasses } from '../../../browser/page/css.js';
import { isElementVisible } from '../../../browser/page/playwright-aria.js';
import { rowOf } from '../../../browser/page/record.js';
import { holds, lineage } from '../../../browser/page/tree.js';
import { withWording } from './wording.js';

/** @import { View } from '../../../browser/page/view.js' */
/** @import { Query } from './query.js' */

/** One record has no more texts and controls than this. */
const MAX_PARTS = 30;

/**
 * @param {View} view
 * @param {Element} element
 */
function countParts(view, element) {
  return new Set([...view.textHolders(element, MAX_PARTS + 1), ...view.query(CONTROLS, element)]).size;
}

/**
 * Whether it is one of several of a kind, each with parts of its own: a card, or a row made of divs.
 * @param {View} view
 * @param {Element} element
 */
function isRepeated(view, element) {
  const [kind] = stableClasses(element);
  const alike = (/** @type {Element} */ other) =>
    other !== element && other.localName === element.localName && (kind ? other.classList.contains(kind) : other.firstElementChild?.localName === element.firstElementChild?.localName);
  return countParts(view, element) > 1 && [...(element.parentElement?.children ?? [])].filter(alike).slice(0, 3).some((other) => countParts(view, other) > 1);
}

/**
 * The one record that a text belongs to. It never reaches past a row or a card, since the next one has the same controls.
 * @param {View} view
 * @param {Element} holder
 */
function unitAround(view, holder) {
  const row = rowOf(holder);
  if (row && countParts(view, row) <= MAX_PARTS) return row;
  for (const outer of lineage(holder).slice(1)) {
    if (outer.matches('body,main,[role=alert],[role=status]') || countParts(view, outer) > MAX_PARTS) return undefined;
    if (isRepeated(view, outer)) return outer;
    const controls = view.query(CONTROLS, outer).filter((control) => !holds(control, holder));
    if (controls.length) return controls.some((control) => lineage(control).slice(1, lineage(control).indexOf(outer)).some((inner) => inner === rowOf(control) || (isRepeated(view, inner) && view.textHolders(inner, MAX_PARTS).some((text) => !text.closest(CONTROLS))))) ? undefined : outer;
  }
  return undefined;
}

/**
 * @param {View} view
 * @param {Query['record']} record
 * @returns {{ scopes: (Document | Element)[], moved: boolean }} `moved` if the recorded container no longer fits
 */
export function scopesOf(view, record) {
  if (!record) return { scopes: [document], moved: false };
  const distinct = (/** @type {(Element | undefined)[]} */ elements) => [...new Set(elements)].filter((element) => element !== undefined).filter(isElementVisible);
  const nearestContainer = (/** @type {Element} */ holder) => {
    const container = lineage(holder).slice(1).find((outer) => outer.matches(record.container));
    // A selector as plain as "div" may now fit something that holds many records.
    const unit = container && !container.matches('tr,li') ? unitAround(view, holder) : undefined;
    return unit && unit !== container && holds(container ?? unit, unit) && (unit === rowOf(holder) || isRepeated(view, unit)) && !isRepeated(view, container ?? unit) ? undefined : container;
  };
  let moved = false;
  let scopes = withWording(view, record, (holders) => distinct(holders.map(nearestContainer)));
  if (!scopes.length) {
    moved = true;
    scopes = withWording(view, record, (holders) => distinct(holders.filter(isElementVisible).map((holder) => unitAround(view, holder))));
  }
  // Of two records with one name, the one that agrees in everything else is the recorded one.
  const agreeing = scopes.filter((scope) => record.otherTexts.length && record.otherTexts.every((text) => view.withText(text).some((holder) => holds(scope, holder))));
  return { scopes: scopes.length > 1 && agreeing.length === 1 ? agreeing : scopes, moved };
}
