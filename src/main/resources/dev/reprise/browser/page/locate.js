// What a locator matches. It must agree with Playwright's getBy… methods, which exported scripts use.
import { getAriaRole, isElementHiddenForAria, isElementVisible, normalizeWhiteSpace } from './playwright-aria.js';
import { holds, lineage } from './tree.js';

/** @import { Locator, RecordKey } from './element.js' */
/** @import { View } from './view.js' */

/**
 * The tags that can have a common role without saying so; looking at fewer elements keeps a press quick.
 * @type {Record<string, string>}
 */
const TAGS_BY_ROLE = {
  button: 'button,input,summary',
  link: 'a,area',
  checkbox: 'input',
  radio: 'input',
  textbox: 'input,textarea',
  searchbox: 'input',
  spinbutton: 'input',
  slider: 'input',
  combobox: 'input,select',
  cell: 'td,th',
};

/** @type {Record<string, string>} */
const ATTRIBUTES = { test_id: 'data-testid', placeholder: 'placeholder', alt: 'alt', title: 'title' };

/**
 * A quick no: an element that is named by its content has its own text in its name.
 * @param {Element} element
 * @param {string} name
 */
function cannotBeNamed(element, name) {
  const first = element.firstChild;
  return (
    first instanceof Text &&
    element.matches('a,button,td') &&
    !element.matches('[aria-label],[aria-labelledby],[role],button[id],label *') &&
    !name.includes(normalizeWhiteSpace(first.data))
  );
}

/**
 * Matches come one at a time, so that a caller who only asks "is there another?" can stop early.
 * @param {View} view
 * @param {Locator} locator
 * @param {Document | Element} scope
 * @returns {Generator<Element>}
 */
export function* matches(view, { by, role = '', value }, scope) {
  if (by === 'role') {
    for (const element of view.query(role in TAGS_BY_ROLE ? `${TAGS_BY_ROLE[role]},[role]` : '*', scope)) {
      if (getAriaRole(element) !== role || (value && cannotBeNamed(element, value))) continue;
      if (!isElementHiddenForAria(element) && (!value || view.name(element) === value)) yield element;
    }
  } else if (by === 'label') {
    for (const element of view.query('[aria-label],[aria-labelledby],label :is(input,select,textarea,button),:is(input,select,textarea,button)[id]', scope)) {
      if (view.labels(element).includes(value)) yield element;
    }
  } else if (by === 'text') {
    yield* view.withText(value).filter((element) => holds(scope, element));
  } else if (by in ATTRIBUTES) {
    yield* view.query(`[${ATTRIBUTES[by]}]`, scope).filter((element) => element.getAttribute(ATTRIBUTES[by]) === value);
  } else {
    yield* view.query(value, scope);
  }
}

/**
 * The locator, if it matches this element and no other visible one.
 * @param {View} view
 * @param {Locator} locator
 * @param {Element} element
 * @param {Document | Element} scope
 * @returns {Locator | null}
 */
export function ifAlone(view, locator, element, scope) {
  let found = false;
  let hiddenTwin = false;
  for (const match of matches(view, locator, scope)) {
    if (match === element) found = true;
    else if (isElementVisible(match)) return null;
    else hiddenTwin = true;
  }
  if (!found) return null;
  return hiddenTwin ? { ...locator, visible: true } : locator;
}

/**
 * The visible rows, cards or dialogs that a record's key fits.
 * @param {View} view
 * @param {RecordKey} record
 */
export function containersOf(view, { container, text }) {
  const around = view.withText(text).flatMap((holder) => lineage(holder).slice(1));
  return [...new Set(around)].filter((element) => element.matches(container) && isElementVisible(element));
}
