/** Reads records in the worker, and cuts them down to data that can be sent to the page. */
import type { Warning } from '../../../base/error.js';
import { pastLimit, playgroundLimits } from '../../../base/limits.js';
import { openRecordLibrary } from '../../../games/record-formats.js';
import { titleOf, type RecordedGame, type RecordFault } from '../../../records/format.js';
import type { Review } from '../../../records/review.js';
import { browserHost } from '../host.js';

/** A line in the list of a file's games. */
export interface Listing {
  readonly title: string;
  readonly isRefused: boolean;
}

/** One game, ready to step through. */
export interface Replay {
  readonly title: string;
  readonly fault?: RecordFault;
  readonly warnings: readonly Warning[];
  /** Left out where the record has no board to start from. */
  readonly review?: Omit<Review, 'assess'>;
}

export async function readRecordFile(name: string, bytes: Uint8Array): Promise<RecordedGame[]> {
  const library = await openRecordLibrary({}, browserHost);
  const games: RecordedGame[] = [];
  for (const game of library.read([bytes], name)) {
    if (games.push(game) > playgroundLimits.recordGames) {
      throw pastLimit(playgroundLimits.recordGames, 'games in a file in the playground');
    }
  }
  return games;
}

export function listingOf(game: RecordedGame): Listing {
  return { title: titleOf(game), isRefused: game.fault !== undefined };
}

export function replayOf(game: RecordedGame): Replay {
  const { fault, warnings } = game;
  const title = titleOf(game);
  const review = game.review?.();
  if (!review) return { title, fault, warnings };
  const { players, start, comment, steps, unit, bigLoss } = review;
  return { title, fault, warnings, review: { players, start, comment, steps, unit, bigLoss } };
}
