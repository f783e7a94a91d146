import { viewToMove, type Bot, type Budget, type Choice } from '../../../bots/index.js';
import { Random } from '../../../index.js';
import type { GoGame } from '../game.js';
import { scoreOf } from '../score.js';
import type { Counting, GoMove, GoState } from '../state.js';
import { Ownership, Playout } from './playout.js';

export type GoBot = Bot<GoState, GoMove>;

const SURVEYED_POINTS = 20_000;

/** The stones that playouts mostly lose. The seed is fixed, so that a bot keeps to its opinion. */
export function likelyDead(state: GoState): number[] {
  const ownership = new Ownership(state.board);
  const random = new Random(0);
  for (let game = 0; game * state.board.points.length < SURVEYED_POINTS && game < 400; game++) {
    ownership.add(new Playout({ ...state, turn: game % 2 }).finish(random));
  }
  return ownership.deadStones(state.board);
}

/** A bot that leaves stones and passes to `player`, and marks the dead stones honestly. */
export function withCounting(
  game: GoGame,
  player: GoBot,
  findDead: (state: GoState, budget: Budget) => number[] | Promise<number[]> = likelyDead,
): GoBot {
  return {
    ...player,
    async choose(given, budget = {}): Promise<Choice<GoMove>> {
      const state = viewToMove(game, given);
      if (!state.counting) return player.choose(state, budget);
      const dead = await findDead(state, budget);
      const leadWith = (stones: readonly number[]) =>
        (1 - 2 * state.turn) * scoreOf(state, stones).lead;
      const [value, asMarked] = [leadWith(dead), leadWith(state.counting.dead)];
      const isAgreeable = asMarked >= value || Math.sign(asMarked) === Math.sign(value);
      const move = nextMark(state, state.counting, dead) ?? (isAgreeable ? 'accept' : 'play on');
      return { move, value, depth: 0, line: [move], iterations: 0 };
    },
  };
}

function nextMark(
  { board }: GoState,
  { dead: marked, marksLeft }: Counting,
  dead: readonly number[],
) {
  const isWrong = (point: number) =>
    board.group(point).every((stone) => dead.includes(stone)) !== marked.includes(point);
  const wrong = marksLeft > 0 ? [...dead, ...marked].find(isWrong) : undefined;
  return wrong === undefined ? undefined : board.positionOf(wrong);
}
