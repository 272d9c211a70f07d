// What a press becomes when the pointer moves before it is let go: a drag, or a selection of text.
import { controlAt, editorOf, isPlainField } from '../../../browser/page/controls.js';
import { describe } from '../../../browser/page/describe.js';
import { elementsAt, holds, lineage, parentOf } from '../../../browser/page/tree.js';
import { isBadge, pageElementsAt } from './badge.js';
import { addedAt, restyledAt } from './changes.js';
import { report, reportGap } from './channel.js';
import { listen, modifiersOf } from './listen.js';
import { MASK, isSecret, selectionCutsSecret, surroundingsOf } from './secrets.js';

/** @import { Point } from '../../../browser/page/element.js' */
/** @import { Press } from './pointer.js' */

const MIN_DISTANCE = 6;
const MAX_PATH = 200;

/** @type {{ press: Press, from: Point, places: Map<Element, DOMRect>, path: Point[], farthest: number, native: boolean } | null} */
let drag = null;

/**
 * @param {Element} element
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function offsetIn(element, { clientX, clientY }) {
  const { left, top } = element.getBoundingClientRect();
  return { x: Math.round(clientX - left), y: Math.round(clientY - top) };
}

/** @param {Press} press */
export function beginDrag(press) {
  const places = new Map(lineage(press.control).slice(0, 8).map((element) => [element, element.getBoundingClientRect()]));
  drag = { press, from: offsetIn(press.control, press.down), places, path: [], farthest: 0, native: false };
}

/**
 * What lies under the pointer and was not carried, resized or made by the drag itself.
 * @param {NonNullable<typeof drag>} current
 * @param {MouseEvent} event
 */
function destinationOf({ press, places, native }, event) {
  const moved = [...places].filter(([element, was]) => {
    const now = element.getBoundingClientRect();
    return Math.hypot(now.left - was.left, now.top - was.top) > 1;
  });
  // When all of them moved, the page scrolled.
  const carried = moved.length === places.size ? [] : moved.map(([element]) => element);
  if (native) carried.push(press.control);
  const since = press.down.timeStamp;
  const still = pageElementsAt(event.clientX, event.clientY).find(
    (element) => restyledAt(element) < since && !carried.some((load) => holds(load, element)) && lineage(element).every((outer) => addedAt(outer) < since),
  );
  return still ? controlAt(still) : document.documentElement;
}

/**
 * @param {NonNullable<typeof drag>} current
 * @param {MouseEvent} event
 */
function reportDrag(current, event) {
  const { press, from, path } = current;
  const destination = press.control.matches('canvas') ? press.control : destinationOf(current, event);
  const drawn = destination === press.control;
  press.claimed = true;
  report(press.gesture, {
    type: 'drag',
    from,
    at: offsetIn(destination, event),
    path: drawn ? path : [],
    modifiers: modifiersOf(event),
    target: press.target,
    // What it holds is what the drag is changing.
    destination: describe(destination, { contentVaries: destination.childElementCount > 0 }),
  });
}

/**
 * The browser drops on the topmost element, so what lies under the badge has got nothing.
 * @param {NonNullable<typeof drag>} current
 * @param {DragEvent} event
 */
function reportDrop(current, event) {
  const [top] = elementsAt(event.clientX, event.clientY);
  if (top && isBadge(top)) reportGap('drag_to_outside', "Something was dropped on the recorder's badge.", true, current.press.gesture);
  else reportDrag(current, event);
}

/**
 * @param {Press} press
 * @param {MouseEvent} event
 */
function reportedSelection(press, event) {
  const selection = getSelection();
  const text = selection?.toString().trim();
  const { anchorNode } = selection ?? {};
  const { control, down } = press;
  if (!text || !selection || !anchorNode || !(holds(control, anchorNode) || holds(anchorNode, control)) || down.defaultPrevented) return false;
  const common = selection.getRangeAt(0).commonAncestorContainer;
  const holder = common instanceof Element ? common : (parentOf(common) ?? control);
  const element = editorOf(holder) ?? holder;
  press.claimed = true;
  report(press.gesture, { type: 'selection', text: isSecret(element) || selectionCutsSecret() ? MASK : text, from: offsetIn(element, down), to: offsetIn(element, event), target: describe(element) }, { surroundings: surroundingsOf(text, element) });
  return true;
}

/** @param {PointerEvent} event */
function onRelease(event) {
  const current = drag;
  if (!current || current.native) return;
  drag = null;
  const { press, places, farthest } = current;
  if (farthest < MIN_DISTANCE || press.claimed || isPlainField(press.control) || press.control.matches('select')) return;
  const [was, now] = [places.get(press.control), press.control.getBoundingClientRect()];
  const stayed = was?.left === now.left && was.top === now.top;
  const slipped = stayed && press.control.matches('button,a,input,label,summary,[role=button]') && elementsAt(event.clientX, event.clientY).includes(press.control);
  if (!slipped && !(stayed && reportedSelection(press, event))) reportDrag(current, event);
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!drag || !event.buttons) return;
  const { press, from, path } = drag;
  const [dx, dy] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY];
  drag.farthest = Math.max(drag.farthest, Math.hypot(dx, dy));
  path.push({ x: Math.round(from.x + dx), y: Math.round(from.y + dy) });
  if (path.length > MAX_PATH) drag.path = path.filter((_, index) => index % 2 === 0);
}

/** Whether the browser is dragging something that was picked up in this document. */
export function isDraggingNatively() {
  return Boolean(drag?.native);
}

export function watchDrags() {
  listen('pointermove', onMove);
  listen('pointerup', onRelease);
  listen('pointercancel', () => drag?.native || (drag = null));
  listen('dragstart', (event) => {
    const current = drag;
    if (!current) return;
    current.native = true;
    // A page that cancels the browser's drag goes on with pointer events.
    setTimeout(() => (current.native = !event.defaultPrevented));
  });
  listen('drop', (event) => {
    if (drag?.native) reportDrop(drag, event);
    drag = null;
  });
  listen('dragend', (event) => {
    const inside = event.clientX > 0 && event.clientX < innerWidth && event.clientY > 0 && event.clientY < innerHeight && !elementsAt(event.clientX, event.clientY)[0]?.matches('iframe,frame');
    // Lists that reorder while something is dragged over them need no drop.
    if (drag && inside) reportDrop(drag, event);
    else if (drag) reportGap('drag_to_outside', 'Something was dragged out of this frame.', true, drag.press.gesture);
    drag = null;
  });
}
