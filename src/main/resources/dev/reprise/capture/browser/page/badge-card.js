// What the badge looks like. It is built node by node, which a strict CSP and Trusted Types both allow.
import { BADGE_STYLE } from './badge-style.js';

/**
 * @typedef {object} BadgeView
 * @property {boolean} paused
 * @property {string} elapsed such as "03:12"
 * @property {number} actions
 * @property {string} lastAction in words, already redacted
 * @property {number} gaps
 * @property {'check' | 'extract' | null} [picking]
 * @property {boolean} ending
 */

/** @typedef {'no' | 'asking' | 'confirmed'} Discarding */
/** @typedef {keyof typeof BADGE_FACES} BadgeFace */

const BADGE_BIN = 'M1.5 3.5h11M5 3.5l.3-2h3.4l.3 2M3 3.5l.7 9h6.6l.7-9';

/** Each button's text, tooltip and icon, the icon on a 14-pixel grid. */
const BADGE_FACES = {
  note: ['Note', 'Say what matters about this step', 'M2 12l.7-3L10 1.7 12.3 4 5 11.3zM8.5 3.2l2.3 2.3'],
  check: ['Check', 'Mark text that proves success', 'M7 1.2a5.8 5.8 0 1 0 .01 0M4.5 7.2 6.3 9l3.2-3.7'],
  extract: ['Extract', 'Pick a value to read on each run', 'M5.5 2.5h-4v10h10v-4M6.5 7.5l6-6m-4 0h4v4'],
  cancel: ['Cancel', 'Go on without picking', 'M3 3l8 8M11 3l-8 8'],
  pause: ['Pause', 'Record nothing for now', 'M3.6 2.6h1.8v8.8H3.6zM8.6 2.6h1.8v8.8H8.6z'],
  resume: ['Resume', 'Go on recording', 'M3.5 2.5 11.5 7l-8 4.5z'],
  stop: ['Stop', 'Stop and save the recording', 'M2.7 2.7h8.6v8.6H2.7z'],
  discard: ['Discard', 'Delete the recording', BADGE_BIN],
  confirm: ['Confirm', 'Delete the recording', BADGE_BIN],
};

/** Builds the badge, not yet attached to the document. */
export function buildBadgeCard() {
  const host = htmlElement('reprise-badge');
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BADGE_STYLE);
  root.adoptedStyleSheets = [sheet];

  const card = badgePart(root, 'card');
  const status = badgePart(card, 'status');
  const [, clock, message, gaps, count] = ['dot', 'clock', 'message', 'gaps', 'count'].map((name) =>
    badgePart(status, name),
  );
  const row = badgePart(card, 'buttons');
  const buttons = Array.from({ length: 6 }, () => badgeButton(row));

  return {
    host,

    /** @type {(view: BadgeView, discarding: Discarding) => void} */
    show(view, discarding) {
      const phase = view.ending ? 'ending' : view.paused ? 'paused' : view.picking ? 'picking' : 'recording';
      const picking = phase === 'picking' ? view.picking : null;
      card.className = `card ${phase}`;
      setBadgeText(clock, view.elapsed);
      setBadgeText(message, badgeMessage(view, discarding));
      setBadgeText(gaps, view.gaps > 0 ? badgeCount(view.gaps, 'gap') : '');
      setBadgeText(count, badgeCount(view.actions, 'action'));

      const live = !view.ending && !view.paused;
      const [note, check, extract, pause, stop, discard] = buttons;
      note.dress('note', live);
      check.dress(picking === 'check' ? 'cancel' : 'check', live);
      extract.dress(picking === 'extract' ? 'cancel' : 'extract', live);
      pause.dress(view.paused ? 'resume' : 'pause', !view.ending);
      stop.dress('stop', !view.ending);
      discard.dress(discarding === 'asking' && !view.ending ? 'confirm' : 'discard', !view.ending);
    },

    /** @param {MouseEvent} event */
    buttonAt: (event) => buttons.find((button) => isPointedAt(button.element, event)),
  };
}

/**
 * By geometry, because a modal dialog makes the badge inert and so hides it from the browser's own hit test.
 * @param {Element} element
 * @param {MouseEvent} event
 */
export function isPointedAt(element, { clientX, clientY }) {
  const box = element.getBoundingClientRect();
  return clientX >= box.left && clientX < box.right && clientY >= box.top && clientY < box.bottom;
}

/**
 * @param {BadgeView} view
 * @param {Discarding} discarding
 */
function badgeMessage(view, discarding) {
  if (view.ending) return discarding === 'confirmed' ? 'Discarding…' : 'Saving…';
  if (discarding === 'asking') return 'Click again to delete this recording';
  if (view.paused) return 'Paused. Nothing is recorded';
  if (view.picking === 'check') return 'Click the text that proves success';
  if (view.picking === 'extract') return 'Click the value to extract';
  return view.lastAction || 'Waiting for your first action';
}

/**
 * Not a <button>, which would join the page's tab order.
 * @param {Element} row
 */
function badgeButton(row) {
  const element = badgePart(row, 'button');
  const icon = element.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'svg'));
  const path = icon.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'path'));
  const label = badgePart(element, 'label');
  return {
    element,
    /** What the button does now; null while it is disabled. */
    face: /** @type {BadgeFace | null} */ (null),

    /**
     * @param {BadgeFace} face
     * @param {boolean} enabled
     */
    dress(face, enabled) {
      this.face = enabled ? face : null;
      const classes = `button ${face}${enabled ? '' : ' off'}`;
      if (element.className === classes) return;
      const [text, tip, outline] = BADGE_FACES[face];
      element.className = classes;
      element.title = tip;
      label.textContent = text;
      path.setAttribute('d', outline);
    },
  };
}

/** @type {(parent: Node, className: string) => HTMLElement} */
function badgePart(parent, className) {
  return parent.appendChild(Object.assign(htmlElement('div'), { className }));
}

/**
 * In an XML document, createElement would give an element with no style and no shadow root.
 * @param {string} name
 */
function htmlElement(name) {
  return document.createElementNS('http://www.w3.org/1999/xhtml', name);
}

/** @type {(element: Element, text: string) => void} */
function setBadgeText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {(count: number, noun: string) => string} */
function badgeCount(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
