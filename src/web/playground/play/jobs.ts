import type { Budget } from '../../../bots/bot.js';
import { Match } from '../../../game/match.js';
import { parseSavedMatch } from '../../../game/saved-match.js';
import { createBot } from '../../../definition/bots.js';
import type { OpenedGame } from '../../../definition/open.js';
import { openPlayableKit } from '../host.js';
import { takeOver } from '../worker/take-over.js';

let lastOpened: { readonly key: string; readonly kit: OpenedGame } | undefined;

/** What Play asks of its worker. */
export const playJobs = {
  /** The move that a bot picks in a saved match. With no name it is the strongest bot. */
  async chooseMove(savedMatch: string, botName: string | undefined, budget: Budget) {
    const signal = takeOver();
    const saved = parseSavedMatch(savedMatch);
    const key = JSON.stringify([saved.game, saved.settings]);
    const kit =
      lastOpened?.key === key ? lastOpened.kit : await openPlayableKit(saved.game, saved.settings);
    lastOpened = { key, kit };
    const { state } = Match.load(kit.game, saved);
    const { move } = await createBot(kit, botName).choose(state, { ...budget, signal });
    return kit.game.formatMove(state, move);
  },
};
