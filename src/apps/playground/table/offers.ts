/** Resigning, and the offers of a draw or a take-back with their answers. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Player } from '../../../core/game/rules.js';
import type { Proposal, SeatAction, SessionStatus } from '../../../session/types.js';

type Act = (action: SeatAction) => void;

const OFFERS = {
  draw: { label: 'Offer a draw', phrase: 'offers a draw', own: 'You offer a draw.' },
  'take-back': {
    label: 'Ask to take back',
    phrase: 'asks to take back a move',
    own: 'You ask to take back a move.',
  },
};

/** The offer that is waiting, with a way to answer it if `me` has yet to. */
export function renderProposal(
  { proposal, seats }: SessionStatus,
  me: Player | undefined,
  act: Act,
): unknown {
  if (!proposal) return nothing;
  const { type, by, agreed } = proposal;
  const answers = html`<div class="row">
    <button class="primary" @click=${() => act({ type })}>Accept</button>
    <button @click=${() => act({ type: 'decline' })}>Decline</button>
  </div>`;
  const question =
    seats.length > 2 && seats[me ?? -1]?.kind === 'person'
      ? `Does ${seats[me ?? -1]?.name} agree?`
      : '';
  return html`<div class="proposal" role="group" aria-label="Offer" aria-live="polite">
    <p>${by === me ? OFFERS[type].own : `${seats[by]?.name} ${OFFERS[type].phrase}.`}</p>
    ${me === undefined || agreed.includes(me) ? html`<small>Waiting for an answer.</small>` : html`${question}${answers}`}
  </div>`;
}

/** Buttons that make each of `offers`, and one to resign, which asks first. */
export function renderOffers(
  { outcome, proposal }: SessionStatus,
  offers: readonly Proposal['type'][],
  act: Act,
  onAsked?: () => void,
): unknown {
  if (outcome) return nothing;
  const renderOffer = (type: Proposal['type']) =>
    html`<button ?disabled=${!!proposal} @click=${() => act({ type })}>
      ${OFFERS[type].label}
    </button>`;
  return html`${offers.map(renderOffer)} ${renderResign(act, onAsked)}`;
}

function renderResign(act: Act, onAsked?: () => void): TemplateResult {
  const ask = ({ target }: Event) => {
    const dialog = target instanceof Element && target.nextElementSibling;
    if (dialog instanceof HTMLDialogElement) dialog.showModal();
  };
  return html`<button @click=${ask}>Resign</button>
    <dialog aria-label="Resign this game?" @close=${onAsked}>
      <form method="dialog" class="card">
        <h2>Resign this game?</h2>
        <div class="row">
          <button>Play on</button>
          <button class="primary" @click=${() => act({ type: 'resign' })}>Yes, resign</button>
        </div>
      </form>
    </dialog>`;
}
