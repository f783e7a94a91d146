import { inFile } from '../../../base/error.js';
import { analyse, type AnalysedStep } from '../../../records/analysis.js';
import type { RecordedGame } from '../../../records/format.js';
import { listingOf, readRecordFile, replayOf } from './record-file.js';
import { takeOver } from '../worker/take-over.js';

let records: readonly RecordedGame[] = [];

/** What Review asks of its worker. */
export const reviewJobs = {
  /** Lists a file's games. If it cannot be read, the file before it stays open. */
  async openRecords(name: string, bytes: Uint8Array) {
    try {
      records = await readRecordFile(name, bytes);
    } catch (error) {
      throw inFile(name, error);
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
