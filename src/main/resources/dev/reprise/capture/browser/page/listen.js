// Every listener of the recorder: on the window, in the capture phase, for trusted events alone.
import { isBadge } from './badge.js';
import { reportGap } from './channel.js';

/** @type {Map<string, ((event: any) => void)[]>} */
const handlers = new Map();
/** @type {((event: Event) => boolean)[]} */
const takers = [];

const TAKEN = 'pointerdown pointerup pointermove pointercancel mousedown mouseup click auxclick dblclick contextmenu keydown keypress keyup'.split(' ');
const PASSIVE = new Set(['wheel', 'touchmove', 'scroll']);

/** @param {Event} event */
function dispatch(event) {
  if (!event.isTrusted) return;
  try {
    if (TAKEN.includes(event.type) && takers.some((takes) => takes(event))) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    for (const handle of handlers.get(event.type) ?? []) handle(event);
  } catch (error) {
    // The error's own text may quote the page.
    const deed = /^(pointerdown|keydown|input|drop)$/.test(event.type);
    reportGap('recorder_error', `The recorder could not read a ${event.type} event (${error instanceof Error ? error.name : 'error'}).`, deed);
  }
}

/**
 * @template {keyof WindowEventMap} K
 * @param {K} type
 * @param {(event: WindowEventMap[K]) => void} handle
 */
export function listen(type, handle) {
  handlers.set(type, [...(handlers.get(type) ?? []), handle]);
}

/**
 * Input that is meant for the recorder's own controls is the only input that the page does not get.
 * @param {(event: Event) => boolean} takes
 */
export function takeInputIf(takes) {
  takers.push(takes);
}

/**
 * Scroll and submit events stop at a shadow root, so each root that the person reaches needs listeners of its own.
 * @param {Event} event
 */
export function listenAlong(event) {
  for (const root of event.composedPath()) {
    if (!(root instanceof ShadowRoot)) continue;
    for (const type of ['scroll', 'submit']) root.addEventListener(type, dispatch, { capture: true, passive: true });
  }
}

/** Adding a listener twice does nothing, so this may be called whenever they might have been lost. */
export function arm() {
  for (const type of new Set([...handlers.keys(), ...TAKEN])) {
    window.addEventListener(type, dispatch, { capture: true, passive: PASSIVE.has(type) });
  }
}

export function disarm() {
  handlers.clear();
  takers.length = 0;
}

/**
 * The innermost of the page's elements that the event reached.
 * @param {Event} event
 */
export function elementOf(event) {
  return event.composedPath().filter((node) => node instanceof Element).find((element) => !isBadge(element)) ?? document.documentElement;
}

/** @param {MouseEvent | KeyboardEvent} event */
export function modifiersOf(event) {
  return ['Control', 'Alt', 'Meta', 'Shift'].filter((modifier) => event.getModifierState(modifier));
}
