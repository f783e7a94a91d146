/** Resigning, and the offers of a draw or a take-back with their answers. */
import { html, nothing } from 'lit';
import type { Player } from '../../../core/game/rules.js';
import type { Proposal, SeatAction, SeenMove, SessionStatus } from '../../../session/types.js';
import { askingButton } from '../widgets/fields.js';

type Act = (action: SeatAction) => void;

const OFFERS = {
  draw: { label: 'Offer a draw', phrase: 'offers a draw', own: 'You offer a draw.' },
  'take-back': {
    label: 'Ask to take back',
    phrase: 'asks to take back a move',
    own: 'You ask to take back a move.',
  },
};

/** The offer that is waiting, with a way to answer it if `me` has yet to. `moves` are as `me` sees them. */
export function renderProposal(
  { proposal, seats }: SessionStatus,
  me: Player | undefined,
  act: Act,
  moves: readonly SeenMove[] = [],
): unknown {
  if (!proposal) return nothing;
  const { type, by, agreed, from = moves.length } = proposal;
  const going = moves.slice(from).map(({ player, text, message }) => {
    // The notation of a pass may be a mere sign. Its sentence starts with its player.
    const words = /[\p{L}\p{N}]/u.test(text) ? text : message.replace(/^[^:]*: /, '');
    return html`<li>${seats[player]?.name}: ${words}</li>`;
  });
  const undone = html`<p>
      ${going.length > 1 ? `These ${going.length} moves` : 'This move'} would go:
    </p>
    <ul class="undone">
      ${going}
    </ul>`;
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
    ${going.length > 0 ? undone : nothing}
    ${me === undefined || agreed.includes(me) ? html`<small>Waiting for an answer.</small>` : html`${question}${answers}`}
  </div>`;
}

/**
 * Buttons that make each of `offers`, and one to resign, which asks first. Where several people
 * share the screen, each button asks which of them is pressing it.
 */
export function renderOffers(
  { outcome, proposal, seats, leavers = [] }: SessionStatus,
  offers: readonly Proposal['type'][],
  act: (action: SeatAction, player?: Player) => void,
  { people = [], onClose }: { people?: readonly Player[]; onClose?: () => void } = {},
): unknown {
  if (outcome) return nothing;
  const isShared = people.length > 1;
  const answersFor = (action: SeatAction, phrase: string) =>
    people
      .filter((player) => !leavers.includes(player))
      .map((player) => ({
        label: `${seats[player]?.name} ${phrase}`,
        run: () => act(action, player),
      }));
  const asking = { cancel: 'Play on', onClose };
  const renderOffer = (type: Proposal['type']) => {
    const { label, phrase } = OFFERS[type];
    const isDisabled = proposal !== undefined;
    if (!isShared) {
      return html`<button ?disabled=${isDisabled} @click=${() => act({ type })}>${label}</button>`;
    }
    const answers = answersFor({ type }, phrase);
    return askingButton({ ...asking, label, title: `Who ${phrase}?`, answers, isDisabled });
  };
  const resign = askingButton({
    ...asking,
    label: 'Resign',
    title: isShared ? 'Who resigns?' : 'Resign this game?',
    answers: isShared
      ? answersFor({ type: 'resign' }, 'resigns')
      : [{ label: 'Yes, resign', run: () => act({ type: 'resign' }, people[0]) }],
  });
  return html`${offers.map(renderOffer)} ${resign}`;
}
