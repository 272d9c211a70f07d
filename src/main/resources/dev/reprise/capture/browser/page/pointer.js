// Presses. Each is reported as a click at once, since the page may be gone by its end, and again if it proves to be more.
import { CONTROLS, controlAt, editorOf, isPlainField } from '../../../browser/page/controls.js';
import { layerOf, wordsOf } from '../../../browser/page/overlay.js';
import { holds } from '../../../browser/page/tree.js';
import { clip } from '../../../browser/page/view.js';
import { pageElementsAt } from './badge.js';
import { onChanges } from './changes.js';
import { beforeNextGesture, newGesture, report, reportGap } from './channel.js';
import { beginDeed } from './deed.js';
import { beginDrag, isDraggingNatively, offsetIn } from './drag.js';
import { elementOf, listen, listenAlong, modifiersOf } from './listen.js';
import { grabsScrollBar, reportSwipe } from './scroll.js';

/** @import { Point, Target } from '../../../browser/page/element.js' */
/** @import { Gesture } from './recorder.js' */
/**
 * @typedef {object} Press
 * @property {Gesture} gesture
 * @property {Target} target
 * @property {Element} control
 * @property {PointerEvent} down
 * @property {Point} [position]
 * @property {string} [overlay] the words of the dialog or banner that the control is in
 * @property {number} count
 * @property {boolean} claimed whether it has been reported as something other than a click
 */

const REPEAT_MS = 500;
const REPEAT_DISTANCE = 4;

/** @type {Press | null} */
let press = null;
/**
 * A press that may continue the last one. The browser's verdict comes with its mousedown.
 * @type {PointerEvent | null}
 */
let possibleRepeat = null;
let lastKeyAt = -Infinity;

/**
 * Whether a click in the middle of the element could do something else than this one did.
 * @param {Element} control
 */
function placeMatters(control) {
  if (control.matches('canvas,video,[usemap],[ismap],[type=image],[role=slider]') || editorOf(control) === control) return true;
  const { x, y, width, height } = control.getBoundingClientRect();
  const [atMiddle] = pageElementsAt(x + width / 2, y + height / 2);
  if (atMiddle && !holds(control, atMiddle) && !holds(atMiddle, control) && !control.matches('input,select,textarea')) return true;
  if (control.matches(CONTROLS)) return false;
  const hasOwnText = [...control.childNodes].some((node) => node instanceof Text && node.data.trim());
  return Math.max(width, height) > 48 && (!hasOwnText || control.childElementCount > 0);
}

function reportPress() {
  if (!press) return;
  const { gesture, target, down, position, overlay, count } = press;
  const fact = { modifiers: modifiersOf(down), position, target };
  if (down.button === 2) report(gesture, { type: 'contextmenu', ...fact });
  else if (count > 1) report(gesture, { type: 'dblclick', count, ...fact });
  else report(gesture, { type: 'click', button: down.button === 1 ? 'middle' : 'left', overlay, ...fact });
}

/**
 * @param {PointerEvent} down
 * @param {Element} pressed
 */
function beginPress(down, pressed) {
  const control = controlAt(pressed);
  const position = placeMatters(control) ? offsetIn(control, down) : undefined;
  const layer = layerOf(control);
  const overlay = layer && layer.getElementsByTagName('*').length < 300 ? clip(wordsOf(layer), 600) : undefined;
  const started = { ...beginDeed(down, control), control, down, position, overlay, count: 1, claimed: false };
  press = started;
  reportPress();
  if (down.button === 0) beginDrag(started);
}

/** @param {PointerEvent} down */
function mayRepeat(down) {
  if (!press || press.claimed || down.button !== 0 || press.down.button !== 0 || down.timeStamp - press.down.timeStamp > REPEAT_MS) return false;
  const near = Math.hypot(down.clientX - press.down.clientX, down.clientY - press.down.clientY) <= REPEAT_DISTANCE;
  const control = controlAt(elementOf(down));
  // A control that was drawn again is still the same; the next row's, which slid into its place, is not.
  const redrawn = !press.control.isConnected && !press.target.record && control.textContent === press.control.textContent;
  return near && (control === press.control || redrawn);
}

/**
 * @param {Event} event
 * @param {boolean} repeated
 */
function resolveRepeat(event, repeated) {
  const down = possibleRepeat;
  possibleRepeat = null;
  if (!down) return;
  if (!repeated || !press) return beginPress(down, elementOf(event));
  press.count++;
  press.down = down;
  reportPress();
}

/**
 * Hands the latest press over to whoever has seen that it was really a change to this field.
 * @param {Element} field
 */
export function claimPress(field) {
  if (!press || press.claimed) return null;
  const { control } = press;
  if (control !== field && !(control instanceof HTMLLabelElement && control.control === field)) return null;
  press.claimed = true;
  return press;
}

/** @param {MutationRecord} change */
function noteSwitch({ attributeName, target, oldValue }) {
  if (attributeName !== 'aria-checked' || !press || press.claimed || target !== press.control || press.control.matches('input,[role^=menuitem],[role=option]')) return;
  const checked = press.control.getAttribute('aria-checked');
  if (checked === oldValue || checked === 'mixed') return;
  press.claimed = true;
  report(press.gesture, { type: 'toggle', checked: checked === 'true', target: press.target });
}

/**
 * The browser takes a finger over once it begins to scroll, and then its press was no click.
 * @param {PointerEvent} event
 */
function onCancel(event) {
  possibleRepeat = null;
  if (event.pointerType === 'mouse' || isDraggingNatively() || !press || press.claimed || press.down.pointerId !== event.pointerId) return;
  press.claimed = true;
  reportSwipe(press.gesture);
}

export function watchPresses() {
  listen('pointerdown', (event) => {
    const pressed = elementOf(event);
    listenAlong(event);
    // The side buttons go back and forward, which is logged as that.
    if (event.button > 2 || grabsScrollBar(event, pressed)) return;
    if (controlAt(pressed).matches(':disabled')) return reportGap('disabled_control', 'A click on a disabled control did nothing, and is not replayed.', false, newGesture(event));
    if (mayRepeat(event)) possibleRepeat = event;
    else beginPress(event, pressed);
  });
  listen('mousedown', (event) => resolveRepeat(event, event.detail > 1));
  listen('pointerup', (event) => resolveRepeat(event, true));
  listen('pointercancel', onCancel);
  listen('keydown', (event) => (lastKeyAt = event.timeStamp));
  listen('keyup', (event) => (lastKeyAt = event.timeStamp));
  // Assistive technology clicks with neither a press nor a key.
  listen('click', (event) => {
    const clicked = elementOf(event);
    const explained = event.detail > 0 || event.timeStamp - lastKeyAt < REPEAT_MS || isPlainField(clicked) || (press && (holds(press.control, clicked) || press.control.matches('label')));
    if (!explained) beginPress(/** @type {PointerEvent} */ (event), clicked);
  });
  onChanges((changes) => changes.forEach(noteSwitch));
  beforeNextGesture(() => (press = null));
}
