import { GridwrightError } from '../error.js';
import { limits } from '../limits.js';
import type { Random } from './random.js';
import type { Chance, Rules } from './rules.js';

const STEPS = 2 ** 32;

/** What a die or a spinner gave, with the state that waited for it. */
export interface Roll<State, Move> {
  readonly move: Move;
  /** The result in the game's notation. */
  readonly text: string;
  readonly before: State;
}

export function totalWeight(chances: readonly Chance<unknown>[]): number {
  const total = chances.reduce((sum, { weight }) => sum + (weight > 0 ? weight : NaN), 0);
  if (total > 0 && total < Infinity) return total;
  const message = 'chances() gives undefined, or a list of { move, weight } with weights above 0.';
  throw new GridwrightError('broken-game', message);
}

/** One of `chances`, each as often as its weight says. */
export function drawChance<Move>(chances: readonly Chance<Move>[], random: Random): Chance<Move> {
  let rest = (random.below(STEPS) / STEPS) * totalWeight(chances);
  // Rounding can leave a crumb of the total over.
  return chances.find(({ weight }) => (rest -= weight) < 0) ?? random.pick(chances);
}

/** Applies the results that `choose` picks until a player is to move, or the game is over. */
export function rollOut<State, Move>(
  rules: Rules<State, Move>,
  from: State,
  choose: (chances: readonly Chance<Move>[], state: State, index: number) => Chance<Move>,
): { readonly state: State; readonly rolls: readonly Roll<State, Move>[] } {
  const rolls: Roll<State, Move>[] = [];
  let state = from;
  for (let chances; (chances = rules.chances?.(state));) {
    if (rolls.length === limits.gameLength) {
      throw new GridwrightError('broken-game', 'chances() never gives a player a turn.');
    }
    const { move } = choose(chances, state, rolls.length);
    rolls.push({ move, text: rules.formatMove(state, move), before: state });
    state = rules.apply(state, move);
  }
  return { state, rolls };
}
