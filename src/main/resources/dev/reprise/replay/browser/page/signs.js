// Signs of what a step has done to the document as a whole.
import { wordsOf } from '../../../browser/page/overlay.js';
import { isElementVisible } from '../../../browser/page/playwright-aria.js';
import { ANNOUNCERS, openDialogs, watchReaction } from '../../../browser/page/reaction.js';
import { rootsOf } from '../../../browser/page/tree.js';
import { clip, look } from '../../../browser/page/view.js';
import { elementsSaying, whole } from './wording.js';

const NOTICES = `${ANNOUNCERS},[class*=toast],[class*=Toast],[class*=snackbar],[class*=Snackbar],[class*=flash],[class*=alert],[class*=notice],[class*=success],[class*=error],.invalid-feedback`;
const ERROR_STYLE = /(^|[\s_-])(error|danger|invalid)/i;
/** Anything longer is a part of the page that happens to be live. */
const MAX_NOTICE = 200;

/**
 * The text nodes that already said what a step is to make the page say.
 * @type {Map<Node, string | null>}
 */
let alreadySaid = new Map();
/** @type {Map<string, number>} */
let countsBefore = new Map();
/** @type {string[]} */
let noticesBefore = [];
/** @type {Element | undefined} */
let target;
/** @type {ReturnType<watchReaction> | undefined} */
let reactionSince;
let lastChangeAt = performance.now();

const noteChange = () => (lastChangeAt = performance.now());
new MutationObserver(noteChange).observe(document, { subtree: true, childList: true, characterData: true });
// A page that stood still while its scripts were on their way has not settled.
document.addEventListener('DOMContentLoaded', noteChange);

/** @param {string} pattern */
function saying(pattern) {
  const within = new RegExp(`(?<![\\p{L}\\p{N}])(?:${pattern})(?![\\p{L}\\p{N}])`, 'isu');
  const shown = (/** @type {Element} */ element) => isElementVisible(element) && element.checkVisibility({ opacityProperty: true }) && !element.closest('textarea,[contenteditable]');
  return look((view) => elementsSaying(view, within, true)).filter(shown).map((element) => element.lastChild ?? element);
}

/** @param {string} pattern */
function countShowing(pattern) {
  return look((view) => elementsSaying(view, whole(pattern)).filter(isElementVisible).length);
}

/** The short messages that show, each as its innermost region. */
function notices() {
  return look((view) => {
    const regions = view.query(NOTICES).filter((region) => view.text(region) && view.text(region).length <= MAX_NOTICE && !region.matches('button,a,label') && !region.querySelector('input,select,textarea,tr') && isElementVisible(region));
    return regions.filter((region) => !region.querySelector(NOTICES) || !regions.some((inner) => inner !== region && region.contains(inner))).map((region) => ({ text: view.text(region), styledAsError: ERROR_STYLE.test(region.getAttribute('class') ?? '') }));
  });
}

/** @param {Element} element */
export function noteTarget(element) {
  target = element;
}

/**
 * Notes how the page stands before a step.
 * @param {string[]} toAppear
 * @param {string[]} toGo
 */
export function noteBefore(toAppear, toGo) {
  alreadySaid = new Map(toAppear.flatMap(saying).map((node) => [node, node.parentNode?.textContent ?? null]));
  countsBefore = new Map(toGo.map((pattern) => [pattern, countShowing(pattern)]));
  noticesBefore = notices().map(({ text }) => text);
  reactionSince = watchReaction(target?.isConnected ? target : document.documentElement);
}

/** A document that was not there before the step is a change in itself. */
export function reaction() {
  return reactionSince ? (reactionSince() ?? null) : 'content';
}

/**
 * A text that did not show before the step has been reworded, and then the step's target itself must have gone.
 * @param {string} pattern
 */
export function isGone(pattern) {
  const before = countsBefore.get(pattern);
  if (before === undefined) return document.readyState === 'complete' && countShowing(pattern) === 0;
  return before ? countShowing(pattern) < before : Boolean(target && !isElementVisible(target));
}

export function dialogText() {
  return openDialogs().slice(-1).map(wordsOf).join('');
}

/** The messages that did not show before the step. */
export function newNotices() {
  return notices().filter(({ text }) => !noticesBefore.includes(text));
}

/**
 * @param {string} pattern
 * @param {boolean} anew whether it must have been said since the step began
 */
export function says(pattern, anew) {
  return saying(pattern).some((node) => !anew || alreadySaid.get(node) !== node.parentNode?.textContent);
}

/** What the page announces now, which after a failed step is often the reason. */
export function announcements() {
  return look((view) => view.query('[role=alert],[role=status],[aria-live=assertive]').filter(isElementVisible).map((region) => clip(view.text(region), 160)).filter(Boolean));
}

export function quietFor() {
  return Math.round(performance.now() - lastChangeAt);
}

export function asksToSignIn() {
  const fields = rootsOf(document).flatMap((root) => [...root.querySelectorAll('input')]).filter(isElementVisible);
  const passwords = fields.filter((field) => field.type === 'password' && field.autocomplete !== 'new-password');
  const saysSo = /\b(sign|log)[- _]?(in|on)\b|\banmeld|\bconnexion\b|iniciar sesión|giriş yap/i.test(`${location.pathname} ${document.title} ${document.querySelector('h1,h2')?.textContent ?? ''}`);
  return fields.length <= 5 && (passwords.length === 1 || (saysSo && fields.some((field) => /email|user|login/i.test(`${field.type} ${field.name} ${field.autocomplete}`))));
}
