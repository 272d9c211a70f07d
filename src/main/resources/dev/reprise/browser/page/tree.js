// Walking the document as a person sees it, with open shadow roots flattened in.

/** Common tags that can have no shadow root. The browser passes over them much faster than a script can. */
const POSSIBLE_HOSTS = ':not(td,tr,li,a,input,button,option,path)';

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
 * @returns {boolean}
 */
export function holds(outer, node) {
  // A form's own method is shadowed by a field named "contains".
  if (Node.prototype.contains.call(outer, node)) return true;
  const root = node.getRootNode();
  return root instanceof ShadowRoot && holds(outer, root.host);
}

/** @type {(a: Node, b: Node) => number} */
export const inDocumentOrder = (a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1);

/**
 * The scope itself, and every open shadow root within it.
 * @param {Document | Element | ShadowRoot} scope
 * @returns {(Document | Element | ShadowRoot)[]}
 */
export function rootsOf(scope) {
  const roots = [scope];
  if (scope instanceof Element && scope.shadowRoot) roots.push(...rootsOf(scope.shadowRoot));
  const elements = scope.querySelectorAll(POSSIBLE_HOSTS);
  for (let index = 0, count = elements.length; index < count; index++) {
    const { shadowRoot } = elements[index];
    if (shadowRoot) roots.push(...rootsOf(shadowRoot));
  }
  return roots;
}

/**
 * Whether the node holds more than white space, and is no script or style.
 * @param {Text} node
 */
export function isWording(node) {
  return /\S/.test(node.data) && !/^(script|style|noscript|title)$/i.test(node.parentNode?.nodeName ?? '');
}

/**
 * Every text node, for a caller who can rule most of them out more cheaply than {@link isWording} can.
 * @param {Node} scope
 */
export function allTextNodes(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const nodes = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) nodes.push(/** @type {Text} */ (node));
  return nodes;
}

/**
 * The text nodes that are wording, one at a time.
 * @param {Node} scope
 * @returns {Generator<Text>}
 */
export function* textNodes(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (isWording(node)) yield node;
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
