import { badArgument, requireOptions } from '../core/arguments.js';
import { GridwrightError, messageOf } from '../core/error.js';
import type { AnyGame } from '../core/game/definition.js';
import { isRecord } from '../core/json.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import { assertGame } from '../core/game/contract.js';
import { guardGame } from '../core/game/guard.js';
import { Match } from '../core/game/match.js';
import { deriveSeed, Random } from '../core/game/random.js';
import { actingAs, dueIn, type Game, type Player } from '../core/game/rules.js';
import { printable } from '../core/text/wording.js';
import { diceCannotBeForeseen } from './foresight.js';
import { HashAudit } from './hashes.js';
import * as laws from './laws.js';
import * as optional from './optional-laws.js';
import * as secrets from './secrets.js';

/** Options for `checkGame`. */
export interface CheckGameOptions {
  /** How many random games to play. The default is 20. */
  readonly games?: number;
  /** The seed of the first game. Each later game takes the next number. */
  readonly seed?: number;
  /** A game that lasts longer is taken never to end. The default is 5,000. */
  readonly maxPlies?: number;
  /** Called after each move. The default writes a line to standard error every five seconds. */
  readonly onProgress?: (progress: CheckGameProgress) => void;
}

/** How far `checkGame` has come: `game` counts from 1, and `plies` are those of that game. */
export interface CheckGameProgress {
  readonly game: number;
  readonly games: number;
  readonly plies: number;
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
  /** Who made each move, in a game where players move at once. */
  readonly movers?: readonly Player[];

  constructor(
    complaint: string,
    seed: number,
    moves: readonly string[],
    movers?: readonly Player[],
  ) {
    const by = movers ? `\n  movers: ${opening(movers)}` : '';
    super('broken-game', `${complaint}\n  seed: ${seed}\n  moves: ${opening(moves)}${by}`);
    this.movers = movers;
    this.seed = seed;
    this.moves = moves;
  }
}

/** A game that never ends would fill the screen. The error's own fields hold the rest. */
function opening(items: readonly unknown[]): string {
  const more = items.length - MOVES_IN_A_MESSAGE;
  return JSON.stringify(items.slice(0, MOVES_IN_A_MESSAGE)) + (more > 0 ? ` and ${more} more` : '');
}

const MOVES_IN_A_MESSAGE = 300;
const MOVES_KEPT_FROM_A_STATE = 8;
/** Past this ply, ever fewer states get the laws that take time. */
const PLIES_CHECKED_IN_FULL = 20;
const PLIES_TO_FIND_A_SECRET = 200;
const MS_BETWEEN_LINES = 5000;
const LEAVES_AT_THE_START = 2000;
const LEAVES_LATER = 60;

/** Checks a game against the contract by seeded random play. It throws, so any test runner works. */
export function checkGame<State, Move>(
  game: Game<State, Move>,
  options: CheckGameOptions = {},
): CheckGameReport {
  requireArguments(game, options);
  const { games = 20, seed = 1, maxPlies = 5000, onProgress = progressLines(game.name) } = options;
  const guarded = guardGame(game);
  let plies = 0;
  for (let gameSeed = seed; gameSeed < seed + games; gameSeed++) {
    const moves: string[] = [];
    const movers: Player[] = [];
    const onPly = () => onProgress({ game: gameSeed - seed + 1, games, plies: moves.length });
    try {
      checkOneGame(guarded, { seed: gameSeed, maxPlies, onPly }, moves, movers);
    } catch (error) {
      const prefix = error instanceof laws.BrokenLaw ? '' : 'The game threw: ';
      const cause = error instanceof GridwrightError ? (error.cause ?? error) : error;
      const complaint = prefix + messageOf(error);
      throw Object.assign(new ConformanceError(complaint, gameSeed, moves, game.due && movers), {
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
function checkOneGame(
  game: AnyGame,
  { seed, maxPlies, onPly }: { seed: number; maxPlies: number; onPly: () => void },
  moves: string[],
  movers: Player[],
): void {
  const random = new Random(deriveSeed(seed, 0));
  const match = new Match(game, { seed });
  const hashes = new HashAudit(game);
  const seen: [string, unknown][] = [];
  let { rolls } = rollOut(game, game.start(seed), (chances) => drawChance(chances, random));
  let secretsVaried = !game.view;
  for (;;) {
    const due = game.outcome(match.state) ? [] : dueIn(game, match.state);
    const state = due.length > 1 ? actingAs(game, match.state, random.pick(due)) : match.state;
    const subject = { game, state, legal: laws.listLegalMoves(game, state), random };
    const sample = laws.sampleOf(subject.legal, random, MOVES_KEPT_FROM_A_STATE);
    laws.endsWhenNoMoveIsLeft(subject);
    laws.playersAreIndexes(subject);
    if (!sample[0] || random.below(moves.length + 1) <= PLIES_CHECKED_IN_FULL) {
      checkState(subject, seen, moves.length === 0 ? LEAVES_AT_THE_START : LEAVES_LATER);
      optional.featuresAreSmallNumbers(subject, match.start);
      for (const roll of rolls) {
        optional.chancesAreSound(game, roll.before, laws.placesOf(game.scene(state)));
        secrets.rollKeepsSecrets(game, roll, random);
      }
      hashes.visit(subject, moves);
    }
    if (moves.length < PLIES_TO_FIND_A_SECRET) secretsVaried ||= secrets.secretsVary(subject);

    if (!sample[0]) break;
    laws.demand(moves.length < maxPlies, () => `The game did not end in ${maxPlies} plies.`);
    const steps = [...laws.listSteps(game, state)];
    const [text, move] = steps.length > 0 && random.below(4) === 0 ? random.pick(steps) : sample[0];
    const ply = match.play(move, game.turn(state));
    laws.demand(ply.ok, () => `legalMoves() lists ${text}, but check() refuses it.`);
    rolls = ply.rolls ?? [];
    moves.push(text);
    movers.push(game.turn(state));
    seen.push(...sample);
    onPly();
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

function checkState(
  subject: laws.Subject,
  seen: readonly [string, unknown][],
  leaves: number,
): void {
  laws.outcomeIsWhole(subject);
  laws.duePlayersCanMove(subject);
  laws.evaluationIsANumber(subject);
  laws.sceneIsOnTheBoard(subject);
  laws.legalMovesAreAccepted(subject);
  laws.applyIsPure(subject);
  laws.otherMovesAreRefused(subject, seen);
  optional.movesCanBeShown(subject);
  secrets.viewsKeepSecrets(subject);
  secrets.movesKeepSecrets(subject);
  secrets.choicesAreHidden(subject);
  optional.buttonsAreLegal(subject);
  optional.tallyAddsUp(subject);
  optional.leaversAreSkipped(subject);
  optional.leavesAreCounted(subject, leaves);
}

/** A quick check prints nothing, and a slow one says where it is every few seconds. */
function progressLines(name: string): (progress: CheckGameProgress) => void {
  let printed = Date.now();
  return ({ game, games, plies }) => {
    if (Date.now() - printed < MS_BETWEEN_LINES) return;
    printed = Date.now();
    console.error(`Checking ${printable(name)}: game ${game} of ${games}, move ${plies}.`);
  };
}
