// The texts that showed or went after a deed, which are the evidence that it worked.
import { editorOf } from '../../../browser/page/controls.js';
import { DIALOGS } from '../../../browser/page/overlay.js';
import { isElementVisible, normalizeWhiteSpace } from '../../../browser/page/playwright-aria.js';
import { ANNOUNCERS, watchReaction } from '../../../browser/page/reaction.js';
import { ROWS } from '../../../browser/page/record.js';
import { lineage, parentOf, textNodes } from '../../../browser/page/tree.js';
import { clip, look } from '../../../browser/page/view.js';
import { onChanges } from './changes.js';
import { beforeNextGesture, newGesture, report } from './channel.js';
import { hiddenAt, isOutOfSight } from './hidden.js';
import { listen } from './listen.js';
import { confideWhatShows, isMaskedByRule } from './secrets.js';

/** @import { Target } from '../../../browser/page/element.js' */
/** @import { Gesture } from './recorder.js' */

const WATCH_MS = 10_000;
const QUIET_MS = 150;
/** Not every change to the page is observed, so it is looked at once in any case. */
const FIRST_LOOK_MS = 400;
/** A request that starts later has more likely come from a timer. */
const PROMPT_MS = 1_500;
const MAX_NODES = 100;
const MAX_TEXTS = 12;

/**
 * @typedef {object} Watch
 * @property {Gesture} [gesture]
 * @property {number} until
 * @property {Element} [element] what the deed was done to
 * @property {string[]} ownTexts those of its record, its dialog and itself
 * @property {Set<Element | Text>} nodes what has come since the last look
 * @property {Set<string>} removed
 * @property {number} rowsGained
 * @property {Set<string>} announced
 * @property {Set<string>} texts
 * @property {ReturnType<watchReaction>} [reaction]
 * @property {number} since
 * @property {boolean} [fetched]
 * @property {string} [reported]
 */

/** @type {Watch | null} */
let watch = null;
let timer = 0;
let firstLook = 0;

/**
 * @param {Element} [element]
 * @param {Target} [target]
 */
export function expectEffects(element, target) {
  const titles = element?.closest(DIALOGS) ? (target?.fingerprint.section?.titles ?? []) : [];
  const ownTexts = [target?.record?.text, target?.record?.otherTexts, titles, target?.fingerprint.text].flatMap((texts) => texts ?? []);
  const since = performance.now();
  const reaction = element && watchReaction(element);
  clearTimeout(firstLook);
  firstLook = setTimeout(lookSoon, FIRST_LOOK_MS - QUIET_MS);
  watch = { since, until: since + WATCH_MS, reaction, element, ownTexts, nodes: new Set(), removed: new Set(), rowsGained: 0, announced: new Set(), texts: new Set() };
}

/** @param {NodeList} nodes */
function countRows(nodes) {
  return [...nodes].reduce((count, node) => count + (node instanceof Element ? Number(node.matches(ROWS)) + node.querySelectorAll(ROWS).length : 0), 0);
}

/** @param {MutationRecord} change */
function collect(change) {
  if (!watch) return;
  watch.rowsGained += countRows(change.addedNodes) - countRows(change.removedNodes);
  if (watch.nodes.size >= MAX_NODES) return;
  // Text that is only drawn again has not appeared.
  for (const node of [...change.removedNodes].slice(0, MAX_NODES)) {
    for (const text of node instanceof Text ? [node] : textNodes(node)) if (watch.removed.size < 2000) watch.removed.add(text.data.trim());
  }
  // What holds the deed's own element was showing already, though it may be restyled as it fades.
  const shown = change.type === 'attributes' ? [change.target].filter((node) => hiddenAt(/** @type {Element} */ (node)) >= 0 && !node.contains(watch?.element ?? null)) : change.type === 'childList' ? change.addedNodes : [change.target];
  for (const node of shown) {
    const element = node instanceof Element ? node : parentOf(node);
    // Bare text that is put beside the deed's element makes nothing else around it new.
    const beside = node instanceof Text && element !== watch.element && element?.contains(watch.element ?? null);
    if (element && watch.nodes.size < MAX_NODES) watch.nodes.add(beside ? node : element);
  }
}

function lookSoon() {
  timer ||= setTimeout(reportTexts, QUIET_MS);
}

function reportTexts() {
  const changed = timer !== 0;
  clearTimeout(timer);
  timer = 0;
  if (!watch || !(changed || watch.nodes.size)) return;
  const { element, ownTexts, nodes, removed, announced, texts } = watch;
  confideWhatShows(document.documentElement);
  look((view) => {
    for (const node of nodes) {
      const part = node instanceof Text ? parentOf(node) : node;
      if (!part?.isConnected || isOutOfSight(part)) continue;
      for (const holder of node instanceof Text ? [part] : view.textHolders(part, MAX_TEXTS)) {
        const into = lineage(holder).some((outer) => outer.matches(ANNOUNCERS)) ? announced : texts;
        if (into.size >= MAX_TEXTS || holder.childElementCount > 4 || editorOf(holder) || isMaskedByRule(holder)) continue;
        const fresh = (node instanceof Text ? [node] : [...textNodes(holder)]).some((text) => text.data.trim() && !removed.has(text.data.trim()));
        if (fresh) into.add(clip(node instanceof Text ? normalizeWhiteSpace(node.data) : view.text(holder), 160));
      }
    }
  });
  nodes.clear();
  const gone = element && !isElementVisible(element) ? look((view) => ownTexts.filter((text) => !view.withText(text).some(isElementVisible))) : [];
  const reaction = watch.reaction?.() ?? (watch.fetched ? 'request' : undefined);
  const evidence = { announced: [...announced], texts: [...texts], gone, fewerRows: watch.rowsGained < 0, reaction };
  const isEmpty = !(announced.size + texts.size + gone.length) && !evidence.fewerRows && !reaction;
  if (watch.reported ? watch.reported === JSON.stringify(evidence) : isEmpty) return;
  watch.reported = JSON.stringify(evidence);
  watch.gesture ??= newGesture();
  report(watch.gesture, { type: 'appeared', ...evidence });
}

export function watchAppearances() {
  onChanges((changes) => {
    if (!watch || performance.now() > watch.until) return;
    changes.forEach(collect);
    lookSoon();
  });
  new PerformanceObserver((entries) => {
    const since = watch?.element ? watch.since : Infinity;
    const fetches = /** @type {PerformanceResourceTiming[]} */ (entries.getEntries()).filter(({ initiatorType }) => /^(fetch|xmlhttprequest)$/.test(initiatorType));
    if (!watch || !fetches.some(({ startTime }) => startTime > since && startTime < since + PROMPT_MS)) return;
    watch.fetched = true;
    lookSoon();
  }).observe({ type: 'resource' });
  beforeNextGesture(() => {
    reportTexts();
    watch = null;
  });
  // A new document is all new; what it announces is what it says about the deed that led to it.
  listen('DOMContentLoaded', () => {
    if (window !== top) return;
    expectEffects();
    for (const region of document.querySelectorAll(`${ANNOUNCERS},h1`)) watch?.nodes.add(region);
    reportTexts();
  });
}
