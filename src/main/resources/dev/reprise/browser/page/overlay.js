// What lies on top of a page: dialogs, banners and their backdrops.
import { isElementVisible, normalizeWhiteSpace } from './playwright-aria.js';
import { elementsAt, lineage, rootsOf } from './tree.js';
import { clip } from './view.js';

export const DIALOGS = 'dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true]';
const MAX_TEXT = 1_600;

/**
 * The nearest dialog that the element is in, or else the nearest floating layer.
 * @param {Element} element
 */
export function layerOf(element) {
  const floats = (/** @type {Element} */ outer) => {
    if (outer === document.body || outer === document.documentElement) return false;
    const { position, zIndex } = getComputedStyle(outer);
    return outer.matches(DIALOGS) || position === 'fixed' || (position !== 'static' && Number(zIndex) >= 100 && outer.parentElement === document.body);
  };
  const line = lineage(element);
  return line.find((outer) => outer.matches(DIALOGS)) ?? line.find(floats) ?? null;
}

/**
 * What a layer says, with its open shadow roots; a page that is itself one fixed layer says too much to be a notice.
 * @param {Element} layer
 */
export function wordsOf(layer) {
  const parts = rootsOf(layer).flatMap((root) => (root instanceof Element ? [root] : [...root.children]));
  const shown = parts.filter((part) => part instanceof HTMLElement && !part.matches('style,script'));
  const text = shown.map((part) => /** @type {HTMLElement} */ (part).innerText).join(' ');
  return clip(normalizeWhiteSpace(`${layer.getAttribute('aria-label') ?? ''} ${clip(text, 2 * MAX_TEXT)}`), MAX_TEXT);
}

/**
 * A backdrop has nothing to say. The dialog that it belongs to floats above it.
 * @param {Element} layer
 */
export function speakerFor(layer) {
  if (wordsOf(layer) || layer.matches('iframe') || layer.querySelector('iframe')) return layer;
  const declared = rootsOf(document).flatMap((root) => [...root.querySelectorAll(DIALOGS)]).findLast(isElementVisible);
  const above = [0.5, 0.25, 0.75, 0.95, 0.05].flatMap((down) => [0.5, 0.1, 0.9].map((across) => elementsAt(innerWidth * across, innerHeight * down)[0]));
  return declared ?? above.map((element) => element && layerOf(element)).find((other) => other && other !== layer) ?? layer;
}
