// Logs a hover only when it turns out to have revealed what the person went on to use.
import { controlAt } from '../../../browser/page/controls.js';
import { describe } from '../../../browser/page/describe.js';
import { holds, lineage, parentOf } from '../../../browser/page/tree.js';
import { addedAt, changedAt } from './changes.js';
import { newId, report } from './channel.js';
import { hiddenAt, noteHidden } from './hidden.js';
import { elementOf, listen } from './listen.js';

/** How long a script may wait before it opens a menu, and how far from its trigger the menu may be. */
const MAX_DELAY_MS = 1000;
const MAX_DISTANCE = 40;

/**
 * Where the pointer has been since the last deed.
 * @type {{ element: Element, time: number }[]}
 */
let trail = [];
let lastDeedAt = 0;

/**
 * @param {Element} a
 * @param {Element} b
 */
function adjoin(a, b) {
  const [p, q] = [a.getBoundingClientRect(), b.getBoundingClientRect()];
  return p.width > 0 && Math.max(p.left - q.right, q.left - p.right, p.top - q.bottom, q.top - p.bottom) <= MAX_DISTANCE;
}

/**
 * What the pointer was on when a script added or showed the element.
 * @param {Element} revealed
 * @param {Element} control
 * @param {number} time
 */
function scriptTrigger(revealed, control, time) {
  const stop = trail.findLast((visit) => visit.time <= time && !holds(revealed, visit.element));
  if (!stop || time - stop.time > MAX_DELAY_MS || !stop.element.isConnected) return null;
  // What merely loaded while the pointer crossed the page is not beside the thing that it was crossing.
  const { width, height } = stop.element.getBoundingClientRect();
  if (width * height > (innerWidth * innerHeight) / 4) return null;
  const parts = lineage(control).filter((element) => holds(revealed, element));
  return parts.some((part) => adjoin(stop.element, part)) ? stop.element : null;
}

/**
 * What the pointer left for the element, which a style sheet shows only while something near it is hovered.
 * @param {Element} revealed
 */
function styleTrigger(revealed) {
  const parent = parentOf(revealed);
  if (!parent?.matches(':hover') || revealed.matches('details[open] > *,:popover-open,dialog[open]')) return null;
  const stop = trail.findLast((visit) => !holds(revealed, visit.element));
  const opensOnFocus = parent.matches(':focus-within') && stop && stop.time < lastDeedAt;
  if (opensOnFocus) return null;
  if (stop && stop.element.isConnected && holds(parent, stop.element)) return stop.element;
  return parent === document.body ? null : parent;
}

/**
 * @param {Element} element
 * @param {Element} control
 */
function triggerOf(element, control) {
  if (addedAt(element) > lastDeedAt) return scriptTrigger(element, control, addedAt(element));
  if (hiddenAt(element) < lastDeedAt) return null;
  const shownAt = Math.max(...lineage(element).slice(0, 3).map(changedAt));
  return shownAt > lastDeedAt ? (scriptTrigger(element, control, shownAt) ?? (shownAt > hiddenAt(element) ? null : styleTrigger(element))) : styleTrigger(element);
}

/**
 * @param {Element} control
 * @param {number} time
 */
export function reportRevealingHovers(control, time) {
  // A see-through field that lies over its own decoration was never hidden from the person.
  const outermostFirst = control.matches(':hover') ? lineage(control).reverse().filter((element) => !element.matches('input') || getComputedStyle(element).opacity !== '0') : [];
  const triggers = outermostFirst.flatMap((element) => triggerOf(element, control) ?? []).map(controlAt);
  for (const trigger of new Set(triggers)) {
    if (trigger !== control) report({ id: newId(), time }, { type: 'hover', target: describe(trigger) });
  }
  trail = [];
  lastDeedAt = performance.now();
}

export function watchHovers() {
  listen('pointerover', (event) => {
    const element = elementOf(event);
    trail = [...trail.slice(-50), { element, time: event.timeStamp }];
    noteHidden(element);
  });
  listen('DOMContentLoaded', () => noteHidden(null, true));
}
