import fc from 'fast-check';
import { Match } from '../../src/core/game/match.js';
import { Random } from '../../src/core/game/random.js';
import {
  draughts,
  readPdn,
  type Draughts,
  type DraughtsVariant,
  type PdnGame,
  type PdnOptions,
} from '../../src/games/draughts/index.js';

/** How many times to run a slow property: a third as often, unless the checks are deep. */
export const runs = (deep: number) => (process.env.GRIDWRIGHT_DEEP ? deep : Math.ceil(deep / 3));

export const VARIANTS: readonly DraughtsVariant[] = [
  'english',
  'international',
  'russian',
  'brazilian',
  'pool',
  'italian',
  'spanish',
  'czech',
];

export function movesAt(variant: DraughtsVariant, position?: string): string[] {
  const game = draughts({ variant, position });
  const state = game.start();
  return game
    .legalMoves(state)
    .map((move) => game.formatMove(state, move))
    .toSorted();
}

/** A match after some moves, which must all be legal. */
export function played(game: Draughts, moves: string) {
  const match = new Match(game);
  for (const text of moves.split(' ').filter(Boolean)) {
    const result = match.playText(text);
    if (!result.ok) throw new Error(`${text}: ${result.message}`);
  }
  return match;
}

export function randomMatch(game: Draughts, seed: number, plies = Infinity) {
  const match = new Match(game);
  const random = new Random(seed);
  while (match.history.length < plies && !game.outcome(match.state)) {
    match.play(random.pick(game.legalMoves(match.state)));
  }
  return match;
}

/** Games from scattered pieces, which are far richer in long captures than real play is. */
export function scatteredGames(variant: DraughtsVariant): fc.Arbitrary<Draughts> {
  const numbers = Array.from({ length: variant === 'international' ? 50 : 32 }, (_, at) => at + 1);
  return fc.integer().map((seed) => {
    const random = new Random(seed);
    const squares = random.shuffled(numbers);
    const kingsInTen = random.pick([0, 0, 2, 7]);
    const side = () =>
      squares
        .splice(0, 1 + random.below(Math.ceil(numbers.length / 3)))
        .map((square) => (random.below(10) < kingsInTen ? `K${square}` : square))
        .join();
    return draughts({ variant, position: `${random.pick(['W', 'B'])}:W${side()}:B${side()}` });
  });
}

export function onlyGame(text: string | Uint8Array, options?: PdnOptions): PdnGame {
  const games = [...readPdn(text, options)];
  if (games.length !== 1) throw new Error(`Expected one game, and read ${games.length}.`);
  return games[0]!;
}

/** The main line in standard notation. */
export function mainLine({ variant, start, moves }: PdnGame): string {
  const game = draughts({ variant });
  let state = start!;
  const texts = moves.map((move) => {
    const text = game.formatMove(state, move);
    state = game.apply(state, move);
    return text;
  });
  return texts.join(' ');
}

/** The codes of a game's warnings, but for the one that every game without a GameType may have. */
export function warningCodes({ warnings }: PdnGame): string[] {
  return warnings.map(({ code }) => code).filter((code) => code !== 'variant-inferred');
}
