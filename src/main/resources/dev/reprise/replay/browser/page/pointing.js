// Lets a person point at an element after a stop. The press is ours, and the page does not get it.
import { controlAt } from '../../../browser/page/controls.js';
import { hold } from './held.js';

const PRESS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'];

/** @type {number | null} */
let pointedAt = null;
/** @type {Element | undefined} */
let pressed;

/** @param {Event} event */
function take(event) {
  if (!event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === 'pointerdown') pressed = event.composedPath().find((node) => node instanceof Element);
  if (event.type === 'click' && pressed) pointedAt = hold(controlAt(pressed));
}

/**
 * @param {boolean} waiting
 * @returns {number | null} what has been pointed at
 */
export function awaitPointing(waiting) {
  for (const type of PRESS) window[waiting ? 'addEventListener' : 'removeEventListener'](type, take, true);
  if (!waiting) {
    pointedAt = null;
    pressed = undefined;
  }
  return pointedAt;
}
