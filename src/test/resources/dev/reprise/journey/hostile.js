/* global report */
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const deep = make('input', { ariaLabel: 'Nested' });
const unseen = make('input');
const [outer, inner, closed] = [make('outer-box'), make('inner-box'), make('closed-box')];
inner.attachShadow({ mode: 'open' }).append(deep);
outer.attachShadow({ mode: 'open' }).append(inner);
closed.attachShadow({ mode: 'closed' }).append(unseen);

function rewrite() {
  document.open();
  document.close();
  document.body.append(make('button', { id: 'after', textContent: 'After', onclick: () => report('after rewrite') }));
}

document.body.append(
  outer,
  closed,
  make('button', { id: 'send', textContent: 'Send', onclick: () => report(`${deep.value}|${unseen.value}`) }),
  make('button', { id: 'rewrite', textContent: 'Rewrite', onclick: rewrite }),
);

Array.prototype.toJSON = () => 'patched';
Event.prototype.composedPath = () => [];
Element.prototype.closest = () => null;
Date.now = () => 0;
for (const type of ['pointerdown', 'keydown', 'input']) window.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
