import type { Player } from '../../../game/rules.js';
import { playedLine } from '../../../records/analysis.js';
import type { RecordedGame } from '../../../records/format.js';
import type { Study } from '../../../records/study.js';
import { Slices } from './slices.js';

/** A game that reaches a position. */
export interface Hit {
  readonly index: number;
  /** How many steps of its `playedLine` lead there. */
  readonly steps: number;
  /** What was played next, unless the game ends there. */
  readonly move?: string;
  readonly winner?: Player | 'draw';
}

interface IndexedGame {
  readonly keys: Float64Array;
  readonly moves: readonly string[];
}

const wordNumbers = new Map<string, number>();

/** Every position in the main lines of a file. It is built once, and then answers at once. */
export class PositionIndex {
  readonly #games: () => readonly RecordedGame[];
  readonly #indexed: IndexedGame[] = [];
  #isBuilding = false;

  constructor(games: () => readonly RecordedGame[]) {
    this.#games = games;
  }

  /** How many games it knows so far. */
  get size(): number {
    return this.#indexed.length;
  }

  /** Carries on from where it was, for as long as `goOn` says so. Tells whether it got to the end. */
  async build(goOn: () => boolean, onProgress: () => void): Promise<boolean> {
    if (this.#isBuilding) return false;
    this.#isBuilding = true;
    const slices = new Slices(onProgress);
    try {
      for (let game; (game = this.#games()[this.size]);) {
        this.#indexed.push(indexGame(await game.study()));
        if (!slices.isSpent) continue;
        await slices.rest();
        if (!goOn()) return false;
      }
      return true;
    } finally {
      this.#isBuilding = false;
    }
  }

  /** Takes in a change to a game's main line. */
  update(index: number, study: Study): void {
    if (index < this.size) this.#indexed[index] = indexGame(study);
  }

  find(study: Study, state: unknown): Hit[] {
    const key = keyOf(study, state);
    const games = this.#games();
    const hits: Hit[] = [];
    this.#indexed.forEach(({ keys, moves }, index) => {
      const steps = keys.indexOf(key);
      if (steps >= 0) hits.push({ index, steps, move: moves[steps], winner: games[index]?.winner });
    });
    return hits;
  }
}

function indexGame(study: Study | undefined): IndexedGame {
  if (!study) return { keys: new Float64Array(), moves: [] };
  const steps = playedLine(study).map((node) => study.stepAt(node));
  const states = [study.stepAt(study.root), ...steps].map(({ after }) => after);
  return {
    keys: Float64Array.from(states, (state) => keyOf(study, state)),
    moves: steps.map(({ text }) => text),
  };
}

/** The pieces and the turn in 52 bits. A game's own `hash` would also count how they got there. */
function keyOf({ rules: { game } }: Study, state: unknown): number {
  const { rows, cols, pieces } = game.scene(state);
  let low = Math.imul(numberFor(game.name), 0x10001) ^ (game.turn(state) << 24);
  let high = (rows << 16) ^ cols;
  for (const { row, col, type, color = '' } of pieces) {
    const value = (row * cols + col) ^ (numberFor(type) << 12) ^ (numberFor(color) << 22);
    low = Math.imul(low ^ (low >>> 15) ^ value, 0x9e3779b1) + 1;
    high = Math.imul(high ^ (high >>> 13) ^ value, 0x85ebca6b) + 1;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

function numberFor(word: string): number {
  const number = wordNumbers.get(word) ?? wordNumbers.size + 1;
  if (number > wordNumbers.size) wordNumbers.set(word, number);
  return number;
}
