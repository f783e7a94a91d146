/** States with the same hash must play the same. They may be mirror images, so moves are counted. */
import type { AnyGame } from '../core/game/definition.js';
import { Random } from '../core/game/random.js';
import { afterMove, demand, listLegalMoves, type Subject } from './laws.js';
import { snapshot } from './snapshot.js';

const CHILDREN = 8;
const LARGEST_TABLE = 2000;
/** How many pairs with one hash are played on side by side, and how far. */
const PAIRS_FOLLOWED = 12;
const PLIES_FOLLOWED = 60;

/** A state, and the moves that reach it. */
interface Reached {
  readonly state: unknown;
  readonly moves: readonly string[];
}

/** Remembers the hashes of one game's states, and of their near neighbours. */
export class HashAudit {
  readonly #game: AnyGame;
  readonly #table = new Map<unknown, Reached>();
  #followed = 0;
  #clashes = 0;

  constructor(game: AnyGame) {
    this.#game = game;
  }

  visit({ state, legal, random }: Subject, moves: readonly string[]): void {
    if (!this.#game.hash || this.#table.size >= LARGEST_TABLE) return;
    const here = { state, moves: [...moves] };
    const texts = random.shuffled(legal.keys()).slice(0, CHILDREN);
    const [a = '', b = '', c = ''] = texts;
    // The same moves in another order are where a hash that leaves something out is likeliest to clash.
    const lines = [[], ...texts.map((text) => [text]), [a, b], [b, a], [a, b, c], [c, b, a]];
    for (const line of lines) {
      const reached = this.#after(here, line);
      if (reached) this.#enter(reached, random);
    }
    const [once, twice] = [0, 1].map(() => this.#hashOf(this.#after(here, [a])));
    demand(
      once === twice,
      () => `hash() gives ${String(once)} and then ${String(twice)} for the state after ${a}.`,
    );
  }

  #hashOf(reached: Reached | undefined): unknown {
    return reached && this.#game.hash?.(reached.state);
  }

  /** Where `line` leads, if it is legal and the game goes on. No search hashes a finished game. */
  #after({ state, moves }: Reached, line: readonly string[]): Reached | undefined {
    const game = this.#game;
    for (const text of line) {
      const move = listLegalMoves(game, state).get(text);
      if (move === undefined) return undefined;
      state = afterMove(game, state, move, new Random(moves.length));
    }
    return game.outcome(state) ? undefined : { state, moves: [...moves, ...line] };
  }

  #enter(reached: Reached, random: Random): void {
    const key = this.#hashOf(reached);
    const isKey =
      typeof key === 'string' ||
      typeof key === 'bigint' ||
      (typeof key === 'number' && !Number.isNaN(key));
    demand(isKey, () => `hash() gives ${String(key)}, which is neither a number nor a string.`);
    const known = this.#table.get(key);
    if (!known) this.#table.set(key, reached);
    else if (snapshot(known.state) !== snapshot(reached.state))
      this.#compare(known, reached, random);
  }

  #compare(first: Reached, second: Reached, random: Random): void {
    const game = this.#game;
    let [one, other]: (Reached | undefined)[] = [first, second];
    let plies = this.#followed++ < PAIRS_FOLLOWED ? PLIES_FOLLOWED : 1;
    while (plies-- > 0 && one && other && this.#hashOf(one) === this.#hashOf(other)) {
      const [ours, theirs] = [prospects(game, one.state), prospects(game, other.state)];
      if (ours !== theirs) {
        const key = this.#hashOf(one);
        const states = `After ${JSON.stringify(one.moves)}, ${ours}. After ${JSON.stringify(other.moves)}, ${theirs}.`;
        // One clash among numbers may be bad luck, which a search can bear.
        demand(
          typeof key !== 'string' && ++this.#clashes < 2,
          () => `hash() gives ${String(key)} for states that play differently. ${states}`,
        );
        return;
      }
      const text = random.pick([...listLegalMoves(game, one.state).keys()]);
      [one, other] = [this.#after(one, [text]), this.#after(other, [text])];
    }
  }
}

/** Draws are left out, since most hashes fairly ignore repetition. */
function prospects(game: AnyGame, state: unknown): string {
  const player = game.turn(state);
  const winners = game
    .legalMoves(state)
    .map((move) => game.outcome(afterMove(game, state, move, new Random(0)))?.winner);
  const wins = winners.filter((winner) => winner === player).length;
  const losses = winners.filter((winner) => winner !== undefined).length - wins;
  return `${game.players[player]} is to move (moves: ${winners.length}, winning: ${wins}, losing: ${losses})`;
}
