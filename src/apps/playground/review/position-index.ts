import { isRefusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { playedLine } from '../../../records/analysis.js';
import { keyOf } from '../../../records/position-key.js';
import { playNode, type Study } from '../../../records/study.js';
import { MoveNode } from '../../../records/tree.js';
import type { ListedGame } from './game-list.js';
import { Slices } from './slices.js';

/** A game that reaches a position. */
export interface Hit {
  readonly index: number;
  /** How many steps of its `playedLine` lead there. */
  readonly steps: number;
  /** What was played next, if that can be played in the state that was asked about. */
  readonly move?: string;
  readonly winner?: Player | 'draw';
}

interface Games {
  readonly games: readonly ListedGame[];
  studyAt(index: number): Promise<Study | undefined>;
}

interface IndexedGame {
  readonly keys: Float64Array;
  readonly moves?: readonly string[];
}

/** Every position in the main lines of a file. Most games bring theirs, and the rest are replayed. */
export class PositionIndex {
  readonly #file: Games;
  readonly #replayed = new WeakMap<ListedGame, IndexedGame>();
  #isBuilding = false;

  constructor(file: Games) {
    this.#file = file;
  }

  /** The indexes of the games that were checked, brought no positions, and are not yet replayed. */
  get waiting(): number[] {
    return this.#file.games.flatMap((game, index) =>
      game.check && !game.check.positions && !this.#replayed.has(game) ? index : [],
    );
  }

  /** How many games a search goes through by now. */
  get size(): number {
    return this.#file.games.filter((game) => game.check?.positions ?? this.#replayed.has(game))
      .length;
  }

  /** Carries on from where it was, for as long as `goOn` says so. Tells whether it got to the end. */
  async build(goOn: () => boolean, onProgress: () => void): Promise<boolean> {
    if (this.#isBuilding) return false;
    this.#isBuilding = true;
    const slices = new Slices(onProgress);
    try {
      for (const index of this.waiting) {
        const game = this.#file.games[index];
        if (game) this.#replayed.set(game, indexGame(await this.#file.studyAt(index)));
        if (!slices.isSpent) continue;
        await slices.rest();
        if (!goOn()) return false;
      }
      return true;
    } finally {
      this.#isBuilding = false;
    }
  }

  find({ rules }: Study, state: unknown): Hit[] {
    const { game } = rules;
    const key = keyOf(rules, state);
    // Keys come without their moves, so a move is known by where it leads.
    const leadingTo = new Map<number | undefined, string>();
    for (const move of rules.position ? game.legalMoves(state) : [])
      leadingTo.set(keyOf(rules, game.apply(state, move)), game.formatMove(state, move));
    // A scene may leave out what makes a move legal, such as the rack.
    const playable = (move: string | undefined) =>
      move && !isRefusal(playNode(rules, state, new MoveNode({ move }))) ? move : undefined;

    return this.#file.games.flatMap((record, index) => {
      const { keys = record.check?.positions, moves } = this.#replayed.get(record) ?? {};
      const steps = keys?.indexOf(key) ?? -1;
      if (steps < 0) return [];
      const move = moves ? playable(moves[steps]) : leadingTo.get(keys?.[steps + 1]);
      return { index, steps, move, winner: record.winner };
    });
  }
}

function indexGame(study: Study | undefined): IndexedGame {
  if (!study) return { keys: new Float64Array() };
  const steps = playedLine(study).map((node) => study.stepAt(node));
  const states = [study.stepAt(study.root), ...steps].map(({ after }) => after);
  return {
    keys: Float64Array.from(states, (state) => keyOf(study.rules, state)),
    moves: steps.map(({ text }) => text),
  };
}
