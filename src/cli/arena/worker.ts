import type { Bot } from '../../bots/bot.js';
import { playGame } from '../../bots/play-game.js';
import type { PlayableKit } from '../../kit/bots.js';
import { nodeHost } from '../host.js';
import { openBot } from '../open-bot.js';
import { openGame } from '../open-game.js';
import type { GameResult, GameTask, TurnReport } from './task.js';

/** A pool serves one match, so its game is opened once. The main thread has given the warnings. */
let opened: Promise<PlayableKit> | undefined;
const quietHost = { ...nodeHost, warn: () => {} };
const openedBots = new Map<string, Bot<unknown, unknown>>();

export default async function playTask(task: GameTask): Promise<GameResult> {
  const { seed, budget, openingPlies, turns } = task;
  const kit = await (opened ??= openGame(task.game, task.settings, quietHost));
  const bots = [];
  for (const name of task.bots) {
    const bot = openedBots.get(name) ?? (await openBot(kit, name));
    openedBots.set(name, bot);
    bots.push(bot);
  }

  let reported = 0;
  const { match, outcome, forfeit } = await playGame(kit.game, bots, {
    seed,
    budget,
    openingPlies,
    onTurn(player, history) {
      const report: TurnReport = {
        player,
        newMoves: history.slice(reported).map(({ text }) => text),
      };
      reported = history.length;
      // oxlint-disable-next-line require-post-message-target-origin -- a port, not a window
      turns.postMessage(report);
    },
  });
  return { outcome, forfeit, moves: match.history.map(({ text }) => text) };
}
