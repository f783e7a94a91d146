/** What stands beside the board of an online table, and in its place before the game begins. */
import { html, nothing, type TemplateResult } from 'lit';
import { asYou, holdUpAt } from '../../../online/client/board.js';
import type { OnlineTable } from '../../../online/client/table.js';
import type { TableAction } from '../../../online/client/types.js';
import type { SeatView } from '../../../session/types.js';
import { count, listOf } from '../../../core/text/wording.js';
import { namedView } from '../../../view/element/names.js';
import { renderHowToPlay } from '../table/layout.js';
import { renderOffers, renderProposal } from '../table/offers.js';
import { renderResult } from '../table/result.js';
import { renderSheet } from '../table/sheet.js';
import { icon } from '../widgets/icons.js';
import { linkField, nameField, termsOf } from './parts.js';

/** What the person can do from these cards. */
export interface Controls {
  readonly act: (action: TableAction) => void;
  readonly sit: () => void;
  readonly flip: () => void;
  readonly download: () => void;
  readonly review: () => void;
  readonly followRematch: () => void;
  readonly say: (message: string) => void;
}

/** With `offersSeat`, even someone who has a seat may take another. */
export function renderWaiting(
  table: OnlineTable,
  controls: Controls,
  offersSeat: boolean,
): TemplateResult {
  const { setup, seat, status, invitation } = table;
  const renderSeat = ({ name }: { readonly name: string }, player: number) => {
    const remark = player === seat ? ' (you)' : status.connected.includes(player) ? '' : ' (away)';
    return html`<div>
      <dt>${setup.sides[player]}</dt>
      <dd>${status.free.includes(player) ? html`<i>Free seat</i>` : name + remark}</dd>
    </div>`;
  };
  const sit = (event: Event) => {
    event.preventDefault();
    controls.sit();
  };
  const guest = html`<form @submit=${sit}>
    ${nameField()}
    <button class="primary">Take a seat</button>
    <p class="aside">
      ${seat === undefined ? 'Or stay here to watch, once the seats are taken.' : 'This browser has a seat already. This tab would play another.'}
    </p>
  </form>`;
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const seated = html`${linkField('Send this link to your friends', invitation, controls.say)}
    <p class="aside">
      The game${setup.clock ? ' and its clock start' : ' starts'} when the last seat is taken.
      ${isLocal ? 'This address works only on this computer.' : nothing}
    </p>
    ${renderTicket(table, controls)}
    <div class="row tools">
      <button @click=${() => controls.act({ type: 'resign' })}>Call it off</button>
    </div>`;
  return html`<section class="card waiting" aria-label="Table">
    <h2>${setup.title}</h2>
    <p class="aside">${termsOf(setup)}</p>
    <dl>${status.seats.map(renderSeat)}</dl>
    <p role="status">${status.outcome?.message ?? holdUpAt(table)}</p>
    ${status.outcome ? nothing : [seat === undefined ? nothing : seated, seat === undefined || offersSeat ? guest : nothing]}
  </section>`;
}

export function renderDetails(
  table: OnlineTable,
  view: SeatView,
  controls: Controls,
): TemplateResult {
  const { setup, seat, status, history } = table;
  const named = namedView(asYou(view, table), setup.sides);
  const audience = [
    seat === undefined && 'You are watching',
    status.spectators > 0 && count(status.spectators, 'spectator'),
  ];
  const offers = history.some(({ player }) => player === seat)
    ? (['draw', 'take-back'] as const)
    : (['draw'] as const);
  const afterwards = html`<button @click=${controls.review}>Review</button>
    <button @click=${controls.download}>${icon('download')} Download</button>`;
  return html`<section class="card details">
    ${renderResult(named, seat)} ${renderRematch(table, controls)}
    ${renderProposal(named, seat, controls.act)}
    <h2>${setup.title}</h2>
    <p class="aside terms">${[termsOf(setup), ...audience].filter(Boolean).join(' · ')}</p>
    ${renderHowToPlay(setup, view.scene, false)} ${renderSheet(history, named, setup.sides)}
    <div class="row tools">
      ${seat === undefined ? nothing : renderOffers(status, offers, controls.act)}
      ${view.scene.bottom === undefined ? nothing : html`<button @click=${controls.flip}>${icon('flip')} Flip</button>`}
      ${status.outcome && history.length > 0 ? afterwards : nothing}
    </div>
    <details class="more">
      <summary>Link for spectators</summary>
      ${linkField('Anyone with this link can watch', table.invitation, controls.say)}
    </details>
    ${seat === undefined ? nothing : renderTicket(table, controls)}
  </section>`;
}

function renderTicket({ ticket }: OnlineTable, { say }: Controls): TemplateResult {
  return html`<details class="more">
    <summary>Play on another device</summary>
    ${linkField('This link is your seat. Keep it to yourself', ticket, say)}
  </details>`;
}

function renderRematch(
  { seat, status, rematchTicket }: OnlineTable,
  { act, followRematch }: Controls,
): unknown {
  const { outcome, rematch, seats } = status;
  if (rematchTicket)
    return html`<button class="primary" @click=${followRematch}>Go to the rematch</button>`;
  if (!outcome || seat === undefined) return nothing;
  const agree = (label: string) =>
    html`<button class="primary" @click=${() => act({ type: 'rematch' })}>${label}</button>`;
  if (rematch.length === 0) return agree('Rematch');
  const askers = listOf(rematch.map((player) => seats[player]?.name ?? ''));
  return html`<div class="proposal" role="group" aria-label="Offer" aria-live="polite">
    ${
      rematch.includes(seat)
        ? html`<p>You have asked for a rematch.</p>
            <small>Waiting for an answer.</small>`
        : html`<p>${askers} would like a rematch.</p>
            <div class="row">
              ${agree('Accept')}<button @click=${() => act({ type: 'decline' })}>Decline</button>
            </div>`
    }
  </div>`;
}
