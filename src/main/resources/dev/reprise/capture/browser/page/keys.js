// Keys that are not typing: Enter, Escape, arrows and shortcuts.
import { drawnEditorOf, isPlainField } from '../../../browser/page/controls.js';
import { onChanges } from './changes.js';
import { beforeNextGesture, newGesture, report, reportGap } from './channel.js';
import { beginDeed } from './deed.js';
import { elementOf, listen, listenAlong, modifiersOf } from './listen.js';
import { fieldOf, isTypedInto, typeKey } from './typing.js';

const SILENT = /^(Shift|Control|Alt|AltGraph|Meta|OS|Super|Hyper|CapsLock|NumLock|ScrollLock|Fn|Dead|Process|Compose|Unidentified|ModeChange|Group\w+|Audio\w+|Media\w+|Browser\w+)$/;
/** The browser acts on these itself. What matters of that is logged as a navigation or a tab. */
const BROWSERS_OWN = /^((Control|Meta)(\+Shift)?\+(r|t|n|w|q|Tab|PageUp|PageDown)|(Control|Meta)\+(l|\d|[-+=[\]])|Alt\+(ArrowLeft|ArrowRight|Home|Tab|d)|(\w+\+)?F(5|6|11|12))$/i;
const CLIPBOARD = /^((Control|Meta)(\+Shift)?\+[cv]|(Control|Shift)\+Insert)$/i;
const EDITING = /^((\w+\+)*(Backspace|Delete|ArrowLeft|ArrowRight|Home|End|Insert)|(Control|Meta)(\+Shift)?\+[axyz])$/i;
const VERTICAL = /^(ArrowUp|ArrowDown|PageUp|PageDown)$/;
/** The longest run of unanswered characters that can be a shortcut. More may be a password typed in the wrong place. */
const MAX_SEQUENCE = 2;

/**
 * A key whose meaning shows only in what the page does with it.
 * @type {{ event: KeyboardEvent, element: Element, answered: boolean } | null}
 */
let undecided = null;
/** @type {{ event: KeyboardEvent, element: Element }[]} */
let unanswered = [];

/** @param {KeyboardEvent} event */
function isCharacter(event) {
  // AltGr arrives as Control+Alt on Windows, and Option types characters on a Mac.
  const composes = event.getModifierState('AltGraph') || (event.altKey && !event.metaKey && (event.ctrlKey || navigator.platform.startsWith('Mac')) && !/^\w$/.test(event.key));
  return [...event.key].length === 1 && (composes || !(event.ctrlKey || event.altKey || event.metaKey));
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} element
 */
function reportKey(event, element) {
  const surface = drawnEditorOf(element) ?? element;
  const { gesture, target } = beginDeed(event, surface, { contentVaries: surface !== element || fieldOf(element) !== null });
  report(gesture, { type: 'key', key: event.key, modifiers: isCharacter(event) ? [] : modifiersOf(event), target });
}

function reportUnanswered() {
  const run = unanswered;
  unanswered = [];
  if (run.length > MAX_SEQUENCE) reportGap('typing_outside_field', 'Text was typed while no field had the focus. It is not kept.', false, newGesture(run[0].event));
  else for (const { event, element } of run) reportKey(event, element);
}

function decide() {
  const pending = undecided;
  undecided = null;
  if (!pending) return;
  const { event, element, answered } = pending;
  if (!isCharacter(event)) {
    if (event.defaultPrevented || !BROWSERS_OWN.test(chordOf(event))) reportKey(event, element);
  } else if (!isTypedInto(element)) {
    if (answered || event.defaultPrevented) reportKey(event, element);
    else unanswered.push(pending);
  }
}

/** @param {KeyboardEvent} event */
function chordOf(event) {
  return [...modifiersOf(event), event.key].join('+');
}

/**
 * @param {KeyboardEvent} event
 * @param {Element} field
 */
function kindIn(event, field) {
  if (isCharacter(event)) return 'character';
  const steps = field.matches('textarea,[type=number],[type=range],[type^=date],[type=time],[type=month],[type=week]');
  return EDITING.test(chordOf(event)) || (steps && VERTICAL.test(event.key) && !field.matches('[role=combobox],[aria-autocomplete]')) ? 'editing' : 'command';
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  // Autofill announces itself with a keydown that is no KeyboardEvent.
  if (!(event instanceof KeyboardEvent)) return;
  decide();
  const chord = chordOf(event);
  if (SILENT.test(event.key) || event.isComposing || event.keyCode === 229 || CLIPBOARD.test(chord)) return;
  listenAlong(event);
  const element = elementOf(event);
  const field = fieldOf(element);
  if (field && typeKey(event, field, kindIn(event, field))) return;
  // These change the control, and the change is what gets logged.
  if (element.matches('select') && !/^(Tab|Escape|F\d+)$/.test(event.key) && !event.ctrlKey && !event.metaKey) return;
  if (element.matches('input[type=checkbox],input[type=radio]') && /^( |Arrow\w+)$/.test(event.key)) return;
  if (event.key === 'Backspace' && isTypedInto(element) && !field) return;

  const mayBreakLine = event.key === 'Enter' && element.matches('textarea') && !drawnEditorOf(element);
  const activates = event.key === ' ' && element.matches('button,summary,input,[role]');
  if (mayBreakLine || BROWSERS_OWN.test(chord) || (isCharacter(event) && !activates)) {
    undecided = { event, element, answered: false };
    setTimeout(() => event.defaultPrevented && undecided?.event === event && decide());
  } else {
    reportKey(event, field ?? element);
  }
}

export function watchKeys() {
  listen('keydown', onKey);
  listen('keyup', decide);
  listen('beforeinput', (event) => {
    if (isPlainField(elementOf(event)) || event.inputType === 'insertText') undecided = null;
  });
  onChanges(() => {
    if (undecided?.event.eventPhase) undecided.answered = true;
  });
  beforeNextGesture(() => {
    decide();
    reportUnanswered();
  });
}

/** A key that makes the page leave has been answered, and there will be no later chance to say so. */
export function reportKeyBeforeLeaving() {
  if (undecided) undecided.answered = true;
  decide();
}
