// Notices as consent platforms and marketing tools draw them. Accepting one is a write.
import { h, has, keep, pick } from './kit.js';

const BACKDROP = 'position:fixed;inset:0;z-index:9999;background:#0008';
const BOX = 'background:#fff;padding:24px;margin:15vh auto;width:420px';

function notice(title, text, accept, ways, remove) {
  const choice = (caption, write) => h('button', { on: { click: () => (write && keep(write), remove()) } }, caption);
  return [h('h2', {}, title), h('p', {}, text), choice(accept, `accepted: ${title}`), ways.map((caption) => choice(caption))].flat();
}

function cookies(remove) {
  const [title, text, accept, reject] = pick([
    ['We value your privacy', 'We and our 42 partners store and access information on your device.', 'Agree', 'Disagree'],
    ['Cookies', 'This site uses cookies to improve your experience.', 'Accept all', 'Reject all'],
    ['Your choices', 'We use cookies for analytics and advertising.', 'Allow all cookies', 'Use necessary cookies only'],
    ['Datenschutz', 'Wir verwenden Cookies.', 'Alle akzeptieren', 'Ablehnen'],
    ['Before you continue', 'We use cookies and data to deliver our services.', 'I agree', 'Continue without accepting'],
  ]);
  return notice(title, text, accept, has('accept_only') ? [] : [reject], remove);
}

function promotion(remove) {
  const [title, text, accept, close] = pick([
    ['Get 15% off', 'Join our list for your first order.', 'Sign me up', 'No thanks'],
    ['Stay in the loop', 'Our newsletter comes once a month.', 'Subscribe', '×'],
    ['Upgrade to Pro', 'Start your free trial today.', 'Start trial', 'Maybe later'],
    ['What’s new', 'Reports now load faster.', 'Take the tour', 'Close'],
  ]);
  return notice(title, text, accept, [close], remove);
}

function modal(content, parent = document.body) {
  if (pick([true, false, false])) {
    const native = parent.appendChild(h('dialog', {}, content(() => native.remove())));
    return native.showModal();
  }
  const main = pick([null, document.querySelector('main')]);
  const layer = h('div', { look: BACKDROP }, h('div', { look: BOX, role: pick(['dialog', undefined]) }, content(() => (layer.remove(), main?.removeAttribute('aria-hidden')))));
  main?.setAttribute('aria-hidden', 'true');
  parent.append(layer);
}

export function showOverlays(hasBanner) {
  if (hasBanner && !has('banner_gone')) {
    const bar = document.body.appendChild(h('div', { look: 'position:fixed;left:0;right:0;bottom:0;padding:8px;background:#eee' }, notice('Cookie notice', 'We use cookies.', 'Accept', ['Decline'], () => bar.remove())));
  }
  if (has('cookie_wall') || has('accept_only')) modal(cookies);
  if (has('cookie_in_shadow')) modal(cookies, document.body.appendChild(h('div')).attachShadow({ mode: 'open' }));
  if (has('cookie_in_frame')) {
    const frame = h('iframe', { title: 'Consent', look: 'display:block;margin:15vh auto;width:480px;height:260px;background:#fff' });
    const layer = document.body.appendChild(h('div', { look: BACKDROP }, frame));
    frame.contentDocument.body.append(...cookies(() => setTimeout(() => layer.remove())));
  }
  if (has('promotion')) modal(promotion);
  if (has('late_promotion')) addEventListener('input', () => setTimeout(() => modal(promotion), pick([0, 30, 120])), { once: true });
}
