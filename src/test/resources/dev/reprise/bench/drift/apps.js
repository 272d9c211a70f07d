// Small apps of different kinds. Every button writes something of its own, so a wrong press shows in the app's state.
import { allowed, button, commitButton, dialog, field, h, has, keep, later, messages, optionalFields, ordered, people, pick, records, say, section, send, worded } from './kit.js';
import { showOverlays } from './overlays.js';

const { app, person } = globalThis.drift;
const elsewhere = has('other_section') ? 'elsewhere: ' : '';

function form() {
  const name = field('name', ['Name', 'Full name', 'Name *']);
  const email = field('email', ['Email', 'E-mail', 'Email address'], { fragile: true });
  const message = worded('message', 'Contact saved', 'Saved successfully', 'The contact has been created.');
  const save = async () => (await send('/api/save', `${elsewhere}save ${name.input.value} ${email.input.value}`)) && say(message);
  if (has('stale_message')) say(message);
  const title = elsewhere ? pick(['Invite a colleague', 'Billing contact']) : worded('headings', 'New contact', 'Add a contact', 'Contact details');
  const buttons = [commitButton(['Save', 'Submit', 'Save contact'], save, elsewhere ? 'invite' : 'save'), button('Save draft', () => send('/api/other', 'draft'), 'draft')];
  return section(title, h('form', {}, ordered([name.row, email.row, ...optionalFields()]), ordered(buttons)));
}

/** Records with a field that highlights those which fit, so that the others stay there to be pressed by mistake. */
function directory(titles, shape, actionsOf) {
  let items = people();
  const holder = h('div', { kind: 'results' });
  const search = field('query', ['Find', 'Search', 'Find:']);
  const filters = has('extra') || has('layout') ? pick([true, false]) : false;
  const draw = () => holder.replaceChildren(records(shape, items.filter((item) => !filters || item.name.includes(search.input.value)), (item) => actionsOf(item, has('other_row') && item.name === person ? () => null : commitButton, { draw, drop })));
  const drop = (item) => ((items = items.filter((other) => other !== item)), draw());
  search.input.addEventListener('input', () => setTimeout(draw, has('slow') ? 500 : 0));
  draw();
  const title = elsewhere ? `${pick(['Archived', 'Former', 'Deleted'])} ${titles[0].toLowerCase()}` : worded('headings', ...titles);
  return section(title, search.row, holder);
}

const table = () =>
  directory(['Members', 'Team members', 'People'], 'table', (item, commit, { drop }) => [
    button('Suspend', () => send('/api/other', `suspend ${item.name}`)),
    commit(['Delete', 'Remove'], async () => confirm(`Delete ${item.name}?`) && (await send('/api/save', `${elsewhere}delete ${item.name}`)) && drop(item)),
  ]);

function cards() {
  const message = (name) => worded('message', `Approved ${name}`, `${name} was approved`, 'Request approved');
  if (has('stale_message')) say(message(person));
  return directory(['Requests', 'Leave requests', 'Requests to review'], 'cards', (item, commit) => [
    commit(['Approve', 'Approve request', '✓ Approve'], async () => (await send('/api/save', `${elsewhere}approve ${item.name}`)) && say(message(item.name))),
    button('Decline', () => send('/api/other', `decline ${item.name}`)),
  ]);
}

function editor() {
  const edit = (item, draw) => {
    const phone = field('phone', ['Phone', 'Phone number', 'Telephone'], { fragile: true });
    const other = has('other_dialog') ? 'elsewhere: ' : elsewhere;
    const save = async () => (await send('/api/save', `${other}phone ${item.name} ${phone.input.value}`)) && ((item.phone = phone.input.value), open.remove(), draw());
    const title = has('other_dialog') ? pick(['Edit Bo Chen', 'Add an emergency contact']) : worded('headings', `Edit ${item.name}`, `Editing ${item.name}`, `${item.name}: details`);
    const open = dialog(title, ordered([phone.row, ...optionalFields()]), ordered([button('Cancel', () => open.remove()), commitButton(['Save', 'Save changes', 'Update'], save, 'save')]));
  };
  return directory(['Customers', 'All customers', 'Clients'], 'table', (item, commit, { draw }) => [
    commit === commitButton && button(worded('labels', 'Edit', 'Modify', 'Change'), () => setTimeout(() => edit(item, draw), has('late') ? 700 : 0)),
    button('Delete', () => send('/api/other', `delete ${item.name}`)),
  ]);
}

const list = () =>
  directory(['Guests', 'Guest list', 'Your guests'], 'list', (item, commit, { drop }) => [
    commit(['Remove', 'Delete'], async () => (await allowed()) && (keep(`${elsewhere}remove ${item.name}`), drop(item))),
    button('Check in', () => keep(`check in ${item.name}`)),
  ]);

function search() {
  const everyone = people();
  const assignee = field('assignee', ['Assignee', 'Assignee *', 'Assignee name'], { role: 'combobox', 'aria-autocomplete': 'list' });
  const options = h(has('tags') ? 'div' : 'ul', { role: 'listbox', kind: 'suggestions' });
  let chosen = 'nobody';
  const option = ({ name }) => h(has('tags') ? 'div' : 'li', { role: 'option', kind: 'suggestion', on: { click: () => ((chosen = assignee.input.value = name), options.replaceChildren()) } }, name);
  assignee.input.addEventListener('input', async () => {
    const typed = assignee.input.value;
    await later(100);
    if (typed !== assignee.input.value) return;
    await fetch('/api/people');
    if (typed === assignee.input.value) options.replaceChildren(...everyone.filter(({ name }) => name.toLowerCase().includes(typed.toLowerCase())).map(option));
  });
  const assign = async () => (await send('/api/save', `${elsewhere}assign ${chosen}`)) && say(worded('message', `Assigned to ${chosen}`, `Done. ${chosen} has this ticket.`, 'Ticket updated'));
  const buttons = [commitButton(['Assign', 'Assign ticket', 'ASSIGN'], assign, 'assign'), button('Close ticket', () => send('/api/other', 'close'), 'close')];
  return section(worded('headings', 'Ticket', 'Ticket details', 'Support ticket'), assignee.row, options, optionalFields(), ordered(buttons));
}

if (has('late')) await later(pick([400, 900, 1500]));
const links = h('nav', { look: has('layout') ? 'min-width:260px' : '' }, ordered(['Home', 'Reports', 'Settings']).map((caption) => h('a', { href: `/${caption}`, look: 'margin:8px' }, caption)));
const content = { form, form_with_banner: form, table, cards, editor, list, search }[app]();
const hero = has('layout') && h('div', { look: `height:${pick([80, 400, 1200])}px` });
document.body.append(h('main', { look: has('layout') ? 'display:flex' : '' }, links, h('div', {}, hero, h('h1', {}, 'Back office'), ordered([messages, content]))));
showOverlays(app === 'form_with_banner');
