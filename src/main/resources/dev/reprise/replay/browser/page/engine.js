// A Playwright selector engine, which is how replay runs code in a world that the page cannot tamper with.
// A selector's body is a call. The ones that give elements select them; any other answers with an element that holds JSON.
import { holdsValue } from '../../../browser/page/controls.js';
import { compileSecretWords, looksSecret } from '../../../browser/page/secret-fields.js';
import { captionsOf, readDocument } from '../../../browser/page/secret-places.js';
import { parentOf } from '../../../browser/page/tree.js';
import { candidates, find, findFrame, recordsSeen } from './find.js';
import { heldElement } from './held.js';
import { isMasked, maskedBy, maskedTexts } from './masked.js';
import { outline } from './outline.js';
import { awaitPointing } from './pointing.js';
import { blockingLayer, describeDocumentAsLayer, hidesThePage, reach } from './reach.js';
import { announcements, asksToSignIn, dialogText, isGone, newNotices, noteBefore, quietFor, reaction, says } from './signs.js';
import { describeHeld, endsOfText, leaveFieldFor, scroll, stateOf, unfolds } from './state.js';
import { hasDatabase, storageDigest } from './storage.js';

/**
 * @param {string[]} secrets
 * @param {string} secretWords
 * @param {string[]} maskSelectors
 */
function secretPlaces(secrets, secretWords, maskSelectors) {
  const { fields, holdersOf } = readDocument();
  const words = compileSecretWords(secretWords);
  const secretFields = fields.filter((field) => holdsValue(field) && looksSecret(field, captionsOf(field), words));
  const holders = holdersOf(secrets).flatMap((node) => (node instanceof Element ? node : (parentOf(node) ?? [])));
  return [...new Set([...secretFields, ...holders, ...maskedBy(maskSelectors)])];
}

/** @type {Record<string, (...args: any[]) => Element[]>} */
const SELECTIONS = { held: (id) => [heldElement(id) ?? []].flat(), secretPlaces };

/** @type {Record<string, (...args: any[]) => unknown>} */
const QUESTIONS = {
  announcements,
  asksToSignIn,
  awaitPointing,
  blockingLayer,
  candidates,
  describeDocumentAsLayer,
  describeHeld,
  dialogText,
  documentText: () => readDocument().text,
  endsOfText,
  find,
  findFrame,
  hasDatabase,
  hidesThePage,
  isGone,
  isMasked,
  leaveFieldFor,
  maskedTexts,
  newNotices,
  noteBefore,
  outline,
  quietFor,
  reach,
  reaction,
  recordsSeen,
  says,
  scroll,
  stateOf,
  statesOf: (ids) => ids.map(stateOf),
  storageDigest,
  unfolds,
};

/** @param {string} body a JSON array of a name and its arguments, in base64 */
export function select(body) {
  const [name, ...args] = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0))));
  if (name in SELECTIONS) return SELECTIONS[name](...args);
  const answer = document.createElement('output');
  try {
    answer.textContent = JSON.stringify({ value: QUESTIONS[name](...args) });
  } catch (error) {
    answer.textContent = JSON.stringify({ error: String(error) });
  }
  return [answer];
}
