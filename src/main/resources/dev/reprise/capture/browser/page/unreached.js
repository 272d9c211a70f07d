// Frames that the recorder could not get into. The document around one gets none of its input, but can tell that the
// frame holds the focus just after a click or a key, since the browser passes that activation up to it.
import { focusedElement } from '../../../browser/page/tree.js';
import { send, settle } from './channel.js';
import { listen } from './listen.js';

const LOOK_MS = 100;

/** @type {Map<Element, { frameId: string, inUse: boolean }>} */
const unreached = new Map();
/**
 * Frames that were used before they were known to be out of reach.
 * @type {WeakSet<Element>}
 */
const usedEarly = new WeakSet();
/** @type {ReturnType<typeof setInterval> | undefined} */
let timer;

/** @param {string} frameId */
function tellOfUse(frameId) {
  settle();
  send('frame_used', { frameId });
}

/** Tells of each stay in a frame once. */
function lookAtFocus() {
  for (const [frame, state] of unreached) {
    const focused = /** @type {Document | ShadowRoot} */ (frame.getRootNode()).activeElement === frame;
    const inUse = focused && (state.inUse || navigator.userActivation.isActive);
    if (inUse && !state.inUse) tellOfUse(state.frameId);
    state.inUse = inUse;
    if (!frame.isConnected) unreached.delete(frame);
  }
  if (unreached.size === 0) stopWatchingFrames();
}

/**
 * @param {Element} frame
 * @param {string} frameId
 */
export function watchUnreachedFrame(frame, frameId) {
  const inUse = usedEarly.delete(frame);
  if (inUse) tellOfUse(frameId);
  unreached.set(frame, { frameId, inUse });
  // No event comes here when the focus goes from one frame to another, or a key follows a script's focus().
  timer ??= setInterval(lookAtFocus, LOOK_MS);
  lookAtFocus();
}

export function stopWatchingFrames() {
  clearInterval(timer);
  timer = undefined;
}

export function watchFocusOfFrames() {
  listen('focus', (event) => event.target === window && lookAtFocus());
  listen('blur', (event) => {
    if (event.target !== window) return;
    const focused = focusedElement();
    if (focused && !unreached.has(focused) && navigator.userActivation.isActive) usedEarly.add(focused);
    lookAtFocus();
  });
}
