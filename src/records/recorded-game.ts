import { badArgument } from '../core/arguments.js';
import type { Warning } from '../core/error.js';
import type { Scene } from '../core/board/scene.js';
import type { JsonObject } from '../core/json.js';
import { requireMethods } from '../core/game/contract.js';
import { isRefusal, type Refusal } from '../core/game/refusal.js';
import type { Outcome } from '../core/game/rules.js';
import { printable } from '../core/text/wording.js';
import type { RecordedGame, RecordFacts, RecordFault } from './format.js';
import { keyOf } from './position-key.js';
import { playNode, Study, type Played, type StudyRules } from './study.js';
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
  /** Whether play may go on past a draw on the board, which then contradicts no result. */
  readonly playsPastDraws?: boolean;
  /** Fields for `check --json`, to which `plies` is added. */
  readonly details?: JsonObject;
}

/** What a replay asks of a game. */
export interface Replayer<State> {
  readonly start: State;
  play(state: State, node: MoveNode): Played<State, unknown> | Refusal;
  /** The board to show beside a fault. */
  scene?(state: State): Scene;
  key?(state: State): number;
}

/** What came of a replay. */
export interface RecordVerdict extends Pick<RecordedGame, 'fault' | 'warnings' | 'details'> {
  readonly positions?: Float64Array;
}

/**
 * A parsed game, to be replayed when its verdict is first read. An illegal move in the main line is
 * its fault. One in a variation is a warning, as is a result that the final position contradicts.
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
  const { rules } = parsed;
  if (rules) requireMethods(rules.game, 'parseMove');
  const open = () => rules && new Study(rules, parsed.tree());
  return new LazyRecord(parsed, {
    verdict: (withPositions) => verdictOn(parsed, withPositions),
    format: () => open()?.format(),
    study: async () => open(),
  });
}

/** The work on a game that can wait. `format` is for a game with no fault. */
interface Work extends Pick<RecordedGame, 'study'> {
  verdict(withPositions: boolean): RecordVerdict;
  format(): string | undefined;
}

/** A record from its facts, whose verdict is worked out when it is first read. */
export class LazyRecord implements RecordedGame {
  /** Each record's own, so that a spread copies them, but shared, as closures would be slow to collect. */
  static readonly #getters: PropertyDescriptorMap = Object.fromEntries(
    (['fault', 'warnings', 'details'] as const).map((name) => {
      function get(this: LazyRecord) {
        return this.#verdict[name];
      }
      return [name, { enumerable: true, get }];
    }),
  );

  declare readonly fault?: RecordFault;
  declare readonly warnings: readonly Warning[];
  declare readonly details: JsonObject;
  declare readonly players: readonly string[];
  declare readonly source: string;
  declare readonly line: number;
  readonly #work: Work;
  #known: RecordVerdict | undefined;
  #hasPositions = false;

  constructor(facts: RecordFacts & Pick<RecordedGame, 'source' | 'line'>, work: Work) {
    const { players, event, date, result, winner, winners, ranks, source, line } = facts;
    this.#work = work;
    Object.assign(this, { players, event, date, result, winner, winners, ranks, source, line });
    Object.defineProperties(this, LazyRecord.#getters);
  }

  readonly format = () => (this.fault ? undefined : this.#work.format()) ?? asWritten(this.source);
  readonly study = () => this.#work.study();

  get positions(): Float64Array | undefined {
    if (!this.#hasPositions) this.#known = this.#work.verdict(true);
    this.#hasPositions = true;
    return this.#verdict.positions;
  }

  get #verdict(): RecordVerdict {
    return (this.#known ??= this.#work.verdict(false));
  }
}

/** A game that does not replay, as it was written but safe to print. */
export function asWritten(source: string): string {
  return `${source.trim().split(/\r?\n/).map(printable).join('\n')}\n`;
}

function verdictOn<State, Move>(
  parsed: ParsedGame<State, Move>,
  withPositions: boolean,
): RecordVerdict {
  const { rules, fault, warnings = [], details, line } = parsed;
  if (!rules) return { fault, warnings, details: { ...details, plies: 0 } };
  const replayed = replayTree(parsed.tree(), line, {
    start: rules.start,
    play: (state, node) => playNode(rules, state, node),
    scene: (state) => rules.game.scene(state),
    key: withPositions && rules.position ? (state) => keyOf(rules, state) : undefined,
  });
  const outcome = replayed.fault ? undefined : rules.game.outcome(replayed.state);
  return {
    fault: fault ?? replayed.fault,
    warnings: [...warnings, ...contradiction(parsed, outcome), ...replayed.warnings],
    details: { ...details, plies: replayed.plies },
    positions: replayed.positions,
  };
}

/** Plays a tree's main line as far as its fault, and then each variation. */
export function replayTree<State>(root: MoveNode, firstLine: number, rules: Replayer<State>) {
  const variations: [MoveNode, State][] = [];
  const warnings: Warning[] = [];

  function follow(first: MoveNode, start: State, keys?: number[]) {
    let state = start;
    let plies = 0;
    for (let node: MoveNode | undefined = first; node; node = node.children[0]) {
      const played = rules.play(state, node);
      const { line = firstLine, column } = node;
      if (isRefusal(played)) {
        const { code, message, squares } = played;
        return { state, plies, refused: { code, message, squares, line, column } };
      }
      if (played.move !== undefined) plies++;
      if (played.warnings) {
        for (const warning of played.warnings) warnings.push({ ...warning, line, column });
      }
      state = played.after;
      if (keys && rules.key) {
        const isShown = played.text ?? played.move !== undefined;
        if (isShown || node === first || node.setup !== undefined) keys.push(rules.key(state));
      }
      if (node.children.length > 1) {
        for (const other of node.children.slice(1)) variations.push([other, state]);
      }
    }
    return { state, plies };
  }

  const keys: number[] | undefined = rules.key && [];
  const { state, plies, refused } = follow(root, rules.start, keys);
  // The list grows as variations are found within variations.
  for (const [first, start] of variations) {
    const found = follow(first, start).refused;
    if (!found) continue;
    const { message, line, column } = found;
    warnings.push({ code: 'bad-variation', message: `In a variation: ${message}`, line, column });
  }
  const fault = refused && { ...refused, ply: plies + 1, scene: rules.scene?.(state) };
  return { state, plies, fault, warnings, positions: keys && new Float64Array(keys) };
}

/** The warning for a result that differs from how the game ended on the board. */
function contradiction(
  { result, winner, line, playsPastDraws }: Omit<ParsedGame<unknown, unknown>, 'rules'>,
  outcome: Outcome | undefined,
): Warning[] {
  if (playsPastDraws && outcome?.winner === undefined) return [];
  if (!outcome || winner === undefined || (outcome.winner ?? 'draw') === winner) return [];
  const message = `The result is given as ${printable(result ?? '')}, but the board says otherwise. ${outcome.message}`;
  return [{ code: 'result-contradicted', message, line }];
}
