/** @import { Progress } from '../types.js' */
import { post } from '../kit/api.js';
import { icon } from '../kit/icons.js';
import { html, nothing } from '../kit/lit.js';
import { attempt, banner } from '../kit/notices.js';
import { withValues } from '../kit/words.js';

/**
 * @param {Progress} progress of a run that is under way
 * @param {number} stepCount
 */
export function progressView({ batch, cancelling, done, total, lines, confirm, question }, stepCount) {
  const all = batch ? total : stepCount;
  const state = cancelling ? `Cancelling${batch ? ' after this row' : ''}…` : confirm ? 'Waiting for you' : 'Running';
  return html`
    <div class="result-head">
      <span class="spinner"></span>
      <div class="grow" role="status">
        <h2>${state}</h2>
        <p class="hint">${all ? `${done} of ${all} ${batch ? 'rows' : 'steps'} done` : 'Starting'}</p>
      </div>
      <button aria-disabled=${cancelling} @click=${() => attempt(() => post('replay/cancel'))}>${icon('close')}Cancel</button>
    </div>
    <progress aria-label="Progress" max=${all || 1} value=${done}></progress>
    ${confirm
      ? html`<div id="consent" role="group" aria-label="Confirmation" tabindex="-1">
          ${banner(
            'warn',
            html`<strong>Step ${confirm.step} needs your confirmation.</strong><br>${withValues(confirm.intent)}${reason(confirm.message)}`,
            html`<button class="primary" @click=${() => attempt(() => post(`replay/confirm/${question}`))}>Confirm</button>`,
          )}
        </div>`
      : nothing}
    ${lines.length ? html`<div class="card log" role="log" aria-label="What has been done" tabindex="0"><div>${lines.map((line) => html`<p>${line}</p>`)}</div></div>` : nothing}`;
}

/** @param {string} message it adds nothing where it only tells how to agree on the command line */
const reason = (message) => (message.includes('--confirm') ? nothing : html`<br>${message}`);
