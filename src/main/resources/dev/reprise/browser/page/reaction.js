// The least that a page does in return for an action. It is the evidence where the page says nothing in words.
import { DIALOGS } from './overlay.js';
import { isElementVisible } from './playwright-aria.js';
import { lineage } from './tree.js';

export const ANNOUNCERS = '[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output';
/** What the pointer and the focus alone bring about. */
const POINTED_AT = /\S*(hover|focus|ripple|pressed|dragg|tooltip)\S*/gi;
const STATES = /^(class|style|transform|d|src|hidden|disabled|open|data-state|aria-(pressed|checked|selected|expanded|sort|valuenow))$/;
const MAX_PARTS = 10;

/** @param {Element} element */
function stateOf(element) {
  const states = [...element.attributes].filter(({ name }) => STATES.test(name));
  return states.map(({ name, value }) => value.replace(POINTED_AT, '').replace(/\s+/g, '') || (/^(class|style)$/.test(name) ? '' : name)).join('');
}

/**
 * The document's text in its order, and the state of the element with what lies in and around it.
 * @param {Element} element
 */
function appearance(element) {
  const parts = [...lineage(element).slice(0, 4), ...[...element.children].slice(0, MAX_PARTS)];
  return [document.body?.textContent, element.isConnected, ...parts.map(stateOf)].join('\n');
}

export function openDialogs() {
  return [...document.querySelectorAll(DIALOGS)].filter(isElementVisible);
}

/**
 * Notes how the page stands, and gives a function that says how it has changed since.
 * @param {Element} element what is about to be acted on
 * @returns {() => 'dialog' | 'content' | undefined}
 */
export function watchReaction(element) {
  const before = appearance(element);
  const dialogs = openDialogs();
  return () => {
    if (openDialogs().some((dialog) => !dialogs.includes(dialog))) return 'dialog';
    return appearance(element) === before ? undefined : 'content';
  };
}
