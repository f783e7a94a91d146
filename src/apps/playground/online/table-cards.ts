/** What stands beside the board of an online table, and in its place before the game begins. */
import { html, nothing, type TemplateResult } from 'lit';
import { holdUpAt, withShortNames } from '../../../online/client/board.js';
import type { OnlineTable } from '../../../online/client/table.js';
import type { HostedGame, TableAction } from '../../../online/client/types.js';
import type { SeatView } from '../../../session/types.js';
import { count, listOf } from '../../../core/text/wording.js';
import { namedView } from '../../../view/element/names.js';
import { renderHowToPlay } from '../table/layout.js';
import { renderOffers, renderProposal } from '../table/offers.js';
import { renderResult } from '../table/result.js';
import { renderSheet } from '../table/sheet.js';
import { askingButton } from '../widgets/fields.js';
import { icon } from '../widgets/icons.js';
import { renderNotifyButton } from './alerts.js';
import { linkField, nameField, seatField, termsOf } from './parts.js';
import { isStored } from './tickets.js';

/** What the person can do from these cards. */
export interface Controls {
  readonly act: (action: TableAction) => void;
  readonly sit: () => void;
  readonly flip: () => void;
  readonly download: () => void;
  readonly review: () => void;
  readonly followRematch: () => void;
  readonly say: (message: string) => void;
  readonly redraw: () => void;
}

/** With `offersSeat`, even someone who has a seat may take another. */
export function renderWaiting(
  table: OnlineTable,
  game: HostedGame | undefined,
  controls: Controls,
  offersSeat: boolean,
): TemplateResult {
  const { setup, seat, status, invitation } = table;
  const isOwner = seat !== undefined && seat === status.owner && !status.outcome;
  const renderSeat = ({ name, kind, id }: (typeof status.seats)[number], player: number) => {
    const [side = '', isFree] = [setup.sides[player], status.free.includes(player)];
    const isHere = kind === 'bot' || status.connected.includes(player);
    const seatBot = (bot?: string) => controls.act({ type: 'seat-bot', seat: player, bot });
    const occupant = isFree
      ? html`<i>Free seat</i>`
      : name + (player === seat ? ' (you)' : isHere ? '' : ' (away)');
    return html`<div>
      <dt>${side}</dt>
      <dd>
        ${isOwner && (isFree || kind === 'bot') ? seatField(side, game, id, seatBot) : occupant}
      </dd>
    </div>`;
  };
  const leave = () => controls.act({ type: 'leave' });
  const wayOut = isOwner
    ? askingButton({
        label: 'Call it off',
        title: 'Call this table off?',
        detail: 'It ends for everyone who has joined, with no result.',
        cancel: 'Keep waiting',
        answers: [{ label: 'Yes, call it off', run: leave }],
      })
    : html`<button @click=${leave}>Leave the seat</button>`;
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
      The game starts when the last seat is
      taken${setup.clock ? ', and your clock once you are here to see it' : ''}.
      ${setup.listed ? 'Anyone on this host can join from the list.' : nothing}
      ${isLocal ? 'This address works only on this computer.' : nothing}
    </p>
    ${renderTicket(table, controls)}
    <div class="row tools">${wayOut} ${renderNotifyButton(controls.redraw)}</div>`;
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
  const named = namedView(withShortNames(view), setup.sides);
  const player = seat !== undefined && !status.leavers?.includes(seat) ? seat : undefined;
  const audience = [
    seat === undefined && 'You are watching',
    seat !== player && !status.outcome && 'You have left, and the others play on',
    status.spectators > 0 && count(status.spectators, 'spectator'),
  ];
  const hasBots = status.seats.some(
    ({ kind }, at) => kind === 'bot' && !status.leavers?.includes(at),
  );
  const offers = [
    ...(hasBots ? [] : (['draw'] as const)),
    ...(history.some((move) => move.player === seat) ? (['take-back'] as const) : []),
  ];
  const afterwards = html`<button @click=${controls.review}>Review</button>
    <button @click=${controls.download}>${icon('download')} Download</button>`;
  return html`<section class="card details">
    ${renderResult(named, seat)} ${renderRematch(table, controls)}
    ${renderProposal(named, player, controls.act, history)} ${renderClaim(table, player, controls)}
    <h2>${setup.title}</h2>
    <p class="aside terms">${[termsOf(setup), ...audience].filter(Boolean).join(' · ')}</p>
    ${renderHowToPlay(setup, view.scene, false)} ${renderSheet(history, named, setup.sides)}
    <div class="row tools">
      ${player === undefined ? nothing : [renderOffers(status, offers, controls.act), renderClaimButton(table, controls)]}
      ${view.scene.bottom === undefined ? nothing : html`<button @click=${controls.flip}>${icon('flip')} Flip</button>`}
      ${status.outcome && history.length > 0 ? afterwards : nothing}
      ${player === undefined || status.outcome ? nothing : renderNotifyButton(controls.redraw)}
    </div>
    <details class="more">
      <summary>Link for spectators</summary>
      ${linkField('Anyone with this link can watch', table.invitation, controls.say)}
    </details>
    ${seat === undefined ? nothing : renderTicket(table, controls)}
  </section>`;
}

function renderTicket({ ticket, status }: OnlineTable, { say }: Controls): TemplateResult {
  const field = linkField('This link is your seat. Keep it to yourself', ticket, say);
  if (isStored(ticket) || status.outcome)
    return html`<details class="more">
      <summary>Play on another device</summary>
      ${field}
    </details>`;
  return html`<div class="unsaved" role="alert">
    <p>
      This browser's storage is full or turned off. Copy this link, or closing the tab will lose
      your seat.
    </p>
    ${field}
  </div>`;
}

function renderClaimButton({ status, seat }: OnlineTable, { act }: Controls): unknown {
  const { due, seats, clocks, claim } = withShortNames(status);
  const holders = due.filter(
    (other) => other !== seat && seats[other]?.kind !== 'bot' && !clocks?.ticking.includes(other),
  );
  if (claim || holders.length === 0) return nothing;
  const names = listOf(holders.map((other) => seats[other]?.name ?? ''));
  const label =
    seats.length - (status.leavers?.length ?? 0) - holders.length > 1
      ? 'Claim the seat'
      : 'Claim the game';
  return askingButton({
    label,
    title: `Has ${names} gone?`,
    detail:
      'They are given notice. If they do not come back or answer in time, they leave the game and are placed last.',
    cancel: 'Keep waiting',
    answers: [{ label: 'Give notice', run: () => act({ type: 'claim' }) }],
  });
}

function renderClaim({ status }: OnlineTable, me: number | undefined, { act }: Controls): unknown {
  const { claim, seats } = withShortNames(status);
  if (!claim) return nothing;
  const end = new Date(Date.now() + claim.remainingMs);
  const isToday = end.toDateString() === new Date().toDateString();
  const when = end.toLocaleString([], {
    weekday: isToday ? undefined : 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  const names = listOf(claim.against.map((player) => seats[player]?.name ?? ''));
  const answer = html`<p>
      ${seats[claim.by]?.name} asks if you are still there. Move or answer by ${when}, or you leave
      the game.
    </p>
    <button class="primary" @click=${() => act({ type: 'decline' })}>I am still here</button>`;
  return html`<div class="proposal" role="group" aria-label="Claim" aria-live="polite">
    ${claim.against.includes(me ?? -1) ? answer : html`<p>${names} will be out of the game at ${when}, unless they answer.</p>`}
  </div>`;
}

function renderRematch(
  { seat, status, rematchTicket }: OnlineTable,
  { act, followRematch }: Controls,
): unknown {
  const { outcome, rematch, seats, connected, leavers = [] } = withShortNames(status);
  if (rematchTicket)
    return html`<button class="primary" @click=${followRematch}>Go to the rematch</button>`;
  if (!outcome || seat === undefined) return nothing;
  const agree = (label: string) =>
    html`<button class="primary rematch" @click=${() => act({ type: 'rematch' })}>
      ${label}
    </button>`;
  const silent = seats.filter(
    ({ kind }, at) =>
      !rematch.includes(at) && (leavers.includes(at) ? connected.includes(at) : kind !== 'bot'),
  );
  // Nobody is silent if the only ones left to ask were leavers, who have gone since.
  if (rematch.length === 0 || silent.length === 0) return agree('Rematch');
  const askers = listOf(rematch.map((player) => seats[player]?.name ?? ''));
  const decline = (label: string) =>
    html`<button @click=${() => act({ type: 'decline' })}>${label}</button>`;
  return html`<div class="proposal" role="group" aria-label="Offer" aria-live="polite">
    ${
      rematch.includes(seat)
        ? html`<p>You have asked for a rematch.</p>
            <small>Waiting for ${listOf(silent.map(({ name }) => name))}.</small>
            <div class="row">${decline('Withdraw')}</div>`
        : html`<p>${askers} would like a rematch.</p>
            <div class="row">${agree('Accept')}${decline('Decline')}</div>`
    }
  </div>`;
}
