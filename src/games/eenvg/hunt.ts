import { GameBoard } from '../../core/board/board.js';
import { at, formatPosition, samePosition, type Position } from '../../core/board/position.js';
import type { Scene, ScenePiece, SceneSquare } from '../../core/board/scene.js';
import { GameOverError, type RoundError } from './errors.js';
import { Robot } from './robot.js';
import { assertScenario, type Scenario } from './scenario.js';
import { Stalker } from './stalker.js';

/** In the terminal the two are 9 and 8, which on a drawn board would pass for worths. */
const PICTURES = {
  robot: {
    body: [
      'M47 12h6v18h-6zM12 46h76v20H12z',
      'M30 28h40q10 0 10 10v36q0 10-10 10H30q-10 0-10-10V38q0-10 10-10z',
    ],
    lines: 'M38 70h24',
    spots: 'M32 44h12v12H32zM56 44h12v12H56z',
  },
  stalker: {
    body: ['M20 86V46a30 30 0 0 1 60 0v40l-10-9-10 9-10-9-10 9-10-9z'],
    spots: 'M30 40l16 7-3 9H32zM70 40l-16 7 3 9h11z',
  },
};

/** The four ways a game can end. */
export type Ending =
  'target-reached' | 'no-positive-move' | 'robot-hit-stalker' | 'stalker-caught-robot';

/** Where both stand after a round, and the score. */
export interface Round {
  readonly round: number;
  readonly robot: Position;
  readonly stalker: Position;
  readonly score: number;
}

/** A finished game. */
export interface HuntResult {
  readonly outcome: Ending;
  readonly score: number;
  readonly rounds: number;
  /** The cells the Robot moved to. */
  readonly path: readonly Position[];
  readonly robot: Position;
  readonly stalker: Position;
  /** As it is printed, with the Robot as 9 and the Stalker as 8. */
  readonly board: readonly (readonly number[])[];
}

const MARKS = { robot: 9, stalker: 8 } as const;

/** One game of EENVG, played in place a round at a time. */
export class Hunt {
  readonly scenario: Scenario;
  /** What each cell is worth now. The two pieces are kept apart, since a real 9 is only points. */
  readonly board: GameBoard<number>;
  readonly robot: Robot;
  readonly stalker: Stalker;
  #rounds = 0;
  /** An ending that came before the Stalker's turn, and the one that came from it. */
  #robotEnding: 'robot-hit-stalker' | 'target-reached' | undefined;
  #caught = false;

  /** @throws ScenarioError */
  constructor(scenario: Scenario) {
    assertScenario(scenario);
    this.scenario = scenario;
    this.board = new GameBoard(scenario.board.length, scenario.board.length);
    scenario.board.forEach((values, row) => {
      values.forEach((value, col) => this.board.putPiece(value, at(row, col)));
    });
    this.robot = new Robot(this.board, scenario.robot, scenario.moves);
    this.stalker = new Stalker(this.board, scenario.stalker, scenario.route);
  }

  get rounds(): number {
    return this.#rounds;
  }

  get score(): number {
    return this.#caught ? 0 : this.robot.score;
  }

  /** How the game ended, or `undefined` while it goes on. */
  get ending(): Ending | undefined {
    const next = this.#next();
    return typeof next === 'string' ? next : undefined;
  }

  /** The error that `playRound(cell)` would throw, if any. */
  objectionTo(cell: Position): RoundError | undefined {
    const { ending } = this;
    return ending ? new GameOverError(this.describe(ending)) : this.robot.objectionTo(cell);
  }

  /** Plays a round, with the Robot going to `cell` or else to her greedy choice. @throws RoundError */
  playRound(cell?: Position): Round {
    const next = this.#next();
    if (typeof next === 'string') throw new GameOverError(this.describe(next));
    const { robot, stalker } = this;
    robot.moveTo(cell ?? next);
    this.#rounds++;

    if (samePosition(robot.position, stalker.position)) this.#robotEnding = 'robot-hit-stalker';
    else if (robot.score >= this.scenario.target) this.#robotEnding = 'target-reached';
    else {
      stalker.advance();
      this.#caught = samePosition(robot.position, stalker.position);
    }
    const [round, score] = [this.#rounds, this.score];
    return { round, robot: robot.position, stalker: stalker.position, score };
  }

  /** Takes back the last round, if there was one. */
  undoRound(): void {
    if (this.#rounds === 0) return;
    if (!this.#robotEnding) this.stalker.stepBack();
    this.robot.stepBack();
    this.#rounds--;
    this.#robotEnding = undefined;
    this.#caught = false;
  }

  /** Lets the greedy Robot play whatever is left, and gives the result. */
  finish(): HuntResult {
    let outcome;
    while (!(outcome = this.ending)) this.playRound();
    const board = this.scenario.board.map((values, row) =>
      values.map((_, col) => this.#printedValue(at(row, col))),
    );
    return {
      outcome,
      score: this.score,
      rounds: this.#rounds,
      path: this.robot.path(),
      robot: this.robot.position,
      stalker: this.stalker.position,
      board,
    };
  }

  /** A sentence for an ending of this game. */
  describe(ending: Ending): string {
    const where = formatPosition(this.robot.position);
    const { target } = this.scenario;
    return {
      'target-reached': `The Robot reached her target of ${target}.`,
      'no-positive-move': `No treasure is in reach, and the Robot is short of her target of ${target}.`,
      'robot-hit-stalker': `The Robot ran into the Stalker on ${where}.`,
      'stalker-caught-robot': `The Stalker caught the Robot on ${where}.`,
    }[ending];
  }

  scene(): Scene {
    const pieces: ScenePiece[] = [];
    const squares: SceneSquare[] = [];
    for (const [{ row, col }, worth] of this.board) {
      const shade = worth === 0 ? undefined : worth > 0 ? 'good' : 'bad';
      squares.push({ row, col, label: String(worth), description: `worth ${worth}`, shade });
      const type = this.#occupant(at(row, col));
      if (!type) continue;
      const color = type === 'robot' ? 'blue' : 'red';
      pieces.push({ row, col, type, color, shape: 'token', symbol: String(MARKS[type]) });
    }
    const caption = `Score ${this.score} of ${this.scenario.target}`;
    const { rows, cols } = this.board;
    return { rows, cols, pieces, squares, caption, pictures: PICTURES };
  }

  /** How the game ended, or else where the greedy Robot goes next. */
  #next(): Ending | Position {
    if (this.#robotEnding) return this.#robotEnding;
    if (this.#caught) return 'stalker-caught-robot';
    if (this.robot.score >= this.scenario.target) return 'target-reached';
    return this.robot.greedyChoice() ?? 'no-positive-move';
  }

  /** Who is shown on a cell. After a collision it is the one that moved last. */
  #occupant(cell: Position): 'robot' | 'stalker' | undefined {
    if (!this.#caught && samePosition(cell, this.robot.position)) return 'robot';
    return samePosition(cell, this.stalker.position) ? 'stalker' : undefined;
  }

  #printedValue(cell: Position): number {
    const occupant = this.#occupant(cell);
    return occupant ? MARKS[occupant] : this.board.getPiece(cell);
  }
}
