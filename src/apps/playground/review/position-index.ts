import { isRefusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { playedLine } from '../../../records/analysis.js';
import type { RecordedGame } from '../../../records/format.js';
import { keyOf } from '../../../records/position-key.js';
import { playNode, type Study } from '../../../records/study.js';
import { MoveNode } from '../../../records/tree.js';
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

interface IndexedGame {
  readonly keys: Float64Array;
  readonly moves?: readonly string[];
}

/** Every position in the main lines of a file. Most games bring theirs, and the rest are replayed. */
export class PositionIndex {
  readonly #games: () => readonly RecordedGame[];
  readonly #replayed = new WeakMap<RecordedGame, IndexedGame>();
  #isBuilding = false;

  constructor(games: () => readonly RecordedGame[]) {
    this.#games = games;
  }

  /** The games that have yet to be replayed. */
  get waiting(): RecordedGame[] {
    return this.#games().filter((game) => !game.positions && !this.#replayed.has(game));
  }

  /** Carries on from where it was, for as long as `goOn` says so. Tells whether it got to the end. */
  async build(goOn: () => boolean, onProgress: () => void): Promise<boolean> {
    if (this.#isBuilding) return false;
    this.#isBuilding = true;
    const slices = new Slices(onProgress);
    try {
      for (const game of this.waiting) {
        this.#replayed.set(game, indexGame(await game.study()));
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

    return this.#games().flatMap((record, index) => {
      const { keys = record.positions, moves } = this.#replayed.get(record) ?? {};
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
