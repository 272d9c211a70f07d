// Where texts stand in the document, so that the secret ones can be painted out of a picture.
import { isPlainField, valueOf } from './controls.js';
import { textBefore } from './fingerprint.js';
import { allTextNodes, isWording, parentOf, textNodes } from './tree.js';
import { look } from './view.js';

/** @import { View } from './view.js' */

/** A secret may be split across these, as a card number is into groups. */
const INLINE = /^(A|B|I|EM|STRONG|SPAN|CODE|KBD|MARK|U|SMALL)$/;

const MARGIN = 600;
const MEASURED_TOGETHER = 100;

/** @param {DOMRect} box */
export function inView({ left, top, right, bottom, width }) {
  return width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}

/**
 * The words that say what a field is for.
 * @param {Element} field
 */
export function captionsOf(field) {
  return look((view) => {
    const labels = view.labels(field);
    // The boxes of a one-time code share one caption, on the group around them.
    const group = field.matches('[maxlength="1"]') ? field.closest('fieldset,[role=group]') : null;
    const captions = labels.length ? labels : [textBefore(view, field)];
    return group ? [...captions, view.name(group)] : captions;
  });
}

/**
 * Whether any of the text may be on the screen. A page can hold megabytes that are not, and searching those takes seconds.
 * @param {Text} node
 * @param {Range} range
 */
function mayShow(node, range) {
  const holder = parentOf(node);
  if (!holder || !isWording(node) || (!holder.checkVisibility() && getComputedStyle(holder).display !== 'contents')) return false;
  range.selectNodeContents(node);
  return isNearView(range);
}

/**
 * A secret that runs over the edge is recognised only whole.
 * @param {Range} range
 */
function isNearView(range) {
  const { top, bottom } = range.getBoundingClientRect();
  return bottom > -MARGIN && top < innerHeight + MARGIN;
}

/**
 * A range's box holds all of its text, wherever that is drawn, so one measurement can rule out many nodes.
 * @param {Node} root
 */
function textsNearViewIn(root) {
  const nodes = allTextNodes(root);
  const range = document.createRange();
  const shown = [];
  for (let first = 0; first < nodes.length; first += MEASURED_TOGETHER) {
    const run = nodes.slice(first, first + MEASURED_TOGETHER);
    range.setStartBefore(run[0]);
    range.setEndAfter(run[run.length - 1]);
    if (isNearView(range)) shown.push(...run.filter((node) => mayShow(node, range)));
  }
  return shown;
}

/** @param {View} view */
export function textsNearView(view) {
  return view.roots(document).flatMap(textsNearViewIn);
}

/** @param {View} view */
export function fieldsInView(view) {
  // Asking for the window's size costs as much as measuring a field.
  const height = innerHeight;
  return view.query('input,textarea,select,[contenteditable]').filter((field) => {
    const box = field.getBoundingClientRect();
    return box.top < height && box.bottom > 0 && inView(box);
  });
}

/** The text that is in view, and the values of the fields there, as one string. */
export function readDocument() {
  return look((view) => {
    const fields = fieldsInView(view);
    return { fields, ...readTogether([...textsNearView(view), ...fields]) };
  });
}

/**
 * What text nodes and fields hold, as one string with a line for each block.
 * @param {(Text | Element)[]} nodes
 */
export function readTogether(nodes) {
  /** @type {{ node: Node, start: number, end: number }[]} */
  const stretches = [];
  let text = '';
  let previousBlock = null;
  for (const node of nodes) {
    let block = node instanceof Text ? parentOf(node) : node;
    while (block && INLINE.test(block.nodeName)) block = parentOf(block);
    if (block !== previousBlock) text += '\n';
    previousBlock = block;
    const start = text.length;
    text += node instanceof Text ? node.data : valueOf(node);
    stretches.push({ node, start, end: text.length });
  }

  /**
   * The text nodes and fields that hold any part of these texts.
   * @param {string[]} secrets
   */
  function holdersOf(secrets) {
    /** @type {Set<Node>} */
    const holders = new Set();
    for (const secret of secrets) {
      for (let at = text.indexOf(secret); at >= 0; at = text.indexOf(secret, at + secret.length)) {
        for (const { node, start, end } of stretches) if (start < at + secret.length && end > at) holders.add(node);
      }
    }
    return [...holders];
  }

  return { text, holdersOf };
}

/**
 * All that an element says, whole and in its parts, since either may be quoted.
 * @param {Element} element
 */
export function textsOf(element) {
  return isPlainField(element) ? [element.value] : [valueOf(element), ...[...textNodes(element)].map((node) => node.data)];
}
