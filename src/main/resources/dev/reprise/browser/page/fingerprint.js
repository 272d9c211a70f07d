// What an element is like, apart from how to find it.
import { CELLS, columnOf } from './column.js';
import { CONTROLS, editorOf, isPlainField, takesTyping } from './controls.js';
import { pathTo, stableClasses } from './css.js';
import { getAriaRole, isElementVisible, normalizeWhiteSpace } from './playwright-aria.js';
import { sectionOf } from './section.js';
import { holds, lineage } from './tree.js';
import { clip } from './view.js';

/** @import { Fingerprint } from './element.js' */
/** @import { View } from './view.js' */

const MAX_TEXT = 120;
const MAX_NEIGHBOURS = 6;
/** Component libraries put this many elements around a field. */
const MAX_WRAPPERS = 12;
/** An element with more descendants than this is a region of the page, and its text says nothing about it. */
const MAX_PARTS = 40;

/** @param {Element} element */
function isSmall(element) {
  return element.getElementsByTagName('*').length <= MAX_PARTS;
}

/**
 * @param {View} view
 * @param {Element} element
 */
export function ownText(view, element) {
  const holdsValue = isPlainField(element) || element.matches('select,[role=combobox]') || editorOf(element) || element.querySelector('textarea,[contenteditable]');
  return holdsValue || !isSmall(element) ? '' : view.text(element);
}

/**
 * @param {View} view
 * @param {Element} element
 */
export function ownName(view, element) {
  const name = element.matches(CONTROLS) || element.hasAttribute('aria-label') || isSmall(element) ? view.name(element) : '';
  // A dropdown that is named by its present choice has another name the next time.
  return element.matches('[role=combobox]') && name === view.text(element) ? '' : name;
}

/**
 * The text that stands just before a field, which is how a person reads a field that has no label.
 * @param {View} view
 * @param {Element} field
 * @param {boolean} inColumn whether the cells beside it hold other values, and no label
 */
export function textBefore(view, field, inColumn = false) {
  for (const [depth, outer] of lineage(field).slice(0, MAX_WRAPPERS).entries()) {
    if (inColumn && outer.matches(CELLS)) break;
    for (let before = outer.previousSibling; before; before = before.previousSibling) {
      if (before instanceof Element && (before.matches(CONTROLS.replace(',label', '')) || before.querySelector('input,select,textarea') || !isSmall(before))) return '';
      const text = before instanceof Element ? view.text(before) : before instanceof Text ? before.data.trim() : '';
      const plausible = depth < 3 || (before instanceof Element && before.matches('label,:has(label)'));
      if (text) return plausible && text.length <= 40 ? text : '';
    }
  }
  return '';
}

/**
 * @param {View} view
 * @param {Element} element
 */
function nearbyTexts(view, element) {
  /** @type {Set<string>} */
  const texts = new Set();
  for (const outer of lineage(element).slice(1, 5)) {
    for (const holder of view.textHolders(outer, MAX_NEIGHBOURS * 2)) {
      if (!holds(element, holder) && !holds(holder, element) && !editorOf(holder) && isSmall(holder)) texts.add(clip(view.text(holder), 60));
    }
    if (texts.size >= MAX_NEIGHBOURS || !isSmall(outer)) break;
  }
  return [...texts].slice(0, MAX_NEIGHBOURS);
}

/**
 * @param {View} view
 * @param {Element} element
 */
function peerNames(view, element) {
  const role = getAriaRole(element);
  const around = lineage(element).slice(1, 6);
  const group = around.findLast((outer) => outer.getElementsByTagName('*').length <= 5 * MAX_PARTS);
  if (!group) return [];
  const peers = [...group.querySelectorAll(role ? `${CONTROLS},${CSS.escape(element.localName)}` : CSS.escape(element.localName))].filter(
    (other) => !holds(other, element) && !holds(element, other) && getAriaRole(other) === role && isElementVisible(other),
  );
  const distance = (/** @type {Element} */ peer) => around.findIndex((outer) => outer.contains(peer));
  const nearest = peers.sort((a, b) => distance(a) - distance(b)).slice(0, 4 * MAX_NEIGHBOURS);
  const names = nearest.map((peer) => clip(ownName(view, peer) || ownText(view, peer) || textBefore(view, peer), MAX_TEXT));
  return [...new Set(names)].filter(Boolean).slice(0, 2 * MAX_NEIGHBOURS);
}

/** @param {DOMRect} box */
export function roundedBox({ x, y, width, height }) {
  return { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
}

/**
 * @param {View} view
 * @param {Element} element
 * @returns {Fingerprint}
 */
export function fingerprintOf(view, element) {
  const present = (/** @type {string | null} */ text) => (text ? clip(text, MAX_TEXT) : undefined);
  // A part of an address or an identifier says nothing about the whole.
  const whole = (/** @type {string} */ attribute) => {
    const value = element.getAttribute(attribute);
    return value && value.length <= MAX_TEXT ? value : undefined;
  };
  const name = ownName(view, element);
  const column = columnOf(view, element);
  const tooltip = normalizeWhiteSpace(element.getAttribute('title') ?? '');
  const isField = element.matches('input,select,textarea,[role=combobox]') || takesTyping(element);
  return {
    tag: element.localName,
    role: present(getAriaRole(element)),
    name: present(name),
    label: isField && !name ? present(view.labels(element)[0] || element.getAttribute('placeholder') || textBefore(view, element, Boolean(column))) : undefined,
    text: present(ownText(view, element)),
    title: name.includes(tooltip) ? undefined : present(tooltip),
    column: present(column),
    inputType: element instanceof HTMLInputElement ? element.type : undefined,
    editable: takesTyping(element),
    id: whole('id'),
    nameAttr: whole('name'),
    testId: whole('data-testid'),
    href: whole('href'),
    classes: stableClasses(element).slice(0, 8),
    nearby: nearbyTexts(view, element),
    peers: peerNames(view, element),
    path: pathTo(element, document),
    box: roundedBox(element.getBoundingClientRect()),
    section: sectionOf(view, element),
  };
}
