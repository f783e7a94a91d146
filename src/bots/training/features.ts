import type { Scene } from '../../core/board/scene.js';
import { drawChance } from '../../core/game/chance.js';
import type { Random } from '../../core/game/random.js';
import type { Game } from '../../core/game/rules.js';
import { VALUES } from './network.js';

const LONGEST_SAMPLE = 400;

export type FeaturesOf<State> = (state: State) => ArrayLike<number>;

/** How often a value was seen, and whose piece it is where it stands for one. */
export interface Value {
  readonly value: number;
  count: number;
  readonly color?: string;
}

/** What stands on each square of the main board, in words, or `''`. */
export function piecesBySquare({ rows, cols, pieces }: Scene): string[] {
  const squares = Array.from({ length: rows * cols }, () => '');
  for (const { row, col, area, color = '', type } of pieces)
    if (area === undefined) squares[row * cols + col] += `${color}/${type} `;
  return squares;
}

/** The game's own `features`, or else each square's place among the `contents` seen in its scenes. */
export function featuresOf<State>(
  game: Game<State, unknown>,
  contents: readonly string[] | undefined,
): FeaturesOf<State> {
  if (game.features && !contents) return game.features.bind(game);
  const values = new Map(contents?.map((pieces, index) => [pieces, index + 1]));
  return (state) => piecesBySquare(game.scene(state)).map((pieces) => values.get(pieces) ?? 0);
}

/** For a game without `features`, all that is seen to stand on a square in these states. */
export function contentsIn<State>(game: Game<State, unknown>, states: readonly State[]): string[] {
  const seen = new Set(states.flatMap((state) => piecesBySquare(game.scene(state))));
  seen.delete('');
  return [...seen].toSorted().slice(0, VALUES - 1);
}

/** Every state of a game of random moves, with those that wait for a roll. */
export function randomGame<State, Move>(game: Game<State, Move>, random: Random): State[] {
  let state = game.start(random.below(2 ** 31));
  const states = [state];
  while (states.length < LONGEST_SAMPLE) {
    const chances = game.chances?.(state);
    const moves = chances ? [drawChance(chances, random).move] : game.legalMoves(state);
    if (moves.length === 0) break;
    states.push((state = game.apply(state, random.pick(moves))));
  }
  return states;
}
