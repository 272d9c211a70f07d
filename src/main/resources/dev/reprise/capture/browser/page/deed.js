// What happens at the start of everything that the person does to an element.
import { describe } from '../../../browser/page/describe.js';
import { look } from '../../../browser/page/view.js';
import { expectEffects } from './appeared.js';
import { newGesture, send, settle } from './channel.js';
import { reportRevealingHovers } from './hover.js';
import { reportRevealingScroll } from './scroll.js';
import { confideWhatShows } from './secrets.js';

/**
 * Closes what went before, logs the way to the element, and describes it before the page can react.
 * @param {import('./recorder.js').Moment | undefined} event
 * @param {Element} element
 * @param {{ contentVaries?: boolean, quiet?: boolean }} options a quiet deed's effects are not looked for
 */
export function beginDeed(event, element, { contentVaries = false, quiet = false } = {}) {
  settle();
  return look(() => {
    confideWhatShows(element);
    const gesture = newGesture(event);
    reportRevealingScroll(element);
    reportRevealingHovers(element, gesture.time);
    const target = describe(element, { contentVaries });
    if (!quiet) expectEffects(element, target);
    send('acting', { gesture: gesture.id });
    return { gesture, target };
  });
}
