// The heading of the column that an element is in.
import { holds, inDocumentOrder, lineage } from './tree.js';

/** @import { View } from './view.js' */

export const CELLS = 'td,th,[role=cell],[role=gridcell]';
const HEADERS = 'thead th,thead td,tr:first-child > th,[role=columnheader]';
const STYLED_AS_HEADERS = '[class*=header i]';
/** A grid may keep its header in a table of its own, this many levels up. */
const MAX_DEPTH = 9;

/**
 * What {@link HEADERS} matches, in document order. That selector would be tried on every cell of a long table.
 * @param {View} view
 * @param {Element} scope
 */
function headersIn(view, scope) {
  const inHeads = [...view.each('thead', scope)].flatMap((head) => [...head.querySelectorAll('td')]);
  const candidates = new Set([...view.each('th', scope), ...inHeads, ...view.each('[role=columnheader]', scope)]);
  return [...candidates].filter((cell) => cell.matches(HEADERS)).sort(inDocumentOrder);
}

/**
 * It is found by place, as a person finds it, since spans, hidden and pinned columns make counting cells unsafe.
 * @param {View} view
 * @param {Element} element
 */
export function columnOf(view, element) {
  const cell = element.closest(CELLS);
  if (!cell || cell.matches(HEADERS)) return '';
  const { left, right, width, top } = cell.getBoundingClientRect();
  const around = lineage(cell).slice(2, MAX_DEPTH);
  if (!around.length) return '';
  const widest = around[around.length - 1];
  const declared = headersIn(view, widest);
  /** @type {Element[] | undefined} */
  let styled;
  for (const outer of around) {
    const isWithin = (/** @type {Element} */ header) => header !== outer && holds(outer, header);
    const headers = declared.some(isWithin)
      ? declared.filter(isWithin)
      : (styled ??= [...view.each(STYLED_AS_HEADERS, widest)]).filter((header) => isWithin(header) && Math.abs(header.getBoundingClientRect().width - width) < 3);
    if (!headers.length) continue;
    const above = headers.filter((header) => {
      const box = header.getBoundingClientRect();
      const shared = Math.min(right, box.right) - Math.max(left, box.left);
      return shared > Math.min(width, box.width) / 2 && box.width < 1.5 * width && (box.top < top || header.closest('thead,[role=row]'));
    });
    return above.flatMap((header) => view.textHolders(header, 1)).map((holder) => view.text(holder)).at(-1) ?? '';
  }
  return '';
}
