import { viewToMove, type Bot, type Budget, type Choice } from '../../../bots/index.js';
import type { GoGame } from '../game.js';
import { likelyDead } from '../playout.js';
import { scoreOf } from '../score.js';
import type { Counting, GoMove, GoState } from '../state.js';

export type GoBot = Bot<GoState, GoMove>;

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
      const [lead, asMarked] = [leadWith(dead), leadWith(state.counting.dead)];
      const isAgreeable = asMarked >= lead || Math.sign(asMarked) === Math.sign(lead);
      const move = nextMark(state, state.counting, dead) ?? (isAgreeable ? 'accept' : 'play on');
      const value = player.valuesAreShares ? (1 + Math.sign(lead)) / 2 : lead;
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
