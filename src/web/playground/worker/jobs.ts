/** The worker's side of `Engine`. Only plain data crosses, so moves travel in notation. */
import { expose } from 'comlink';
import { inFile } from '../../../base/error.js';
import type { Budget } from '../../../bots/bot.js';
import { Match } from '../../../game/match.js';
import { parseSavedMatch } from '../../../game/saved-match.js';
import { findOptimalPath } from '../../../games/eenvg/optimal.js';
import type { Scenario } from '../../../games/eenvg/scenario.js';
import { analyse, type AnalysedStep } from '../../../records/analysis.js';
import { createBot, type PlayableKit } from '../../../kit/bots.js';
import type { RecordedGame } from '../../../records/format.js';
import { openPlayableKit } from '../host.js';
import { listingOf, readRecordFile, replayOf } from '../review/record-file.js';
import { describeError } from '../shell/problem.js';

let thinking = new AbortController();
let lastOpened: { readonly key: string; readonly kit: PlayableKit } | undefined;
let records: readonly RecordedGame[] = [];

/** A view wants one answer at a time, so each search cuts short the one before it. */
function takeOver(): AbortSignal {
  thinking.abort();
  thinking = new AbortController();
  return thinking.signal;
}

const jobs = {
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

  findOptimalPath(scenario: Scenario, timeMs: number) {
    return findOptimalPath(scenario, { timeMs, signal: takeOver() });
  },

  /** Lists a file's games. If it cannot be read, the file before it stays open. */
  async openRecords(name: string, bytes: Uint8Array) {
    try {
      records = await readRecordFile(name, bytes);
    } catch (error) {
      // An error loses all but its message on the way to the page.
      throw new Error(describeError(inFile(name, error)), { cause: error });
    }
    return records.map(listingOf);
  },

  replay(index: number) {
    takeOver();
    const game = records[index];
    return game && replayOf(game);
  },

  async analyse(index: number, timeMs: number, onStep: (step: AnalysedStep) => void) {
    const signal = takeOver();
    const review = records[index]?.review?.();
    if (!review) return;
    for await (const step of analyse(review, { timeMs, signal })) {
      // Waiting for the page lets in its next request, even if no step takes time to judge.
      await Promise.resolve(onStep(step));
    }
  },
};

export type Jobs = typeof jobs;

expose(jobs);
