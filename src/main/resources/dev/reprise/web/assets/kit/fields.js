/** @import { Input, View } from '../types.js' */
import { redraw } from './drawing.js';
import { icon } from './icons.js';
import { html, live, nothing } from './lit.js';

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {string} [of] what it belongs to, for those who cannot see that
 * @property {boolean} [bare] whether the label is not shown
 * @property {View} [hint]
 * @property {string} [error]
 */

/**
 * @template T
 * @param {(value: T) => void} set
 * @param {'value' | 'checked'} [key]
 */
const reading = (set, key = 'value') => (/** @type {Event} */ event) => {
  set(/** @type {T} */ (/** @type {HTMLInputElement} */ (event.target)[key]));
  redraw();
};

/** @param {Field} field */
const described = ({ id, hint, error }) => (error || hint ? `${id}-note` : nothing);

/** @param {Field} field */
function note({ id, hint, error }) {
  if (error) return html`<p class="field-error" id="${id}-note">${icon('alert')}<span>${error}</span></p>`;
  return hint ? html`<p class="hint" id="${id}-note">${hint}</p>` : nothing;
}

/**
 * @param {Field} field
 * @param {View} control
 */
export const labelled = (field, control) => html`
  <div class="field">
    <label for=${field.id} class=${field.bare ? 'unseen' : ''}>${field.label}${field.of ? html`<span class="unseen"> of ${field.of}</span>` : nothing}</label>
    ${control}${note(field)}
  </div>`;

/** @param {Field & { value: string, set: (value: string) => void, commit?: () => void, type?: string, placeholder?: string, code?: boolean, lines?: boolean, required?: boolean }} field */
export function textField(field) {
  const { id, value, set, commit, type = 'text', placeholder, code, lines, required, error } = field;
  return labelled(
    field,
    lines
      ? html`<textarea id=${id} class=${code ? 'code' : ''} rows="2" spellcheck="false" placeholder=${placeholder ?? nothing}
          aria-invalid=${Boolean(error)} aria-describedby=${described(field)} .value=${live(value)} @input=${reading(set)}></textarea>`
      : html`<input id=${id} class=${code ? 'code' : ''} type=${type} spellcheck="false" autocomplete=${type === 'password' ? 'new-password' : 'off'}
          placeholder=${placeholder ?? nothing} ?required=${required} aria-invalid=${Boolean(error)} aria-describedby=${described(field)}
          .value=${live(value)} @input=${reading(set)} @change=${commit}>`,
  );
}

/** @param {Field & { value: string, set: (value: string) => void, options: Record<string, string> }} field captions by their values */
export const selectField = (field) =>
  labelled(
    field,
    html`<select id=${field.id} aria-invalid=${Boolean(field.error)} aria-describedby=${described(field)} @change=${reading(field.set)}>
      ${Object.entries(field.options).map(([value, caption]) => html`<option value=${value} .selected=${live(value === field.value)}>${caption}</option>`)}
    </select>`,
  );

/** @param {Field & { value: boolean, set: (value: boolean) => void }} field */
export const checkbox = (field) => html`
  <div class="check">
    <input type="checkbox" id=${field.id} aria-describedby=${described(field)} .checked=${live(field.value)} @change=${reading(field.set, 'checked')}>
    <div><label for=${field.id}>${field.label}</label>${note(field)}</div>
  </div>`;

/**
 * @param {string} value
 * @param {(value: string) => void} set
 */
export const searchField = (value, set) => html`
  <div class="search">${icon('search')}<input type="search" id="search" aria-label="Search" placeholder="Search" .value=${live(value)} @input=${reading(set)}></div>`;

/**
 * Whether an input needs a field of several lines. One of a single line would drop its line breaks at the first key.
 *
 * @param {Input} input
 */
export const hasLines = (input) => [input.example, input.default].some((text) => text?.includes('\n'));
