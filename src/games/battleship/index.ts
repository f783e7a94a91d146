import { boardGame, defineGame, directions, EMPTY, refuse } from '../../index.js';
import { sideBySide, squareBoard, type BoardState, type Cell, type Random } from '../../index.js';

type Ship = readonly Cell[];
type State = BattleshipState;

/** A position in Battleship. Its cells are the pegs in both seas, Red's first: 0 a miss, 1 a hit. */
export interface BattleshipState extends BoardState {
  /** The ships that each player has placed. In a view, one that is hidden has no cells. */
  readonly fleets: readonly (readonly Ship[])[];
}

const [MISS, HIT] = [0, 1];
const players = ['Red', 'Blue'];
const NAMES = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'];
const LENGTHS = [5, 4, 3, 3, 2];
const look = { firstRow: 'top', colLabels: 'ABCDEFGHIJ'.split(''), surface: 'water' } as const;
const sea = squareBoard(10, 10, { ...look, directions: directions.orthogonal });
const board = sideBySide(sea, sea);

const fleetOf = ({ fleets, turn }: State, player = turn) => fleets[player] ?? [];
const nextShip = (state: State, player?: number) => NAMES[fleetOf(state, player).length];
const due = (state: State) => [0, 1].filter((player) => nextShip(state, player));
const isSunk = ({ cells }: State, ship: Ship) =>
  !!ship.length && ship.every((at) => cells[at] === HIT);
const sunk = (state: State, player: number) =>
  fleetOf(state, player).filter((ship) => isSunk(state, ship)).length;
const pegs = ({ cells }: State, peg: number, player: number) =>
  board.find(cells, peg).filter((cell) => board.part(cell) === player);

/** Where a player's ship number `index` could lie, given the pegs and the rest of the fleet. */
function berths(state: State, player: number, index: number, through?: Cell): Ship[] {
  const isFree = state.cells.map((peg, cell) => peg !== MISS && board.part(cell) === player);
  for (const ship of fleetOf(state, player)) for (const cell of ship) isFree[cell] = false;
  const lines = board.lines(LENGTHS[index] ?? 1, through);
  return lines.filter((ship) => ship.every((cell) => isFree[cell]) && !isSunk(state, ship));
}

/** Lays the hidden ships over the hits that no ship explains, and the rest anywhere. */
function resample(view: State, viewer: number, random: Random): State {
  const player = 1 - viewer;
  for (let guess = view; ;) {
    const fleet = fleetOf(guess, player);
    const hidden = [...fleet.keys()].filter((index) => fleet[index]?.length === 0);
    const hit = pegs(view, HIT, player).find((cell) => !fleet.some((ship) => ship.includes(cell)));
    if (hit === undefined && hidden.length === 0) return guess;
    const fleets = (hit === undefined ? hidden.slice(0, 1) : hidden).flatMap((index) =>
      berths(guess, player, index, hit).map((ship) => fleet.with(index, ship)),
    );
    // A guess that gets stuck starts again.
    guess = fleets.length
      ? { ...view, fleets: view.fleets.with(player, random.pick(fleets)) }
      : view;
  }
}

function whyNot(state: State, move: Cell | Ship) {
  const isOwn = board.part([move].flat()[0] ?? 0) === state.turn;
  const length = LENGTHS[fleetOf(state).length];
  if (typeof move === 'number') {
    if (isOwn) return refuse('own-sea', `Fire at ${players[1 - state.turn]}'s sea, not your own.`);
    return !length && refuse('already-shot', `You have already fired at ${board.name(move)}.`);
  }
  if (!isOwn) return refuse('other-sea', 'Place your ships in your own sea.');
  if (move.length === length) return refuse('overlap', 'Ships may touch, but not overlap.');
  const message = `The ${nextShip(state)} is ${length} squares long, not ${move.length}.`;
  return !!length && refuse('wrong-length', message);
}

function apply(state: State, move: Cell | Ship): State {
  const { cells, turn, fleets } = state;
  if (typeof move !== 'number') {
    return { cells, turn: 0, fleets: fleets.with(turn, [...fleetOf(state), move]) };
  }
  const isHit = fleetOf(state, 1 - turn).some((ship) => ship.includes(move));
  return { cells: cells.with(move, isHit ? HIT : MISS), turn: 1 - turn, fleets };
}

function outcome(state: State) {
  const winner = [0, 1].find((player) => sunk(state, 1 - player) === NAMES.length);
  if (winner === undefined) return undefined;
  return { winner, reason: 'sunk', because: `${players[1 - winner]}'s fleet is sunk` };
}

function describeMove(state: State, move: Cell | Ship): string {
  if (typeof move !== 'number') return `${players[state.turn]} places the ${nextShip(state)}.`;
  const fleet = fleetOf(state, 1 - state.turn);
  const index = fleet.findIndex((ship) => ship.includes(move));
  const sinks = isSunk(apply(state, move), fleet[index] ?? []);
  const result = sinks ? `sinks the ${NAMES[index]}` : index < 0 ? 'misses' : 'hits';
  return `${players[state.turn]} fires at ${board.name(move)} and ${result}.`;
}

/** Battleship on 10 × 10, with one shot a turn. A ship is shown once it is sunk. */
export function battleship() {
  return boardGame<State, Cell | Ship>({
    name: 'battleship',
    players,
    board,
    pieces: [
      { type: 'miss', shape: 'peg', color: 'white', symbol: 'o' },
      { type: 'hit', shape: 'peg', color: 'red', symbol: 'X', player: undefined },
    ],
    start: () => ({ cells: board.contents(), turn: 0, fleets: [[], []] }),
    due,
    legalMoves: (state) =>
      nextShip(state)
        ? berths(state, state.turn, fleetOf(state).length)
        : pegs(state, EMPTY, 1 - state.turn),
    whyNot,
    apply,
    endsTurn: (state) => nextShip(state) === NAMES.at(-1),
    outcome,
    publicText: (state, move) => nextShip(state) ?? board.name(Number(move)),
    describeMove,
    evaluate: (state) =>
      100 * (pegs(state, HIT, 1 - state.turn).length - pegs(state, HIT, state.turn).length),
    view(state, viewer) {
      if (outcome(state)) return state;
      const hide = (fleet: readonly Ship[]) =>
        fleet.map((ship) => (isSunk(state, ship) ? ship : []));
      const fleets = state.fleets.map((fleet, player) => (player === viewer ? fleet : hide(fleet)));
      return { ...state, fleets };
    },
    resample,
    scene(state, viewer) {
      const next = state.fleets[viewer ?? -1]?.length ?? -1;
      const draw = (cells: Ship, at: number) => ({
        cells,
        type: NAMES[at] ?? '',
        symbol: '#',
        dead: isSunk(state, cells),
      });
      return {
        titles: players.map((name, player) => (player === viewer ? 'Your sea' : `${name}'s sea`)),
        notes: players.map((_, player) =>
          nextShip(state, player) ? 'placing' : `${NAMES.length - sunk(state, player)} afloat`,
        ),
        caption: NAMES[next] && `Choose the ends of your ${NAMES[next]}, ${LENGTHS[next]} long.`,
        pieces: state.fleets.flatMap((fleet) => fleet.map(draw)),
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
