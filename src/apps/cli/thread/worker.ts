/** The far side of a `BotThread`. */
import { AsyncLocalStorage } from 'node:async_hooks';
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf, type Warning } from '../../../core/error.js';
import type { Bot } from '../../../bots/bot.js';
import type { AnyGame } from '../../../core/game/definition.js';
import { guardGame, isBrokenGame } from '../../../core/game/guard.js';
import { fileHost } from '../../../node/file-host.js';
import { playGame } from '../../../session/play-game.js';
import { bestMove } from '../best-move.js';
import { asFailure } from '../failure.js';
import { namesModule, openBot } from '../open-bot.js';
import { blaming, openGame } from '../open-game.js';
import { isModulePath } from '../user-module.js';
import { STALLED, type Answer, type Plan, type Report, type Request } from './messages.js';

// oxlint-disable-next-line no-unsafe-type-assertion -- bot-thread.ts passes this
const { plan, pulse } = workerData as { readonly plan: Plan; readonly pulse: Int32Array };
/** Follows a bot into its timers and promises, so that what it throws later is charged to it. */
const runningBot = new AsyncLocalStorage<number>();
const warnings: Warning[] = [];
let opening: ReturnType<typeof open> | undefined;

// oxlint-disable-next-line require-post-message-target-origin -- a port, not a window
const report = (message: Report) => parentPort?.postMessage(message);
const reportStray = (error: unknown) =>
  report({ type: 'stray', bot: runningBot.getStore(), message: messageOf(error) });

process.on('uncaughtException', reportStray).on('unhandledRejection', reportStray);
process.on('beforeExit', () => process.exit(STALLED));
parentPort?.on('message', (request: Request) => void serve(request));

async function serve(request: Request): Promise<void> {
  // With nothing else to wait for, a promise that is never settled ends the thread.
  parentPort?.unref();
  try {
    const { game, bots } = await (opening ??= open());
    report(await blaming(plan.game, () => answer(request, game, bots)));
  } catch (error) {
    if (process.env.GRIDWRIGHT_DEBUG) console.error(error);
    const { code, message, file, line, column } = asFailure(error);
    report({ type: 'failure', code, message, file, line, column });
  }
  parentPort?.ref();
}

async function open() {
  report({ type: 'loading', name: plan.game });
  const host = { ...fileHost, warn: (warning: Warning) => warnings.push(warning) };
  const opened = await openGame(plan.game, plan.flags, { host });
  const game = isModulePath(plan.game) ? guardGame(opened.game, plan.game, pulse) : opened.game;
  const bots: Bot<unknown, unknown>[] = [];
  for (const [index, name] of plan.bots.entries()) {
    report({ type: 'loading', name: name ?? plan.game });
    const load = () => openBot({ ...opened, game }, name);
    const isUsers = name !== undefined && namesModule(name);
    bots.push(isUsers ? followed(await runningBot.run(index, load), index) : await load());
  }
  return { game, bots };
}

function followed(bot: Bot<unknown, unknown>, index: number): Bot<unknown, unknown> {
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

async function answer(
  request: Request,
  game: AnyGame,
  bots: readonly Bot<unknown, unknown>[],
): Promise<Answer> {
  const { budget, clock } = plan;
  if (request.type === 'open') {
    const { name, settings, players } = game;
    const hasLuck = game.view !== undefined || game.chances !== undefined;
    return { type: 'open', facts: { name, settings, players, hasLuck }, warnings };
  }
  if (request.type === 'best') {
    report({ type: 'turn', bot: 0, newMoves: [], timeMs: bots[0]?.ownTimeMs });
    // oxlint-disable-next-line no-non-null-assertion -- the plan of `best` has one bot
    return { type: 'best', best: await bestMove(game, bots[0]!, request.seed, budget) };
  }
  const { seed, seating, openingPlies } = request;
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
        report({ type: 'turn', bot, newMoves, timeMs: bots[bot]?.ownTimeMs });
      },
    },
  );
  return { type: 'play', result: { outcome, forfeit, match: match.toSaved() } };
}
