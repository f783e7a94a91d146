/** A saved match as a record, so that any game can be checked, analysed and studied. */
import { isJsonArray } from '../core/json.js';
import type { AnyGame } from '../core/game/definition.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import { Match } from '../core/game/match.js';
import { deriveSeed, Random } from '../core/game/random.js';
import { isRefusal } from '../core/game/refusal.js';
import { formatSavedMatch, type SavedMatch } from '../core/game/saved-match.js';
import type { Outcome } from '../core/game/rules.js';
import { hasResult, sidesOf, standings } from '../core/game/standings.js';
import { sessionIn } from '../session/saved-session.js';
import type { MatchFacts, RecordedGame, RecordFacts } from './format.js';
import { packTree, unpackTree } from './packed-tree.js';
import { recordedGame } from './recorded-game.js';
import type { Study, StudyRules } from './study.js';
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
  const match = Match.load(game, { ...saved, moves: [], undone: [] });
  for (const [index, text] of saved.moves.entries()) {
    if (!match.replay(text, saved.rolls?.[index + 1]).ok) break;
  }
  const { seats, ending } = sessionIn(saved, game.players.length);
  const players = game.players.map((name, player) => seats?.[player]?.name ?? name);
  const date = typeof saved.extra?.date === 'string' ? saved.extra.date : undefined;
  const outcome = ending ?? game.outcome(match.state);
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
      start: match.start,
      play: rolling(game, saved.seed),
      write: (study) => write(saved, study),
    },
  });
  const hasNotes = saved.extra?.[TREE] !== undefined;
  return { record, match, facts: { players, date, outcome: ending }, hasNotes };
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

/** Each node holds what the dice gave after its move. A new one has them rolled from the seed. */
function rolling(game: AnyGame, seed: number): StudyRules<unknown, unknown>['play'] {
  if (!game.chances) return undefined;
  return (state, node) => {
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
    if (rolls.length === 0) return { move, after };
    const texts = rolls.map(({ text }) => text);
    node.data = texts;
    return { move, after, text: `${game.formatMove(state, move)} (${texts.join(', ')})` };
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
    moves,
    undone: [],
    rolls: rolled.length > 0 ? Object.fromEntries(rolled) : undefined,
    session: saved.session && { seats: saved.session.seats },
    extra,
  });
}
