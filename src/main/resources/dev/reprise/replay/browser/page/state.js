// Reading a control back, and the little that is done to one without the mouse or the keyboard.
import { isPlainField, labelOf, valueOf } from '../../../browser/page/controls.js';
import { describe } from '../../../browser/page/describe.js';
import { focusedElement, holds, textNodes } from '../../../browser/page/tree.js';
import { heldElement } from './held.js';

let ownTimers = 0;

/** Timers are numbered in one row for the whole window, so the next number tells how many the page has set. */
function timersSetByPage() {
  const next = setTimeout(() => {});
  clearTimeout(next);
  return next - ++ownTimers;
}

/** @param {number} id */
export function stateOf(id) {
  const element = heldElement(id);
  return element ? stateOfElement(element) : null;
}

/** @param {Element} element */
export function stateOfElement(element) {
  const box = element instanceof HTMLLabelElement ? element.control : element;
  const focused = focusedElement();
  const options = element instanceof HTMLSelectElement ? [...element.options] : [];
  return {
    value: valueOf(element),
    checked: box instanceof HTMLInputElement ? box.checked : box?.getAttribute('aria-checked') === 'true',
    focused: Boolean(focused && holds(element, focused)),
    expanded: element.matches('[aria-expanded=true],details[open] > summary'),
    takesWholeValue: isPlainField(element),
    timers: timersSetByPage(),
    options: options.map((option) => ({ label: labelOf(option), value: option.value, selected: option.selected, disabled: option.disabled })),
  };
}

/**
 * Whether the second element is in the part of the page that the first one folds and unfolds.
 * @param {number} expanderId
 * @param {number} id
 */
export function unfolds(expanderId, id) {
  const [expander, element] = [heldElement(expanderId), heldElement(id)];
  if (!expander || !element) return false;
  const named = (expander.getAttribute('aria-controls') ?? '').split(' ').map((name) => document.getElementById(name));
  const parts = expander.matches('summary') ? [expander.parentElement] : named;
  return parts.some((part) => part && holds(part, element));
}

/**
 * Moves the focus from a field to a button of the same form or dialog, as pressing that would.
 * @param {number} id
 */
export function leaveFieldFor(id) {
  const button = heldElement(id);
  const field = focusedElement();
  const form = field && isPlainField(field) && field.closest('form,dialog,[role=dialog]');
  if (!form || !(button instanceof HTMLElement) || !button.matches('button,a[href],input[type=submit]') || !holds(form, button)) return false;
  button.focus({ preventScroll: true });
  return true;
}

/**
 * @param {number} id
 * @param {boolean} contentVaries
 */
export function describeHeld(id, contentVaries) {
  const element = heldElement(id);
  return element ? describe(element, { contentVaries }) : null;
}

/**
 * @param {number | null} id
 * @param {number | null} x
 * @param {number | null} y null to go on by most of a screenful
 */
export function scroll(id, x, y) {
  const scroller = id === null ? document.scrollingElement : heldElement(id);
  if (!scroller) return null;
  scroller.scrollTo({ left: x ?? scroller.scrollLeft, top: y ?? scroller.scrollTop + scroller.clientHeight * 0.8, behavior: 'instant' });
  return Math.round(scroller.scrollTop);
}

/**
 * Where a text starts and ends, from the corner of the element that shows it.
 * @param {number} id
 * @param {string} pattern
 */
export function endsOfText(id, pattern) {
  const element = heldElement(id);
  if (!element) return null;
  const nodes = [...textNodes(element)];
  const found = new RegExp(pattern.replaceAll(' ', '\\s*'), 'su').exec(nodes.map((node) => node.data).join(''));
  if (!found?.[0]) return null;
  const corner = element.getBoundingClientRect();
  const boxOf = (/** @type {number} */ index) => {
    const range = document.createRange();
    for (const node of nodes) {
      if (index < node.length) {
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        break;
      }
      index -= node.length;
    }
    return range.getBoundingClientRect();
  };
  const [first, last] = [boxOf(found.index), boxOf(found.index + found[0].length - 1)];
  const point = (/** @type {number} */ x, /** @type {DOMRect} */ box) => ({ x: Math.round(x - corner.left), y: Math.round(box.top + box.height / 2 - corner.top) });
  return [point(first.left + 1, first), point(last.right - 1, last)];
}
