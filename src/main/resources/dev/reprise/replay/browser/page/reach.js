// Whether an element can be reached as a person would reach it, and what is in the way if not.
import { CONTROLS } from '../../../browser/page/controls.js';
import { fingerprintOf } from '../../../browser/page/fingerprint.js';
import { DIALOGS, layerOf, speakerFor, wordsOf } from '../../../browser/page/overlay.js';
import { isElementVisible } from '../../../browser/page/playwright-aria.js';
import { elementsAt, holds, lineage } from '../../../browser/page/tree.js';
import { look } from '../../../browser/page/view.js';
import { heldElement, hold } from './held.js';
import { noteTarget } from './signs.js';
import { stateOfElement } from './state.js';

/** @import { Point } from '../../../browser/page/element.js' */

const SPOTS = [0.5, 0.25, 0.75].flatMap((down) => [0.5, 0.25, 0.75].map((across) => [across, down]));

/**
 * What a layer says and offers. A notice that is drawn in a frame gives that frame.
 * @param {Element} layer
 */
function describeLayer(layer) {
  return look((view) => {
    const text = wordsOf(layer);
    const frame = layer.matches('iframe') ? layer : text ? null : layer.querySelector('iframe');
    const closers = view.textHolders(layer, 40).filter((holder) => view.text(holder).length <= 30 && !holder.closest(CONTROLS) && (getComputedStyle(holder).cursor === 'pointer' || view.text(holder).length === 1));
    const controls = [...view.query('button,a,input[type=button],input[type=submit],[role=button],[onclick],[class*=close]', layer), ...closers].filter(isElementVisible);
    return {
      text,
      dialog: layer.matches(DIALOGS) || controls.length > 0,
      frame: frame ? hold(frame) : null,
      controls: [...new Set(controls)].slice(0, 30).map((control) => ({ id: hold(control), fingerprint: fingerprintOf(view, control) })),
    };
  });
}

export function describeDocumentAsLayer() {
  return describeLayer(document.body);
}

/**
 * The layer that blocks the whole page, if one does.
 * @param {number | null} exceptAround a frame's element that is allowed to be in it
 */
export function blockingLayer(exceptAround) {
  const frame = exceptAround === null ? undefined : heldElement(exceptAround);
  const layers = [[0.5, 0.5], [0.03, 0.5], [0.97, 0.5], [0.5, 0.03]].map(([across, down]) => {
    const [top] = elementsAt(innerWidth * across, innerHeight * down);
    return top && layerOf(top);
  });
  const modal = document.querySelector(':modal') ?? (layers.every(Boolean) ? layers[0] : null);
  if (!modal || (frame && holds(speakerFor(modal), frame))) return null;
  // An app that is laid out as fixed panes is no dialog.
  const speaker = speakerFor(modal);
  return speaker.matches(DIALOGS) || layers[1] === layers[2] ? describeLayer(speaker) : null;
}

/**
 * @param {Element} element
 * @param {Point} point
 */
function topAt(element, { x, y }) {
  const { left, top } = element.getBoundingClientRect();
  return elementsAt(left + x, top + y)[0];
}

/**
 * @param {Element} element
 * @param {Element | undefined} top
 */
function isPartOf(element, top) {
  return Boolean(top && (holds(element, top) || lineage(top).some((outer) => outer.assignedSlot && holds(element, outer.assignedSlot))));
}

/** @param {Element} element */
function isDisabled(element) {
  return element.matches(':disabled') || Boolean(element.closest('[aria-disabled=true]'));
}

/**
 * The element's state, if its middle can be clicked with nothing scrolled. Then `reach` need not be asked.
 * @param {Element} element
 */
export function reachAtOnce(element) {
  const { width, height } = element.getBoundingClientRect();
  if (isDisabled(element) || !isPartOf(element, topAt(element, { x: Math.floor(width / 2), y: Math.floor(height / 2) }))) return undefined;
  noteTarget(element);
  return stateOfElement(element);
}

/**
 * Scrolls to the element and looks for a spot on it that a click would reach.
 * @param {number} id
 * @param {Point | null} wanted
 */
export function reach(id, wanted) {
  const element = heldElement(id);
  if (!element) return { state: 'gone' };
  if (isDisabled(element)) return { state: 'disabled' };
  const { width, height } = element.getBoundingClientRect();
  const spots = wanted ? [{ x: Math.min(wanted.x, Math.floor(width) - 1), y: Math.min(wanted.y, Math.floor(height) - 1) }] : SPOTS.map(([across, down]) => ({ x: Math.floor(width * across), y: Math.floor(height * down) }));
  const [first] = element.getClientRects();
  const box = element.getBoundingClientRect();
  // The middle of a link that wraps may be between its lines.
  if (!wanted && first) spots.push({ x: Math.floor(first.left - box.left + first.width / 2), y: Math.floor(first.top - box.top + first.height / 2) });
  const freeSpot = () => spots.find((spot) => isPartOf(element, topAt(element, spot)));
  let spot = freeSpot();
  for (const block of /** @type {ScrollLogicalPosition[]} */ (['nearest', 'center', 'start'])) {
    if (spot && (wanted || spot === spots[0] || block !== 'nearest')) break;
    element.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
    spot = freeSpot();
  }
  noteTarget(element);
  if (spot) return { state: 'free', point: spot, central: !wanted && spot === spots[0], control: stateOfElement(element) };
  const cover = topAt(element, spots[0]);
  const modal = document.querySelector(':modal');
  const layer = modal && !holds(modal, element) ? modal : cover && layerOf(cover);
  return layer && !holds(layer, element) ? { state: 'covered', layer: describeLayer(speakerFor(layer)) } : { state: 'covered' };
}

/** Whether the page behind a dialog is kept from roles and names, so that a target there cannot even be found. */
export function hidesThePage() {
  return [...document.querySelectorAll('body > [aria-hidden=true],body > [inert]')].some((part) => part.querySelector(CONTROLS));
}
