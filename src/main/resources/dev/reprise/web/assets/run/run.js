/** @import { Failure, Progress, RunDetails, RunSummary } from '../types.js' */
/** @import { Draft } from '../editor/draft.js' */
import { inWords, stepsOf } from '../editor/structure.js';
import { download, get, post } from '../kit/api.js';
import { focusOn, redraw } from '../kit/drawing.js';
import { selectField } from '../kit/fields.js';
import { icon } from '../kit/icons.js';
import { html, nothing } from '../kit/lit.js';
import { attempt, banner, emptyState, problemBanner } from '../kit/notices.js';
import { Remote } from '../kit/remote.js';
import { ago, outcome } from '../kit/words.js';
import { RunForm, fieldId, inputAtFault } from './form.js';
import { progressView } from './progress.js';
import { resultView } from './result.js';

const LANGUAGES = { java: 'Java', junit: 'JUnit test', js: 'JavaScript', 'playwright-test': 'Playwright Test', python: 'Python', devtools: 'DevTools JSON' };

/** The form, the run that is under way or was chosen, and those before it. */
export class RunView {
  #draft;
  #form = new RunForm();
  #language = 'java';
  /** @type {Progress | undefined} */
  #live;
  #starts = 0;
  /** @type {Failure | undefined} */
  #refusal;
  /** @type {Remote<RunSummary[]> | undefined} */
  #history;
  /** @type {{ id: string, row?: string, details: Remote<RunDetails> } | undefined} */
  #shown;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    get('machine').then(({ hasScreen }) => (this.#form.switches.headless ||= !hasScreen)).then(() => redraw(), () => {});
  }

  get #name() {
    return this.#draft.saved.name;
  }

  /** @param {string[]} path a run's id and perhaps a row's number, or nothing */
  enter([id, row]) {
    const path = `workflows/${this.#name}/runs`;
    if (this.#history?.path === path) this.#history.load();
    else this.#history = new Remote(path);
    this.#shown = id ? { id, row, details: new Remote(`runs/${id}${row ? `?row=${row}` : ''}`) } : undefined;
  }

  async poll() {
    const starts = this.#starts;
    /** @type {Progress} */
    const progress = await get('replay');
    // An answer from before the latest start is about the run before it.
    if (starts !== this.#starts) return;
    const watched = this.#live;
    this.#live = progress.running && progress.workflow === this.#name ? progress : undefined;
    if (watched && !this.#live) this.#ended(progress);
    if (watched || this.#live) redraw();
    if (this.#live?.confirm && this.#live.question !== watched?.question) focusOn('consent');
  }

  /** @param {Progress} progress */
  #ended({ run, problem }) {
    this.#refusal = problem?.error === 'needs_assist' ? { ...problem, hint: 'Tick "Let a model help", and run it again.' } : problem;
    const input = problem && inputAtFault(problem);
    if (input) focusOn(fieldId(input));
    if (!run) return;
    this.#form.forgetSecrets();
    const address = `#/workflows/${this.#name}/run/${run}`;
    if (location.hash === address) this.enter([run]);
    else if (location.hash.startsWith(`#/workflows/${this.#name}/run`)) location.hash = address;
  }

  /** @param {RunDetails} [resumed] */
  #start(resumed) {
    if (this.#live) return;
    this.#refusal = undefined;
    attempt(async () => {
      if (resumed?.batch && !this.#form.file) {
        this.#refusal = { error: 'no_file', message: 'The page keeps no copy of your file.', hint: 'Choose it again, and then resume.' };
        return;
      }
      const order = await this.#form.order(this.#draft.saved.workflow.inputs, resumed?.run);
      const progress = await post(`replay/of-revision/${this.#draft.saved.revision}`, { ...order, workflow: this.#name, data: resumed && !resumed.batch ? undefined : order.data });
      this.#starts++;
      this.#live = progress;
      document.querySelector('.result')?.scrollIntoView({ block: 'nearest' });
    });
  }

  /** @param {Event} event */
  #submit = (event) => {
    event.preventDefault();
    this.#start();
  };

  view() {
    const { workflow } = this.#draft.saved;
    const steps = stepsOf(workflow.stages);
    return html`
      <div class="runner">
        <section class="pane" aria-label="New run">
          <form @submit=${this.#submit}>
            <div class="pane-bar"><h2>Inputs</h2></div>
            ${this.#form.view(workflow.inputs, { asks: steps.some((step) => step.confirm), needsModel: steps.some(inWords), refusal: this.#refusal })}
            <div class="pane-body stack">
              ${this.#draft.unsaved ? banner('warn', html`Your unsaved edits will not be used. <a href="#/workflows/${this.#name}">Go back and save them</a>.`) : nothing}
              ${steps.some((step) => step.surface.app) ? banner('info', 'It takes over the pointer and the keyboard. Press Esc to take them back.') : nothing}
              <button class="primary large" aria-disabled=${Boolean(this.#live)}>${icon('play')}Run</button>
            </div>
          </form>
          ${this.#downloads()}
        </section>
        <section class="pane result" aria-label="Result" tabindex="0" data-home=".result">
          ${this.#refusal && !inputAtFault(this.#refusal) ? problemBanner(this.#refusal) : nothing}${this.#result(steps.length)}
        </section>
        <section class="pane" aria-label="History">
          <div class="pane-bar"><h2>History</h2></div>
          ${this.#history?.view((runs) => this.#runs(runs))}
        </section>
      </div>`;
  }

  /** @param {number} stepCount */
  #result(stepCount) {
    if (this.#live) return progressView(this.#live, stepCount);
    const shown = this.#shown;
    if (!shown) return emptyState('play', 'Ready to run', 'Each step is checked as it is done. On any doubt the run stops, and shows you why.');
    return shown.details.view((details) =>
      resultView(details, {
        workflow: this.#name,
        row: shown.row,
        resume: () => this.#start(details),
        refresh: async () => {
          if (!this.#draft.unsaved) await this.#draft.reload();
          await shown.details.load();
        },
      }),
    );
  }

  /** @param {RunSummary[]} runs */
  #runs(runs) {
    if (runs.length === 0) return html`<p class="pane-body hint">It has not been run yet.</p>`;
    return html`<ul class="history">
      ${runs.map(
        ({ run, status, headline, at }) => html`<li>
          <a href="#/workflows/${this.#name}/run/${run}" aria-current=${!this.#live && run === this.#shown?.id ? 'true' : nothing}>
            ${outcome(status, headline)}<span class="hint">${ago(at)}</span>
          </a>
        </li>`,
      )}
    </ul>`;
  }

  #downloads() {
    const fetching = (/** @type {string} */ what) => () => attempt(() => download(`workflows/${this.#name}/${what}`));
    return html`
      <div class="pane-bar"><h2>Use it elsewhere</h2></div>
      <div class="pane-body stack tight">
        <div class="pair">
          ${selectField({ id: 'language', label: 'Script language', bare: true, options: LANGUAGES, value: this.#language, set: (value) => (this.#language = value) })}
          <button @click=${fetching(`script/${this.#language}`)}>${icon('download')}Download script</button>
        </div>
        <button @click=${fetching('skill')}>${icon('download')}Download skill</button>
        <p class="hint">Both hold the recorded examples. See the <a href="#/workflows/${this.#name}/privacy">captured text</a> before you share them.</p>
      </div>`;
  }
}
