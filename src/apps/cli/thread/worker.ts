/** The far side of a `BotThread`. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import { replyWith } from '../../../bots/replies.js';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { messageOf, type Warning } from '../../../core/error.js';
import type { Bot } from '../../../bots/bot.js';
import type { AnyGame } from '../../../core/game/definition.js';
import { guardGame, isBrokenGame } from '../../../core/game/guard.js';
import { fileHost } from '../../../node/files.js';
import { playGame } from '../../../session/play-game.js';
import { bestMove } from '../best-move.js';
import { asFailure } from '../failure.js';
import { namesModule, openBot } from '../open-bot.js';
import { blaming, openGame } from '../open-game.js';
import { isModulePath } from '../../../node/user-module.js';
import { STALLED, type GameResult, type Jobs, type Plan, type Watchdog } from './messages.js';

type AnyBot = Bot<unknown, unknown>;

// oxlint-disable-next-line no-unsafe-type-assertion -- bot-thread.ts passes this
const { plan, pulse } = workerData as { readonly plan: Plan; readonly pulse: Int32Array };
/** Follows a bot into its timers and promises, so that what it throws later is charged to it. */
const runningBot = new AsyncLocalStorage<number>();
const warnings: Warning[] = [];
let opening: ReturnType<typeof open> | undefined;

const endpoint = nodeEndpoint(parentPort);
const watchdog = wrap<Watchdog>(endpoint);
const reportStray = (error: unknown) =>
  void watchdog.stray(runningBot.getStore(), messageOf(error));

const jobs: Jobs = {
  open: () =>
    serve(async (game) => {
      const { name, settings, players, teams } = game;
      const hasLuck = game.view !== undefined || game.chances !== undefined;
      return { facts: { name, settings, players, teams, hasLuck }, warnings };
    }),
  best: (seed) =>
    serve(async (game, [bot]) => {
      void watchdog.turn(0, [], bot?.ownTimeMs);
      // oxlint-disable-next-line no-non-null-assertion -- the plan of `best` has one bot
      return bestMove(game, bot!, seed, plan.budget);
    }),
  play: (...args) => serve((game, bots) => play(game, bots, ...args)),
};

process.on('uncaughtException', reportStray).on('unhandledRejection', reportStray);
process.on('beforeExit', () => process.exit(STALLED));
expose(jobs, endpoint);

async function serve<Value>(work: (game: AnyGame, bots: readonly AnyBot[]) => Promise<Value>) {
  // With nothing else to wait for, a promise that is never settled ends the thread.
  parentPort?.unref();
  const reply = await replyWith(async () => {
    try {
      const { game, bots } = await (opening ??= open());
      return await blaming(plan.game, () => work(game, bots));
    } catch (error) {
      if (process.env.GRIDWRIGHT_DEBUG) console.error(error);
      throw asFailure(error);
    }
  }, 'unexpected-error');
  parentPort?.ref();
  return reply;
}

async function open() {
  void watchdog.loading(plan.game);
  const host = { ...fileHost, warn: (warning: Warning) => warnings.push(warning) };
  const opened = await openGame(plan.game, plan.flags, { host });
  const game = isModulePath(plan.game) ? guardGame(opened.game, plan.game, pulse) : opened.game;
  const bots: AnyBot[] = [];
  for (const [index, name] of plan.bots.entries()) {
    void watchdog.loading(name ?? plan.game);
    const load = () => openBot({ ...opened, game }, name);
    const isUsers = name !== undefined && namesModule(name);
    bots.push(isUsers ? followed(await runningBot.run(index, load), index) : await load());
  }
  return { game, bots };
}

function followed(bot: AnyBot, index: number): AnyBot {
  return {
    name: bot.name,
    async choose(state, budget) {
      try {
        const choice = await runningBot.run(index, () => bot.choose(state, budget));
        // A stray rejection comes to light only once the event loop turns.
        await setImmediate();
        return choice;
      } catch (error) {
        // Nobody can tell whether the game is wrong, or the arguments that the bot gave it.
        if (isBrokenGame(error)) error.message += ` (called by ${plan.bots[index]})`;
        throw error;
      }
    },
  };
}

async function play(
  game: AnyGame,
  bots: readonly AnyBot[],
  seed: number,
  seating: readonly number[],
  openingPlies: number,
): Promise<GameResult> {
  const { budget, clock } = plan;
  let reported = 0;
  const { match, outcome, forfeit } = await playGame(
    game,
    seating.flatMap((bot) => bots[bot] ?? []),
    {
      seed,
      budget,
      clock,
      openingPlies,
      onTurn(player, history) {
        const newMoves = history.slice(reported).map(({ text }) => text);
        reported = history.length;
        const bot = seating[player] ?? 0;
        void watchdog.turn(bot, newMoves, bots[bot]?.ownTimeMs);
      },
    },
  );
  return { outcome, forfeit, match: match.toSaved() };
}
