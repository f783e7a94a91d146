// oxlint-disable no-non-null-assertion -- indexes are features, values or plies of a sampled game
/** Finds the turns and flips of the board under which a game plays the same, by playing it both ways. */
import type { Size } from '../../core/board/position.js';
import type { Game } from '../../core/game/rules.js';
import { standings } from '../../core/game/standings.js';
import { isRecord } from '../../core/json.js';
import type { FeaturesOf, Value } from './features.js';
import { VALUES, type Mirror } from './network.js';

const TRIAL_GAMES = 8;
/** A rule that comes up seldom, such as a swap, may break a symmetry that is still worth having. */
const GAMES_FORGIVEN = 1;
const USUAL_AGREEMENT = 0.9;
/** Features do not show a roll, so several states may match until the next move tells them apart. */
const MOST_TWINS = 40;
const SAME_VALUES = Array.from({ length: VALUES }, (_, value) => value);

interface SurveyedBoard {
  readonly scene: Size;
  readonly squares: number;
  readonly values: readonly Value[];
  /** Symmetries that the game vouches for. */
  readonly known: readonly (readonly number[])[];
}

/** Each square of a position is read from `squares[square]` of its twin, as `values` says. */
interface Likeness {
  readonly squares: readonly number[];
  readonly values: readonly number[];
  readonly swapsSides: boolean;
}

/** The permutations of the squares that keep the sides, and one that swaps them if there is any. */
export function findSymmetries<State, Move>(
  game: Game<State, Move>,
  read: FeaturesOf<State>,
  games: readonly (readonly State[])[],
  { scene, squares, values, known }: SurveyedBoard,
): { symmetries: (readonly number[])[]; mirror?: Mirror } {
  const identity = Array.from({ length: squares }, (_, square) => square);
  const turns = squares === scene.rows * scene.cols ? turnsOf(scene) : [identity];
  const vouched = known.map((turn) => turn.slice(0, squares));
  const trials = games.slice(0, TRIAL_GAMES);
  const holds = (turn: readonly number[]) => {
    const features = verify(game, read, trials, {
      squares: turn,
      values: SAME_VALUES,
      swapsSides: false,
    });
    return features?.every((from, feature) => feature < squares || from === feature);
  };
  const symmetries = vouched.length > 0 ? vouched : [identity, ...turns.slice(1).filter(holds)];

  const swapped = swapOfColors(values);
  for (const turn of swapped ? turns : []) {
    const features = verify(game, read, trials, {
      squares: turn,
      values: swapped!,
      swapsSides: true,
    });
    if (features) return { symmetries, mirror: { features, values: swapped! } };
  }
  return { symmetries };
}

/** The flips and turns of a rectangle, with the identity first. */
function turnsOf({ rows, cols }: Size): number[][] {
  const turns = Array.from({ length: rows === cols ? 8 : 4 }, (_, turn) =>
    Array.from({ length: rows * cols }, (_unused, square) => {
      const [row, col] = [Math.floor(square / cols), square % cols];
      const [down, across] = [turn & 1 ? rows - 1 - row : row, turn & 2 ? cols - 1 - col : col];
      return turn & 4 ? across * cols + down : down * cols + across;
    }),
  );
  return [...new Map(turns.map((turn) => [turn.join(), turn])).values()];
}

/** Pairs the values of one colour's pieces with the other's, in order. */
function swapOfColors(values: readonly Value[]): number[] | undefined {
  const pieces = values.filter(({ value }) => value !== 0);
  const colors = [...new Set(pieces.map(({ color }) => color))];
  const groups =
    colors.length === 2
      ? colors.map((own) => pieces.filter(({ color }) => color === own))
      : pieces.map((piece) => [piece]);
  const [ours, theirs] = groups.map((group) => group.map(({ value }) => value));
  if (!ours || !theirs || groups.length !== 2) return undefined;
  const swap = [...SAME_VALUES];
  const pairs = Math.min(ours.length, theirs.length);
  const pair = (one: number, other: number) => ([swap[one], swap[other]] = [other, one]);
  for (let at = 0; at < pairs; at++) pair(ours[at]!, theirs[at]!);
  // Values that follow a pattern, as those of taller and taller stacks do, go on beyond the sample.
  const [gap, stride] = [theirs[0]! - ours[0]!, (ours[1] ?? 0) - ours[0]!];
  const limit = gap < stride ? VALUES - gap : theirs[0]!;
  if (
    pairs > 2 &&
    ours
      .slice(0, 3)
      .every((value, at) => value === ours[0]! + at * stride && theirs[at] === value + gap)
  )
    for (let value = ours[0]!; value < limit && value + gap < VALUES; value += stride)
      pair(value, value + gap);
  return swap;
}

/** If the games can be played again in this likeness, where each feature of a twin comes from. */
function verify<State, Move>(
  game: Game<State, Move>,
  read: FeaturesOf<State>,
  games: readonly (readonly State[])[],
  likeness: Likeness,
): number[] | undefined {
  const pairs: [Uint8Array, Uint8Array][] = [];
  let failures = 0;
  for (const states of games) {
    const twins = replay(game, read, states, likeness);
    if (twins.length < states.length) {
      if (++failures > GAMES_FORGIVEN || failures === games.length) return undefined;
      continue;
    }
    const [reward, twinReward] = [states, twins].map((played, side) => {
      const outcome = game.outcome(played.at(-1)!);
      return outcome && standings(game, outcome)[likeness.swapsSides ? side : 0]?.reward;
    });
    if (reward !== twinReward) return undefined;
    for (const [ply, state] of states.entries())
      pairs.push([Uint8Array.from(read(state)), Uint8Array.from(read(twins[ply]!))]);
  }

  const features = [...likeness.squares];
  const others = [...pairs[0]![0].keys()].slice(features.length);
  for (const feature of others) {
    const agreement = (from: number) =>
      pairs.filter(([own, twin]) => own[feature] === twin[from]).length;
    const from = others.reduce(
      (best, other) => (agreement(other) > agreement(best) ? other : best),
      feature,
    );
    if (agreement(from) < USUAL_AGREEMENT * pairs.length) return undefined;
    features.push(from);
  }
  return features;
}

/** A twin for each of the states of a game, as far as there are any. */
function replay<State, Move>(
  game: Game<State, Move>,
  read: FeaturesOf<State>,
  states: readonly State[],
  { squares, values, swapsSides }: Likeness,
): State[] {
  const found: State[] = [];
  const start = states[0]!;
  let twins: State[] = [start];
  // Most states keep the mover in `turn`. If this one does not, the copy is no twin and drops out.
  if (swapsSides && isRecord(start) && Reflect.getPrototypeOf(start) === Object.prototype)
    twins.push({ ...start, turn: 1 - game.turn(start) });
  for (const state of states) {
    const [own, turn] = [Uint8Array.from(read(state)), game.turn(state)];
    const isOver = game.outcome(state) !== undefined;
    const isTwin = (twin: State) => {
      const features = read(twin);
      if (!squares.every((from, square) => values[features[from]! & (VALUES - 1)] === own[square]))
        return false;
      return isOver || (game.turn(twin) !== turn) === swapsSides;
    };
    const candidates = found.length === 0 ? twins : successorsOf(game, twins);
    const alike: State[] = [];
    for (const twin of candidates) if (isTwin(twin) && alike.push(twin) === MOST_TWINS) break;
    if (alike.length === 0) break;
    // Before a roll, those that look alike are alike.
    twins = found.length > 0 && game.chances?.(state) ? alike.slice(0, 1) : alike;
    found.push(twins[0]!);
  }
  return found;
}

function* successorsOf<State, Move>(game: Game<State, Move>, states: readonly State[]) {
  for (const state of states) {
    const moves = game.chances?.(state)?.map(({ move }) => move) ?? game.legalMoves(state);
    for (const move of moves) yield game.apply(state, move);
  }
}
