// A quick no to "has it this name?". Working out a name is costly, and a long list has thousands of elements to ask.
import { labelsOf } from './labels.js';
import { normalizeWhiteSpace } from './playwright-aria.js';

const NAMED_BY_CONTENT = /^(a|button|td|th|tr|h[1-6])$/;
const PLAIN_PARTS = /^(a|button|td|th|span|div|p|b|i|em|strong|small)$/;
const FIELDS = /^(input|select|textarea)$/;
const NAMED_BY_TYPE = /^(button|submit|reset|image|file)$/;

/**
 * @param {Element} element
 * @param {string} attribute
 */
function wordsIn(element, attribute) {
  const value = element.getAttribute(attribute);
  return value ? normalizeWhiteSpace(value) : '';
}

/**
 * Whether all of a part's text goes into the name of what it is in.
 * @param {Element} part
 */
function isPlain(part) {
  return (
    PLAIN_PARTS.test(part.localName) &&
    !part.matches('[aria-label],[aria-labelledby],[aria-hidden],[role]') &&
    !part.shadowRoot &&
    !(part instanceof HTMLButtonElement && labelsOf(part).length) &&
    part.checkVisibility({ visibilityProperty: true })
  );
}

/**
 * Whether the element shows a text that the name lacks.
 * @param {Element} element
 * @param {string} name
 * @returns {boolean}
 */
function saysMoreThan(element, name) {
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child instanceof Text ? !name.includes(normalizeWhiteSpace(child.data)) : child instanceof Element && saysMoreThan(child, name) && isPlain(child)) return true;
  }
  return false;
}

/**
 * False says nothing. The sources of a name are tried in the order of the accessible name computation.
 * @param {Element} element
 * @param {string} name not empty
 */
export function cannotBeNamed(element, name) {
  if (element.hasAttribute('aria-labelledby')) return false;
  const ariaLabel = wordsIn(element, 'aria-label');
  if (ariaLabel) return ariaLabel !== name;
  if (element.hasAttribute('role') || (element instanceof HTMLInputElement && NAMED_BY_TYPE.test(element.type))) return false;
  const { localName } = element;
  const isField = FIELDS.test(localName);
  const label = (isField || localName === 'button') && labelsOf(element)[0];
  if (label) return !label.matches('[aria-label],[aria-labelledby],[role]') && saysMoreThan(label, name);
  if (isField) return wordsIn(element, 'title') !== name && wordsIn(element, 'placeholder') !== name;
  return NAMED_BY_CONTENT.test(localName) && saysMoreThan(element, name);
}
