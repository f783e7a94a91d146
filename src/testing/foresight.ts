/**
 * A search applies moves to the state that it is given, so it knows every roll that the state
 * decides. That shows when two states look alike, and the same moves then lead them apart.
 */
import type { AnyGame } from '../core/game/definition.js';
import { viewOf } from '../core/game/rules.js';
import { isRecord } from '../core/json.js';
import { Random } from '../core/game/random.js';
import { afterMove, afterRolls, demand, listLegalMoves } from './laws.js';
import { snapshot } from './snapshot.js';

const OTHER_SEEDS = 48;
const TWINS_FOLLOWED = 4;
const PLIES_FOLLOWED = 200;
/** Far from any count or score, so that a field that holds the seed is known by its value. */
const SEED_OFFSET = 1_000_003;
const SEED_NAME = /seed|rng|random/i;
const ADVICE =
  'List the results of a die in chances(), and hide a deck with view() and resample().';

export function diceCannotBeForeseen(game: AnyGame, gameSeed: number): void {
  const seed = (Math.abs(gameSeed) % SEED_OFFSET) + SEED_OFFSET;
  const startWith = (other: number) => afterRolls(game, game.start(other), new Random(seed));
  const start = startWith(seed);
  if (game.outcome(start)) return;
  const viewer = game.turn(start);
  const view = viewOf(game, start, viewer);
  const searched = (seen: unknown) => game.resample?.(seen, viewer, new Random(seed)) ?? seen;
  const look = lookOf(game, searched(view));
  const isTwin = (other: unknown) =>
    snapshot(other) !== snapshot(view) && lookOf(game, searched(other)) === look;
  const follow = (twin: unknown, cause: string) => {
    const moves = partingMoves(game, searched(view), searched(twin), new Random(seed));
    demand(
      !moves,
      () =>
        `A bot can foresee chance: ${cause}, yet after ${JSON.stringify(moves)} the games differ. ${ADVICE}`,
    );
  };

  for (const [name, twin] of withOtherSeeds(view, seed)) {
    if (isTwin(twin)) follow(twin, `no player can see state.${name} change`);
  }
  // A view may rightly hold more than its scene shows, such as the viewer's own cards.
  if (game.view) return;
  for (
    let other = seed + 1, twins = 0;
    other <= seed + OTHER_SEEDS && twins < TWINS_FOLLOWED;
    other++
  ) {
    const twin = startWith(other);
    if (!isTwin(twin)) continue;
    twins++;
    follow(twin, `start(${seed}) and start(${other}) look the same`);
  }
}

/** Copies of `value`, each with another number in one field that holds a seed. */
function* withOtherSeeds<Value>(value: Value, seed: number, depth = 2): Generator<[string, Value]> {
  if (depth === 0 || !isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return;
  for (const [name, field] of Object.entries(value)) {
    if (
      Number.isInteger(field) &&
      (field === seed || (SEED_NAME.test(name) && Number(field) > 1000))
    ) {
      for (let step = 1; step <= TWINS_FOLLOWED; step++)
        yield [name, { ...value, [name]: Number(field) + step }];
    }
    for (const [inner, changed] of withOtherSeeds(field, seed, depth - 1)) {
      yield [`${name}.${inner}`, { ...value, [name]: changed }];
    }
  }
}

/** All that a person at the board can tell of a state. */
function lookOf(game: AnyGame, state: unknown): string {
  const scenes = game.players.map((_, viewer) => game.scene(state, viewer));
  const moves = [...listLegalMoves(game, state).keys()].toSorted();
  return snapshot([scenes, moves, game.outcome(state) ?? game.turn(state)]);
}

/** Plays the same moves and rolls in both, and gives them if the two come to look different. */
function partingMoves(game: AnyGame, first: unknown, second: unknown, random: Random) {
  const moves: string[] = [];
  const after = (state: unknown, text: string) => {
    const move = listLegalMoves(game, state).get(text);
    return move === undefined ? state : afterMove(game, state, move, new Random(moves.length));
  };
  while (moves.length < PLIES_FOLLOWED && !game.outcome(first)) {
    const text = random.pick([...listLegalMoves(game, first).keys()]);
    moves.push(text);
    [first, second] = [after(first, text), after(second, text)];
    if (lookOf(game, first) !== lookOf(game, second)) return moves;
  }
  return undefined;
}
