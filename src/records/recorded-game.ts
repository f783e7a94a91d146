import { badArgument } from '../core/arguments.js';
import type { Warning } from '../core/error.js';
import type { JsonObject } from '../core/json.js';
import { requireMethods } from '../core/game/contract.js';
import { isRefusal } from '../core/game/refusal.js';
import type { Outcome } from '../core/game/rules.js';
import { printable } from '../core/text/wording.js';
import type { RecordedGame, RecordFacts, RecordFault } from './format.js';
import { keyOf } from './position-key.js';
import { playNode, Study, type StudyRules } from './study.js';
import type { MoveNode } from './tree.js';

/** One game as a format has parsed it, before any move is played. */
export interface ParsedGame<State, Move> extends RecordFacts {
  /** The game's own text, and the line of the file that it starts on. */
  readonly source: string;
  readonly line: number;
  /** Left out where there is no board to start from, which `fault` then explains. */
  readonly rules?: StudyRules<State, Move>;
  /** Makes the tree, afresh on each call, so that a list of many games need not hold their trees. */
  tree(): MoveNode;
  /** What is wrong with the text itself. */
  readonly fault?: RecordFault;
  readonly warnings?: readonly Warning[];
  /** Fields for `check --json`, to which `plies` is added. */
  readonly details?: JsonObject;
}

/**
 * Replays a parsed game. An illegal move in the main line is its fault. One in a variation is a
 * warning, as is a result that the final position contradicts.
 */
export function recordedGame<State, Move>(parsed: ParsedGame<State, Move>): RecordedGame {
  if (
    typeof parsed?.tree !== 'function' ||
    typeof parsed.source !== 'string' ||
    !Array.isArray(parsed.players)
  ) {
    const example = 'recordedGame({ players, source, line, tree: () => root, rules })';
    throw badArgument('A parsed game has players, a source and a tree()', parsed, example);
  }
  if (parsed.rules) requireMethods(parsed.rules.game, 'parseMove');
  const { players, event, date, result, winner, rules, source } = parsed;
  const replayed = rules && replay(parsed, rules);
  const fault = parsed.fault ?? replayed?.fault;
  const open = () => rules && new Study(rules, parsed.tree());
  const asWritten = () => `${source.trim().split(/\r?\n/).map(printable).join('\n')}\n`;
  return {
    players,
    event,
    date,
    result,
    winner,
    fault,
    warnings: [...(parsed.warnings ?? []), ...(replayed?.warnings ?? [])],
    details: { ...parsed.details, plies: replayed?.plies ?? 0 },
    positions: replayed?.positions,
    format: () => (fault ? undefined : open()?.format()) ?? asWritten(),
    study: async () => open(),
  };
}

function replay<State, Move>(parsed: ParsedGame<State, Move>, rules: StudyRules<State, Move>) {
  const variations: [MoveNode, State][] = [];

  function follow(first: MoveNode, start: State, keys?: number[]) {
    let [state, plies] = [start, 0];
    for (let node: MoveNode | undefined = first; node; node = node.children[0]) {
      const played = playNode(rules, state, node);
      if (isRefusal(played)) {
        const { code, message, squares } = played;
        const { line = parsed.line, column } = node;
        return { state, plies, refused: { code, message, squares, line, column } };
      }
      if (played.move !== undefined) plies++;
      state = played.after;
      const isShown = played.text ?? played.move !== undefined;
      if (isShown || node === first || node.setup !== undefined) keys?.push(keyOf(rules, state));
      if (node.children.length > 1) {
        for (const other of node.children.slice(1)) variations.push([other, state]);
      }
    }
    return { state, plies };
  }

  // The states are at hand now, and a search would otherwise have to replay the whole file.
  const keys: number[] | undefined = rules.position && [];
  const { state, plies, refused } = follow(parsed.tree(), rules.start, keys);
  const warnings = refused ? [] : contradiction(parsed, rules.game.outcome(state));
  // The list grows as variations are found within variations.
  for (const [first, start] of variations) {
    const found = follow(first, start).refused;
    if (!found) continue;
    const { message, line, column } = found;
    warnings.push({ code: 'bad-variation', message: `In a variation: ${message}`, line, column });
  }
  const fault = refused && { ...refused, ply: plies + 1, scene: rules.game.scene(state) };
  return { plies, fault, warnings, positions: keys && new Float64Array(keys) };
}

/** The warning for a result that differs from how the game ended on the board. */
export function contradiction(
  { result, winner, line }: Pick<RecordFacts, 'result' | 'winner'> & { readonly line: number },
  outcome: Outcome | undefined,
): Warning[] {
  if (!outcome || winner === undefined || (outcome.winner ?? 'draw') === winner) return [];
  const message = `The result is given as ${printable(result ?? '')}, but the board says otherwise. ${outcome.message}`;
  return [{ code: 'result-contradicted', message, line }];
}
