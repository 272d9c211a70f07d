// The texts that showed after a deed, which are the evidence that it worked.
import { editorOf } from '../../../browser/page/controls.js';
import { lineage, parentOf, textNodes } from '../../../browser/page/tree.js';
import { clip, look } from '../../../browser/page/view.js';
import { onChanges } from './changes.js';
import { beforeNextGesture, newGesture, report } from './channel.js';
import { hiddenAt, isOutOfSight } from './hidden.js';
import { listen } from './listen.js';
import { confideWhatShows, isMaskedByRule } from './secrets.js';

/** @import { Gesture } from './recorder.js' */

const WATCH_MS = 10_000;
const QUIET_MS = 150;
const MAX_NODES = 100;
const MAX_TEXTS = 12;
const ANNOUNCERS = '[role=alert],[role=status],[aria-live=polite],[aria-live=assertive],output';

/** @type {{ gesture?: Gesture, until: number, nodes: Set<Element>, gone: Set<string>, announced: Set<string>, texts: Set<string> } | null} */
let watch = null;
let timer = 0;

export function expectEffects() {
  watch = { until: performance.now() + WATCH_MS, nodes: new Set(), gone: new Set(), announced: new Set(), texts: new Set() };
}

/** @param {MutationRecord} change */
function collect(change) {
  if (!watch || watch.nodes.size >= MAX_NODES) return;
  // Text that is only drawn again has not appeared.
  for (const node of [...change.removedNodes].slice(0, MAX_NODES)) {
    for (const text of node instanceof Text ? [node] : textNodes(node)) if (watch.gone.size < 2000) watch.gone.add(text.data.trim());
  }
  const shown = change.type === 'attributes' ? [change.target].filter((node) => hiddenAt(/** @type {Element} */ (node)) >= 0) : change.type === 'childList' ? change.addedNodes : [change.target];
  for (const node of shown) {
    const element = node instanceof Element ? node : parentOf(node);
    if (element && watch.nodes.size < MAX_NODES) watch.nodes.add(element);
  }
}

function reportTexts() {
  clearTimeout(timer);
  timer = 0;
  if (!watch?.nodes.size) return;
  const { nodes, gone, announced, texts } = watch;
  const known = announced.size + texts.size;
  confideWhatShows(document.documentElement);
  look((view) => {
    for (const node of nodes) {
      if (!node.isConnected || isOutOfSight(node)) continue;
      for (const holder of view.textHolders(node, MAX_TEXTS)) {
        const into = lineage(holder).some((outer) => outer.matches(ANNOUNCERS)) ? announced : texts;
        if (into.size >= MAX_TEXTS || holder.childElementCount > 4 || editorOf(holder) || isMaskedByRule(holder)) continue;
        if (!gone.has(holder.textContent?.trim() ?? '')) into.add(clip(view.text(holder), 160));
      }
    }
  });
  nodes.clear();
  if (announced.size + texts.size === known) return;
  watch.gesture ??= newGesture();
  report(watch.gesture, { type: 'appeared', announced: [...announced], texts: [...texts] });
}

export function watchAppearances() {
  onChanges((changes) => {
    if (!watch || performance.now() > watch.until) return;
    changes.forEach(collect);
    timer ||= setTimeout(reportTexts, QUIET_MS);
  });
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
