// The way out of the page, to PageMessages.java.

/** @import { Fact, Gesture, Moment } from './recorder.js' */

const documentId = Math.random().toString(36).slice(2);
let serial = 0;

/** A name that nothing else in the recording has. */
export function newId() {
  return `${documentId}-${++serial}`;
}

/**
 * @param {Moment} [event]
 * @returns {Gesture}
 */
export function newGesture(event) {
  return { id: newId(), time: Math.round(Date.now() - (event ? performance.now() - event.timeStamp : 0)) };
}

/**
 * @param {string} signal
 * @param {object} [details]
 */
export function send(signal, details) {
  repriseSend(JSON.stringify({ signal, ...details }));
}

/**
 * Logs a fact, in place of whatever was reported for the same gesture before.
 * @param {Gesture} gesture
 * @param {Fact} fact
 * @param {{ field?: string, secret?: string, surroundings?: { before: string, after: string } }} [details]
 */
export function report(gesture, fact, details) {
  send('fact', { gesture: gesture.id, time: gesture.time, fact, ...details });
}

/**
 * @param {string} reason
 * @param {string} detail
 * @param {boolean} missedAction
 */
export function reportGap(reason, detail, missedAction, gesture = newGesture()) {
  report(gesture, { type: 'gap', reason, detail, missedAction });
}

/** @type {(() => void)[]} */
const settlers = [];

/**
 * Registers what must be reported before the next gesture is.
 * @param {() => void} settler
 */
export function beforeNextGesture(settler) {
  settlers.push(settler);
}

export function settle() {
  for (const settler of settlers) settler();
}
