import { boardGame, cards, cardTable, deal, defineGame, hideHands, Random } from '../../index.js';
import { cardName, count, redeal, refuse, suitOf, trickWinner } from '../../index.js';
import type { BoardState } from '../../index.js';

/**
 * A position in whist. A card is an index into `cards`. The cells hold each player's card in this
 * trick, or in the last one until the next is led.
 */
export interface WhistState extends BoardState {
  readonly hands: readonly (readonly number[])[];
  /** The dealer's last card, which everyone has seen. Its suit is trumps. */
  readonly trump: number;
  /** Every card played so far, in order. */
  readonly played: readonly number[];
  /** Each player who has failed to follow a suit, as `2 hearts`. */
  readonly voids: readonly string[];
  /** The tricks won by South and North, and by West and East. */
  readonly tricks: readonly [number, number];
}

const players = ['South', 'West', 'North', 'East'];
const board = cardTable(4);
const DECK = [...cards.keys()];

const suitLed = ({ played }: WhistState) =>
  played.length % 4 > 0 ? suitOf(played.at(-(played.length % 4)) ?? 0) : undefined;

function apply(state: WhistState, { piece: card }: { piece: number }): WhistState {
  const { turn, trump, tricks } = state;
  const led = suitLed(state) ?? suitOf(card);
  const hands = state.hands.map((hand) => hand.filter((other) => other !== card));
  const cells = (suitLed(state) ? state.cells : board.contents()).with(turn, card);
  const played = [...state.played, card];
  const voids = suitOf(card) === led ? state.voids : [...state.voids, `${turn} ${led}`];
  const next = { hands, cells, turn: (turn + 1) % 4, trump, played, voids, tricks };
  if (played.length % 4 > 0) return next;
  const taker = trickWinner(cells, led, suitOf(trump));
  return { ...next, turn: taker, tricks: [tricks[0] + 1 - (taker % 2), tricks[1] + (taker % 2)] };
}

function outcome({ played, tricks }: WhistState) {
  if (played.length < DECK.length) return undefined;
  const winner = tricks[0] > tricks[1] ? 0 : 1;
  const points = tricks[winner] - 6;
  const message = `${players[winner]} and ${players[winner + 2]} take ${tricks[winner]} tricks, for ${count(points, 'point')}.`;
  const scores = players.map((_, player) => (player % 2 === winner ? points : 0));
  return { winner, reason: 'tricks', message, scores };
}

/** One deal of whist. East deals and South leads. Honours do not count. */
export function whist() {
  return boardGame<WhistState, { readonly piece: number }>({
    name: 'whist',
    players,
    teams: [0, 1].map((player) => [player, player + 2]),
    board,
    pieces: cards,
    start(seed = 0, random = new Random(seed)) {
      const deck = random.shuffled(DECK);
      const [hands, trump] = [deal(deck, 4, 13), deck.at(-1) ?? 0];
      const cells = board.contents();
      return { hands, cells, turn: 0, trump, played: [], voids: [], tricks: [0, 0] };
    },
    legalMoves(state) {
      const [hand = [], led] = [state.hands[state.turn], suitLed(state)];
      const following = hand.filter((card) => suitOf(card) === led);
      return (following.length > 0 ? following : hand).map((piece) => ({ piece }));
    },
    whyNot: (state) =>
      refuse('follow-suit', `You hold ${suitLed(state)}, so you must follow suit.`),
    apply,
    endsTurn: ({ played }) => played.length % 4 === 3,
    outcome,
    describeMove(state, move) {
      const play = `${players[state.turn]} plays the ${cardName(move.piece)}.`;
      const taker = state.played.length % 4 === 3 && players[apply(state, move).turn];
      return taker ? `${play} ${taker} takes the trick.` : play;
    },
    view: (state, viewer) => ({ ...state, hands: hideHands(state.hands, viewer, [state.trump]) }),
    resample(view, _viewer, random) {
      const unseen = DECK.filter((card) => !view.played.includes(card));
      const mayHold = (who: number, card: number) => !view.voids.includes(`${who} ${suitOf(card)}`);
      return { ...view, hands: redeal(view.hands, unseen, random, mayHold) };
    },
    scene: ({ tricks, trump }) => ({
      scores: [...tricks, ...tricks],
      caption: `Trumps are ${suitOf(trump)}.`,
    }),
  });
}

export default defineGame({
  name: 'whist',
  title: 'Whist',
  summary: 'Take tricks with a partner',
  howToPlay: [
    "Partners sit opposite each other. Everyone is dealt 13 cards, and the dealer's last is shown: its suit is trumps.",
    'Each plays one card to a trick, and must follow the suit that was led if they can. The highest trump takes it, or else the highest card of that suit. Aces are high, and the taker leads next.',
    'The side with more of the 13 tricks wins a point for each trick over six.',
  ],
  create: whist,
  notationHelp: 'Type a card, such as QS for the queen of spades or TH for the ten of hearts.',
});
