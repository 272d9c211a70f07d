// Elements that the engine has looked at and may go on to act on, by number.

/** @type {(() => Element | undefined)[]} */
const held = [];

/**
 * @param {Element} element
 * @param {() => Element | undefined} [findAgain] how to find it anew, should the page draw it again or reuse its node
 */
export function hold(element, findAgain) {
  const reference = new WeakRef(element);
  return held.push(findAgain ?? (() => (reference.deref()?.isConnected ? reference.deref() : undefined))) - 1;
}

/** @param {number} id */
export function heldElement(id) {
  return held[id]?.();
}
