import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { requireMethods } from '../game/contract.js';
import { copyOfGame } from '../game/guard.js';
import {
  findWritten,
  makeGame,
  refuseText,
  type GameSketch,
  type OutcomeSketch,
} from '../game/make-game.js';
import { isRefusal, refuse, refuseAsOver, type Refusal } from '../game/refusal.js';
import {
  choiceOf,
  viewOf,
  type Game,
  type Geometry,
  type Lineup,
  type Player,
} from '../game/rules.js';
import { sidesOf } from '../game/standings.js';
import { isRecord } from '../json.js';
import { capitalise, listOf } from '../text/wording.js';
import {
  drawBoard,
  equip,
  type Equipment,
  type Hand,
  type PieceKind,
  type SceneExtras,
  type Stacks,
} from './drawing.js';
import { featureReader, geometryOf, hashOf } from './learning.js';
import * as moves from './moves.js';
import { Board, type Contents } from './shape.js';

/** What most states hold, and all that some do. */
export interface BoardState {
  readonly cells: Contents;
  readonly turn: Player;
}

/** The rules of a game on a `Board`, which supplies the rest. */
export interface BoardSketch<State, Move> extends Omit<GameSketch<State, Move>, 'scene'> {
  /** A game that is all hands and piles may have none. */
  readonly board?: Board;
  /** Every kind of piece, or one kind that each player has in their colour. The default is a stone. */
  readonly pieces?: PieceKind | readonly PieceKind[];
  /** What stands on each cell. The default is the state's own `cells`. */
  readonly contents?: (state: State) => Stacks;
  /** The pieces off the board. The default is the state's own `hands`, one for each player. */
  readonly hands?: (state: State) => readonly Hand[];
  /** How many men each player has off the board. They are drawn after any hands. */
  readonly reserves?: (state: State) => readonly number[];
  /** What to show beside the contents and the hands. It is given only what `viewer` may know. */
  readonly scene?: (state: State, viewer?: Player) => SceneExtras;
}

/** The viewer that `view` is given for a spectator, who may know no player's secrets. */
const SPECTATOR = -1;

/**
 * Makes a game from rules on a board. The board gives it notation and clicks for every `BoardMove`,
 * the scene, `hash`, `features`, and a reason for any refusal that `whyNot` leaves unexplained.
 */
export function boardGame<State, Move>(given: BoardSketch<State, Move>): Game<State, Move> {
  requireMethods(given, 'start', 'legalMoves', 'apply', 'outcome');
  const {
    board = new Board({ parts: [], lines: [] }),
    pieces,
    contents,
    hands = handsIn,
    reserves,
    scene,
    ...sketch
  } = copyOfGame(given);
  if (!(board instanceof Board))
    throw badArgument('"board" is a board', board, 'board: squareBoard(8)');
  const equipment = equip(board, sketch.players ?? [], pieces);
  const contentsOf = contents ?? ((state: State) => cellsIn(state, board));
  const handsOf = (state: State) => [
    ...hands(state),
    ...(reserves?.(state).map((length, player) => reserveOf(equipment, player, length)) ?? []),
  ];

  const situationIn = (state: State): moves.Situation => {
    const turn = game.turn(state);
    const seen = viewOf(game, state, turn);
    const legal = game.steps?.(state) ?? game.legalMoves(state);
    return { contents: contentsOf(seen), hands: handsOf(seen), turn, legal };
  };
  const writerIn = (state: State) => (move: unknown) =>
    // oxlint-disable-next-line no-unsafe-type-assertion -- it is given only the game's own moves
    game.formatMove(state, move as Move);

  /** Of the moves that a gesture could mean, the one on the board where the play is. */
  const choose = (state: State, meant: readonly moves.BoardMove[]): Move | Refusal => {
    const outcome = game.outcome(state);
    if (outcome) return refuseAsOver(outcome);
    const legal = game.steps?.(state) ?? game.legalMoves(state);
    // A game is given only moves of the forms that it lists itself, so its own code can trust them.
    const forms = new Set([...legal, ...(sketch.allMoves ?? [])].map(moves.formOf));
    const hasForm = (move: unknown): move is Move => forms.has(moves.formOf(move));
    const usable = meant.flatMap((move): Move[] => (hasForm(move) ? [move] : []));
    // A move may have more to it than the gesture says, such as what a pawn becomes.
    const fuller = legal.filter(
      (move) => moves.choiceIn(move) && usable.some((other) => moves.haveSameParts(move, other)),
    );
    const ambiguous = () => {
      const choices = fuller.map((move) => choiceOf(game, state, move));
      const texts = choices.map(({ text }) => text);
      return { ...refuse('ambiguous-move', `Choose ${listOf(texts, 'or')}.`), choices };
    };
    const parts = new Set(legal.flatMap(moves.cellsOf).map((cell) => board.part(cell)));
    return (
      usable.find((move) => !game.check(state, move)) ??
      (fuller.length > 1 ? ambiguous() : fuller[0]) ??
      usable.find((move) => moves.cellsOf(move).every((cell) => parts.has(board.part(cell)))) ??
      usable[0] ??
      moves.refuseForm(legal, writerIn(state))
    );
  };

  const boardMoves: Partial<GameSketch<State, Move>> = {
    formatMove: (_, move) => moves.writeMove(equipment, move),
    pathOf: (state, move) =>
      moves.pathOfMove(equipment, { hands: handsOf(state), turn: game.turn(state) }, move),
    pathsOf(state, move) {
      const path = game.pathOf?.(state, move) ?? [];
      return Array.isArray(move) ? [path, path.toReversed()] : [path];
    },
    parseMove(state, text) {
      const listed = findWritten(game, state, text, sketch.allMoves);
      if (listed !== undefined) return listed;
      const meant = moves.readMoves(equipment, text);
      if (meant.length > 0) return choose(state, meant);
      return (
        (!game.outcome(state) && moves.refuseName(board, text)) || refuseText(game, state, text)
      );
    },
    moveFromPath(state, path) {
      const meant = moves.movesAlong(equipment, situationIn(state), path);
      return isRefusal(meant) ? meant : choose(state, meant);
    },
    check: (state, move) => moves.refuseShape(board, move) ?? sketch.check?.(state, move),
    whyNot(state, move) {
      const situation = situationIn(state);
      return (
        moves.refuseUnheld(equipment, situation, move) ||
        sketch.whyNot?.(state, move) ||
        moves.usualRefusal(equipment, situation, move, writerIn(state))
      );
    },
  };

  let readFeatures: ReturnType<typeof featureReader> | undefined;
  let geometry: Geometry | undefined;
  const game: Game<State, Move> = makeGame<State, Move>({
    hash: hashOf,
    features(state) {
      readFeatures ??= featureReader(equipment, contents ? undefined : game.start());
      return readFeatures(contentsOf(state), state);
    },
    labelOf(state, move) {
      const text = game.formatMove(state, move);
      const choice = sketch.pathOf ? '' : moves.choiceIn(move);
      return capitalise(choice) || (game.pathOf?.(state, move).length ? text : capitalise(text));
    },
    geometry: () => (geometry ??= geometryOf(board, game)),
    // A game that gives the paths of its moves has moves of its own, which are no cells.
    ...(sketch.pathOf
      ? sketch
      : { ...boardMoves, ...sketch, check: boardMoves.check, whyNot: boardMoves.whyNot }),
    outcome(state) {
      const outcome = sketch.outcome(state);
      return outcome && decidedByScores(outcome, sketch);
    },
    scene(state, viewer) {
      const seen = viewOf(game, state, viewer ?? SPECTATOR);
      const extras = { notes: partnerNotes(sketch, viewer), ...scene?.(seen, viewer) };
      return drawBoard(equipment, contentsOf(seen), handsOf(seen), viewer, extras);
    },
  });
  return game;
}

/** A panel may show a person's name or a bot's, which says nothing of sides. */
function partnerNotes({ players, teams }: Lineup, viewer = SPECTATOR): (string | undefined)[] {
  const team = teams?.find((members) => members.includes(viewer)) ?? [];
  return players.map((_, player) =>
    player !== viewer && team.includes(player) ? 'partner' : undefined,
  );
}

function reserveOf({ kinds }: Equipment, player: Player, length: number): Hand {
  const man = kinds.findIndex((kind) => kind.player === player);
  return { kind: 'reserve', player, pieces: Array.from({ length }, () => man) };
}

/** An outcome that gives scores and no verdict is won by the highest. */
function decidedByScores(outcome: OutcomeSketch, lineup: Lineup): OutcomeSketch {
  const { scores, winners, ranks } = outcome;
  if (!scores || 'winner' in outcome || winners || ranks) return outcome;
  const sides = sidesOf(lineup);
  const totals = sides.map((side) => Math.max(...side.map((player) => scores[player] ?? 0)));
  const [best = 0, next] = totals.toSorted((one, other) => other - one);
  if (next === undefined) return outcome;
  const end = outcome.because === undefined ? '.' : `: ${outcome.because}.`;
  if (best === next)
    return { reason: 'tie', message: `Drawn, with ${best} each${end}`, ...outcome };
  const side = sides[totals.indexOf(best)] ?? [];
  const names = listOf(side.map((player) => lineup.players[player] ?? ''));
  const message = `${names} ${side.length > 1 ? 'win' : 'wins'} by ${best} to ${next}${end}`;
  return { winner: side[0], reason: 'score', message, ...outcome };
}

function cellsIn(state: unknown, board: Board): Stacks {
  const cells = isRecord(state) ? state.cells : undefined;
  if (cells === undefined) return [];
  if (isStacks(cells) && cells.length === board.cells.length) return cells;
  const message = `A state's cells are a list with an entry for each of the board's ${board.cells.length}. Write: { cells: board.contents(), turn: 0 }`;
  throw new GridwrightError('broken-game', message);
}

function handsIn(state: unknown): Hand[] {
  const hands = isRecord(state) ? state.hands : undefined;
  if (!isStacks(hands)) return [];
  return hands.flatMap((pieces, player) => (Array.isArray(pieces) ? { player, pieces } : []));
}

/** The items go unchecked here, where speed matters. Drawing one that is no piece says so. */
function isStacks(value: unknown): value is Stacks {
  return Array.isArray(value);
}
