import { badArgument, requireOptions } from '../core/arguments.js';
import { GridwrightError, messageOf } from '../core/error.js';
import { isRecord } from '../core/json.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import { assertGame } from '../core/game/contract.js';
import { guardGame } from '../core/game/guard.js';
import { Match } from '../core/game/match.js';
import { deriveSeed, Random } from '../core/game/random.js';
import type { Game } from '../core/game/rules.js';
import { diceCannotBeForeseen } from './foresight.js';
import { HashAudit } from './hashes.js';
import * as laws from './laws.js';
import * as optional from './optional-laws.js';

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
/** Past this ply, ever fewer states get the laws that take time. */
const PLIES_CHECKED_IN_FULL = 200;
const LEAVES_AT_THE_START = 2000;
const LEAVES_LATER = 60;

/** Checks a game against the contract by seeded random play. It throws, so any test runner works. */
export function checkGame<State, Move>(
  game: Game<State, Move>,
  options: CheckGameOptions = {},
): CheckGameReport {
  requireArguments(game, options);
  const { games = 20, seed = 1, maxPlies = 5000 } = options;
  const guarded = guardGame(game);
  let plies = 0;
  for (let gameSeed = seed; gameSeed < seed + games; gameSeed++) {
    const moves: string[] = [];
    try {
      checkOneGame(guarded, gameSeed, maxPlies, moves);
    } catch (error) {
      const prefix = error instanceof laws.BrokenLaw ? '' : 'The game threw: ';
      const cause = error instanceof GridwrightError ? (error.cause ?? error) : error;
      throw Object.assign(new ConformanceError(prefix + messageOf(error), gameSeed, moves), {
        cause,
      });
    }
    plies += moves.length;
  }
  return { games, plies };
}

function requireArguments(game: unknown, options: CheckGameOptions): void {
  if (game instanceof Promise || (isRecord(game) && 'create' in game && !('start' in game))) {
    const message =
      'checkGame takes a game. Write: checkGame(await createGame(definition, options))';
    throw new GridwrightError('not-a-game', message);
  }
  assertGame(game);
  requireOptions(options, 'checkGame(game, { games: 50 })');
  for (const name of ['games', 'seed', 'maxPlies'] as const) {
    const value: unknown = options[name];
    if (value === undefined || (typeof value === 'number' && !Number.isNaN(value))) continue;
    throw badArgument(`"${name}" is a number`, value, `checkGame(game, { ${name}: 50 })`);
  }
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
  const hashes = new HashAudit(game);
  const seen: [string, Move][] = [];
  let { rolls } = rollOut(game, game.start(seed), (chances) => drawChance(chances, random));
  let secretsVaried = !game.view;
  for (;;) {
    const { state } = match;
    const subject = { game, state, legal: laws.listLegalMoves(game, state), random };
    const sample = random.shuffled(subject.legal).slice(0, MOVES_KEPT_FROM_A_STATE);
    laws.endsWhenNoMoveIsLeft(subject);
    laws.playersAreIndexes(subject);
    if (!sample[0] || random.below(moves.length ** 2 + 1) <= PLIES_CHECKED_IN_FULL ** 2) {
      checkState(subject, seen, moves.length === 0 ? LEAVES_AT_THE_START : LEAVES_LATER);
      for (const { before } of rolls) optional.chancesAreSound(game, before, game.scene(state));
      hashes.visit(subject, moves);
      secretsVaried ||= laws.secretsVary(subject);
    }

    if (!sample[0]) break;
    laws.demand(moves.length < maxPlies, () => `The game did not end in ${maxPlies} plies.`);
    const [text, move] = sample[0];
    const ply = match.play(move);
    laws.demand(ply.ok, () => `legalMoves() lists ${text}, but check() refuses it.`);
    rolls = ply.rolls ?? [];
    moves.push(text);
    seen.push(...sample);
  }

  laws.demand(secretsVaried, () => 'resample() never draws anything afresh.');
  const replayed = Match.load(game, match.save()).state;
  laws.demand(
    laws.fingerprint(game, replayed) === laws.fingerprint(game, match.state),
    () =>
      'The saved match replays to another state. Take a deal from the seed of start(), and dice from chances().',
  );
  diceCannotBeForeseen(game, seed);
}

function checkState<State, Move>(
  subject: laws.Subject<State, Move>,
  seen: readonly [string, Move][],
  leaves: number,
): void {
  laws.outcomeIsWhole(subject);
  laws.evaluationIsANumber(subject);
  laws.sceneIsOnTheBoard(subject);
  laws.legalMovesAreAccepted(subject);
  laws.applyIsPure(subject);
  laws.otherMovesAreRefused(subject, seen);
  laws.viewsKeepSecrets(subject);
  optional.movesCanBeShown(subject);
  optional.buttonsAreLegal(subject);
  optional.tallyAddsUp(subject);
  optional.leavesAreCounted(subject, leaves);
}
