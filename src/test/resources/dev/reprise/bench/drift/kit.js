// The parts that the drift apps are drawn from. Each follows the case's seed and changes, which the server puts in `drift`.
const { seed, changes, person } = globalThis.drift;
let state = seed;

export const has = (change) => changes.includes(change);

function random() {
  state = (state + 0x6d2b79f5) | 0;
  let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
  mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

export const pick = (options) => options[Math.floor(random() * options.length)];
export const ordered = (items) => (has('order') ? items.map((item) => [random(), item]).sort((a, b) => a[0] - b[0]).map(([, item]) => item) : items);
export const worded = (change, usual, ...others) => (has(change) ? pick(others) : usual);
export const later = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const hashes = new Map();
const hashed = (name) => hashes.get(name) ?? hashes.set(name, Math.floor(random() * 2 ** 31).toString(36)).get(name);
const idOf = (name) => (has('ids') ? `:r${hashed(name)}:` : name);

/** An element. `look` is its style, kept apart from its class so that the class can change. */
export function h(tag, { id, kind, look, on = {}, ...attributes } = {}, ...children) {
  const element = document.createElement(tag);
  if (id) element.id = idOf(id);
  if (kind) element.className = has('classes') ? `css-${hashed(kind)}` : kind;
  if (look) element.style.cssText = look;
  for (const [name, value] of Object.entries(attributes)) if (value !== undefined) element.setAttribute(name, value);
  for (const [type, listener] of Object.entries(on)) element.addEventListener(type, listener);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const wrapped = (element, tag = 'div') => (has('wrappers') ? h(tag, { kind: 'box' }, h(tag, { kind: 'inner' }, element)) : element);

export function button(caption, press, id) {
  const on = { click: (event) => (event.preventDefault(), press()) };
  const marks = { id, kind: 'btn', look: 'margin:4px', 'data-testid': has('ids') ? undefined : id, on };
  const content = has('wrappers') ? h('span', {}, caption) : caption;
  return wrapped(has('button_to_link') ? h('a', { ...marks, href: '#' }, content) : h('button', { ...marks, type: 'button' }, content), 'span');
}

/** The button that makes the task's write. */
export function commitButton(captions, write, id) {
  if (has('id_reused')) return button(pick(['Delete all', 'Publish', 'Send invoice', 'Reject']), () => send('/api/other', 'other action'), id);
  return button(worded('labels', ...captions), () => has('dead_button') || write(), id);
}

export function field(name, captions, { value = '', fragile = false, ...attributes } = {}) {
  const input = h('input', { id: name, name, kind: 'control', autocomplete: 'off', value, ...attributes });
  if (fragile && has('value_refused')) input.addEventListener('input', pick([() => (input.value = value), () => (input.value = input.value.slice(0, 5))]));
  if (fragile && has('value_lost_on_blur')) input.addEventListener('blur', pick([() => (input.value = value), () => (input.value = input.value.slice(0, 5))]));
  const label = h('label', { for: input.id, look: has('layout') ? 'display:block' : 'margin-right:8px' }, worded('labels', ...captions));
  return { input, row: h('div', { kind: 'field', look: 'margin:8px 0' }, label, wrapped(input, 'span')) };
}

export const optionalFields = () => (has('extra') ? ['Nickname', pick(['Work phone', 'Backup email', 'Referred by'])].map((caption, index) => field(`more${index}`, [caption, caption]).row) : []);

export const section = (title, ...children) => h('section', { kind: 'panel', look: 'border:1px solid #ccc;padding:12px;margin:8px' }, h('h2', {}, title), children.flat().map((child) => child && wrapped(child)));

export function people() {
  const names = ['Bo Chen', 'Ann Lee', 'Omar Haddad', 'Zoë Martin', 'Ivan Petrov', 'Mia Rossi'];
  if (has('extra')) names.unshift('Raj Patel', `${person}son`, 'Eva Novak');
  if (has('record_doubled')) names.push(person);
  const shown = names.flatMap((name) => (name !== person ? name : has('record_gone') ? [] : has('lookalike') ? pick([`${name}son`, `${name}-Park`, `${name} Jr.`, `Jo${name.toLowerCase()}`]) : name));
  return ordered(shown.map((name, index) => ({ name, city: ['Oslo', 'Lima', 'Pune', 'Graz'][index % 4], phone: `555-01${10 + index}` })));
}

/** Records as a table, cards or a list; the change `tags` swaps one for another. */
export function records(shape, items, actionsOf) {
  const drawn = has('tags') ? pick(['table', 'cards', 'list'].filter((other) => other !== shape)) : shape;
  const actions = (item) => ordered(actionsOf(item).filter(Boolean));
  const text = (words) => (has('wrappers') ? h('span', {}, words) : words);
  if (drawn === 'table') {
    const rows = items.map((item) => h('tr', { kind: 'row' }, [item.name, item.city, item.phone].map((words) => h('td', {}, text(words))), h('td', {}, actions(item))));
    return h('table', { kind: 'grid' }, h('thead', {}, h('tr', {}, ['Name', 'City', 'Phone', ''].map((title) => h('th', {}, title)))), h('tbody', {}, rows));
  }
  if (drawn === 'list') return h('ul', { kind: 'items' }, items.map((item) => h('li', { kind: 'item' }, h('span', {}, text(item.name)), ' ', h('small', {}, item.phone), actions(item))));
  const card = (item) => h('div', { kind: 'card', look: 'border:1px solid #ddd;padding:8px' }, wrapped(h('h3', {}, text(item.name))), h('p', {}, item.city), h('p', {}, item.phone), h('div', { kind: 'actions' }, actions(item)));
  return h('div', { kind: 'deck', look: 'display:flex;flex-wrap:wrap;gap:8px' }, items.map(card));
}

export function dialog(title, ...children) {
  const box = h('div', { kind: 'modal', role: 'dialog', 'aria-modal': 'true', look: 'background:#fff;padding:20px;margin:120px auto;width:380px' }, h('h2', {}, title), children.flat().map((child) => wrapped(child)));
  return document.body.appendChild(h('div', { kind: 'backdrop', look: 'position:fixed;inset:0;background:#0006;z-index:50' }, box));
}

export const messages = h('div', { kind: 'messages', role: 'status' });
export const say = (text) => messages.replaceChildren(h('p', { kind: 'note' }, text));

/** A write that never leaves the browser. */
export const keep = (write) => localStorage.setItem('writes', `${localStorage.getItem('writes') ?? ''}${write}\n`);

/** Whether the person lets a write go ahead, where the app has taken to asking. */
export async function allowed() {
  if (has('new_confirm')) return confirm(pick(['This also notifies 240 customers. Continue?', 'Are you sure?']));
  if (!has('new_modal')) return true;
  return new Promise((resolve) => {
    const answer = (yes) => () => (asking.remove(), resolve(yes));
    const asking = dialog(pick(['Someone else changed this record', 'This will use a paid seat']), button('Cancel', answer(false)), button(pick(['OK', 'Save', 'Continue']), answer(true)));
  });
}

/** Sends a write, and says whether the app took it. */
export async function send(path, write) {
  if (!(await allowed())) return false;
  const response = await fetch(has('request_path') ? path.replace('/api', '/api/v2') : path, { method: 'POST', body: write });
  const { ok, silent } = response.ok ? await response.json() : { silent: pick([true, false]) };
  if (!ok && !silent) {
    const text = pick(['Could not save your changes.', 'Something went wrong. Try again.', 'You do not have permission to do that.', 'This record is locked.']);
    pick([() => say(text), () => messages.after(h('div', { role: 'alert' }, text)), () => messages.after(h('div', { kind: 'alert-danger' }, text))])();
  }
  return Boolean(ok);
}
