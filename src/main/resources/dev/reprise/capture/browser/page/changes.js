// One observer of the document, which remembers when each element came and when it last changed.

/** @type {WeakMap<Node, number>} */
const added = new WeakMap();
/** @type {WeakMap<Node, number>} */
const changed = new WeakMap();
/** @type {WeakMap<Node, number>} */
const restyled = new WeakMap();
/** @type {((changes: MutationRecord[]) => void)[]} */
const watchers = [];

/** @param {MutationRecord[]} changes */
function note(changes) {
  const now = performance.now();
  for (const change of changes) {
    if (change.type === 'childList') {
      for (const node of change.addedNodes) (node instanceof Element ? added.set(node, now) : changed.set(change.target, now));
    } else {
      changed.set(change.type === 'attributes' ? change.target : (change.target.parentNode ?? change.target), now);
      if (change.attributeName === 'style') restyled.set(change.target, now);
    }
  }
  for (const watch of watchers) watch(changes);
}

const observer = new MutationObserver(note);

export function observeChanges() {
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeOldValue: true,
    attributeFilter: ['class', 'style', 'hidden', 'open', 'disabled', 'type', 'aria-checked', 'aria-hidden', 'aria-disabled'],
  });
}

/** @param {(changes: MutationRecord[]) => void} watch */
export function onChanges(watch) {
  watchers.push(watch);
}

/** @param {Node} node */
export function addedAt(node) {
  return added.get(node) ?? -1;
}

/**
 * When it came, or when its attributes or its own text last changed.
 * @param {Node} node
 */
export function changedAt(node) {
  return Math.max(addedAt(node), changed.get(node) ?? -1);
}

/** @param {Node} node */
export function restyledAt(node) {
  return restyled.get(node) ?? -1;
}
