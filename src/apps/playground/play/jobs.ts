import type { Budget } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import type { OpenedGame } from '../../../core/game/open.js';
import { Match } from '../../../core/game/match.js';
import { actingAs, type Player } from '../../../core/game/rules.js';
import { parseSavedMatch } from '../../../core/game/saved-match.js';
import { askBot } from '../../../session/ask-bot.js';
import { openNamedGame } from '../games.js';
import { takeOver } from '../worker/take-over.js';

let lastOpened: { readonly id: number; readonly opened: OpenedGame } | undefined;

/** What Play asks of its worker. */
export const playJobs = {
  /**
   * The move that a bot picks in a saved match, from its own view of it. With no level it is the
   * strongest bot. The rules are made once for each `id`.
   */
  async chooseMove(
    id: number,
    savedMatch: string,
    player: Player,
    level: string | undefined,
    budget: Budget,
  ) {
    const signal = takeOver();
    const saved = parseSavedMatch(savedMatch);
    const opened =
      lastOpened?.id === id ? lastOpened.opened : await openNamedGame(saved.game, saved.settings);
    lastOpened = { id, opened };
    const { game } = opened;
    const state = actingAs(game, Match.load(game, saved).state, player);
    const bot = createBot(opened, level);
    await bot.warmUp?.();
    const { move } = await askBot(game, state, bot, { ...budget, signal });
    return game.formatMove(state, move);
  },
};
