// The recording's controls inside the page. It adds no listener: the recorder offers it each trusted event first.
import { elementsAt } from '../../../browser/page/tree.js';
import { buildBadgeCard, isPointedAt } from './badge-card.js';

/** @typedef {import('./badge-card.js').BadgeView} BadgeView */
/** @typedef {ReturnType<typeof buildBadgeCard>} BadgeCard */
/** @typedef {'pause' | 'resume' | 'stop' | 'discard' | 'note' | 'check' | 'extract' | 'cancel_pick'} BadgeCommand */

const DOUBLE_CLICK_MS = 500;
const SECOND_TAP_MS = 4000;
const PRESS_ENDINGS = new Set(['mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu']);

/** @type {BadgeCard | undefined} */
let badgeCard;
/** The page's element that was last seen above the badge. @type {Element | null} */
let badgeCover = null;
/** The latest press, if it began on the badge. @type {{ held: boolean, button?: object } | null} */
let badgePress = null;
let discardTapAt = -Infinity;
let discardConfirmed = false;

/**
 * Draws the badge, and puts it back if the page removed or covered it.
 * @param {BadgeView} view
 */
export function showBadge(view) {
  // Until the parser has made <body>, the badge would land before it and shift the page's own children.
  if (!document.documentElement || (!document.body && document.readyState === 'loading')) return;
  badgeCard ??= buildBadgeCard();
  const asking = performance.now() - discardTapAt <= SECOND_TAP_MS;
  badgeCard.show(view, discardConfirmed ? 'confirmed' : asking ? 'asking' : 'no');
  keepBadgeOnTop(badgeCard.host);
}

/** @param {EventTarget | null} target */
export function isBadge(target) {
  return target === badgeCard?.host;
}

/**
 * What the page itself has under a point of the viewport, topmost first.
 * @param {number} x
 * @param {number} y
 */
export function pageElementsAt(x, y) {
  return elementsAt(x, y).filter((element) => !isBadge(element));
}

/**
 * Whether the event is the badge's, and so must be kept from the page and the recording.
 * @param {Event} event
 * @param {(name: BadgeCommand) => void} command
 */
export function badgeTakes(event, command) {
  // Keys can raise clicks and context menus too, and those are the page's.
  if (event.type === 'keydown' && !badgePress?.held) badgePress = null;
  if (!badgeCard || !(event instanceof MouseEvent)) return false;
  const { type } = event;

  if (type === 'pointerdown') {
    const button = event.button === 0 ? badgeCard.buttonAt(event) : undefined;
    badgePress = isPointedAt(badgeCard.host, event) ? { held: true, button } : null;
    return badgePress !== null;
  }
  if (badgePress?.held) {
    if (type === 'pointerup') {
      const button = badgeCard.buttonAt(event);
      if (button?.face && button === badgePress.button) tapBadge(button.face, event.timeStamp, command);
    }
    // A release over one of the page's frames is never seen here; the next move shows that it happened.
    const released = type === 'pointerup' || type === 'pointercancel' || (type === 'pointermove' && !event.buttons);
    badgePress.held = !released;
    return true;
  }
  if (PRESS_ENDINGS.has(type)) return badgePress !== null;
  // A drag that began in the page stays the page's, even across the badge.
  return type !== 'pointerup' && !event.buttons && isBadge(event.target);
}

/**
 * @param {import('./badge-card.js').BadgeFace} face
 * @param {number} time
 * @param {(name: BadgeCommand) => void} command
 */
function tapBadge(face, time, command) {
  const sinceDiscardTap = time - discardTapAt;
  discardTapAt = -Infinity;
  if (face !== 'discard' && face !== 'confirm') {
    command(face === 'cancel' ? 'cancel_pick' : face);
  } else if (sinceDiscardTap >= DOUBLE_CLICK_MS && sinceDiscardTap <= SECOND_TAP_MS) {
    discardConfirmed = true;
    command('discard');
  } else {
    discardTapAt = time;
  }
}

/** @param {HTMLElement} host */
function keepBadgeOnTop(host) {
  if (host.parentNode !== document.documentElement) document.documentElement.append(host);
  if (host.popover !== 'manual') host.popover = 'manual';
  if (host.ariaHidden !== 'true') host.ariaHidden = 'true';
  if (!host.matches(':popover-open')) host.showPopover();

  // The top layer stacks in order of opening, so the badge reopens once above each newcomer.
  const box = host.getBoundingClientRect();
  const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  const cover = hit === host ? null : hit;
  if (cover && cover !== badgeCover) {
    host.hidePopover();
    host.showPopover();
  }
  badgeCover = cover;
}
