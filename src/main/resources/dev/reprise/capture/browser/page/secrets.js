// Which fields are secret. Their values go to the recorder's memory, so that it can hide every echo, and never into a fact.
import { editorOf, holdsValue, isPlainField, valueOf } from '../../../browser/page/controls.js';
import { normalizeWhiteSpace } from '../../../browser/page/playwright-aria.js';
import { compileSecretWords, looksSecret } from '../../../browser/page/secret-fields.js';
import { captionsOf, textsOf } from '../../../browser/page/secret-places.js';
import { lineage, parentOf } from '../../../browser/page/tree.js';
import { look } from '../../../browser/page/view.js';
import { onChanges } from './changes.js';
import { newId, send } from './channel.js';

export const MASK = '***MASKED***';
/** Enough to hold the rest of a card number, an IBAN or a key. */
const SURROUNDINGS = 400;

/** @type {RegExp | undefined} */
let secretWords;
/** @type {WeakSet<Element>} */
const secretFields = new WeakSet();
/** "Show password" often swaps the field for a new one, which keeps its name or at least its value. */
const secretNames = new Set();
const secretValues = new Set();
/** @type {WeakMap<Element, string>} */
const fieldIds = new WeakMap();

/** @param {Element} field */
export function fieldId(field) {
  const id = fieldIds.get(field) ?? newId();
  fieldIds.set(field, id);
  return id;
}

/** @param {Element} field */
function namesOf(field) {
  return ['id', 'name'].filter((attribute) => field.getAttribute(attribute)).map((attribute) => `${attribute}=${field.getAttribute(attribute)}`);
}

/** @param {Element} field */
function markSecret(field) {
  secretFields.add(field);
  for (const name of namesOf(field)) secretNames.add(name);
}

/** @param {Element} element */
export function isMaskedByRule(element) {
  const { maskSelectors } = repriseSettings;
  return maskSelectors.length > 0 && lineage(element).some((outer) => maskSelectors.some((selector) => outer.matches(selector)));
}

/**
 * A field that was ever secret stays so, and so does every part of a secret editor.
 * @param {Element} element
 */
export function isSecret(element) {
  const field = editorOf(element) ?? element;
  if (secretFields.has(field) || isMaskedByRule(element)) return true;
  if (!holdsValue(field)) return false;
  secretWords ??= compileSecretWords(repriseSettings.secretWords);
  const secret =
    namesOf(field).some((name) => secretNames.has(name)) ||
    (isPlainField(field) && secretValues.has(field.value)) ||
    looksSecret(/** @type {HTMLElement} */ (field), captionsOf(field), secretWords);
  if (secret) markSecret(field);
  return secret;
}

/** Whether the selected text begins or ends within a secret, of which the part alone would not be recognised. */
export function selectionCutsSecret() {
  const selection = getSelection();
  const ends = selection && !selection.isCollapsed ? [selection.anchorNode, selection.focusNode] : [];
  return ends.flatMap((end) => (end instanceof Text ? (parentOf(end) ?? []) : [])).some(isSecret);
}

/**
 * What stands on both sides of a text that was taken from an element. It is not logged: the recorder looks in it for a
 * secret of which the text has only a part.
 * @param {string} text
 * @param {Element} element
 */
export function surroundingsOf(text, element) {
  const [whole, part] = [valueOf(element), text].map(normalizeWhiteSpace);
  const at = whole.indexOf(part);
  return at < 0 ? undefined : { before: whole.slice(Math.max(0, at - SURROUNDINGS), at), after: whole.slice(at + part.length, at + part.length + SURROUNDINGS) };
}

/**
 * Tells the recorder of values that it must hide from now on.
 * @param {string[]} values
 */
export function confide(values) {
  const fresh = values.map((value) => value.trim()).filter((value) => value.length > 2 && !secretValues.has(value));
  for (const value of fresh) secretValues.add(value);
  if (fresh.length) send('secrets', { secrets: fresh });
}

/** The elements that privacy.json masks. */
export function maskedElements() {
  const { maskSelectors } = repriseSettings;
  return maskSelectors.length ? look((view) => [...view.each(maskSelectors.join(','))]) : [];
}

/**
 * Runs before an element is described, since its name or its neighbours may repeat a secret that nobody typed.
 * @param {Element} near
 */
export function confideWhatShows(near) {
  const roots = new Set([document, /** @type {Document | ShadowRoot} */ (near.getRootNode())]);
  const passwords = [...roots].flatMap((root) => [...root.querySelectorAll('input[type=password]')]);
  passwords.forEach(markSecret);
  confide(passwords.filter((field) => field !== near).map(valueOf));
  confide(maskedElements().filter((element) => element !== near || !isPlainField(element)).flatMap(textsOf));
}

export function watchSecretFields() {
  onChanges((changes) => {
    for (const { attributeName, oldValue, target } of changes) {
      if (attributeName === 'type' && oldValue?.toLowerCase() === 'password') markSecret(/** @type {Element} */ (target));
    }
  });
}

/** @param {string} selector */
export function isSelector(selector) {
  try {
    document.createDocumentFragment().querySelector(selector);
    return true;
  } catch {
    return false;
  }
}
