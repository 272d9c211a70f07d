// Text that the person takes from the page: by copying it, or by marking it as a check or an extract.
import { isPlainField, valueOf } from '../../../browser/page/controls.js';
import { describe } from '../../../browser/page/describe.js';
import { normalizeWhiteSpace } from '../../../browser/page/playwright-aria.js';
import { focusedElement, parentOf } from '../../../browser/page/tree.js';
import { newGesture, report, send } from './channel.js';
import { beginDeed } from './deed.js';
import { elementOf, listen, takeInputIf } from './listen.js';
import { MASK, confide, isSecret, selectionCutsSecret, surroundingsOf } from './secrets.js';
import { fieldOf, typePasted } from './typing.js';

const COMMAND_KEY = navigator.platform.startsWith('Mac') ? 'Meta' : 'Control';

/** @type {'check' | 'extract' | null} */
let picking = null;
/** A picking press is kept from the page to its very end, though the pick is over at its start. */
let swallowing = false;
/** @type {Animation | undefined} */
let highlight;
/** A page's own "Copy" button, and on Linux a middle click, fire clipboard events too, and are replayed by their click. */
let keyIsDown = false;

function selectedText() {
  const focused = focusedElement();
  if (focused && isPlainField(focused)) {
    const text = focused.selectionStart === null ? String(getSelection()) : focused.value.slice(focused.selectionStart, focused.selectionEnd ?? 0);
    if (text.trim()) return { element: /** @type {Element} */ (focused), text };
  }
  const selection = getSelection();
  const text = selection?.toString();
  if (!selection?.anchorNode || !text?.trim()) return null;
  // A triple click selects up to the start of the next block, so the common ancestor is too wide.
  let element = selection.anchorNode instanceof Element ? selection.anchorNode : parentOf(selection.anchorNode);
  while (element && !normalizeWhiteSpace(valueOf(element)).includes(normalizeWhiteSpace(text))) element = parentOf(element);
  return element && { element, text, cutsSecret: selectionCutsSecret() };
}

/**
 * @param {'copy' | 'check' | 'extract'} type
 * @param {{ element: Element, text: string, cutsSecret?: boolean }} reading
 */
function reportReading(type, { element, text, cutsSecret }) {
  const wanted = normalizeWhiteSpace(text);
  const secret = cutsSecret || isSecret(element);
  if (secret) confide([wanted]);
  const whole = normalizeWhiteSpace(valueOf(element));
  const at = whole.indexOf(wanted);
  const before = /(\S+\s?){0,3}$/.exec(whole.slice(Math.max(0, at - 40), at))?.[0].trim() ?? '';
  const after = /^(\s?\S+){0,2}/.exec(whole.slice(at + wanted.length, at + wanted.length + 40))?.[0].trim() ?? '';
  const { gesture, target } = beginDeed(undefined, element, { contentVaries: type !== 'check', quiet: true });
  report(gesture, secret ? { type, text: MASK, before: '', after: '', target } : { type, text: wanted, before, after, target }, { surroundings: surroundingsOf(wanted, element) });
}

/**
 * An app that copies and pastes things of its own, such as cells or shapes, gets the shortcut again on replay.
 * @param {ClipboardEvent} event
 * @param {string} key
 */
function reportShortcut(event, key) {
  if (!keyIsDown) return;
  const { gesture, target } = beginDeed(event, focusedElement() ?? document.documentElement);
  report(gesture, { type: 'key', key, modifiers: [COMMAND_KEY], target });
}

/** @param {Element | null} element */
function outline(element) {
  highlight?.cancel();
  // An animation changes no attribute, so the page cannot tell.
  highlight = element?.animate({ outline: '2px solid #4f46e5', outlineOffset: '2px', cursor: 'crosshair' }, { duration: 0, fill: 'forwards' });
}

/** @param {Event} event */
function takesForPick(event) {
  if (event.type === 'pointerdown') swallowing = picking !== null;
  if (picking && event instanceof KeyboardEvent && event.key === 'Escape') {
    send('picked');
    return true;
  }
  if (!(event instanceof MouseEvent)) return false;
  if (event.type === 'pointermove') {
    if (picking) outline(elementOf(event));
    return false;
  }
  const element = elementOf(event);
  if (picking && event.type === 'pointerdown' && valueOf(element).trim()) {
    reportReading(picking, { element, text: valueOf(element) });
    setPicking(null);
    send('picked');
  }
  return swallowing && event.detail + Number(event.type.startsWith('pointer')) > 0;
}

/** @param {'check' | 'extract' | null} kind */
export function setPicking(kind) {
  picking = kind;
  if (!kind) outline(null);
}

/**
 * Marks the selected text, if there is any.
 * @param {'check' | 'extract'} kind
 */
export function pickSelection(kind) {
  const selected = selectedText();
  if (selected) reportReading(kind, selected);
  return selected !== null;
}

export function watchReadings() {
  let byButton = false;
  listen('keydown', () => (keyIsDown = true));
  listen('keyup', () => (keyIsDown = false));
  listen('pointerdown', () => (keyIsDown = false));
  listen('click', () => {
    byButton = true;
    setTimeout(() => (byButton = false));
  });
  listen('copy', (event) => {
    if (byButton) return;
    const selected = selectedText();
    if (selected) reportReading('copy', selected);
    else reportShortcut(event, 'c');
  });
  listen('paste', (event) => {
    const field = fieldOf(elementOf(event));
    if (!field) return reportShortcut(event, 'v');
    typePasted(event, field, event.clipboardData?.getData('text/plain') ?? '');
    report(newGesture(event), { type: 'paste', target: describe(field, { contentVaries: true }) });
  });
  takeInputIf(takesForPick);
}
