/** @typedef {{ id: number, merchant: string, amount: string, category: string, billable: boolean, submitted: boolean }} Expense */

const form = /** @type {HTMLFormElement} */ (document.querySelector('form'));
const rows = /** @type {HTMLTableSectionElement} */ (document.querySelector('tbody'));
const message = /** @type {HTMLElement} */ (document.querySelector('[role=status]'));

/**
 * @param {string} path
 * @param {object} body
 * @param {string} news
 */
async function post(path, body, news) {
  show(await (await fetch(path, { method: 'POST', body: JSON.stringify(body) })).json());
  message.textContent = news;
}

/** @param {Expense[]} expenses */
function show(expenses) {
  rows.replaceChildren();
  for (const { id, merchant, amount, category, submitted } of expenses) {
    const row = rows.insertRow();
    for (const text of [merchant, amount, category]) row.insertCell().textContent = text;
    const submit = Object.assign(document.createElement('button'), { textContent: 'Submit' });
    submit.addEventListener('click', () => post(`/api/expenses/${id}/submit`, {}, `Submitted ${merchant}`));
    row.insertCell().append(submitted ? 'Submitted' : submit);
  }
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  post('/api/expenses', { ...fields, billable: 'billable' in fields }, `Added ${fields.merchant}`);
  form.reset();
});
show(await (await fetch('/api/expenses')).json());
