/** Samples the endgame tables and plays the samples out, for a test and a longer benchmark. */
import type { Budget } from '../../src/bots/bot.js';
import type { Random } from '../../src/core/game/random.js';
import {
  draughts,
  draughtsEngine,
  type Draughts,
  type DraughtsVariant,
} from '../../src/games/draughts/index.js';

/** Each side's pieces, with K for a king. */
const FORCES = [
  ...['K', 'M', 'KK', 'KM', 'MM'].flatMap((force) => [
    [force, 'K'],
    [force, 'M'],
  ]),
  ['KK', 'KK'],
  ...Array.from({ length: 4 }, () => ['KKK', 'K']),
];
const LEAST_BUDGETS: readonly Budget[] = [{ depth: 1 }, { iterations: 1 }, { timeMs: 0 }];
const SURE_WIN = 29_000;

/** Games from random positions that the engine calls won, or drawn, for the side to move. */
export async function* sampleEndings(
  variant: DraughtsVariant,
  verdict: 'won' | 'drawn',
  count: number,
  random: Random,
): AsyncGenerator<Draughts> {
  const squares = Array.from({ length: variant === 'international' ? 50 : 32 }, (_, at) => at + 1);
  for (let found = 0; found < count;) {
    const free = random.shuffled(squares);
    const [white, black] = random.shuffled(random.pick(FORCES)).map((force) =>
      force
        .split('')
        .map((kind) => `${kind === 'K' ? kind : ''}${free.pop()}`)
        .join(),
    );
    const game = draughts({ variant, position: `${random.pick(['W', 'B'])}:W${white}:B${black}` });
    if (game.outcome(game.start())) continue;
    const { value } = await draughtsEngine(game).choose(game.start(), { depth: 1 });
    if (verdict === 'won' ? value < SURE_WIN : value !== 0) continue;
    found++;
    yield game;
  }
}

/**
 * The side to move plays on the least budget there is. In half of the games the other side strays
 * now and then, which leads off the tables' own lines. It gives the first side's score.
 */
export async function playOut(game: Draughts, random: Random): Promise<number> {
  const engine = draughtsEngine(game);
  const [budget, strays] = [random.pick(LEAST_BUDGETS), random.below(2) === 0];
  const player = game.turn(game.start());
  for (let state = game.start(); ;) {
    const outcome = game.outcome(state);
    if (outcome) return outcome.winner === undefined ? 0.5 : Number(outcome.winner === player);
    const move =
      strays && game.turn(state) !== player && random.below(4) === 0
        ? random.pick(game.legalMoves(state))
        : (await engine.choose(state, { ...budget, seed: random.below(1000) })).move;
    state = game.apply(state, move);
  }
}
