/** What a page can hold and draw. The command line streams, and has only the wider `limits`. */
export const capacity = {
  fileBytes: 64_000_000,
  scriptLines: 5000,
  recordGames: 10_000,
  /** Rows of an EENVG board. */
  scenarioSize: 40,
} as const;
