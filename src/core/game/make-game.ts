import { isRecord } from '../json.js';
import { formatPath, parsePath } from '../board/path.js';
import { at, type Position } from '../board/position.js';
import { plainCharacters } from '../text/typed.js';
import { listOf, quote } from '../text/wording.js';
import { assertGame, requireMethods } from './contract.js';
import { copyOfGame } from './guard.js';
import { refuse, refuseAsOver, type Refusal } from './refusal.js';
import type { Game, Lineup, MoveDescription, Outcome, Player } from './rules.js';

type Defaulted = 'turn' | 'check' | 'parseMove' | 'formatMove';

/** An outcome whose reason and message may be left out. */
export interface OutcomeSketch extends Partial<Outcome> {
  /** Ends the default message: "Red wins: Blue cannot move." */
  readonly because?: string;
}

/** A `Game` without what most games write alike. */
export interface GameSketch<State, Move>
  extends
    Omit<Game<State, Move>, Defaulted | 'outcome' | 'describeMove' | 'due'>,
    Partial<Pick<Game<State, Move>, Defaulted>> {
  /** `{ winner }` for a win and `{}` for a draw. */
  outcome(state: State): OutcomeSketch | undefined;
  /** Every move there could be, so that an illegal one that is typed still gets its reason. */
  readonly allMoves?: readonly Move[];
  /** Those who move at once now. With none listed, the players take turns. */
  readonly due?: (state: State) => readonly Player[];
  /** A sentence will do for `{ message }`. */
  readonly describeMove?: (state: State, move: Move) => MoveDescription | string;
  /** Why a move is illegal. Unlike `check`, it is asked only about moves that are not listed. */
  whyNot?(state: State, move: Move): Refusal | false | undefined;
}

/**
 * Fills in a sketch. `turn` is the state's own `turn`. A string or a number is its own notation,
 * and a square or a `{ from, to }` is its own path, written `2,2-3,3`. Once there is an outcome
 * nothing is legal, and `check` need only give reasons: any move that is not listed is refused.
 */
export function makeGame<State, Move>(sketch: GameSketch<State, Move>): Game<State, Move> {
  requireMethods(sketch, 'start', 'legalMoves', 'apply', 'outcome', 'scene');
  // A spread alone would lose the methods of a class.
  const { due, describeMove, ...members } = { ...copyOfGame(sketch), ...sketch };
  const game: Game<State, Move> = {
    turn: turnIn,
    pathOf: (_state, move) => squaresIn(move),
    formatMove: (state, move) =>
      typeof move === 'object' ? formatPath(game.pathOf?.(state, move) ?? []) : String(move),
    parseMove: (state, text) => findMove(game, state, text, sketch.allMoves),
    ...members,
    ...(due && atOnce(sketch, due)),
    ...(describeMove && {
      describeMove(state: State, move: Move) {
        const description = describeMove.call(game, state, move);
        return typeof description === 'string' ? { message: description } : description;
      },
    }),
    legalMoves: (state) => (sketch.outcome(state) ? [] : sketch.legalMoves(state)),
    outcome(state) {
      const outcome = sketch.outcome(state);
      return outcome && completed(outcome, sketch);
    },
    check(state, move) {
      const outcome = game.outcome(state);
      if (outcome) return refuseAsOver(outcome);
      const refusal = sketch.check?.(state, move);
      if (refusal || isListed(game, state, move)) return refusal;
      const reason =
        sketch.whyNot?.(state, move) ||
        refuse('illegal-move', `${quote(game.formatMove(state, move))} is not a legal move.`);
      if (reason.squares.length > 0) return reason;
      return { ...reason, squares: game.pathOf?.(state, move) ?? [] };
    },
  };
  assertGame(game);
  return game;
}

/** Keeps each state's `turn` on a player who is due, so that the rules can go by it. */
function atOnce<State, Move>(
  sketch: GameSketch<State, Move>,
  named: (state: State) => readonly Player[],
): Pick<Game<State, Move>, 'due' | 'actingAs' | 'start' | 'apply'> {
  const turnOf = (state: State) => sketch.turn?.(state) ?? turnIn(state);
  const actingAs = (state: State, turn: Player) =>
    sketch.actingAs?.(state, turn) ?? { ...state, turn };
  const due = (state: State) => {
    const players = named(state);
    return players.length > 0 ? players : [turnOf(state)];
  };
  const settled = (state: State) => {
    const players = due(state);
    return players.includes(turnOf(state)) ? state : actingAs(state, players[0] ?? 0);
  };
  return {
    due,
    actingAs,
    start: (seed, random) => settled(sketch.start(seed, random)),
    apply: (state, move) => settled(sketch.apply(state, move)),
  };
}

function turnIn(state: unknown): Player {
  return isRecord(state) && typeof state.turn === 'number' ? state.turn : 0;
}

function squaresIn(move: unknown): Position[] {
  if (!isRecord(move)) return [];
  const { row, col, area, from, to } = move;
  if (typeof row === 'number' && typeof col === 'number') {
    return [at(row, col, typeof area === 'string' ? area : undefined)];
  }
  return [...squaresIn(from), ...squaresIn(to)];
}

function completed(
  { because, ...outcome }: OutcomeSketch,
  { players, teams = [] }: Lineup,
): Outcome {
  const { winner, ranks, reason, message } = outcome;
  if (reason !== undefined && message !== undefined) return { ...outcome, reason, message };
  const first = ranks?.flatMap((rank, player) => (rank === Math.min(...ranks) ? player : []));
  const sides = (named: readonly Player[]) =>
    new Set(named.flatMap((player) => teams.find((team) => team.includes(player)) ?? player));
  const named = outcome.winners ?? (winner === undefined ? undefined : [winner]);
  const winners = sides(
    named ?? (first && sides(first.slice(0, 1)).size === first.length ? first : []),
  );
  const end = because === undefined ? '.' : `: ${because}.`;
  if (winners.size === 0) {
    const isLost = named !== undefined || sides([0]).size === players.length;
    return { reason: 'no-winner', message: (isLost ? 'Lost' : 'Drawn') + end, ...outcome };
  }
  const names = listOf(players.filter((_, player) => winners.has(player)));
  return {
    reason: 'won',
    message: `${names} ${winners.size > 1 ? 'win' : 'wins'}${end}`,
    ...outcome,
  };
}

function findMove<State, Move>(
  game: Game<State, Move>,
  state: State,
  text: string,
  allMoves?: readonly Move[],
): Move | Refusal {
  const path = parsePath(text) ?? [];
  const move =
    findWritten(game, state, text, allMoves) ??
    (path.length > 0 ? findWritten(game, state, formatPath(path), allMoves) : undefined);
  if (move !== undefined) return move;
  if (path.length > 0 && game.moveFromPath && !game.outcome(state)) {
    return game.moveFromPath(state, path);
  }
  return refuseText(game, state, text);
}

/** The legal move, or the one in `allMoves`, that is written as `text`, in either case if need be. */
export function findWritten<State, Move>(
  game: Game<State, Move>,
  state: State,
  text: string,
  allMoves: readonly Move[] = [],
): Move | undefined {
  const known = [...listed(game, state), ...allMoves];
  const notations = known.map((move) => game.formatMove(state, move));
  const exact = notations.indexOf(text);
  const typed = plainCharacters(text).trim().toLowerCase();
  return known[exact >= 0 ? exact : notations.findIndex((other) => other.toLowerCase() === typed)];
}

/** For text that is no known move. If it has the pattern of one, it is illegal and not misspelt. */
export function refuseText<State, Move>(
  game: Game<State, Move>,
  state: State,
  text: string,
): Refusal {
  const outcome = game.outcome(state);
  if (outcome) return refuseAsOver(outcome);
  const notations = game.legalMoves(state).map((move) => game.formatMove(state, move));
  if (patternOf(text) === 'pass') {
    return refuse('illegal-move', `You cannot pass here. ${notations[0]} is a legal move.`);
  }
  const alike = notations.find((other) => patternOf(other) === patternOf(text));
  if (alike !== undefined) {
    return refuse('illegal-move', `${quote(text)} is not a legal move here. ${alike} is one.`);
  }
  return refuse('bad-notation', `${quote(text)} is not a move. Write one like ${notations[0]}.`);
}

/** `a7-d7` and `B12-C3` have one pattern. A word is a pattern of its own. */
export function patternOf(text: string): string {
  const plain = plainCharacters(text).trim().toLowerCase();
  return plain.replace(/\d+/g, '0').replace(/(?<![a-z])[a-z](?![a-z])/g, 'a');
}

function listed<State, Move>(game: Game<State, Move>, state: State): readonly Move[] {
  const legal = game.legalMoves(state);
  return game.steps && legal.length > 0 ? [...legal, ...game.steps(state)] : legal;
}

function isListed<State, Move>(game: Game<State, Move>, state: State, move: Move): boolean {
  const moves = listed(game, state);
  if (moves.includes(move)) return true;
  const text = game.formatMove(state, move);
  // Two boards may each have an A1, and two hands a queen.
  const areasOf = (of: Move) =>
    game
      .pathOf?.(state, of)
      .flatMap(({ area }) => area ?? [])
      .join();
  return moves.some(
    (other) => game.formatMove(state, other) === text && areasOf(other) === areasOf(move),
  );
}
