/** @import { Failure, Input, View } from '../types.js' */
import { Problem, get } from '../kit/api.js';
import { redraw } from '../kit/drawing.js';
import { checkbox, hasLines, labelled, selectField, textField } from '../kit/fields.js';
import { iconButton } from '../kit/icons.js';
import { html, nothing } from '../kit/lit.js';
import { spelled } from '../kit/words.js';

/** @type {Record<string, string>} */
const HINTS = { file: 'The path of a file on this machine.', choice: 'The label of an option.', secret: 'Used for this run, and never stored.' };
const AGREEING = {
  alone: 'Without this, each row stops at the step that needs confirmation.',
  assisted: 'To the steps that need confirmation, and to whatever the model proposes.',
};

/** What the next run is to be given. It lives in this tab's memory and nowhere else. */
export class RunForm {
  /** @type {Map<string, string>} */
  #typed = new Map();
  /** @type {Map<string, string>} */
  #secrets = new Map();
  /** @type {File | undefined} */
  file;
  #reading = { dateOrder: '', decimalMark: '', encoding: '', ignored: '', asWritten: false };
  #more = { baseUrl: '', seconds: '' };
  switches = { headless: false, dryRun: false, confirm: false, assist: false };
  /** @type {string | undefined} What a model's help would send away, or why there can be none. */
  #assistNote;

  forgetSecrets() {
    this.#secrets.clear();
  }

  /**
   * With a file, an input that is left empty comes from its column.
   *
   * @param {Input} input
   */
  #valueOf(input) {
    return this.#typed.get(input.name) ?? (this.file ? '' : (input.default ?? input.example ?? ''));
  }

  /**
   * @param {Input[]} inputs
   * @param {string} [resume] a run whose inputs are to stay as they were
   */
  async order(inputs, resume) {
    const plain = resume ? [] : inputs.filter((input) => input.type !== 'secret');
    const { dateOrder, decimalMark, encoding, ignored, asWritten } = this.#reading;
    const options = {
      dateOrder: dateOrder || undefined,
      decimalMark: decimalMark || undefined,
      encoding: encoding || undefined,
      ignoredColumns: ignored.split(',').map((column) => column.trim()).filter(Boolean),
      asWritten,
    };
    return {
      ...this.switches,
      confirm: this.switches.confirm && Boolean(this.file),
      inputs: Object.fromEntries(plain.map((input) => [input.name, this.#valueOf(input)]).filter(([, value]) => value || !this.file)),
      secrets: Object.fromEntries([...this.#secrets].filter(([, value]) => value)),
      data: this.file && { name: this.file.name, base64: await base64Of(this.file), options },
      baseUrl: this.#more.baseUrl.trim() || undefined,
      timeoutSeconds: Math.ceil(Number(this.#more.seconds)),
      resume,
    };
  }

  /**
   * @param {Input[]} inputs
   * @param {{ asks: boolean, needsModel: boolean, refusal?: Failure }} state what its steps need, and why the last start failed
   */
  view(inputs, { asks, needsModel, refusal }) {
    /** @type {(key: keyof RunForm['switches'], label: string, hint?: string) => View} */
    const toggle = (key, label, hint) => checkbox({ id: `run-${key}`, label, hint, value: this.switches[key], set: (value) => (this.switches[key] = value) });
    return html`
      <div class="pane-body stack">
        ${inputs.length ? inputs.map((input) => this.#field(input, refusal)) : html`<p class="hint">This workflow takes no inputs.</p>`}
      </div>
      <div class="pane-body stack">${this.#fileField()}${this.file ? this.#readingFields() : nothing}</div>
      <div class="pane-body stack tight">
        ${toggle('headless', 'Hide the browser (headless)')}
        ${toggle('dryRun', 'Dry run', 'Stops before it changes anything.')}
        ${this.#assistField(needsModel)}
        ${this.file && (asks || this.switches.assist) ? toggle('confirm', 'Agree in advance', this.switches.assist ? AGREEING.assisted : AGREEING.alone) : nothing}
        ${this.#moreFields()}
      </div>`;
  }

  /** @param {boolean} needed */
  #assistField(needed) {
    const set = async (/** @type {boolean} */ wanted) => {
      this.switches.assist = wanted;
      const answer = wanted ? await get('assistant').catch(Problem.from) : {};
      if (answer instanceof Problem) this.switches.assist = false;
      this.#assistNote = answer instanceof Problem ? `${answer.message} ${answer.hint}` : answer.notice;
      redraw();
    };
    const hint = this.#assistNote ?? (needed ? 'Needed for the steps in words.' : 'It takes over where the run would stop.');
    return checkbox({ id: 'run-assist', label: 'Let a model help', hint, value: this.switches.assist, set });
  }

  #moreFields() {
    const more = this.#more;
    return html`
      <details>
        <summary>More options</summary>
        <div class="stack">
          ${textField({ id: 'run-seconds', label: 'Seconds for each step', type: 'number', placeholder: '15', value: more.seconds, set: (value) => (more.seconds = value) })}
          ${textField({ id: 'run-origin', label: 'Another site', placeholder: 'https://staging.example.com', hint: 'In place of the recorded one.', value: more.baseUrl, set: (value) => (more.baseUrl = value) })}
        </div>
      </details>`;
  }

  /**
   * @param {Input} input
   * @param {Failure} [refusal]
   */
  #field(input, refusal) {
    const { name, type } = input;
    const secret = type === 'secret';
    return textField({
      id: fieldId(name),
      label: spelled(name),
      type: secret ? 'password' : type === 'date' ? 'date' : 'text',
      lines: hasLines(input),
      value: secret ? (this.#secrets.get(name) ?? '') : this.#valueOf(input),
      set: (value) => (secret ? this.#secrets : this.#typed).set(name, value),
      placeholder: this.file && !secret ? 'From the file' : undefined,
      hint: HINTS[type],
      error: refusal && inputAtFault(refusal) === name ? (secret ? 'This secret is needed.' : refusal.message) : undefined,
    });
  }

  #fileField() {
    const choose = (/** @type {File | undefined} */ file) => {
      this.file = file;
      // A value that is left in a field would take the place of the file's, in every row.
      this.#typed.clear();
      redraw();
    };
    const chosen = (/** @type {Event} */ event) => choose(/** @type {HTMLInputElement} */ (event.target).files?.[0]);
    const id = 'run-file';
    return labelled(
      { id, label: 'CSV file', hint: 'One run for each row. Name the inputs in line 1.' },
      this.file
        ? html`<div class="chosen-file"><output id=${id} class="grow">${this.file.name}</output>${iconButton('close', 'Remove the file', () => choose(undefined))}</div>`
        : html`<input id=${id} type="file" accept=".csv,.tsv,.txt,.jsonl" aria-describedby="${id}-note" @change=${chosen}>`,
    );
  }

  #readingFields() {
    const reading = this.#reading;
    /** @param {'dateOrder' | 'decimalMark' | 'encoding' | 'ignored'} key */
    const bound = (key) => ({ id: `reading-${key}`, value: reading[key], set: (/** @type {string} */ value) => (reading[key] = value) });
    return html`
      <details>
        <summary>How to read it</summary>
        <div class="stack">
          <div class="pair">
            ${selectField({ ...bound('dateOrder'), label: 'Date order', options: { '': 'Work it out', dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' } })}
            ${selectField({ ...bound('decimalMark'), label: 'Decimal mark', options: { '': 'Work it out', point: 'Point', comma: 'Comma' } })}
          </div>
          ${textField({ ...bound('encoding'), label: 'Encoding', placeholder: 'Work it out' })}
          ${textField({ ...bound('ignored'), label: 'Columns to ignore', hint: 'Separated by commas.' })}
          ${checkbox({ id: 'reading-as-written', label: 'Take odd cells as written', value: reading.asWritten, set: (value) => (reading.asWritten = value) })}
        </div>
      </details>`;
  }
}

/** @param {string} name */
export const fieldId = (name) => `input-${name}`;

/** @param {Failure} refusal */
export const inputAtFault = ({ fields }) => fields?.[0]?.field.match(/^\/inputs\/(\w+)$/)?.[1];

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
const base64Of = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(new Problem({ error: 'unreadable', message: `${file.name} has changed or moved since you chose it.`, hint: 'Choose it again.' }));
    reader.readAsDataURL(file);
  });
