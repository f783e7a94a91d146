import { GridwrightError, messageOf } from '../base/error.js';
import { assertGame } from '../game/contract.js';
import { Match } from '../game/match.js';
import { deriveSeed, Random } from '../game/random.js';
import type { Game } from '../game/rules.js';
import * as laws from './laws.js';

/** Options for `checkGame`. */
export interface CheckGameOptions {
  /** How many random games to play. The default is 20. */
  readonly games?: number;
  /** The seed of the first game. Each later game takes the next number. */
  readonly seed?: number;
  /** A game that lasts longer is taken never to end. The default is 5,000. */
  readonly maxPlies?: number;
}

/** How much `checkGame` looked at. */
export interface CheckGameReport {
  readonly games: number;
  readonly plies: number;
}

/** A game broke the contract. A `Match` with this `seed` and these `moves` reaches the state. */
export class ConformanceError extends GridwrightError<'broken-game'> {
  readonly seed: number;
  readonly moves: readonly string[];

  constructor(complaint: string, seed: number, moves: readonly string[]) {
    super('broken-game', `${complaint}\n  seed: ${seed}\n  moves: ${JSON.stringify(moves)}`);
    this.seed = seed;
    this.moves = moves;
  }
}

const MOVES_KEPT_FROM_A_STATE = 8;

/** Checks a game against the contract by seeded random play. It throws, so any test runner works. */
export function checkGame<State, Move>(
  game: Game<State, Move>,
  { games = 20, seed = 1, maxPlies = 5000 }: CheckGameOptions = {},
): CheckGameReport {
  assertGame(game);
  let plies = 0;
  for (let gameSeed = seed; gameSeed < seed + games; gameSeed++) {
    const moves: string[] = [];
    try {
      checkOneGame(game, gameSeed, maxPlies, moves);
    } catch (cause) {
      const prefix = cause instanceof laws.BrokenLaw ? '' : 'The game threw: ';
      throw Object.assign(new ConformanceError(prefix + messageOf(cause), gameSeed, moves), {
        cause,
      });
    }
    plies += moves.length;
  }
  return { games, plies };
}

/** Depends on nothing but the seed, so a failure comes back with `{ seed, games: 1 }`. */
function checkOneGame<State, Move>(
  game: Game<State, Move>,
  seed: number,
  maxPlies: number,
  moves: string[],
): void {
  const random = new Random(deriveSeed(seed, 0));
  const match = new Match(game, { seed });
  const seen: [string, Move][] = [];
  let secretsVaried = false;
  for (;;) {
    const { state } = match;
    const subject = { game, state, legal: laws.listLegalMoves(game, state), random };
    const sample = random.shuffled(subject.legal).slice(0, MOVES_KEPT_FROM_A_STATE);
    laws.endsWhenNoMoveIsLeft(subject);
    laws.playersAreIndexes(subject);
    laws.outcomeIsWhole(subject);
    laws.evaluationIsANumber(subject);
    laws.sceneIsOnTheBoard(subject);
    laws.legalMovesAreAccepted(subject);
    laws.applyIsPure(subject);
    laws.otherMovesAreRefused(subject, seen);
    laws.viewsKeepSecrets(subject);
    secretsVaried ||= !game.view || laws.secretsVary(subject);

    if (!sample[0]) break;
    laws.demand(moves.length < maxPlies, () => `The game did not end in ${maxPlies} plies.`);
    const [text, move] = sample[0];
    laws.demand(match.play(move).ok, () => `legalMoves() lists ${text}, but check() refuses it.`);
    moves.push(text);
    seen.push(...sample);
  }

  laws.demand(secretsVaried, () => 'resample() never draws anything afresh.');
  const replayed = Match.load(game, match.save()).state;
  laws.demand(
    laws.fingerprint(game, replayed) === laws.fingerprint(game, match.state),
    () => 'The saved match replays to another state. Take all chance from the seed of start().',
  );
}
