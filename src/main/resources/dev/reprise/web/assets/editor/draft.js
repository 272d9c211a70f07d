/** @import { Copy, Flaw, Place, Workflow } from '../types.js' */
import { Problem, get, post } from '../kit/api.js';
import { redraw } from '../kit/drawing.js';
import { announce } from '../kit/notices.js';
import { capitalized } from '../kit/words.js';
import { valueAt, withValue, within } from './structure.js';

const WATCH_MS = 1500;

/** A workflow as it is being edited: its unsaved state, the way back, and how it stands to its file. */
export class Draft {
  /** @type {Place} */
  place = { stage: 0, step: 0 };
  /** @type {Map<string, string>} What is being typed as the new name of an input or an extract, by its old one. */
  newNames = new Map();
  /** @type {Map<string, string>} Why a change was refused, by the id of its field. */
  refusals = new Map();
  /** @type {'changed' | 'gone' | undefined} What has become of the file since it was read. */
  conflict;

  /** @type {{ workflow: Workflow, place: Place }[]} */
  #past = [];
  /** @type {{ workflow: Workflow, place: Place }[]} */
  #future = [];
  /** @type {string | undefined} */
  #typingIn;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {{ step: number, was: string, now: string } | undefined} */
  #reentry;
  #watchedAt = 0;
  #onRename;

  /**
   * @param {Copy} copy
   * @param {(name: string) => void} onRename
   */
  constructor(copy, onRename) {
    /** The file as it was last read or saved. */
    this.saved = copy;
    this.workflow = copy.workflow;
    /** @type {Flaw[]} */
    this.flaws = copy.flaws;
    /** They stay until they are dismissed. */
    this.warnings = copy.warnings;
    this.place = within(this.workflow, this.place);
    this.#onRename = onRename;
  }

  get unsaved() {
    return this.workflow !== this.saved.workflow || this.newNames.size > 0;
  }

  get canUndo() {
    return this.#past.length > 0 || this.newNames.size > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Place} place */
  select(place) {
    this.place = within(this.workflow, place);
    this.#typingIn = undefined;
    redraw();
  }

  /** @param {{ workflow: Workflow, place?: Place }} outcome of a change that may have moved anything */
  apply({ workflow, place = this.place }) {
    this.#remember();
    this.#show({ workflow, place });
  }

  /**
   * Changes one field. A stretch of typing in it is undone as one.
   *
   * @param {string} pointer
   * @param {unknown} value
   * @param {Workflow} [base] the workflow with whatever else must follow
   */
  set(pointer, value, base = this.workflow) {
    const typed = typeof value !== 'boolean';
    if (!typed || this.#typingIn !== pointer) this.#remember();
    this.#typingIn = typed ? pointer : undefined;
    this.flaws = this.flaws.filter((flaw) => !this.#isAbout(flaw, pointer));
    this.workflow = withValue(base, pointer, value);
    redraw();
  }

  undo() {
    return this.#inTurn(async () => (this.newNames.size ? this.#show(this) : this.#travel(this.#past, this.#future)));
  }

  redo() {
    return this.#inTurn(async () => this.#travel(this.#future, this.#past));
  }

  /** @param {string} id of a field, which is its JSON Pointer if it has one */
  errorAt(id) {
    const flaw = this.flaws.find((one) => this.#isAbout(one, id));
    return this.refusals.get(id) ?? (flaw && `${capitalized(flaw.message.replace(/^step \d+: /, ''))}.`);
  }

  /**
   * A flaw in a whole step belongs to the field that holds the `${name}` that it quotes.
   *
   * @param {Flaw} flaw
   * @param {string} pointer
   */
  #isAbout({ field, message }, pointer) {
    if (field === pointer) return true;
    const quoted = message.match(/"(?:\$\{)?([^"}]+)}?"/)?.[1];
    return pointer.startsWith(`${field}/`) &&  String(valueAt(this.workflow, pointer)).includes(`\${${quoted}}`);
  }

  /**
   * Has the server make a change that reaches into many places.
   *
   * @param {string} id of the field that a refusal is shown at
   * @param {(workflow: Workflow) => object} change
   */
  revise(id, change) {
    return this.#inTurn(() => this.#revise(id, change));
  }

  /**
   * @param {string} id
   * @param {(workflow: Workflow) => object} change
   * @param {boolean} [separate] whether it is a change of its own to undo
   * @returns {Promise<boolean>}
   */
  async #revise(id, change, separate = true) {
    const sent = this.workflow;
    this.refusals.clear();
    try {
      const workflow = await post('changes', { workflow: sent, change: change(sent) });
      // The person went on typing, and that must not be lost.
      if (this.workflow !== sent) return await this.#revise(id, change, separate);
      if (separate) this.#remember();
      this.workflow = workflow;
      this.flaws = [];
      return true;
    } catch (thrown) {
      this.refusals.set(id, Problem.from(thrown).message);
      return false;
    } finally {
      redraw();
    }
  }

  /**
   * Notes that a step is being given another value to enter.
   *
   * @param {number} step its number
   * @param {string} was
   * @param {string} now
   */
  reenter(step, was, now) {
    this.#reentry = { step, was: this.#reentry?.step === step ? this.#reentry.was : was, now };
  }

  /** Has the later steps follow that value. It is undone together with the typing. */
  finishReentry() {
    const reentry = this.#reentry;
    // An emptied field is about to get the value that they should follow.
    if (!reentry?.now.trim()) return;
    this.#reentry = undefined;
    this.#inTurn(() => this.#revise('', () => ({ change: 'reenter', ...reentry }), false));
  }

  /** Gives the values the names that have been typed for them. */
  rename() {
    return this.#inTurn(() => this.#rename());
  }

  async #rename() {
    for (const [name, to] of [...this.newNames]) {
      if (name !== to && !(await this.#revise(nameFieldId(name), () => ({ change: 'rename', name, to })))) return false;
      this.newNames.delete(name);
    }
    return true;
  }

  /**
   * @param {boolean} [overwrite] whether to replace a file that has changed, which is kept as an earlier version
   * @returns {Promise<boolean>} whether it was saved
   */
  save(overwrite = false) {
    this.finishReentry();
    return this.#inTurn(async () => {
      if (!(await this.#rename())) return false;
      const { name } = this.saved;
      const sent = this.workflow;
      const { revision } = overwrite ? await get(`workflows/${name}/revision`) : this.saved;
      try {
        /** @type {Copy} */
        const copy = await post(`workflows/${name}`, { revision, workflow: sent });
        this.saved = { ...copy, workflow: sent };
        this.#warnOf(copy);
      } catch (thrown) {
        const problem = Problem.from(thrown);
        if (problem.code === 'workflow_changed') this.conflict = 'changed';
        else if (problem.fields.length) this.flaws = problem.fields;
        else throw problem;
        return false;
      }
      Object.assign(this, { flaws: [], conflict: undefined });
      this.#typingIn = undefined;
      if (this.saved.name !== name) this.#onRename(this.saved.name);
      return true;
    });
  }

  /** @param {boolean} [undoable] false if what was here must not come back */
  reload(undoable = true) {
    return this.#inTurn(async () => this.#adopt(await get(`workflows/${this.saved.name}`), undoable));
  }

  /** Takes note of what has been dropped from the recording, and leaves the edits alone. */
  async refreshEvidence() {
    /** @type {Copy} */
    const { pictures, media } = await get(`workflows/${this.saved.name}`);
    this.saved = { ...this.saved, pictures, media };
  }

  /** A file that has changed is loaded, unless that would lose an edit. */
  async watchFile() {
    if (Date.now() - this.#watchedAt < WATCH_MS) return;
    this.#watchedAt = Date.now();
    await this.#inTurn(async () => {
      const { name, revision: known } = this.saved;
      const { revision } = await get(`workflows/${name}/revision`);
      const conflict = revision === known ? undefined : revision ? 'changed' : 'gone';
      const copy = conflict === 'changed' && !this.unsaved && (await get(`workflows/${name}`).catch(() => undefined));
      if (copy && !this.unsaved) {
        this.#adopt(copy, false);
        announce('The file changed on disk, and has been loaded again');
      } else if (conflict !== this.conflict) {
        this.conflict = conflict;
        redraw();
      }
    });
  }

  /**
   * @param {Copy} copy
   * @param {boolean} undoable
   */
  #adopt(copy, undoable) {
    this.apply(copy);
    if (!undoable) this.#past = [];
    Object.assign(this, { saved: copy, flaws: copy.flaws, conflict: undefined });
    this.#warnOf(copy);
  }

  /** @param {Copy} copy */
  #warnOf({ warnings }) {
    this.warnings = [...new Set([...this.warnings, ...warnings])];
  }

  /**
   * Work that needs the server happens in the order in which it was asked for.
   *
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #remember() {
    this.#past.push({ workflow: this.workflow, place: this.place });
    this.#future = [];
    this.#typingIn = undefined;
  }

  /**
   * @param {{ workflow: Workflow, place: Place }[]} from
   * @param {{ workflow: Workflow, place: Place }[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push({ workflow: this.workflow, place: this.place });
    this.#show(state);
  }

  /** @param {{ workflow: Workflow, place: Place }} state */
  #show({ workflow, place }) {
    this.workflow = workflow;
    this.flaws = [];
    this.#reentry = undefined;
    this.newNames.clear();
    this.refusals.clear();
    this.select(place);
  }
}

/** @param {string} name of an input or an extract */
export const nameFieldId = (name) => `name-of-${name}`;
