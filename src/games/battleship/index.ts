import {
  boardGame,
  defineGame,
  directions,
  EMPTY,
  refuse,
  sideBySide,
  squareBoard,
} from '../../index.js';
import type { Cell, Contents, Game, Random } from '../../index.js';

type Ship = readonly Cell[];

/** A position in Battleship. */
export interface BattleshipState {
  /** The pegs in both seas, Red's first: `EMPTY`, 0 for a miss or 1 for a hit. */
  readonly cells: Contents;
  readonly turn: number;
  /** The ships that each player has placed. In a view, one that is hidden has no cells. */
  readonly fleets: readonly (readonly Ship[])[];
}

/** A shot, or a ship by its ends. */
export type BattleshipMove = Cell | { readonly from: Cell; readonly to: Cell };

type State = BattleshipState;

const [MISS, HIT] = [0, 1];
const players = ['Red', 'Blue'];
const NAMES = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'];
const LENGTHS = [5, 4, 3, 3, 2];
const sea = squareBoard(10, 10, {
  firstRow: 'top',
  colLabels: 'ABCDEFGHIJ'.split(''),
  directions: directions.orthogonal,
  surface: 'water',
});
const board = sideBySide(sea, sea);

const fleetOf = ({ fleets }: State, player: number) => fleets[player] ?? [];
const due = ({ fleets }: State) =>
  [0, 1].filter((player) => fleets[player]?.length !== NAMES.length);
const isSunk = (cells: Contents, ship: Ship) =>
  ship.length > 0 && ship.every((at) => cells[at] === HIT);
const afloat = (state: State, player: number) =>
  fleetOf(state, player).filter((ship) => !isSunk(state.cells, ship));

/** Where ship number `index` could lie beside the rest of a fleet, given the pegs. */
function berths(
  cells: Contents,
  player: number,
  fleet: readonly Ship[],
  index: number,
  through?: Cell,
) {
  const taken = cells.map((peg) => peg === MISS);
  for (const ship of fleet) for (const cell of ship) taken[cell] = true;
  return board
    .lines(LENGTHS[index] ?? 1, through)
    .filter(
      (ship) =>
        board.part(ship[0] ?? 0) === player &&
        !ship.some((cell) => taken[cell]) &&
        !isSunk(cells, ship),
    );
}

/** Lays the hidden ships over the hits that no ship explains, and the rest anywhere. It may get stuck. */
function guessFleet(
  cells: Contents,
  player: number,
  fleet: readonly Ship[],
  random: Random,
): readonly Ship[] | undefined {
  const hidden = [...fleet.keys()].filter((index) => fleet[index]?.length === 0);
  const hit = board
    .find(cells, HIT)
    .find((at) => board.part(at) === player && !fleet.some((ship) => ship.includes(at)));
  if (hit === undefined && hidden.length === 0) return fleet;
  const ways = (hit === undefined ? hidden.slice(0, 1) : hidden).flatMap((index) =>
    berths(cells, player, fleet, index, hit).map((ship) => ({ index, ship })),
  );
  if (ways.length === 0) return undefined;
  const { index, ship } = random.pick(ways);
  return guessFleet(cells, player, fleet.with(index, ship), random);
}

function whyNot(state: State, move: BattleshipMove) {
  const { turn } = state;
  if (typeof move === 'number') {
    if (due(state).length > 0) return refuse('placing', 'The fleets are not placed yet.');
    if (board.part(move) === turn) return refuse('own-sea', `Fire at ${players[1 - turn]}'s sea.`);
    return refuse('already-shot', `You have already fired at ${board.name(move)}.`);
  }
  const [ship, index] = [board.span(move.from, move.to), fleetOf(state, turn).length];
  if (index === NAMES.length)
    return refuse('placed', 'Your fleet is placed, and ships never move.');
  if (board.part(move.from) !== turn) return refuse('other-sea', 'Place ships in your own sea.');
  if (ship.length === 0) return refuse('not-straight', 'A ship lies along a row or a column.');
  if (ship.length === LENGTHS[index]) return refuse('overlap', 'Ships may touch, but not overlap.');
  return refuse(
    'wrong-length',
    `The ${NAMES[index]} is ${LENGTHS[index]} long, not ${ship.length}.`,
  );
}

function apply(state: State, move: BattleshipMove): State {
  const { cells, turn, fleets } = state;
  if (typeof move === 'number') {
    const isHit = fleetOf(state, 1 - turn).some((ship) => ship.includes(move));
    return { cells: cells.with(move, isHit ? HIT : MISS), turn: 1 - turn, fleets };
  }
  const ship = board.span(move.from, move.to).toSorted((one, other) => one - other);
  const next = { ...state, fleets: fleets.with(turn, [...fleetOf(state, turn), ship]) };
  return { ...next, turn: due(next)[0] ?? 0 };
}

function describe(state: State, move: BattleshipMove): string {
  const { turn } = state;
  if (typeof move !== 'number') return `places the ${NAMES[fleetOf(state, turn).length]}`;
  const fleet = fleetOf(state, 1 - turn);
  const index = fleet.findIndex((ship) => ship.includes(move));
  const sinks = isSunk(state.cells.with(move, HIT), fleet[index] ?? []);
  return `fires at ${board.name(move)} and ${sinks ? `sinks the ${NAMES[index]}` : index < 0 ? 'misses' : 'hits'}`;
}

const loserIn = (state: State) =>
  [0, 1].find((player) => due(state).length === 0 && afloat(state, player).length === 0);

/** Battleship on 10 × 10, with one shot a turn. A ship is shown once it is sunk. */
export function battleship(): Game<BattleshipState, BattleshipMove> {
  return boardGame<State, BattleshipMove>({
    name: 'battleship',
    players,
    board,
    pieces: [
      { type: 'miss', shape: 'peg', color: 'white', symbol: 'o' },
      { type: 'hit', shape: 'peg', color: 'orange', symbol: 'X' },
    ],
    start: () => ({ cells: board.contents(), turn: 0, fleets: [[], []] }),
    due: (state) => (due(state).length > 0 ? due(state) : [state.turn]),
    legalMoves(state) {
      const { cells, turn } = state;
      if (due(state).length === 0)
        return board.find(cells, EMPTY).filter((at) => board.part(at) !== turn);
      const fleet = fleetOf(state, turn);
      return berths(cells, turn, fleet, fleet.length).map((ship) => ({
        from: ship[0] ?? 0,
        to: ship.at(-1) ?? 0,
      }));
    },
    whyNot,
    apply,
    outcome(state) {
      const loser = loserIn(state);
      if (loser === undefined) return undefined;
      return {
        winner: 1 - loser,
        reason: 'sunk',
        message: `${players[1 - loser]} sinks the last ship, and wins.`,
      };
    },
    formatMove: (_, move) =>
      (typeof move === 'number'
        ? [move]
        : [move.from, move.to].toSorted((one, other) => one - other)
      )
        .map((cell) => board.name(cell))
        .join('-'),
    pathsOf(_, move) {
      const path = (typeof move === 'number' ? [move] : [move.from, move.to]).map((cell) =>
        board.position(cell),
      );
      return path.length > 1 ? [path, path.toReversed()] : [path];
    },
    publicText: (state, move) =>
      typeof move === 'number'
        ? board.name(move)
        : (NAMES[fleetOf(state, state.turn).length] ?? ''),
    describeMove: (state, move) => ({
      message: `${players[state.turn]} ${describe(state, move)}.`,
    }),
    evaluate: ({ cells, turn }) =>
      board.find(cells, HIT).reduce((lead, at) => lead + (board.part(at) === turn ? -100 : 100), 0),
    view(state, viewer) {
      const isOver = loserIn(state) !== undefined;
      const seen = (ship: Ship, player: number) =>
        isOver || player === viewer || isSunk(state.cells, ship);
      return {
        ...state,
        fleets: state.fleets.map((fleet, player) =>
          fleet.map((ship) => (seen(ship, player) ? ship : [])),
        ),
      };
    },
    resample(view, viewer, random) {
      let fleet;
      while (!fleet) fleet = guessFleet(view.cells, 1 - viewer, fleetOf(view, 1 - viewer), random);
      return { ...view, fleets: view.fleets.with(1 - viewer, fleet) };
    },
    scene(state, viewer = -1) {
      const next = state.fleets[viewer]?.length ?? NAMES.length;
      return {
        titles: players.map((name, player) =>
          player === viewer ? 'Your fleet' : `${name}'s fleet`,
        ),
        notes: players.map((_, player) => `${afloat(state, player).length} afloat`),
        caption:
          NAMES[next] && `Place your ${NAMES[next]} by its ends, ${LENGTHS[next]} squares long.`,
        pieces: state.fleets.flatMap((fleet) =>
          fleet.flatMap((ship, index) => {
            const [cell, to, dead] = [ship[0], ship.at(-1), isSunk(state.cells, ship)];
            return cell === undefined
              ? []
              : { cell, to, dead, type: NAMES[index] ?? '', symbol: '#', fixed: true };
          }),
        ),
      };
    },
  });
}

export default defineGame({
  name: 'battleship',
  title: 'Battleship',
  summary: 'Find and sink a hidden fleet',
  howToPlay: [
    'Both players at once hide five ships, of 5, 4, 3, 3 and 2 squares, along rows and columns. Place each by choosing its two ends. Ships may touch.',
    "Then take turns to fire one shot at the other player's sea. A ship sinks when all its squares are hit, and the first to sink all five wins.",
  ],
  create: battleship,
  notationHelp: 'Type a ship by its ends, such as A1-A5, or a shot, such as B7.',
});
