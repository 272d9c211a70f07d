// What the maskSelectors of privacy.json hide.
import { normalizeWhiteSpace } from '../../../browser/page/playwright-aria.js';
import { textsOf } from '../../../browser/page/secret-places.js';
import { holds } from '../../../browser/page/tree.js';
import { look } from '../../../browser/page/view.js';
import { heldElement } from './held.js';

/** @param {string[]} selectors */
export function maskedBy(selectors) {
  return look((view) => selectors.flatMap((selector) => view.query(selector)));
}

/** @param {Element} element */
function plainTextsOf(element) {
  return textsOf(element).map(normalizeWhiteSpace).filter(Boolean);
}

/** @param {string[]} selectors */
export function maskedTexts(selectors) {
  return maskedBy(selectors).flatMap(plainTextsOf);
}

/**
 * Whether a value that was read from a held element comes from a masked one. If that is gone, it may have.
 * @param {number} id
 * @param {string} value
 * @param {string[]} selectors
 */
export function isMasked(id, value, selectors) {
  const holder = heldElement(id);
  if (!holder) return true;
  const overlaps = (/** @type {string} */ text) => text.includes(value) || value.includes(text);
  return maskedBy(selectors).some((masked) => holds(masked, holder) || (holds(holder, masked) && plainTextsOf(masked).some(overlaps)));
}
