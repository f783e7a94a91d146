/** A saved match as a record, so that any game can be checked, analysed and studied. */
import { isJsonArray } from '../core/json.js';
import type { AnyGame } from '../core/game/definition.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import { Match, type Ply } from '../core/game/match.js';
import { deriveSeed, Random } from '../core/game/random.js';
import { isRefusal } from '../core/game/refusal.js';
import { formatSavedMatch, type SavedMatch } from '../core/game/saved-match.js';
import type { Outcome } from '../core/game/rules.js';
import { hasResult, sidesOf, standings } from '../core/game/standings.js';
import { withLeavers } from '../session/endings.js';
import { sessionIn } from '../session/saved-session.js';
import type { MatchFacts, RecordedGame, RecordFacts } from './format.js';
import { packTree, unpackTree } from './packed-tree.js';
import { recordedGame } from './recorded-game.js';
import type { Played, Study } from './study.js';
import { MoveNode } from './tree.js';

/** Variations and comments are kept in a save's `extra`, under a name that has their version. */
const TREE = 'gridwright-tree-1';

export interface ReplayedMatch {
  readonly record: RecordedGame;
  /** As far as it is legal. */
  readonly match: Match<unknown, unknown>;
  readonly facts: MatchFacts;
  readonly hasNotes: boolean;
}

export function replayMatch(game: AnyGame, saved: SavedMatch): ReplayedMatch {
  const { match } = Match.loadLegalPart(game, { ...saved, undone: [] });
  const { seats, ending, leavers } = sessionIn(saved, game.players.length);
  const players = game.players.map((name, player) => seats?.[player]?.name ?? name);
  const date = typeof saved.extra?.date === 'string' ? saved.extra.date : undefined;
  const left = leavers ?? match.departures.map(({ player }) => player);
  const verdict = ending ?? game.outcome(match.state);
  const outcome = verdict && withLeavers(game, verdict, left);
  const record = recordedGame({
    players,
    date,
    ...(outcome && hasResult(outcome) && resultOf(game, outcome)),
    source: formatSavedMatch(saved),
    line: 1,
    details: { name: game.name },
    tree: () => treeOf(saved, match),
    rules: {
      game,
      start: stateBefore(match, 0),
      play: playing(game, saved, match),
      write: (study) => write(saved, study),
    },
  });
  const hasNotes = saved.extra?.[TREE] !== undefined;
  const isOffBoard = ending !== undefined || left.length > 0;
  const facts = { players, date, outcome: isOffBoard ? outcome : undefined };
  return { record, match, facts, hasNotes };
}

function resultOf(game: AnyGame, outcome: Outcome): Omit<RecordFacts, 'players'> {
  const results = standings(game, outcome);
  const winners = results.flatMap(({ result }, player) => (result === 'win' ? [player] : []));
  const isDraw = results.some(({ result }) => result === 'draw');
  return {
    // The reason says something only where the board does not.
    result: outcome.loser === undefined ? outcome.scores?.join('–') : outcome.reason,
    winner: isDraw ? 'draw' : outcome.winner,
    ...(!isDraw && (winners.length !== 1 || outcome.winner === undefined) && { winners }),
    ...(sidesOf(game).length > 2 && { ranks: results.map(({ rank }) => rank) }),
  };
}

/** The match may have gone on since its notes were made, so its moves are laid over them. */
function treeOf(saved: SavedMatch, match: Match<unknown, unknown>): MoveNode {
  const packed = saved.extra?.[TREE];
  const root = packed === undefined ? new MoveNode() : unpackTree(packed);
  let node = root;
  for (const [index, move] of saved.moves.entries()) {
    const { children } = node;
    node = children.find((child) => child.move === move) ?? node.add({ move });
    node.data = match.history[index]?.rolls?.map(({ text }) => text);
    if (node !== children[0]) node.promote();
  }
  return root;
}

/** It is the mover's own state, after any leaving or reshuffle, so variations start from it too. */
function stateBefore(match: Match<unknown, unknown>, index: number): unknown {
  const ply = match.history[index];
  return ply ? ply.before : match.state;
}

type RolledMove = Pick<Ply<unknown, unknown>, 'move' | 'text' | 'rolls'>;

/** The moves that were played are taken from the match, which knows more of them than their text. */
function playing(game: AnyGame, saved: SavedMatch, match: Match<unknown, unknown>) {
  /** For each node of the played line, how many of its plies lead there. */
  const depths = new WeakMap<MoveNode, number>();
  /** For each node, the dice that were rolled after it for the next player. */
  const handedOn = new WeakMap<MoveNode, readonly string[]>();

  /** A move is written after the dice that it was played with, and before those that it called for. */
  function withRolls(state: unknown, node: MoveNode, ply: RolledMove, after: unknown) {
    const { move, rolls = [] } = ply;
    const textsFor = (isMover: boolean) =>
      rolls
        .filter(({ before }) => (game.turn(before) === game.turn(state)) === isMover)
        .map(({ text }) => text);
    if (rolls.length > 0) node.data = rolls.map(({ text }) => text);
    handedOn.set(node, textsFor(false));
    const given = (node.parent?.parent ? handedOn.get(node.parent) : saved.rolls?.[0]) ?? [];
    const own = textsFor(true);
    const text = given.length > 0 ? `${given.join(', ')}: ${ply.text}` : ply.text;
    return { move, after, text: own.length > 0 ? `${text} (${own.join(', ')})` : text };
  }

  return (state: unknown, node: MoveNode): Played<unknown, unknown> | undefined => {
    const depth = node.parent?.parent ? depths.get(node.parent) : 0;
    const ply = depth === undefined ? undefined : match.history[depth];
    if (depth === undefined || !ply || node.move !== saved.moves[depth]) {
      const rolled = game.chances && playAndRoll(game, saved.seed, state, node);
      return rolled && withRolls(state, node, rolled, rolled.after);
    }
    depths.set(node, depth + 1);
    return withRolls(state, node, ply, stateBefore(match, depth + 1));
  };
}

/** A node holds what the dice gave after its move. A new one has them rolled from the seed. */
function playAndRoll(game: AnyGame, seed: number, state: unknown, node: MoveNode) {
  if (node.move === undefined) return undefined;
  const move = game.parseMove(state, node.move);
  if (isRefusal(move) || game.check(state, move)) return undefined;
  let random: Random | undefined;
  const { state: after, rolls } = rollOut(
    game,
    game.apply(state, move),
    (chances, waiting, index) => {
      const known = isJsonArray(node.data) ? node.data[index] : undefined;
      const same = chances.find((chance) => game.formatMove(waiting, chance.move) === known);
      return (
        same ?? drawChance(chances, (random ??= new Random(deriveSeed(seed, node.path().length))))
      );
    },
  );
  return { move, rolls, after, text: game.formatMove(state, move) };
}

/** What a save says of its plies, as far as the state in which `moves` take another course. */
function notesUpTo(saved: SavedMatch, moves: readonly string[]): Partial<SavedMatch> {
  const parting = moves.findIndex((move, index) => move !== saved.moves[index]);
  const shared = parting < 0 ? moves.length : parting;
  const last = Math.min(shared + 1, saved.moves.length, moves.length);
  const upToLast = <Value>(byPly: Readonly<Record<number, Value>> | undefined) =>
    byPly && Object.fromEntries(Object.entries(byPly).filter(([ply]) => Number(ply) <= last));
  return {
    movers: upToLast(saved.movers),
    shuffles: upToLast(saved.shuffles),
    departures: saved.departures?.filter(({ after }) => after <= shared),
    formerPlies: saved.formerPlies && Math.min(saved.formerPlies, last),
  };
}

function write(saved: SavedMatch, study: Study): string {
  const { root } = study;
  const nodes = root.mainLine().filter(({ move }) => move !== undefined);
  const moves = nodes.map(({ move = '' }) => move);
  const isSameLine = JSON.stringify(moves) === JSON.stringify(saved.moves);
  const hasNotes = Array.from(root.walk()).some(
    ({ children, comment, glyphs, arrows }) =>
      children.length > 1 || comment || glyphs?.length || arrows?.length,
  );
  const extra =
    hasNotes || saved.extra
      ? { ...saved.extra, [TREE]: hasNotes ? packTree(root) : undefined }
      : undefined;
  if (isSameLine) return formatSavedMatch({ ...saved, extra });

  // The clocks, the ending and the undone moves belong to the line that was played.
  const rolls = [
    saved.rolls?.[0],
    ...nodes.map(({ data }) => (isJsonArray(data) ? data.map(String) : undefined)),
  ];
  const rolled = rolls.flatMap((texts, ply) => (texts ? [[ply, texts] as const] : []));
  return formatSavedMatch({
    ...saved,
    ...notesUpTo(saved, moves),
    moves,
    undone: [],
    rolls: rolled.length > 0 ? Object.fromEntries(rolled) : undefined,
    session: saved.session && { seats: saved.session.seats },
    extra,
  });
}
