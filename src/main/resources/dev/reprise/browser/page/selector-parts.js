// Cuts a CSS selector at its commas and descendant combinators, so that it can be followed into shadow roots.

/** @type {(depth: number) => string} */
const parentheses = (depth) => String.raw`\((?:[^()]${depth > 1 ? `|${parentheses(depth - 1)}` : ''})*\)`;
const BRACKETS = /\[(?:\\.|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^\]"'\\])*\]/.source;
/** Within these, a space or a comma separates nothing. */
const ENCLOSED = String.raw`\\.|${BRACKETS}|${parentheses(6)}`;
const LISTED = new RegExp(`(?:${ENCLOSED}|[^,])+`, 'g');
const RUN = new RegExp(String.raw`(?:${ENCLOSED}|\s*[>+~,]\s*|\S)+`, 'g');

/** @param {string} list */
export function selectorsIn(list) {
  return (list.match(LISTED) ?? []).map((selector) => selector.trim());
}

/**
 * Each is one compound selector, or several joined by anything but the descendant combinator.
 * @param {string} selector
 * @returns {string[]}
 */
export function runsOf(selector) {
  return selector.match(RUN) ?? [];
}
