// Which elements were out of sight a moment ago. A CSS hover leaves no other trace of having shown something.

/** The look at the page may take this long, and a fortieth of the time between two looks. */
const BUDGET_MS = 12;
const REST_FACTOR = 40;

/** @type {Map<Element, number>} */
let lastHidden = new Map();
let restUntil = 0;

/** @param {Element} element */
export function isOutOfSight(element) {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return getComputedStyle(element).display !== 'contents';
  if (!element.firstElementChild) return false;
  const { width, height, right } = element.getBoundingClientRect();
  return right < -500 || ((width === 0 || height === 0) && getComputedStyle(element).overflow !== 'visible');
}

/**
 * @param {Element} element
 * @param {number} now
 */
function visit(element, now) {
  if (performance.now() > now + BUDGET_MS || element.matches('script,style,template,option,svg *')) return;
  if (isOutOfSight(element)) {
    lastHidden.set(element, now);
    // A submenu will still be hidden when its menu shows.
    for (const inner of [...element.querySelectorAll('ul,ol,div,nav,[role=menu]')].slice(0, 60)) {
      const { display, position } = getComputedStyle(inner);
      if (display === 'none' || position === 'absolute') lastHidden.set(inner, now);
    }
    return;
  }
  for (const child of [...element.children, ...(element.shadowRoot?.children ?? [])]) visit(child, now);
}

/**
 * Looks outward from the element, so that on a long page the budget goes to what is near it.
 * @param {Element | null} near
 */
export function noteHidden(near, force = false) {
  const now = performance.now();
  if (!document.body || (!force && now < restUntil)) return;
  let inner = near && near !== document.documentElement && near.isConnected ? near : document.body;
  visit(inner, now);
  while (inner !== document.body && inner.parentNode && performance.now() < now + BUDGET_MS) {
    let [next, previous] = [inner.nextElementSibling, inner.previousElementSibling];
    while ((next || previous) && performance.now() < now + BUDGET_MS) {
      if (next) visit(next, now);
      if (previous) visit(previous, now);
      [next, previous] = [next?.nextElementSibling ?? null, previous?.previousElementSibling ?? null];
    }
    inner = inner.parentNode instanceof ShadowRoot ? inner.parentNode.host : (inner.parentElement ?? document.body);
  }
  restUntil = now + (performance.now() - now) * REST_FACTOR;
  if (lastHidden.size > 20_000) lastHidden = new Map([...lastHidden].slice(-5_000));
}

/**
 * When the element was last seen to be hidden, or -1.
 * @param {Element} element
 */
export function hiddenAt(element) {
  return lastHidden.get(element) ?? -1;
}
