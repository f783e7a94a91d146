import { badArgument, requireOptions } from '../../core/arguments.js';
import { isRefusal, refuse, refuseAsOver, type Refusal } from '../../core/game/refusal.js';
import type { Game, MoveDescription, Outcome } from '../../core/game/rules.js';
import { geometryOf, moverName, piecesOn } from './notation/geometry.js';
import {
  boardAfter,
  endOf,
  legalRoutes,
  moveKey,
  pathsOf,
  startBoard,
  startOf,
  type Route,
} from './rules/routes.js';
import { editorFor, sceneOf } from './scene.js';
import { evaluatorOf } from './evaluation/by-hand.js';
import { howToPlay } from './how-to-play.js';
import { formatBoard, parseSetup } from './notation/fen.js';
import { boardKey, isKing, type Board } from './generator/board.js';
import type { Square } from './generator/layout.js';
import { countLeaves } from './generator/generator.js';
import { moveOf, routeOf, squaresAt, type DraughtsMove } from './rules/move.js';
import { formatRoute, parsePath } from './notation/moves.js';
import { Referee } from './rules/referee.js';
import {
  outcomeOf,
  playerNames,
  playerToMove,
  stateAfter,
  stateFrom,
  timesSeenBefore,
  type DraughtsState,
} from './rules/state.js';
import { variantNamed, type DraughtsVariant, type Variant } from './rules/variants.js';

/** Options for `draughts`. */
export interface DraughtsOptions {
  /** The default is `english`. */
  readonly variant?: DraughtsVariant;
  /** A FEN to start from, in place of the usual start. */
  readonly position?: string;
  /** Replaces the ending: it is given the usual one. With no legal move, the usual one stands. */
  readonly ending?: (state: DraughtsState, usual: Outcome | undefined) => Outcome | undefined;
}

/** The methods of every game that was made with no `ending`. */
const usualRules = new WeakSet<object>();
const RULES = ['outcome', 'legalMoves', 'apply'] as const;

/** Whether the tuned engine, which has its own copy of the rules, can play this game. */
export function hasUsualRules(game: Draughts): boolean {
  return RULES.every((name) => usualRules.has(game[name]));
}

type BaseGame = Game<DraughtsState, DraughtsMove>;
type Provided = 'pathOf' | 'moveFromPath' | 'describeMove' | 'evaluate' | 'hash' | 'countLeaves';

/** The rules of one variant of draughts. */
export interface Draughts extends Omit<BaseGame, Provided>, Required<Pick<BaseGame, Provided>> {
  readonly settings: { readonly variant: DraughtsVariant; readonly position?: string };
}

/** Draughts in one of eight variants. Throws `unsupported-variant` or `bad-position`. */
export function draughts(options: DraughtsOptions = {}): Draughts {
  requireOptions(options, "draughts({ variant: 'russian' })");
  const { variant: name, position, ending } = options;
  if (ending !== undefined && typeof ending !== 'function') {
    throw badArgument(
      '"ending" is a function',
      ending,
      'draughts({ ending: (state, usual) => usual })',
    );
  }
  const variant = variantNamed(name);
  const setup = position === undefined ? position : parseSetup(variant, position);
  const start = stateFrom(variant, setup?.board ?? startBoard(variant));

  const outcome = (state: DraughtsState) => {
    const usual = outcomeOf(variant, state);
    return ending
      ? (ending(state, usual) ?? (usual?.reason === 'no-moves' ? usual : undefined))
      : usual;
  };
  const judge = (state: DraughtsState, path: readonly Square[] | Refusal): Route | Refusal => {
    const ended = outcome(state);
    if (ended) return refuseAsOver(ended);
    return isRefusal(path) ? path : new Referee(variant, state.board).resolve(path);
  };
  const asMove = (verdict: Route | Refusal) =>
    isRefusal(verdict) ? verdict : moveOf(variant, verdict);

  const game: Draughts = {
    name: 'draughts',
    settings: {
      variant: variant.name,
      ...(setup && { position: formatBoard(variant, setup.board) }),
    },
    players: playerNames(variant),
    howToPlay: howToPlay(variant),

    start: () => start,
    turn: ({ board }) => playerToMove(variant, board),
    outcome,
    legalMoves: (state) =>
      outcome(state)
        ? []
        : legalRoutes(variant, state.board).map((route) => moveOf(variant, route)),
    check(state, move) {
      const verdict = judge(state, squaresAt(variant, move.path));
      if (isRefusal(verdict)) return verdict;
      return wrongCaptures(variant, state.board, routeOf(variant, move), verdict);
    },
    apply: (state, move) => stateAfter(variant, state, routeOf(variant, move)),

    parseMove: (state, text) => asMove(judge(state, parsePath(variant, text))),
    formatMove: ({ board }, move) => formatRoute(variant, board, routeOf(variant, move)),
    moveFromPath: (state, path) => asMove(judge(state, squaresAt(variant, path))),
    pathOf: (_state, move) => move.path,
    pathsOf: ({ board }, move) =>
      pathsOf(variant, board, routeOf(variant, move)).map(
        (squares) => moveOf(variant, { squares, victims: [] }).path,
      ),
    describeMove: ({ board }, move) => describe(variant, board, routeOf(variant, move)),
    editor: editorFor(variant),
    scene: ({ board }) => sceneOf(variant, board),

    evaluate: ({ board }) => evaluatorOf(variant).evaluate(board),
    hash: (state) =>
      `${boardKey(state.board)} ${timesSeenBefore(state)} ${state.drawCounts.join()}`,
    countLeaves: ({ board }, depth, counting) => countLeaves(variant, board, depth, counting),
  };
  if (!ending) for (const method of RULES) usualRules.add(game[method]);
  return game;
}

/** `apply` trusts the captures that a move lists, so `check` cannot. */
function wrongCaptures(variant: Variant, board: Board, given: Route, legal: Route) {
  if (given.victims.length === legal.victims.length && moveKey(given) === moveKey(legal)) {
    return undefined;
  }
  const takes = piecesOn(variant, board, legal.victims) || 'nothing';
  const message = `The move lists the wrong captures: ${formatRoute(variant, board, legal)} takes ${takes}.`;
  return refuse('bad-arguments', message, moveOf(variant, legal).captures);
}

function describe(variant: Variant, board: Board, route: Route): MoveDescription {
  const geometry = geometryOf(variant);
  const [from, to] = [geometry.nameOf(startOf(route)), geometry.nameOf(endOf(route))];
  const action =
    route.victims.length > 0
      ? `takes ${piecesOn(variant, board, route.victims)}`
      : `moves from ${from} to ${to}`;
  const crowned =
    !isKing(board, startOf(route)) && isKing(boardAfter(variant, board, route), endOf(route));
  return {
    message: `${moverName(board)} ${action}${crowned ? ', and gets a king' : ''}.`,
    details: { from, to, captures: route.victims.map((victim) => geometry.nameOf(victim)) },
  };
}
