// Reading the page at one instant. Names and texts are costly, so within one look each is worked out once.
import { forgetLabels } from './labels.js';
import {
  beginAriaCaches,
  elementText,
  endAriaCaches,
  getElementAccessibleNameText,
  getElementLabels,
  isElementVisible,
  normalizeWhiteSpace,
} from './playwright-aria.js';
import { runsOf, selectorsIn } from './selector-parts.js';
import { allTextNodes, holds, isWording, parentOf, rootsOf, textNodes } from './tree.js';

export class View {
  /** @type {Map<Element | ShadowRoot, { normalized: string }>} */
  #texts = new Map();
  /** @type {Map<Document | Element, (Document | Element | ShadowRoot)[]>} */
  #roots = new Map();
  /** @type {Map<string, Text[]> | undefined} */
  #nodesByInitial;
  /** @type {Map<string, { node: Text, start: string }[]>} */
  #startsByInitial = new Map();

  /** @param {Document | Element} scope */
  roots(scope) {
    const all = this.#roots.get(document);
    const roots = this.#roots.get(scope) ?? (all && scope.isConnected ? [scope, ...all.slice(1).filter((root) => holds(scope, root))] : rootsOf(scope));
    this.#roots.set(scope, roots);
    return roots;
  }

  /**
   * What a selector matches in the scope, and in each open shadow root by itself.
   * @param {string} selector
   * @param {Document | Element} scope
   * @returns {Generator<Element>}
   */
  *each(selector, scope = document) {
    for (const root of this.roots(scope)) {
      const found = root.querySelectorAll(selector);
      for (let index = 0, count = found.length; index < count; index++) yield found[index];
    }
  }

  /**
   * As in Playwright, a descendant combinator reaches into open shadow roots.
   * @param {string} selector
   * @param {Document | Element} scope
   * @returns {Element[]}
   */
  query(selector, scope = document) {
    if (selector === ':scope') return scope instanceof Element ? [scope] : [];
    // As in Playwright. Imported workflows number frames and XPath matches in this way.
    const [, among, number] = /^:nth-match\((.+), (\d+)\)$/s.exec(selector) ?? [];
    if (among) return this.query(among, scope).slice(Number(number) - 1, Number(number));
    if (this.roots(scope).length === 1) return [...this.each(selector, scope)];
    const [first, ...rest] = runsOf(selector);
    if (!first) return [];
    const listed = selectorsIn(selector);
    if (rest.length && listed.length > 1) return [...new Set(listed.flatMap((one) => this.query(one, scope)))];
    const found = first === ':scope' ? this.query(first, scope) : [...this.each(first, scope)];
    return rest.length ? [...new Set(found.flatMap((outer) => this.query(rest.join(' '), outer)))] : found;
  }

  /** @param {Element} element */
  text(element) {
    return elementText(this.#texts, element).normalized;
  }

  /** @param {Element} element */
  name(element) {
    return normalizeWhiteSpace(getElementAccessibleNameText(element, false));
  }

  /** @param {Element} element */
  labels(element) {
    return getElementLabels(this.#texts, element).map((label) => label.normalized);
  }

  /**
   * The innermost elements whose whole text is this, as an exact getByText finds them.
   * @param {string} text
   */
  withText(text) {
    return [...this.eachWithText(text, document)];
  }

  /**
   * @param {string} text
   * @param {Document | Element} scope
   * @returns {Generator<Element>}
   */
  *eachWithText(text, scope) {
    /** @type {Set<Element>} */
    const found = new Set();
    for (const { node, start } of this.#startsWithInitial(text[0])) {
      if (!text.startsWith(start) || !holds(scope, node) || !isWording(node)) continue;
      let element = parentOf(node);
      while (element && this.text(element).length < text.length) element = parentOf(element);
      if (!element || this.text(element) !== text || found.has(element) || !holds(scope, element)) continue;
      found.add(element);
      yield element;
    }
  }

  /**
   * The text nodes that could be the start of a text with this first character.
   * @param {string} initial
   */
  #startsWithInitial(initial) {
    const nodes = (this.#nodesByInitial ??= Map.groupBy(this.roots(document).flatMap(allTextNodes), (node) => node.data.trimStart().charAt(0)));
    const starts = this.#startsByInitial.get(initial) ?? (nodes.get(initial) ?? []).map((node) => ({ node, start: normalizeWhiteSpace(node.data) }));
    this.#startsByInitial.set(initial, starts);
    return starts;
  }

  /**
   * The visible elements that hold text of their own, in document order.
   * @param {Element} scope
   * @param {number} most
   */
  textHolders(scope, most) {
    /** @type {Set<Element>} */
    const holders = new Set();
    let looks = most * 10;
    for (const node of textNodes(scope)) {
      const holder = parentOf(node);
      if (holder && !holder.closest('textarea, select') && isElementVisible(holder)) holders.add(holder);
      if (holders.size >= most || --looks === 0) break;
    }
    return [...holders];
  }
}

/** @type {View | null} */
let current = null;

/**
 * A look within a look shares what the outer one has worked out.
 * @template T
 * @param {(view: View) => T} read must not change the page
 */
export function look(read) {
  if (current) return read(current);
  beginAriaCaches();
  try {
    return read((current = new View()));
  } finally {
    current = null;
    forgetLabels();
    endAriaCaches();
  }
}

/** Chinese and Japanese have no spaces, so there a word lasts until its clause ends. */
const LAST_WORD = /[^\s、。，；！？]*$/;

/**
 * Cuts between words, since half a secret is no longer recognised as one. Of one long word, only the ellipsis is left.
 * @param {string} text
 * @param {number} length
 */
export function clip(text, length) {
  return text.length <= length ? text : `${text.slice(0, length).replace(LAST_WORD, '').trimEnd()}…`;
}
