// Elements that the engine has looked at and may go on to act on, by number.

/** @type {Map<number, () => Element | undefined>} */
const held = new Map();
/** Each document counts from its own number, so that what was held in the one before is not taken for something here. */
let lastId = Math.floor(Math.random() * 2 ** 30);

/**
 * @param {Element} element
 * @param {() => Element | undefined} [findAgain] how to find it anew, should the page draw it again or reuse its node
 */
export function hold(element, findAgain) {
  const reference = new WeakRef(element);
  held.set(++lastId, findAgain ?? (() => (reference.deref()?.isConnected ? reference.deref() : undefined)));
  return lastId;
}

/** @param {number} id */
export function heldElement(id) {
  return held.get(id)?.();
}
