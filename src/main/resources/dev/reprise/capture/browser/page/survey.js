// What the recorder must paint over in a picture of this document.
// Text and fields are surveyed in a task each, since either takes a frame's time to measure on a long page.
import { valueOf } from '../../../browser/page/controls.js';
import { fieldsInView, inView, readTogether, textsNearView } from '../../../browser/page/secret-places.js';
import { look } from '../../../browser/page/view.js';
import { confide, confideWhatShows, fieldId, isSecret, maskedElements } from './secrets.js';
import { isTypedInto } from './typing.js';

/** @import { Box } from '../../../browser/page/element.js' */
/** @typedef {{ text: string, boxes: Box[], width: number }} Survey the text to look for secrets in, and what to paint over */

/**
 * The hosts of closed shadow roots that have been typed into.
 * @type {Set<Element>}
 */
const unseenFields = new Set();

/**
 * @param {string[]} secrets texts to paint over
 * @returns {Survey}
 */
export function surveyText(secrets) {
  const { text, holdersOf } = readTogether(look(textsNearView));
  return { text, boxes: boxesOf(holdersOf(secrets)), width: innerWidth };
}

/**
 * Also confides the values of the secret fields in view.
 * @param {string[]} secrets texts to paint over
 * @param {string[]} fieldIds fields to paint over, besides the secret ones
 * @returns {Survey}
 */
export function surveyFields(secrets, fieldIds) {
  return look((view) => {
    const fields = fieldsInView(view);
    const focused = document.activeElement;
    confideWhatShows(focused ?? document.documentElement);
    confide(fields.filter((field) => !isTypedInto(field) && !field.matches('select') && isSecret(field)).map(valueOf));
    if (focused && isTypedInto(focused) && !focused.matches('input,textarea,[contenteditable],body')) unseenFields.add(focused);
    const hiddenFields = fields.filter((field) => isSecret(field) || fieldIds.includes(fieldId(field)));
    const { text, holdersOf } = readTogether(fields);
    return { text, boxes: boxesOf([...maskedElements(), ...unseenFields, ...hiddenFields, ...holdersOf(secrets)]), width: innerWidth };
  });
}

/** @param {Node[]} nodes */
function boxesOf(nodes) {
  const range = document.createRange();
  const boxes = [...new Set(nodes)].flatMap((node) => {
    if (node instanceof Element) return [node.getBoundingClientRect()];
    range.selectNodeContents(node);
    return [...range.getClientRects()];
  });
  return boxes.filter(inView).map(({ x, y, width, height }) => ({ x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width), height: Math.ceil(height) }));
}

/**
 * Where a frame's element draws its document, and how wide the document around it is.
 * @param {HTMLElement} frame
 */
export function contentBox(frame) {
  const { x, y, width, height } = frame.getBoundingClientRect();
  const scale = frame.offsetWidth ? width / frame.offsetWidth : 1;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const [left, top] = [(frame.clientLeft + parseFloat(paddingLeft)) * scale, (frame.clientTop + parseFloat(paddingTop)) * scale];
  return { x: Math.round(x + left), y: Math.round(y + top), width: Math.round(width - 2 * left), height: Math.round(height - 2 * top), outerWidth: innerWidth };
}
