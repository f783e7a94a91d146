import { boardGame, cards, count, deal, defineGame, EMPTY, graphBoard } from '../../index.js';
import { hideHands, Random, rankOf, redeal, refuse, suitOf, type Game } from '../../index.js';

/** A position in whist. A card is an index into `cards`. */
export interface WhistState {
  readonly hands: readonly (readonly number[])[];
  readonly turn: number;
  /** The dealer's last card, which everyone has seen. Its suit is trumps. */
  readonly trump: number;
  /** Every card played so far, in order. Each four are a trick. */
  readonly played: readonly { readonly player: number; readonly card: number }[];
  /** The tricks won by South and North, and by West and East. */
  readonly tricks: readonly number[];
}

/** The card to play. */
export type WhistMove = { readonly piece: number };

const players = ['South', 'West', 'North', 'East'];
const DEALER = 3;
const DECK = [...cards.keys()];
const points = { near: [1, 2], left: [0, 1], far: [1, 0], right: [2, 1] } as const;
const board = graphBoard([], { points, surface: 'felt' });
const CHAIRS = Object.keys(points).map((name) => board.cell(name));

/** The trick that holds the play at `index`, as far as it has gone. */
const trickAt = ({ played }: WhistState, index: number) =>
  played.slice(index & ~3, (index & ~3) + 4);
const ledAt = ({ played }: WhistState, index: number) => {
  const lead = played[index & ~3];
  return lead && suitOf(lead.card);
};

function legalMoves(state: WhistState): WhistMove[] {
  const [hand = [], led] = [state.hands[state.turn], ledAt(state, state.played.length)];
  const following = hand.filter((card) => suitOf(card) === led);
  return (following.length > 0 ? following : hand).map((piece) => ({ piece }));
}

function apply(state: WhistState, { piece: card }: WhistMove): WhistState {
  const { turn, trump, tricks } = state;
  const hands = state.hands.with(turn, state.hands[turn]?.filter((other) => other !== card) ?? []);
  const played = [...state.played, { player: turn, card }];
  if (played.length % 4 > 0) return { hands, turn: (turn + 1) % 4, trump, played, tricks };
  const suits = [ledAt(state, played.length - 1), suitOf(trump)];
  const strength = (of: number) => 20 * suits.lastIndexOf(suitOf(of)) + rankOf(of);
  const { player } = played
    .slice(-4)
    .reduce((best, next) => (strength(next.card) > strength(best.card) ? next : best));
  return {
    hands,
    turn: player,
    trump,
    played,
    tricks: tricks.with(player % 2, (tricks[player % 2] ?? 0) + 1),
  };
}

/** A guess at the hands, in which nobody holds a suit that they have failed to follow. */
function resample(view: WhistState, _viewer: number, random: Random): WhistState {
  const { hands, trump, played } = view;
  const voids = players.map(() => new Set<string | undefined>());
  played.forEach(
    ({ player, card }, at) =>
      suitOf(card) !== ledAt(view, at) && voids[player]?.add(ledAt(view, at)),
  );
  const unseen = DECK.filter((card) => !played.some((play) => play.card === card));
  const dealt = redeal(hands, unseen, random, (player, card) => !voids[player]?.has(suitOf(card)));
  return { ...view, trump, hands: dealt.map((hand) => hand.toSorted((one, other) => one - other)) };
}

/** One deal of whist. East deals and South leads. Honours do not count. */
export function whist(): Game<WhistState, WhistMove> {
  const game: Game<WhistState, WhistMove> = boardGame<WhistState, WhistMove>({
    name: 'whist',
    players,
    teams: [
      [0, 2],
      [1, 3],
    ],
    board,
    pieces: cards,
    start(seed = 0, random = new Random(seed)) {
      const deck = random.shuffled(DECK);
      return {
        hands: deal(deck, 4, 13),
        turn: 0,
        trump: deck.at(-1) ?? 0,
        played: [],
        tricks: [0, 0],
      };
    },
    legalMoves,
    whyNot: (state, { piece }) =>
      !!state.hands[state.turn]?.includes(piece) &&
      refuse(
        'follow-suit',
        `You hold ${ledAt(state, state.played.length)}, so you must follow suit.`,
      ),
    apply,
    outcome({ played, tricks }) {
      if (played.length < DECK.length) return undefined;
      const most = Math.max(...tricks);
      const winner = tricks.indexOf(most);
      const message = `${players[winner]} and ${players[winner + 2]} take ${most} tricks, and win ${count(most - 6, 'point')}.`;
      return {
        winner,
        reason: 'tricks',
        message,
        scores: players.map((_, player) => (player % 2 === winner ? most - 6 : 0)),
      };
    },
    describeMove(state, move) {
      const taken =
        state.played.length % 4 === 3
          ? ` ${players[apply(state, move).turn]} takes the trick.`
          : '';
      return { message: `${players[state.turn]} plays ${game.formatMove(state, move)}.${taken}` };
    },
    view(state, viewer) {
      const hands = hideHands(state.hands, viewer);
      if (viewer !== DEALER && state.hands[DEALER]?.includes(state.trump))
        hands[DEALER]?.fill(state.trump, -1);
      return { ...state, hands };
    },
    resample,
    contents(state) {
      const trick = trickAt(state, Math.max(0, state.played.length - 1));
      return CHAIRS.map(
        (_, cell) => trick.find(({ player }) => CHAIRS[player] === cell)?.card ?? EMPTY,
      );
    },
    scene(state, viewer = 0) {
      const trick = trickAt(state, Math.max(0, state.played.length - 1));
      const sitter = (cell: number) => (CHAIRS.indexOf(cell) + viewer) % 4;
      return {
        cells: board.cells.map(
          (cell) => trick.find(({ player }) => player === sitter(cell))?.card ?? EMPTY,
        ),
        square: (cell) => ({
          name: players[sitter(cell)],
          label: players[sitter(cell)]?.charAt(0),
        }),
        scores: players.map((_, player) => state.tricks[player % 2] ?? 0),
        caption: `Trumps are ${suitOf(state.trump)}.`,
      };
    },
  });
  return game;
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
