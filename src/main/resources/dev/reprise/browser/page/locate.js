// What a locator matches. It must agree with Playwright's getBy… methods, which exported scripts use.
import { cannotBeNamed } from './names.js';
import { getAriaRole, isElementHiddenForAria, isElementVisible } from './playwright-aria.js';

/** @import { Locator } from './element.js' */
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
  option: 'option',
  heading: 'h1,h2,h3,h4,h5,h6',
  img: 'img,svg',
  listitem: 'li',
  row: 'tr',
  cell: 'td',
  gridcell: 'td',
  columnheader: 'th',
  rowheader: 'th',
};
/** No tag has one of these without saying so. */
const DECLARED_ROLES = /^(tab|switch|treeitem|menuitem\w*)$/;
const LABELLED = '[aria-label],[aria-labelledby],label :is(input,select,textarea,button),:is(input,select,textarea,button)[id]';

/** @type {Record<string, string>} */
const ATTRIBUTES = { test_id: 'data-testid', placeholder: 'placeholder', alt: 'alt', title: 'title' };

/** @param {string} role */
function candidatesFor(role) {
  return role in TAGS_BY_ROLE ? `${TAGS_BY_ROLE[role]},[role]` : DECLARED_ROLES.test(role) ? '[role]' : '*';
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
    for (const element of view.each(candidatesFor(role), scope)) {
      if ((value && cannotBeNamed(element, value)) || getAriaRole(element) !== role) continue;
      if (!isElementHiddenForAria(element) && (!value || view.name(element) === value)) yield element;
    }
  } else if (by === 'label') {
    for (const element of view.each(LABELLED, scope)) {
      if (view.labels(element).includes(value)) yield element;
    }
  } else if (by === 'text') {
    yield* view.eachWithText(value, scope);
  } else if (by in ATTRIBUTES) {
    for (const element of view.each(`[${ATTRIBUTES[by]}]`, scope)) {
      if (element.getAttribute(ATTRIBUTES[by]) === value) yield element;
    }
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
