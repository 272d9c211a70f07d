// Walking the document as a person sees it, with open shadow roots flattened in.

/**
 * @param {Node} node
 * @returns {Element | null}
 */
export function parentOf(node) {
  return node.parentElement ?? (node.parentNode instanceof ShadowRoot ? node.parentNode.host : null);
}

/**
 * The element and everything around it, innermost first.
 * @param {Element} element
 */
export function lineage(element) {
  const line = [];
  for (let at = /** @type {Element | null} */ (element); at; at = parentOf(at)) line.push(at);
  return line;
}

/**
 * @param {Node} outer
 * @param {Node} node
 */
export function holds(outer, node) {
  for (let at = /** @type {Node | null} */ (node); at; at = at instanceof ShadowRoot ? at.host : at.parentNode) {
    if (at === outer) return true;
  }
  return false;
}

/**
 * The scope itself, and every open shadow root within it.
 * @param {Document | Element | ShadowRoot} scope
 * @returns {(Document | Element | ShadowRoot)[]}
 */
export function rootsOf(scope) {
  const roots = [scope];
  if (scope instanceof Element && scope.shadowRoot) roots.push(...rootsOf(scope.shadowRoot));
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_ELEMENT);
  while (walker.nextNode()) {
    const { shadowRoot } = /** @type {Element} */ (walker.currentNode);
    if (shadowRoot) roots.push(...rootsOf(shadowRoot));
  }
  return roots;
}

/**
 * The text nodes that hold more than white space, scripts and styles aside.
 * @param {Node} scope
 * @returns {Generator<Text>}
 */
export function* textNodes(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (/\S/.test(node.data) && !/^(script|style|noscript|title)$/i.test(node.parentNode?.nodeName ?? '')) yield node;
  }
}

export function focusedElement() {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/**
 * Everything under a point of the viewport, topmost first.
 * @param {number} x
 * @param {number} y
 * @param {Document | ShadowRoot} root
 * @returns {Element[]}
 */
export function elementsAt(x, y, root = document) {
  return root
    .elementsFromPoint(x, y)
    .filter((element) => element.getRootNode() === root)
    .flatMap((element) => (element.shadowRoot ? [...elementsAt(x, y, element.shadowRoot), element] : [element]));
}
