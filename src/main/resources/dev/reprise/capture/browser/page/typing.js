// Typing, as one burst for each stay in a field. The burst is reported again, whole, after every change.
import { drawnEditorOf, editorOf, isPlainField, valueOf } from '../../../browser/page/controls.js';
import { onChanges } from './changes.js';
import { beforeNextGesture, report, reportGap } from './channel.js';
import { beginDeed } from './deed.js';
import { elementOf, listen } from './listen.js';
import { claimPress } from './pointer.js';
import { MASK, confide, fieldId, isSecret } from './secrets.js';

/** @import { Target } from '../../../browser/page/element.js' */
/** @import { Gesture, Moment } from './recorder.js' */

const SUGGESTING = '[role=combobox],[aria-autocomplete],[aria-haspopup=listbox]';
/** These take a whole value in a form of their own, whatever was typed or picked. */
const PICKED_TYPES = /^(date|time|datetime-local|month|week|range|color)$/;
/** A spelling correction, Cut, Undo and Redo. By key, the last three are replayed as that key. */
const MENU_EDITS = /^(insertReplacementText|deleteByCut|history(Undo|Redo))$/;

/** @type {Burst | null} */
let burst = null;

class Burst {
  /** What was entered at the caret, or null once an edit has made that unknowable. */
  typed = /** @type {string | null} */ ('');
  composing = '';
  pasted = false;
  formatted = false;
  reactsToKeys = false;
  /** @type {{ key: string, before: string, expected: string | null, inserted: boolean } | null} */
  stroke = null;

  /**
   * @param {Moment} event
   * @param {Element} field
   */
  constructor(event, field) {
    const drawn = drawnEditorOf(field);
    this.field = field;
    /** What shows the text. */
    this.surface = drawn ?? field;
    this.atCaret = Boolean(drawn) || !isPlainField(field);
    /** Only its host shows of a field in a closed shadow root, and unknown means secret. */
    this.unseen = !drawn && !isPlainField(field) && !editorOf(field);
    this.secret = this.unseen || isSecret(field);
    this.picked = field instanceof HTMLInputElement && PICKED_TYPES.test(field.type);
    /** @type {{ gesture: Gesture, target: Target }} */
    this.deed = (this.picked && claimPress(field)) || beginDeed(event, this.surface, { quiet: true, contentVaries: this.atCaret });
    this.reported = event.type === 'input' ? null : this.value();
    const replaced = isPlainField(field) && field.selectionStart === 0 && field.selectionEnd === field.value.length;
    if (!this.atCaret && !replaced && /[\p{L}\p{N}]/u.test(this.value())) this.typed = null;
    if (this.unseen) reportGap('closed_shadow_root', 'A field in a closed shadow root cannot be read. Its typing is kept as a secret and replayed unchecked.', false);
  }

  value() {
    return this.atCaret ? (this.typed ?? '') + this.composing : valueOf(this.field);
  }

  /** @param {string} text */
  append(text) {
    if (this.typed !== null) this.typed += this.composing + text;
    this.composing = '';
  }

  report(value = this.value()) {
    this.reported = value;
    // Some fields turn into password fields at the first key.
    this.secret ||= this.field.matches('[type=password]');
    const keys = !this.picked && (this.formatted || this.reactsToKeys || this.field.matches(SUGGESTING)) && !value.includes('\n');
    const fact = { type: 'input', entry: this.atCaret ? 'caret' : keys ? 'keys' : 'whole', pasted: this.pasted, target: this.deed.target };
    const field = fieldId(this.field);
    if (this.secret) report(this.deed.gesture, { ...fact, value: MASK, masked: true }, { field, secret: value });
    else if (this.atCaret) report(this.deed.gesture, { ...fact, value: valueOf(this.surface), typed: value }, { field });
    else report(this.deed.gesture, { ...fact, value, typed: (this.formatted && this.typed) || undefined }, { field });
  }

  /** Once the page has dealt with a key, sees what it made of it. Some pages change the value and fire no event. */
  finishStroke() {
    const { stroke } = this;
    this.stroke = null;
    if (stroke && !stroke.inserted && (this.atCaret || this.value() !== stroke.before)) this.append(stroke.key);
    const value = this.value();
    const reshaped = stroke?.expected != null && value !== stroke.expected && value !== stroke.before;
    if (stroke && reshaped && value === '') return this.handOver(stroke.key, stroke.before);
    const newlyFormatted = reshaped && !this.formatted;
    this.formatted ||= reshaped;
    if (value !== this.reported || newlyFormatted || (stroke && this.reactsToKeys)) this.report();
  }

  /**
   * The key made the page take the text out of the field, as a comma does in a list of tags.
   * @param {string} key
   * @param {string} text
   */
  handOver(key, text) {
    this.report(text);
    burst = null;
    const { gesture, target } = beginDeed(undefined, this.field);
    report(gesture, { type: 'key', key: this.secret ? MASK : key, modifiers: [], target });
  }
}

function endBurst() {
  const ended = burst;
  if (!ended) return;
  if (ended.stroke) ended.finishStroke();
  if (ended.secret) confide([ended.reported ?? '']);
  burst = null;
}

/**
 * The field that takes what is typed at the element.
 * @param {Element} element
 */
export function fieldOf(element) {
  if (isPlainField(element)) return element.readOnly ? null : element;
  return editorOf(element) ?? (drawnEditorOf(element) ? element : null);
}

/**
 * @param {Moment} event
 * @param {Element} field
 */
function burstIn(event, field) {
  if (burst?.field !== field) {
    endBurst();
    burst = new Burst(event, field);
  }
  return burst;
}

/**
 * Takes a key if it is part of typing. In a plain field that is any key that edits, since only the outcome is logged.
 * @param {KeyboardEvent} event
 * @param {Element} field
 * @param {'character' | 'editing' | 'command'} kind
 */
export function typeKey(event, field, kind) {
  if (burst?.stroke) burst.finishStroke();
  const open = burst?.field === field ? burst : null;
  const atCaret = !isPlainField(field) || drawnEditorOf(field);
  const bare = !event.shiftKey && !event.ctrlKey && !event.altKey && !event.metaKey;
  if (kind === 'character' || (atCaret && open?.typed && bare && event.key === 'Enter')) {
    const current = burstIn(event, field);
    const key = event.key === 'Enter' ? '\n' : event.key;
    const before = current.value();
    const caret = isPlainField(field) && !atCaret && field.selectionStart !== null ? [field.selectionStart, field.selectionEnd ?? 0] : null;
    current.stroke = { key, before, expected: caret && before.slice(0, caret[0]) + key + before.slice(caret[1]), inserted: false };
    return true;
  }
  if (open?.typed && bare && event.key === 'Backspace') {
    open.typed = [...open.typed].slice(0, -1).join('');
    if (atCaret) open.report();
    return true;
  }
  if (atCaret || kind === 'command') return false;
  if (open) open.typed = null;
  return true;
}

/**
 * @param {Event} event
 * @param {Element} field
 * @param {string} text
 */
export function typePasted(event, field, text) {
  const current = burstIn(event, field);
  current.pasted = true;
  current.append(text.replace(/\r\n?/g, '\n'));
  if (current.atCaret) current.report();
}

/**
 * Takes up typing whose beginning was not seen.
 * @param {Moment} moment
 * @param {Element} field
 */
export function typedAlready(moment, field) {
  burstIn(moment, field).report();
}

/** @param {InputEvent} event */
function onBeforeInput(event) {
  const element = elementOf(event);
  const current = burstIn(event, fieldOf(element) ?? element);
  if (event.inputType === 'insertCompositionText') {
    current.composing = event.data ?? '';
  } else if (event.inputType === 'insertText' || (current.unseen && event.inputType === 'insertFromPaste')) {
    current.append(event.data ?? '');
    if (current.stroke) current.stroke.inserted = true;
  } else if (current.unseen && event.inputType === 'deleteContentBackward') {
    current.typed = (current.typed ?? '').slice(0, -1);
  } else {
    return;
  }
  if (current.atCaret) current.report();
}

/** @param {Event} event */
function onInput(event) {
  const field = fieldOf(elementOf(event));
  // An editor also fires this for its toolbar, and those clicks are steps of their own.
  if (!field || (burst?.field !== field && (!isPlainField(field) || drawnEditorOf(field)))) return;
  const current = burstIn(event, field);
  if (!current.atCaret || current.value()) current.report();
}

export function watchTyping() {
  /** @type {KeyboardEvent | undefined} */
  let lastKey;
  listen('beforeinput', (event) => {
    // Enter in a field of one line types nothing, and a new burst would end the watch for that key's effects.
    if (event.inputType === 'insertLineBreak' && elementOf(event).matches('input')) return;
    const isText = /^(insert(Text|CompositionText|FromPaste)|deleteContentBackward)$/.test(event.inputType);
    if (isText || isPlainField(elementOf(event))) onBeforeInput(event);
    else if (MENU_EDITS.test(event.inputType) && lastKey?.type !== 'keydown') reportGap('menu_edit', "An editor's text was changed through the browser's own menu.", true);
  });
  listen('input', onInput);
  listen('compositionstart', () => burst?.append(''));
  listen('keydown', (event) => (lastKey = event));
  listen('keyup', (event) => {
    lastKey = event;
    if (burst && (burst.stroke || /^(Backspace|Delete)$/.test(event.key))) burst.finishStroke();
  });
  listen('focusout', (event) => elementOf(event) === burst?.field && endBurst());
  // A change made while a key event is being dispatched comes from a key handler, which setting the value would skip.
  onChanges(() => {
    if (burst && lastKey?.eventPhase && !burst.reactsToKeys && burst.reported) {
      burst.reactsToKeys = true;
      burst.report();
    }
  });
  beforeNextGesture(endBurst);
}

/**
 * Whether the element is being typed into, which only its input events tell for a closed shadow root.
 * @param {Element} element
 */
export function isTypedInto(element) {
  return burst?.field === element;
}
