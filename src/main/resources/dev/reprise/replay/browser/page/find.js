// What the page has to offer for a target. Whether any of it is the target, the Java side decides.
import { CONTROLS, controlAt } from '../../../browser/page/controls.js';
import { stableClasses } from '../../../browser/page/css.js';
import { fingerprintOf } from '../../../browser/page/fingerprint.js';
import { matches } from '../../../browser/page/locate.js';
import { isElementVisible } from '../../../browser/page/playwright-aria.js';
import { holds } from '../../../browser/page/tree.js';
import { clip, look } from '../../../browser/page/view.js';
import { hold } from './held.js';
import { reachAtOnce } from './reach.js';
import { scopesOf } from './scope.js';
import { whole, withWording } from './wording.js';

/** @import { Fingerprint } from '../../../browser/page/element.js' */
/** @import { View } from '../../../browser/page/view.js' */
/** @import { Query } from './query.js' */

const MAX_CANDIDATES = 250;

/**
 * @param {View} view
 * @param {Query} query
 * @param {number} index
 * @param {Document | Element} scope
 */
function hitsOf(view, query, index, scope) {
  const locator = query.locators[index];
  const usable = (/** @type {Iterable<Element>} */ elements) => [...elements].filter((element) => query.hiddenToo || isElementVisible(element));
  if (locator.by === 'text') return withWording(view, locator, (elements) => usable(elements).filter((element) => holds(scope, element)));
  const exact = locator.pattern && !locator.value ? [] : usable(matches(view, locator, scope));
  if (exact.length || !locator.pattern) return exact;
  const test = whole(locator.pattern);
  if (locator.by === 'role') return usable(matches(view, { ...locator, value: '' }, scope)).filter((element) => test.test(view.name(element)));
  if (locator.by === 'label') return usable(view.query(CONTROLS, scope)).filter((element) => view.labels(element).some((label) => test.test(label)));
  return /^(title|alt|placeholder)$/.test(locator.by) ? usable(view.query(`[${locator.by}]`, scope)).filter((element) => test.test(element.getAttribute(locator.by) ?? '')) : [];
}

/**
 * @param {Query} query
 * @param {number} index
 */
function findAgain(query, index) {
  return look((view) => {
    const { scopes } = scopesOf(view, query.record);
    const hits = scopes.length === 1 ? hitsOf(view, query, index, scopes[0]) : [];
    return hits.length === 1 ? hits[0] : undefined;
  });
}

/**
 * Tries the first locators, within the target's record.
 * @param {Query} query
 * @param {number} most
 * @param {boolean} toUse whether the step is about to act on the middle of what the first one finds
 */
export function find(query, most, toUse) {
  return look((view) => {
    const { scopes, moved } = scopesOf(view, query.record);
    if (scopes.length !== 1) return { records: scopes.length, moved, tries: [] };
    const tries = query.locators.slice(0, most).map((_, index) => {
      const hits = hitsOf(view, query, index, scopes[0]);
      const [hit] = hits;
      if (hits.length !== 1) return { count: hits.length };
      const text = hit.textContent;
      const again = () => {
        // Behind a modal dialog it has no role or name to be found by, and is still there.
        const now = findAgain(query, index) ?? (hit.isConnected && hit.closest('[aria-hidden=true]') ? hit : undefined);
        return now && (now === hit || now.textContent === text) ? now : undefined;
      };
      return { count: 1, candidate: { id: hold(hit, again), fingerprint: fingerprintOf(view, hit) }, reached: toUse && index === 0 ? reachAtOnce(hit) : undefined };
    });
    return { records: 1, moved, tries };
  });
}

/**
 * Everything in the target's record that could be taken for it; on a large page, the likeliest.
 * @param {Query} query
 * @param {Partial<Fingerprint> & { tag: string }} like
 */
export function candidates(query, like) {
  return look((view) => {
    const { scopes } = scopesOf(view, query.record);
    if (scopes.length !== 1) return [];
    const [scope] = scopes;
    const caption = like.name ?? like.label ?? like.text ?? '';
    const classes = like.classes ?? [];
    const kin = view.query([CONTROLS, '[contenteditable],[onclick]', CSS.escape(like.tag), ...classes.map((name) => `.${CSS.escape(name)}`)].join(','), scope);
    const saying = caption ? view.withText(caption).filter((element) => holds(scope, element)).map(controlAt) : [];
    const words = [caption, like.id, like.nameAttr, like.testId, ...classes].join(' ').toLowerCase().match(/[\p{L}\p{N}]{2,}/gu) ?? [];
    const likeness = (/** @type {Element} */ element) => {
      const own = [element.textContent?.slice(0, 100), ...[...element.attributes].map((attribute) => attribute.value), ...stableClasses(element)].join(' ').toLowerCase();
      return words.filter((word) => own.includes(word)).length + Number(element.matches(CONTROLS));
    };
    const all = [...new Set([...saying, ...kin])].filter((element) => (query.hiddenToo || isElementVisible(element)) && (like.tag === 'label' || !element.matches('label')));
    const chosen = all.length <= MAX_CANDIDATES ? all : all.map((element) => ({ element, rank: likeness(element) })).sort((a, b) => b.rank - a.rank).slice(0, MAX_CANDIDATES).map(({ element }) => element);
    return chosen.map((element) => ({ id: hold(element), fingerprint: fingerprintOf(view, element) }));
  });
}

/**
 * The texts of the records that are there, for saying what was seen instead.
 * @param {Query} query
 */
export function recordsSeen({ record }) {
  return look((view) => {
    const { scopes } = scopesOf(view, record);
    const containers = scopes.length ? scopes : view.query(record?.container ?? ':not(*)').filter(isElementVisible);
    return containers.slice(0, 5).map((container) => clip(view.textHolders(/** @type {Element} */ (container), 4).map((holder) => view.text(holder)).join(' · '), 100));
  });
}

/**
 * @param {string} selector
 * @returns {number | null}
 */
export function findFrame(selector) {
  const frames = look((view) => view.query(selector)).filter((frame) => frame.matches('iframe,frame') && isElementVisible(frame));
  return frames.length === 1 ? hold(frames[0]) : null;
}
