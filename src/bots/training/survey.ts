// oxlint-disable no-non-null-assertion -- indexes are features, values or squares of the scene
/** What can be found out about a game by playing it at random: its board, pieces and symmetries. */
import type { Scene } from '../../core/board/scene.js';
import type { Random } from '../../core/game/random.js';
import type { Game } from '../../core/game/rules.js';
import {
  contentsIn,
  featuresOf,
  piecesBySquare,
  randomGame,
  type FeaturesOf,
  type Value,
} from './features.js';
import { VALUES, type Mirror } from './network.js';
import { findSymmetries } from './symmetries.js';

const SAMPLE_GAMES = 40;
const SAMPLE_STATES = 4000;
const STEPS = {
  squares: [
    [0, 1],
    [1, 0],
    [1, 1],
    [1, -1],
  ],
  hexagons: [
    [0, 1],
    [1, 0],
    [1, -1],
  ],
  points: [[0, 1]],
  graph: [],
} as const;

export interface Survey {
  readonly scene: Pick<Scene, 'rows' | 'cols' | 'layout'>;
  readonly contents?: readonly string[];
  readonly features: number;
  readonly squares: number;
  /** The features that were seen to change. */
  readonly active: readonly number[];
  /** The values of the squares, and then those of each further feature. All are in rising order. */
  readonly values: readonly (readonly Value[])[];
  readonly lines: readonly (readonly number[])[];
  readonly neighbours: readonly (readonly number[])[];
  readonly symmetries: readonly (readonly number[])[];
  readonly mirror?: Mirror;
  /** The occupied squares of every sampled position, rising, if that number tells how far a game is. */
  readonly occupancy?: readonly number[];
}

export function survey<State, Move>(game: Game<State, Move>, random: Random): Survey {
  const games: State[][] = [];
  while (games.length < SAMPLE_GAMES && games.flat().length < SAMPLE_STATES)
    games.push(randomGame(game, random));
  const states = games.flat();
  const contents = game.features ? undefined : contentsIn(game, states);
  const read = featuresOf(game, contents);
  const scene = game.scene(states.find((state) => !game.chances?.(state)) ?? states[0]!);
  const samples = games.map((played) => played.map((state) => Uint8Array.from(read(state))));
  const rows = samples.flat();
  const features = rows[0]!.length;
  const squares = Math.min(features, scene.rows * scene.cols);
  const active = [...rows[0]!.keys()].filter((at) => rows.some((row) => row[at] !== rows[0]![at]));
  const values = valuesIn(game, states, read, squares);

  const inPlay = new Set(active.filter((feature) => feature < squares));
  const lines = linesOf(scene, inPlay);
  const geometry = game.geometry?.();
  const neighbours = Array.from({ length: squares }, (_, square) => {
    const alongLines = () =>
      lines.flatMap((line) =>
        line.filter((_other, at) => [line[at - 1], line[at + 1]].includes(square)),
      );
    const own = geometry?.neighbours[square];
    return (own?.length ? own : alongLines()).filter((other) => inPlay.has(other));
  });
  const board = { scene, squares, values: values[0]!, known: geometry?.symmetries ?? [] };
  const symmetries = findSymmetries(game, read, games, board);
  const occupancy = occupancyIn(samples, squares);
  return {
    scene,
    contents,
    features,
    squares,
    active,
    values,
    lines,
    neighbours,
    occupancy,
    ...symmetries,
  };
}

function valuesIn<State>(
  game: Game<State, unknown>,
  states: readonly State[],
  read: FeaturesOf<State>,
  squares: number,
) {
  const kinds = [new Map<number, Value>([[0, { value: 0, count: 0 }]])];
  for (const state of states) {
    for (const [feature, given] of Array.from(read(state)).entries()) {
      const value = given & (VALUES - 1);
      const seen = (kinds[Math.max(0, feature - squares + 1)] ??= new Map<number, Value>());
      if (!seen.has(value)) {
        const pieces = feature < squares ? piecesBySquare(game.scene(state))[feature] : undefined;
        seen.set(value, { value, count: 0, color: pieces?.split('/')[0] });
      }
      seen.get(value)!.count++;
    }
  }
  return kinds.map((seen) => [...seen.values()].toSorted((one, other) => one.value - other.value));
}

/** The straight lines of the board, each at its full length. */
function linesOf({ cols, layout = 'squares', lines = [] }: Scene, inPlay: ReadonlySet<number>) {
  const has = (row: number, col: number) => col >= 0 && col < cols && inPlay.has(row * cols + col);
  const found =
    layout === 'graph' ? lines.map((line) => line.map(({ row, col }) => row * cols + col)) : [];
  for (const [down, across] of STEPS[layout]) {
    for (const start of inPlay) {
      let [row, col] = [Math.floor(start / cols), start % cols];
      if (has(row - down, col - across)) continue;
      const line = [];
      for (; has(row, col); row += down, col += across) line.push(row * cols + col);
      found.push(line);
    }
  }
  return found.filter((line) => line.length > 1 && line.every((square) => inPlay.has(square)));
}

function occupancyIn(games: readonly (readonly Uint8Array[])[], squares: number) {
  const counts = games.map((rows) =>
    rows.map((row) => row.subarray(0, squares).filter(Boolean).length),
  );
  const changes = counts.flatMap((game) => game.slice(1).map((now, at) => now - game[at]!));
  const [rises, falls] = [1, -1].map((way) => changes.filter((by) => way * by > 0).length);
  const isSteady = 10 * Math.min(rises!, falls!) < Math.max(rises!, falls!);
  return isSteady ? counts.flat().toSorted((one, other) => one - other) : undefined;
}
