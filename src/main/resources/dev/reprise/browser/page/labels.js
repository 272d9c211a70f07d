// The label elements of a control. The browser searches the whole document for each control that it is asked about.
import { inDocumentOrder } from './tree.js';

/** @type {Map<string, HTMLLabelElement[]> | undefined} */
let labelsById;

/**
 * What the control's `labels` gives. Playwright's code calls this in its place, and only within a look.
 * @param {Element} control
 * @returns {HTMLLabelElement[]}
 */
export function labelsOf(control) {
  if (control.getRootNode() !== document) return [...(/** @type {HTMLInputElement} */ (control).labels ?? [])];
  const id = control.getAttribute('id');
  const labels = id ? [...((labelsById ??= Map.groupBy(document.querySelectorAll('label'), (label) => label.htmlFor)).get(id) ?? [])] : [];
  for (let around = control.closest('label'); around; around = around.parentElement?.closest('label') ?? null) {
    if (!labels.includes(around)) labels.push(around);
  }
  return labels.filter((label) => label.control === control).sort(inDocumentOrder);
}

export function forgetLabels() {
  labelsById = undefined;
}
