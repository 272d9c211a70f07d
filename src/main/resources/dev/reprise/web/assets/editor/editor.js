/** @import { Flaw } from '../types.js' */
/** @import { Draft } from './draft.js' */
import { focusOn, redraw } from '../kit/drawing.js';
import { iconButton } from '../kit/icons.js';
import { html, nothing } from '../kit/lit.js';
import { announce, attempt, banner, emptyState } from '../kit/notices.js';
import { capitalized, count } from '../kit/words.js';
import { outlinePane, revealSelection } from './outline.js';
import { Refining } from './refining.js';
import { stagePane } from './stage.js';
import { stepPane } from './step.js';
import { placeOf, placesIn } from './structure.js';
import { workflowPane } from './workflow.js';

const MAX_FLAWS_LISTED = 5;

/** The three panes, and what concerns them all: saving, undoing, and what stands in the way. */
export class Editor {
  #draft;
  #refining;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#refining = new Refining(draft);
  }

  poll() {
    return this.#refining.poll();
  }

  /** @param {string[]} path `step` and a number select that step */
  enter([, number]) {
    const place = placesIn(this.#draft.workflow).filter(({ step }) => step !== undefined)[Number(number) - 1];
    if (place) this.#draft.select(place);
    revealSelection();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    const key = event.key.toLowerCase();
    if (key === 's') this.#save();
    else if (key === 'z' || key === 'y') this.#travel(key === 'z' && !event.shiftKey);
    else return;
    event.preventDefault();
  }

  /** @param {boolean} back */
  #travel(back) {
    (back ? this.#draft.undo() : this.#draft.redo()).then(() => revealSelection());
  }

  #save(overwrite = false) {
    attempt(async () => {
      const draft = this.#draft;
      if (await draft.save(overwrite)) announce('Saved');
      else if (draft.refusals.size) focusOn([...draft.refusals.keys()][0]);
      else if (draft.flaws.length) this.#goTo(draft.flaws[0]);
    });
  }

  /** @param {Flaw} flaw */
  #goTo({ field }) {
    const place = placeOf(field);
    if (place) this.#draft.select(place);
    revealSelection();
    redraw(() => focusOn(document.getElementById(field)?.id ?? document.querySelector('.detail [aria-invalid=true]')?.id ?? 'outline'));
  }

  actions() {
    const draft = this.#draft;
    return html`
      ${draft.unsaved ? html`<span class="unsaved">Unsaved changes</span>` : nothing}
      ${iconButton('undo', 'Undo', () => this.#travel(true), draft.canUndo)}
      ${iconButton('redo', 'Redo', () => this.#travel(false), draft.canRedo)}
      <button class=${draft.unsaved ? 'primary' : ''} aria-keyshortcuts="Control+S Meta+S" @click=${() => this.#save()}>Save</button>`;
  }

  view() {
    const draft = this.#draft;
    return html`
      <div class="editor">
        <div class="editor-banners">${this.#conflict()}${this.#flaws()}${this.#warnings()}${this.#refining.banner()}</div>
        ${workflowPane(draft, this.#refining.button())} ${outlinePane(draft)}
        <section class="pane detail" aria-label="Selection" data-home="#outline">${this.#detail()}</section>
      </div>`;
  }

  #detail() {
    const draft = this.#draft;
    const { stage, step } = draft.place;
    if (!draft.workflow.stages[stage]) return emptyState('plus', 'There are no stages', 'Add one, or undo.');
    return step === undefined ? stagePane(draft, stage) : stepPane(draft, { stage, step });
  }

  #conflict() {
    const draft = this.#draft;
    if (draft.conflict === 'gone') return banner('bad', html`<strong>This workflow has been deleted or renamed on disk.</strong> It cannot be saved from here.`);
    return draft.conflict
      ? banner(
          'bad',
          html`<strong>The file has changed on disk since you opened it.</strong> If you overwrite it, it is kept as an earlier version.`,
          html`<button @click=${() => attempt(() => draft.reload())}>Reload from disk</button><button @click=${() => this.#save(true)}>Overwrite</button>`,
        )
      : nothing;
  }

  #flaws() {
    const { flaws, unsaved } = this.#draft;
    if (flaws.length === 0) return nothing;
    return banner(
      'bad',
      html`<strong>${unsaved ? 'Nothing was written. ' : ''}Correct ${count(flaws.length, 'mistake')}:</strong>
        <ul>${flaws.slice(0, MAX_FLAWS_LISTED).map((flaw) => html`<li><button class="link" @click=${() => this.#goTo(flaw)}>${capitalized(flaw.message)}.</button></li>`)}</ul>`,
    );
  }

  #warnings() {
    const dismiss = () => {
      this.#draft.warnings = [];
      redraw();
    };
    return this.#draft.warnings.length
      ? banner('warn', html`<ul>${this.#draft.warnings.map((warning) => html`<li>${warning}</li>`)}</ul>`, iconButton('close', 'Dismiss', dismiss))
      : nothing;
  }
}
