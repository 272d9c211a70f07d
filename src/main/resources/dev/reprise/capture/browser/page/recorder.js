// The recorder in one document. It runs in an isolated world; what it exports, the Java side calls.
import { frameSelectors } from '../../../browser/page/describe.js';
import { watchAppearances } from './appeared.js';
import { badgeTakes, showBadge } from './badge.js';
import { observeChanges, onChanges } from './changes.js';
import { send, settle } from './channel.js';
import { chosenFile, watchChoices, watchFileField } from './choices.js';
import { watchDrags } from './drag.js';
import { watchDrops } from './drop.js';
import { recoverEarlyInput } from './early.js';
import { watchHovers } from './hover.js';
import { reportKeyBeforeLeaving, watchKeys } from './keys.js';
import { arm, disarm, listen, takeInputIf } from './listen.js';
import { watchPresses } from './pointer.js';
import { pickSelection, setPicking, watchReadings } from './reading.js';
import { watchScrolling } from './scroll.js';
import { isSelector, watchSecretFields } from './secrets.js';
import { contentBox, surveyFields, surveyText } from './survey.js';
import { watchTyping } from './typing.js';
import { stopWatchingFrames, watchFocusOfFrames, watchUnreachedFrame } from './unreached.js';

function watchTab() {
  const sendSize = () => innerWidth > 0 && send('size', { width: innerWidth, height: innerHeight });
  const sendTitle = () => send('title', { text: document.title });
  listen('resize', sendSize);
  listen('DOMContentLoaded', sendTitle);
  listen('DOMContentLoaded', sendSize);
  if (document.readyState !== 'loading') {
    sendTitle();
    sendSize();
  }
}

/** The frame's own element is described as soon as the person comes near, since a click may remove it. */
function watchFrame() {
  let announcedAt = -Infinity;
  const announce = (/** @type {Event} */ event) => {
    if (event.timeStamp - announcedAt > 1000) send('entered');
    announcedAt = event.timeStamp;
  };
  listen('pointerover', announce);
  listen('focusin', announce);
}

function watchLeaving() {
  listen('pagehide', settle);
  const { navigation } = /** @type {{ navigation?: EventTarget & { currentEntry?: { index: number } } }} */ (/** @type {unknown} */ (window));
  navigation?.addEventListener('navigate', (event) => {
    const { userInitiated, navigationType, destination } = /** @type {Event & { userInitiated: boolean, navigationType: string, destination: { index: number } }} */ (event);
    if (!event.isTrusted) return;
    if (!userInitiated) reportKeyBeforeLeaving();
    if (window === top && navigationType === 'traverse') send('traversing', { byPerson: userInitiated, steps: destination.index - (navigation.currentEntry?.index ?? destination.index) });
  });
  // The ways to go back: a toolbar button, a shortcut, a side button, the context menu, and a swipe.
  const leaving = () => send('leaving');
  listen('pointerout', (event) => window === top && !event.relatedTarget && event.pointerType === 'mouse' && leaving());
  listen('pointercancel', leaving);
  listen('keydown', (event) => /^(Alt|Meta|Browser\w+)$/.test(event.key) && leaving());
  listen('pointerdown', (event) => event.button > 1 && leaving());
  listen('wheel', (event) => Math.abs(event.deltaX) > Math.abs(event.deltaY) && leaving());
}

/** It waits until the press is over, which the page must not get. */
function askForNote() {
  setTimeout(() => send('note', { text: prompt(repriseSettings.noteQuestion) ?? '' }));
}

takeInputIf((event) => badgeTakes(event, (command) => (command === 'note' ? askForNote() : send('command', { command }))));
watchSecretFields();
watchAppearances();
watchHovers();
watchScrolling();
watchPresses();
watchDrops();
watchDrags();
watchKeys();
watchTyping();
watchChoices();
watchReadings();
watchLeaving();
watchFocusOfFrames();
if (window === top) watchTab();
else watchFrame();
// document.open() takes every listener away, and then changes the document's own children.
onChanges((changes) => changes.some((change) => change.target === document) && arm());
start();
recoverEarlyInput();

/** Runs again when a frame's first, blank document gives way to a real one in the same window. */
function start() {
  observeChanges();
  arm();
  send('ready');
}

/** For a browser that goes on running after the recording. */
function stop() {
  disarm();
  stopWatchingFrames();
  setPicking(null);
  document.querySelector('reprise-badge')?.remove();
}

export const recorder = { start, stop, settle, setPicking, pickSelection, showBadge, surveyText, surveyFields, contentBox, isSelector, frameSelectors, chosenFile, watchFileField, watchUnreachedFrame };
