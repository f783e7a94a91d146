import { at, checkOptions, defineGame, makeGame, refuse } from '../../index.js';
import type { Game, GameOptions, Position, Scene, SceneLink, SceneSquare } from '../../index.js';

const options = {
  players: { type: 'integer', default: 2, min: 2, max: 4, help: 'how many play' },
} as const satisfies GameOptions;

/** A position in Chutes and Ladders. */
export interface ChutesState {
  /** The square of each player's pawn, or 0 before it enters the board. */
  readonly pawns: readonly number[];
  readonly turn: number;
  /** The player has asked for a roll, and the die has yet to fall. */
  readonly isRolling?: boolean;
  /** The players who have left. Their pawns are off the board. */
  readonly gone?: readonly number[];
  readonly lastRoll?: { readonly player: number; readonly value: number };
}

/** A player's only move is `roll`. The die then makes a move of its own, from 1 to 6. */
export type ChutesMove = 'roll' | number;

const GOAL = 100;
const NAMES = ['Red', 'Blue', 'Green', 'Yellow'];
const DIE = [1, 2, 3, 4, 5, 6].map((move) => ({ move, weight: 1 }));
// prettier-ignore
const JUMPS = new Map([
  [1, 38], [4, 14], [9, 31], [21, 42], [28, 84], [36, 44], [51, 67], [71, 91], [80, 100],
  [16, 6], [47, 26], [49, 11], [56, 53], [62, 19], [64, 60], [87, 24], [93, 73], [95, 75], [98, 78],
]);

/** Chutes and Ladders, by default for two. */
export function chutesAndLadders(given?: { players?: number }): Game<ChutesState, ChutesMove> {
  const { players } = checkOptions('chutes-and-ladders', options, given);
  return makeGame<ChutesState, ChutesMove>({
    name: 'chutes-and-ladders',
    settings: { players },
    players: NAMES.slice(0, players),
    start: () => ({ pawns: Array.from({ length: players }, () => 0), turn: 0 }),
    legalMoves: () => ['roll'],
    allMoves: DIE.map(({ move }) => move),
    moveFromPath: () => refuse('must-roll', 'The die moves the pawns. Roll it.'),
    check: (_, move) =>
      move === 'roll'
        ? undefined
        : refuse('must-roll', 'Nobody chooses what the die shows. Roll it.'),
    chances: ({ isRolling }) => (isRolling ? DIE : undefined),
    apply(state, move) {
      if (move === 'roll') return { ...state, isRolling: true };
      const { pawns, turn, gone } = state;
      const { end } = journey(state, move);
      return {
        pawns: pawns.with(turn, end),
        turn: nextPlayer(state),
        ...(gone && { gone }),
        lastRoll: { player: turn, value: move },
      };
    },
    outcome({ pawns }) {
      const winner = pawns.indexOf(GOAL);
      if (winner < 0) return undefined;
      return {
        winner,
        ranks: pawns.map((square) => 1 + pawns.filter((other) => other > square).length),
        reason: 'goal',
        message: `${NAMES[winner]} is the first to ${GOAL}, and wins.`,
      };
    },
    leave(state, player) {
      const { pawns, turn, gone = [] } = state;
      const rest = { ...state, pawns: pawns.with(player, 0), gone: [...gone, player] };
      return turn === player ? { ...rest, turn: nextPlayer(rest) } : rest;
    },
    labelOf: () => 'Roll',
    pathOf(state, move) {
      const stops = move === 'roll' ? [] : Object.values(journey(state, move));
      return [...new Set(stops)].filter((square) => square > 0).map(positionOf);
    },
    describeMove: (state, move) => (move === 'roll' ? '' : describeRoll(state, move)),
    scene,
  });
}

function nextPlayer({ pawns, turn, gone = [] }: ChutesState): number {
  const order = pawns.map((_, ahead) => (turn + 1 + ahead) % pawns.length);
  return order.find((player) => !gone.includes(player)) ?? turn;
}

/** Where a roll takes the player to move. A roll past the goal is lost. */
function journey({ pawns, turn }: ChutesState, roll: number) {
  const start = pawns[turn] ?? 0;
  const landing = start + roll > GOAL ? start : start + roll;
  return { start, landing, end: JUMPS.get(landing) ?? landing };
}

function describeRoll(state: ChutesState, roll: number): string {
  const { start, landing, end } = journey(state, roll);
  const opening = `${NAMES[state.turn]} rolls a ${roll}`;
  if (landing === start) return `${opening}, which is too many, and stays on ${start}.`;
  if (end === landing) return `${opening} and moves to ${end}.`;
  const jump = end > landing ? 'climbs the ladder' : 'slides down the chute';
  return `${opening}, lands on ${landing} and ${jump} to ${end}.`;
}

/** The track starts at the bottom left, and turns back at the end of each row. */
function positionOf(square: number): Position {
  const [lap, along] = [Math.floor((square - 1) / 10), (square - 1) % 10];
  return at(9 - lap, lap % 2 === 0 ? along : 9 - along);
}

const SQUARES = Array.from({ length: GOAL }, (_, index): SceneSquare => {
  const name = String(index + 1);
  return { ...positionOf(index + 1), name, label: name, shade: index % 2 ? 'cool' : undefined };
});
const LINKS = Array.from(JUMPS, ([from, to]): SceneLink => {
  return { squares: [from, to].map(positionOf), shape: to > from ? 'ladder' : 'chute' };
});

function scene({ pawns, lastRoll, gone }: ChutesState): Scene {
  const colorOf = (player: number) => NAMES[player]?.toLowerCase();
  const pawnOf = (player: number) => ({ type: 'pawn', color: colorOf(player) });
  return {
    rows: 10,
    cols: 10,
    rowLabels: [],
    colLabels: [],
    squares: SQUARES,
    links: LINKS,
    pieces: pawns
      .flatMap((square, player) => (square > 0 ? { ...positionOf(square), ...pawnOf(player) } : []))
      .toSorted((first, second) => first.row - second.row || first.col - second.col),
    dice: lastRoll && [{ value: lastRoll.value, color: colorOf(lastRoll.player) }],
    panels: pawns.map((square, player) => ({
      name: NAMES[player] ?? '',
      color: colorOf(player),
      note: square > 0 ? `on ${square}` : gone?.includes(player) ? undefined : 'at the start',
    })),
  };
}

export default defineGame({
  name: 'chutes-and-ladders',
  title: 'Chutes and Ladders',
  summary: 'A race of pure luck, for two to four',
  howToPlay: [
    'Roll the die, and your pawn moves that many squares.',
    'Land at the foot of a ladder and you climb it. Land at the top of a chute and you slide down.',
    'The first to land exactly on 100 wins. A roll that would go past it is lost.',
  ],
  options,
  create: chutesAndLadders,
  // There is nothing to think about.
  strongestBot: 'random',
  levels: { casual: {} },
  notationHelp: 'Type roll.',
});
