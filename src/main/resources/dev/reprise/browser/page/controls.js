// Which element a person means, and what kind of control it is.
import { isElementVisible, normalizeWhiteSpace } from './playwright-aria.js';
import { elementsAt, holds, lineage, parentOf } from './tree.js';

const roles = (/** @type {string} */ names) => names.replace(/\w+/g, '[role=$&]');

/** Any part of these does what the whole does. */
const ATOMIC = `button,a[href],input,select,textarea,summary,label,${roles('button,link,checkbox,radio,switch,slider')}`;
/** An icon within one of these often does something else: it closes the tab, or expands the item. */
const COMPOUND = roles('tab,option,menuitem,menuitemcheckbox,menuitemradio,treeitem,combobox');
export const CONTROLS = `${ATOMIC},${COMPOUND}`;

const ICON_SIZE = 48;
const UNTYPED_INPUTS = /^(button|submit|reset|image|checkbox|radio|file|hidden)$/;

/** @param {Element} element */
function isIconSized(element) {
  const { width, height } = element.getBoundingClientRect();
  return width <= ICON_SIZE && height <= ICON_SIZE;
}

/**
 * The control that a press on this element is meant for.
 * @param {Element} pressed
 */
export function controlAt(pressed) {
  const drawing = pressed.closest('svg');
  const part = drawing && isIconSized(drawing) ? drawing : pressed;
  const line = lineage(part);
  // A button that says it is only decoration lies within the real one.
  const control = line.find((element) => element.matches(CONTROLS) && !element.matches(roles('presentation,none'))) ?? line.find((element) => element.matches(CONTROLS));
  const editor = editorOf(part);
  if (editor && !(control && holds(editor, control))) return editor;
  const drawn = control ? undefined : drawnEditorAround(part);
  if (drawn) return drawn;
  const icons = line.slice(0, control ? line.indexOf(control) : 4).filter((element) => !element.textContent?.trim() && isIconSized(element));
  const icon = icons.at(-1);
  if (control) return icon && control.matches(COMPOUND) && control.textContent?.trim() ? icon : control;
  return icon ?? part;
}

/**
 * The root of the rich-text editor that the element is in.
 * @param {Element} element
 */
export function editorOf(element) {
  if (!(element instanceof HTMLElement) || !element.isContentEditable || isPlainField(element)) return null;
  let editor = element;
  while (editor.parentElement?.isContentEditable && editor !== document.body) editor = editor.parentElement;
  return editor;
}

/**
 * @param {Element} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isPlainField(element) {
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && !UNTYPED_INPUTS.test(element.type));
}

/**
 * Whether it shows what a person has typed or chosen.
 * @param {Element} element
 */
export function holdsValue(element) {
  return isPlainField(element) || element instanceof HTMLSelectElement || editorOf(element) === element;
}

/** @param {Element} element */
export function takesTyping(element) {
  return isPlainField(element) ? !element.readOnly && !element.disabled : editorOf(element) === element;
}

/**
 * Code editors take keys through an unseen textarea, and draw the text elsewhere. This is what they draw on.
 * @param {Element} field
 */
export function drawnEditorOf(field) {
  const isSliver = (/** @type {Element} */ element) => Math.min(element.clientWidth, element.clientHeight) <= 4;
  const parent = parentOf(field);
  const unseen = field instanceof HTMLTextAreaElement && parent && (isSliver(field) || (isSliver(parent) && getComputedStyle(parent).overflow === 'hidden') || getComputedStyle(field).opacity === '0');
  if (!unseen && !(/** @type {{ editContext?: object }} */ (field).editContext)) return null;
  return lineage(field).slice(1).find((element) => !isSliver(element)) ?? null;
}

/**
 * The code editor whose text this element is part of, or which it is.
 * @param {Element} element
 */
function drawnEditorAround(element) {
  const keyFieldOf = (/** @type {Element} */ outer) => outer.querySelector(':scope > textarea, :scope > div > textarea');
  const editor = lineage(element).slice(0, 10).find((outer) => {
    const field = outer !== document.body && keyFieldOf(outer);
    return field && field.checkVisibility({ visibilityProperty: true }) && drawnEditorOf(field) === outer;
  });
  // A grid keeps such a field too, and its cells are no text.
  return editor === element || getComputedStyle(element).cursor === 'text' ? editor : undefined;
}

/**
 * Styled checkboxes hide the real one, and then only its label can be clicked.
 * @param {HTMLInputElement} input
 * @returns {Element}
 */
export function pressableFor(input) {
  const { x, y, width, height } = input.getBoundingClientRect();
  if (width > 2 && elementsAt(x + width / 2, y + height / 2)[0] === input) return input;
  return [...(input.labels ?? [])].find(isElementVisible) ?? input;
}

/**
 * What a field holds, or what any other element shows.
 * @param {Element} element
 */
export function valueOf(element) {
  if (isPlainField(element)) return element.value;
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(labelOf).join(', ');
  return element instanceof HTMLElement ? element.innerText : (element.textContent ?? '');
}

/** @param {HTMLOptionElement} option */
export function labelOf(option) {
  return normalizeWhiteSpace(option.label);
}
