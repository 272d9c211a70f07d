// CSS selectors for an element, leaving out whatever looks generated or is only a passing state.
import { parentOf } from './tree.js';

/** Counters, hashes and the punctuation that id generators use. */
const GENERATED = /\d{2,}|[-_.:]\d|^[\d:«_]|[a-z]\d+[a-z]|(?:[a-z]+[A-Z]+){4,}|[^\w.-]/;
const STATE = /(^|[-_])(active|hover(ed)?|focus(ed)?|selected|open(ed)?|checked|disabled|dirty|pristine|(un)?touched|(in)?valid|empty|show(n|ing)?|visible|hidden|current|highlight(ed)?|expanded|collapsed|drag\w*|over|odd|even|loading)($|[-_])/i;
const TEST_ATTRIBUTES = ['data-test', 'data-test-id', 'data-cy', 'data-qa'];

/** @param {string} token */
function isStable(token) {
  return token !== '' && !GENERATED.test(token);
}

/** @param {Element} element */
export function stableClasses(element) {
  return [...element.classList].filter((name) => isStable(name) && !STATE.test(name));
}

/** @param {Element} element */
function tagOf(element) {
  return CSS.escape(element.localName);
}

/**
 * @param {string} attribute
 * @param {string} value
 */
export function attributeIs(attribute, value, operator = '=') {
  return `[${attribute}${operator}"${value.replace(/["\\]/g, '\\$&').replace(/\n/g, '\\a ')}"]`;
}

/** @param {Element} element */
function idSelector(element) {
  // A form's id property is shadowed by a field named "id".
  const id = element.getAttribute('id') ?? '';
  return isStable(id) ? `#${CSS.escape(id)}` : null;
}

/**
 * Selectors from what an author wrote to name this very element.
 * @param {Element} element
 */
export function namingSelectors(element) {
  const selectors = TEST_ATTRIBUTES.filter((name) => element.hasAttribute(name)).map((name) => attributeIs(name, element.getAttribute(name) ?? ''));
  const id = idSelector(element);
  if (id) selectors.push(id);
  const name = element.getAttribute('name');
  if (name && isStable(name.replace(/[[\]$]/g, 'x'))) {
    const choice = element.matches('[type=radio][value],[type=checkbox][value]') ? attributeIs('value', element.getAttribute('value') ?? '') : '';
    selectors.push(tagOf(element) + attributeIs('name', name) + choice);
  }
  return selectors;
}

/**
 * The selector for elements of this one's kind.
 * @param {Element} element
 * @param {string[]} classes
 */
export function kindSelector(element, classes = stableClasses(element).slice(0, 2)) {
  return tagOf(element) + classes.map((name) => `.${CSS.escape(name)}`).join('');
}

/**
 * Selectors by class or type, alone and then within an ancestor that has a name, simplest first.
 * @param {Element} element
 * @param {Document | Element} scope
 */
export function describingSelectors(element, scope) {
  const classes = stableClasses(element).slice(0, 4);
  const own = classes.map((name) => kindSelector(element, [name]));
  if (classes.length > 1) own.push(kindSelector(element, classes));
  if (element.matches('input[type]')) own.push(`input${attributeIs('type', element.getAttribute('type') ?? '')}`);
  if (element.matches('[contenteditable]')) own.push(`${tagOf(element)}[contenteditable]`);
  if (element.matches('html,body,main,form,canvas,video,textarea,select,iframe') || element.localName.includes('-')) own.push(tagOf(element));

  const selectors = [...own];
  let anchors = 0;
  for (let outer = parentOf(element); outer && outer !== scope && anchors < 3; outer = parentOf(outer)) {
    const anchor = idSelector(outer) ?? (stableClasses(outer).length ? kindSelector(outer) : null);
    if (!anchor) continue;
    anchors++;
    selectors.push(`${anchor} ${own[0] ?? tagOf(element)}`);
  }
  return selectors;
}

/**
 * Nothing, for the only child with its tag.
 * @param {Element} element
 */
function positionAmongLike(element) {
  const { localName } = element;
  let position = 1;
  for (let before = element.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.localName === localName) position++;
  }
  let next = element.nextElementSibling;
  while (next && next.localName !== localName) next = next.nextElementSibling;
  return position > 1 || next ? `:nth-of-type(${position})` : '';
}

/**
 * The element's position, counted from the scope or from the nearest ancestor with an id of its own.
 * @param {Element} element
 * @param {Document | Element} scope
 * @returns {string}
 */
export function pathTo(element, scope) {
  if (element === scope) return ':scope';
  const id = scope === document && idSelector(element);
  if (id && element.getRootNode() === document && document.querySelectorAll(id).length === 1) return id;
  const parent = parentOf(element);
  if (!parent || element === document.body) return tagOf(element);
  const step = tagOf(element) + positionAmongLike(element);
  return pathTo(parent, scope) + (element.parentElement ? ' > ' : ' ') + step;
}
