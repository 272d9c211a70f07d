// The document as a list of its controls and texts, for a model to choose from.
import { CONTROLS, editorOf, holdsValue, isPlainField, labelOf, valueOf } from '../../../browser/page/controls.js';
import { ownName, roundedBox, textBefore } from '../../../browser/page/fingerprint.js';
import { labelsOf } from '../../../browser/page/labels.js';
import { layerOf, speakerFor } from '../../../browser/page/overlay.js';
import { getAriaRole, isElementVisible, normalizeWhiteSpace } from '../../../browser/page/playwright-aria.js';
import { openDialogs } from '../../../browser/page/reaction.js';
import { compileSecretWords, looksSecret } from '../../../browser/page/secret-fields.js';
import { captionsOf, inView } from '../../../browser/page/secret-places.js';
import { elementsAt, holds, lineage, parentOf } from '../../../browser/page/tree.js';
import { clip, look } from '../../../browser/page/view.js';
import { hold } from './held.js';
import { blockingLayer } from './reach.js';

/** @import { View } from '../../../browser/page/view.js' */
/** @typedef {{ element: Element, depth: number, kind: 'group' | 'control' | 'text', text: string, row?: Element }} Entry */

const GROUPS = /^(dialog|alertdialog|row|listitem|article|navigation|form|menu|table|grid|tablist|alert)$/;
const ROWS = /^(row|listitem|article)$/;
const MAX_ENTRIES = 20_000;
/** Far longer than a secret, so that the Java side sees one whole before it shortens the text. */
const MAX_TEXT = 4_000;

/**
 * @param {Element} element
 * @returns {Node[]}
 */
function partsOf(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  return assigned.length ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** @param {Element} element */
function isControl(element) {
  if (element instanceof HTMLLabelElement) return Boolean(element.control && !isElementVisible(element.control));
  if (element.matches(CONTROLS) || editorOf(element) === element) return true;
  const looksPressable = (/** @type {Element | null} */ one) => one && getComputedStyle(one).cursor === 'pointer';
  return (element.hasAttribute('onclick') || (looksPressable(element) && !looksPressable(parentOf(element)))) && element.childElementCount <= 2 && !element.querySelector(CONTROLS) && !element.matches('tr');
}

/**
 * Text runs on through inline elements, so that a secret which is split among them stays whole.
 * @param {Set<Element>} masked
 */
function entriesOfDocument(masked) {
  /** @type {Entry[]} */
  const entries = [];
  /** @type {Entry | undefined} */
  let run;
  /** @type {(element: Element, block: Element, depth: number, row?: Element) => void} */
  const walk = (element, block, depth, row) => {
    for (const node of partsOf(element)) {
      if (node instanceof Text && getComputedStyle(element).visibility === 'visible') {
        if (!run && /\S/.test(node.data)) entries.push((run = { element, depth, kind: 'text', text: '', row }));
        if (run && run.element !== element && /\S/.test(node.data)) run.element = block;
        if (run) run.text += node.data;
      } else if (node instanceof Element && entries.length < MAX_ENTRIES && !masked.has(node)) {
        visit(node, block, depth, row);
      }
    }
  };
  /** @type {(element: Element, block: Element, depth: number, row?: Element) => void} */
  const visit = (element, block, depth, row) => {
    const { display } = getComputedStyle(element);
    if ((display !== 'contents' && !element.checkVisibility()) || element.matches('script,style,noscript,iframe')) return;
    if (isControl(element)) {
      run = undefined;
      if (isElementVisible(element)) entries.push({ element, depth, kind: 'control', text: '', row });
      if (element.matches('[role=treeitem],[role=menuitem]') && element.querySelector(CONTROLS)) walk(element, element, depth + 1, row);
      return;
    }
    if (/^(inline|contents)$/.test(display) && !element.matches('br')) return walk(element, block, depth, row);
    run = undefined;
    const role = getAriaRole(element) ?? '';
    const isGroup = GROUPS.test(role);
    const inner = ROWS.test(role) ? element : row;
    if (isGroup) entries.push({ element, depth, kind: 'group', text: '', row: inner });
    walk(element, element, depth + Number(isGroup), inner);
    run = undefined;
  };
  walk(document.body, document.body, 0);
  return entries;
}

function dialogOnTop() {
  const [middle] = elementsAt(innerWidth / 2, innerHeight / 2);
  const layer = middle && blockingLayer(null) && layerOf(middle);
  const speaker = layer && speakerFor(layer);
  return (speaker && openDialogs().findLast((dialog) => holds(speaker, dialog))) ?? speaker ?? openDialogs().at(-1);
}

/**
 * Of a long page: the dialog, the rows that show one of the run's values, and then what is nearest to the screen.
 * @param {Entry[]} entries
 * @param {Element | undefined} dialog
 * @param {string[]} values
 * @param {number} most
 */
function likeliest(entries, dialog, values, most) {
  if (entries.length <= most) return entries;
  const distance = (/** @type {Entry} */ { element, row }) => {
    if (dialog && holds(dialog, element)) return -2;
    const text = (row ?? element).textContent ?? '';
    if (text.length < MAX_TEXT && values.some((value) => text.includes(value))) return -1;
    const { top, bottom } = element.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  };
  const kept = new Set(entries.map((entry) => ({ entry, far: distance(entry) })).sort((a, b) => a.far - b.far).slice(0, most).map(({ entry }) => entry));
  return entries.filter((entry) => kept.has(entry));
}

/**
 * Every element whose words may go into a control's name: its parts, its labels, and what any of these refer to.
 * @param {Element} control
 */
function sourcesOfName(control) {
  const sources = new Set([control]);
  for (const source of sources) {
    const root = /** @type {Document | ShadowRoot} */ (source.getRootNode());
    const ids = ['aria-labelledby', 'aria-owns'].flatMap((attribute) => source.getAttribute(attribute)?.split(/\s+/) ?? []);
    for (const next of [...source.children, ...partsOf(source), ...labelsOf(source), ...ids.map((id) => root.getElementById(id))]) {
      if (next instanceof Element) sources.add(next);
    }
  }
  return [...sources];
}

/**
 * @param {View} view
 * @param {Element} element
 * @param {RegExp} secretWords
 * @param {Set<Element>} masked
 */
function describeControl(view, element, secretWords, masked) {
  const showsMasked = masked.size > 0 && sourcesOfName(element).some((source) => lineage(source).some((outer) => masked.has(outer)));
  const secret = holdsValue(element) && looksSecret(element, captionsOf(element), secretWords);
  const box = element instanceof HTMLLabelElement ? element.control : element;
  const caption = ownName(view, element) || (holdsValue(element) ? (element.getAttribute('placeholder') ?? (masked.size ? '' : textBefore(view, element))) : view.text(element));
  const traits = {
    disabled: element.matches(':disabled,[aria-disabled=true]'),
    checked: box?.matches(':checked,[aria-checked=true]'),
    selected: element.matches('[aria-selected=true]'),
    collapsed: element.matches('[aria-expanded=false],details:not([open]) > summary'),
    expanded: element.matches('[aria-expanded=true],details[open] > summary'),
    secret,
    posts: isPlainField(element) && element.form?.getAttribute('method')?.toLowerCase() === 'post',
  };
  const rect = element.getBoundingClientRect();
  return {
    role: getAriaRole(element)?.replace('generic', '') || (holdsValue(element) ? 'textbox' : 'clickable'),
    name: showsMasked ? '' : clip(caption || (element.getAttribute('title') ?? ''), MAX_TEXT),
    value: holdsValue(element) && !secret && !showsMasked ? clip(valueOf(element), MAX_TEXT) : undefined,
    options: element instanceof HTMLSelectElement && !secret && !showsMasked ? [...element.options].map(labelOf) : [],
    traits: Object.entries(traits).flatMap(([trait, has]) => (has ? [trait] : [])),
    href: element instanceof HTMLAnchorElement ? element.href : undefined,
    box: inView(rect) ? roundedBox(rect) : undefined,
  };
}

/**
 * @param {string[]} values
 * @param {string} secretWords
 * @param {string[]} maskSelectors
 * @param {number} most
 */
export function outline(values, secretWords, maskSelectors, most) {
  const dialog = dialogOnTop();
  const words = compileSecretWords(secretWords);
  return look((view) => {
    const masked = new Set(maskSelectors.flatMap((selector) => view.query(selector)));
    const entries = masked.has(document.body) || masked.has(document.documentElement) ? [] : entriesOfDocument(masked);
    return likeliest(entries, dialog, values, most).map(({ element, depth, kind, text }) => {
      const role = getAriaRole(element) ?? '';
      const own =
        kind === 'control'
          ? describeControl(view, element, words, masked)
          : { role: kind === 'group' || role === 'heading' ? role : 'text', name: clip(normalizeWhiteSpace(text), MAX_TEXT), traits: /** @type {string[]} */ ([]) };
      if (dialog && holds(dialog, element)) own.traits.push('in_dialog');
      return { ...own, depth, id: kind === 'group' && !ROWS.test(role) ? undefined : hold(element) };
    });
  });
}
