import { GridwrightError, type Place } from './error.js';

/** Every bound on input. Each is far above real use; passing one throws `limit-exceeded`. */
export const limits = {
  /** Characters in a line of a command file, a GCG record or a word list. */
  lineLength: 1_000_000,
  /** Characters in a line of a file that may be all on one line: PDN, EENVG, a saved match. */
  longLineLength: 32_000_000,
  /** Characters in one comment, note or tag of a record. */
  commentLength: 1_000_000,
  /** Characters in one game of a record file, or in one saved match. */
  recordLength: 8_000_000,
  /** Levels of variations in a record, and of objects in a saved match. */
  nesting: 200,
  /** Squares on a board. */
  boardSquares: 4_000_000,
  /** Cells in the Robot's list, or in the Stalker's route. */
  listLength: 4_000_000,
  /** Plies in a match or in a recorded game, variations included. */
  gameLength: 50_000,
  /** Tags, comments and other annotations in one recorded game. */
  annotations: 500_000,
  /** Words in a word list. */
  words: 5_000_000,
  /** The size of any integer in a file, and of a score. */
  integer: Number.MAX_SAFE_INTEGER,
} as const;

/** What a page can hold and draw. The command line streams, and has only the limits above. */
export const playgroundLimits = {
  fileBytes: 64_000_000,
  scriptLines: 5000,
  recordGames: 10_000,

  /** Items and characters in each list of recent work. The oldest makes way. */
  recentItems: 100,
  recentLength: 500_000,
} as const;

/** The error for passing a limit. `what` is a plural: "characters in a line". */
export function pastLimit(
  limit: number,
  what: string,
  place?: Place,
): GridwrightError<'limit-exceeded'> {
  const message = `More than ${limit.toLocaleString('en')} ${what}, which is the limit.`;
  return new GridwrightError('limit-exceeded', message, place);
}
