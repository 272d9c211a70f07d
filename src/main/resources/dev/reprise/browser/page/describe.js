// Describes an element as a target: ranked locators, each tried on the live page, with its record and fingerprint.
import { attributeIs, describingSelectors, kindSelector, namingSelectors, pathTo } from './css.js';
import { fingerprintOf, ownName, ownText } from './fingerprint.js';
import { ifAlone, matches } from './locate.js';
import { getAriaRole, isElementVisible } from './playwright-aria.js';
import { keyOf, partWithout, rowOf } from './record.js';
import { holds, lineage } from './tree.js';
import { look } from './view.js';

/** @import { By, Locator, RecordKey, Target } from './element.js' */
/** @import { View } from './view.js' */

const MAX_WORDING = 100;
const UNTELLING_ROLES = /^(generic|presentation|none|document|paragraph)$/;

/**
 * Locators from what the element says to a person.
 * @param {View} view
 * @param {Element} element
 * @param {boolean} contentVaries
 * @returns {Locator[]}
 */
function wordedLocators(view, element, contentVaries) {
  const role = getAriaRole(element);
  const text = ownText(view, element);
  const name = ownName(view, element);
  const named = role && !UNTELLING_ROLES.test(role) && !(contentVaries && text && name.includes(text));
  /** @type {[By, string | null | undefined][]} */
  const wordings = [
    ['role', named ? name : null],
    ['label', (element.matches('button') && name) || (element.matches('[role=combobox]') && !name) ? null : view.labels(element)[0]],
    ['placeholder', element.getAttribute('placeholder')],
    ['alt', element.getAttribute('alt')],
    ['text', contentVaries || element.matches('input') ? null : text],
    ['title', element.getAttribute('title')],
  ];
  return wordings.flatMap(([by, value]) => (value && value.length <= MAX_WORDING ? [{ by, value, ...(by === 'role' && role ? { role } : {}) }] : []));
}

/**
 * @param {View} view
 * @param {Element} element
 * @param {Locator[]} worded
 * @param {Document | Element} scope
 */
function locatorsWithin(view, element, worded, scope) {
  if (element === scope) return [/** @type {Locator} */ ({ by: 'css', value: ':scope' })];
  const alone = (/** @type {Locator} */ locator) => ifAlone(view, locator, element, scope) ?? [];
  const css = (/** @type {string} */ value) => /** @type {Locator} */ ({ by: 'css', value });
  const testId = element.getAttribute('data-testid');
  const role = getAriaRole(element);
  /** @type {Locator[]} */
  const candidates = [...(testId ? [{ by: /** @type {By} */ ('test_id'), value: testId }] : []), ...worded, ...namingSelectors(element).map(css)];
  // Within a row, a digit is most likely that row's number, and the next run may be for another row.
  const locators = candidates.filter((locator) => scope === document || worded.includes(locator) || !/\d/.test(locator.value)).flatMap(alone);
  if (role && !worded.length && element.matches('input,select,textarea,button,[role]')) locators.push(...[{ by: /** @type {By} */ ('role'), role, value: '' }].flatMap(alone));
  for (const selector of describingSelectors(element, scope)) {
    const locator = ifAlone(view, css(selector), element, scope);
    if (!locator) continue;
    locators.push(locator);
    break;
  }
  const path = pathTo(element, scope);
  if (!locators.some((locator) => locator.value === path)) locators.push(...[{ by: /** @type {By} */ ('path'), value: path }].flatMap(alone));
  return locators;
}

/**
 * Another element in the scope that a person would describe in the same words.
 * @param {View} view
 * @param {Element} element
 * @param {Locator} description
 * @param {Document | Element} scope
 */
function twinWithin(view, element, description, scope) {
  for (const match of matches(view, description, scope)) {
    if (!holds(match, element) && !holds(element, match) && isElementVisible(match)) return match;
  }
  return null;
}

/**
 * @param {View} view
 * @param {Element} element
 * @param {Locator} description
 */
function nearestTwin(view, element, description) {
  // Asking the document first spares an element that has no twin a search at every level.
  const anywhere = twinWithin(view, element, description, document);
  if (!anywhere) return null;
  for (const outer of lineage(element).slice(1)) {
    const twin = holds(outer, anywhere) ? anywhere : twinWithin(view, element, description, outer);
    if (twin) return twin;
  }
  return null;
}

/**
 * @param {View} view
 * @param {Element} element
 * @param {Locator[]} worded
 * @returns {{ container: Element, record: RecordKey } | undefined}
 */
function recordOf(view, element, worded) {
  const row = rowOf(element);
  const hasOwnName = namingSelectors(element).some((value) => !/\d/.test(value) && ifAlone(view, { by: 'css', value }, element, document));
  if (hasOwnName && (!row || !element.matches('button,a,[type=checkbox],[type=submit],[type=button]'))) return undefined;

  const description = worded[0] ?? { by: 'css', value: kindSelector(element) };
  /** @type {Element | null | undefined} */
  let searched;
  const findTwin = () => (searched === undefined ? (searched = nearestTwin(view, element, description)) : searched);
  // A control that is alone in its row today still belongs to that row: after a search, or as the only one left to approve.
  // That makes twins in other rows matter seldom, and finding them can take a look at every row.
  if (row && row !== element && !twinWithin(view, element, description, row)) {
    const record = keyOf(view, row, element, () => findTwin() !== null);
    if (record) return { container: row, record };
  }

  const twin = findTwin();
  const part = twin && partWithout(element, twin);
  const containers = [row, part, ...(twin ? lineage(part ?? element).slice(1, 3) : [])];
  for (const container of new Set(containers)) {
    if (!container || container === document.body || (container === element && worded.length && !twin)) continue;
    if (container === row && twin && holds(row, twin) && part && keyOf(view, part, element, () => true)) continue;
    if (container !== row && twin && holds(container, twin)) continue;
    const record = keyOf(view, container, element, () => twin !== null);
    if (record) return { container, record };
  }
  return undefined;
}

/**
 * @param {Element} element
 * @param {{ contentVaries?: boolean }} options its text is a value to read, so nothing may depend on it
 * @returns {Target}
 */
export function describe(element, { contentVaries = false } = {}) {
  return look((view) => {
    const worded = wordedLocators(view, element, contentVaries);
    const found = recordOf(view, element, worded);
    const fingerprint = fingerprintOf(view, element);
    if (contentVaries && fingerprint.text) {
      if (fingerprint.name?.includes(fingerprint.text)) delete fingerprint.name;
      delete fingerprint.text;
      delete fingerprint.href;
    }
    return { locators: locatorsWithin(view, element, worded, found?.container ?? document), record: found?.record, fingerprint };
  });
}

/**
 * The selectors that match a frame's element alone, best first.
 * @param {Element} frame
 */
export function frameSelectors(frame) {
  return look((view) => {
    const tag = frame.localName;
    const title = frame.getAttribute('title');
    const path = (frame.getAttribute('src') ?? '').replace(/^(\w+:)?\/\/[^/]*/, '').replace(/[?#;].*/s, '');
    const selectors = [
      ...(title ? [tag + attributeIs('title', title)] : []),
      ...namingSelectors(frame),
      ...(path.length > 1 && !/^\w+:|\d{3}/.test(path) ? [tag + attributeIs('src', path, '*=')] : []),
      ...describingSelectors(frame, document),
      pathTo(frame, document),
    ];
    return [...new Set(selectors)].filter((selector) => view.query(selector).length === 1 && view.query(selector)[0] === frame).slice(0, 4);
  });
}
