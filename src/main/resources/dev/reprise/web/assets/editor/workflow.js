// The first pane: what concerns the workflow as a whole.
/** @import { Input, View } from '../types.js' */
/** @import { Draft } from './draft.js' */
import { get } from '../kit/api.js';
import { focusOn } from '../kit/drawing.js';
import { hasLines } from '../kit/fields.js';
import { icon, iconButton } from '../kit/icons.js';
import { html, nothing } from '../kit/lit.js';
import { announce, attempt } from '../kit/notices.js';
import { ago } from '../kit/words.js';
import { boundSelect, boundText, nameField } from './bound.js';
import { nameFieldId } from './draft.js';
import { freeName } from './structure.js';

const TYPES = { text: 'Text', number: 'Number', date: 'Date', choice: 'Choice', file: 'File', secret: 'Secret' };

/**
 * @param {Draft} draft
 * @param {View} refineButton
 */
export const workflowPane = (draft, refineButton) => html`
  <section class="pane about" aria-label="Workflow" data-home="#add-input">
    <div class="pane-bar"><h2>Workflow</h2></div>
    <div class="pane-body stack">
      ${boundText(draft, '/name', 'Name', { code: true })}
      ${boundText(draft, '/description', 'Description', { lines: true, optional: true, hint: 'Agents choose a skill by this.' })}
      ${refineButton}
    </div>
    <div class="pane-bar">
      <h2>Inputs <span class="count">${draft.workflow.inputs.length}</span></h2>
      <button id="add-input" class="quiet" @click=${() => addInput(draft)}>${icon('plus')}Add input</button>
    </div>
    ${draft.workflow.inputs.length
      ? draft.workflow.inputs.map((input, index) => inputCard(draft, input, index))
      : html`<p class="pane-body hint">Every run does the same. To let a value vary, select its step and choose Make input.</p>`}
    ${versions(draft)}
  </section>`;

/** @param {Draft} draft */
function addInput(draft) {
  const { workflow } = draft;
  const name = freeName(workflow, 'new_input');
  draft.apply({ workflow: { ...workflow, inputs: [...workflow.inputs, { name, type: 'text' }] } });
  focusOn(nameFieldId(name));
}

/**
 * @param {Draft} draft
 * @param {Input} input
 * @param {number} index
 */
function inputCard(draft, { name, type }, index) {
  const at = `/inputs/${index}`;
  const retype = (/** @type {string} */ to) => draft.revise(at, ({ inputs }) => ({ change: 'retype', name: inputs[index].name, to }));
  const remove = () => {
    draft.newNames.delete(name);
    draft.revise(at, ({ inputs }) => ({ change: 'delete_input', name: inputs[index].name }));
  };
  const error = draft.errorAt(at);
  // The saved input counts too, so that a field does not change its kind while it is typed in.
  const lines = [...draft.saved.workflow.inputs, ...draft.workflow.inputs].some((input) => input.name === name && hasLines(input));
  return html`
    <div class="input-card" role="group" aria-label="Input ${name}">
      <div class="input-head">
        ${nameField(draft, `${at}/name`, 'Name', { of: `input ${index + 1}`, bare: true })}
        ${boundSelect(draft, `${at}/type`, 'Type', TYPES, { of: name, bare: true, set: retype })}
        ${iconButton('trash', `Delete input ${name}`, remove)}
      </div>
      ${type === 'secret'
        ? html`<p class="hint">Asked for at each run, and never stored. If its value was recorded, remove that in the privacy review.</p>`
        : html`<div class="pair">
            ${boundText(draft, `${at}/example`, 'Example', { of: name, optional: true, lines })}
            ${boundText(draft, `${at}/default`, 'Default', { of: name, optional: true, lines, placeholder: 'None' })}
          </div>`}
      ${error ? html`<p class="field-error" role="alert">${icon('alert')}<span>${error}</span></p>` : nothing}
    </div>`;
}

/** @param {Draft} draft */
function versions(draft) {
  const { name, versions } = draft.saved;
  const restore = (/** @type {number} */ number) =>
    attempt(async () => {
      draft.apply({ workflow: { ...(await get(`workflows/${name}/versions/${number}`)), name } });
      announce(`Version ${number} is in the editor. Save to keep it.`);
    });
  return versions.length
    ? html`<details class="versions">
        <summary class="pane-bar"><h2>Earlier versions <span class="count">${versions.length}</span></h2></summary>
        <ul>
          ${versions.map(
            ({ number, replacedAt }) => html`<li class="line">
              <span class="grow">Version ${number} <span class="hint">until ${ago(replacedAt)}</span></span>
              <button class="quiet" aria-label="Restore version ${number}" @click=${() => restore(number)}>Restore</button>
            </li>`,
          )}
        </ul>
      </details>`
    : nothing;
}
