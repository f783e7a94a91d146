import { GridwrightError } from '../../core/error.js';

/** An error whose words a client may read. Any other can hold a secret, or a path on the host. */
export class ClientError extends GridwrightError {}

/** A game's code did not return, or it ended its thread. */
export class GameHang extends Error {
  /** Whether it was only reading or checking a move. */
  readonly wasJudging: boolean;

  constructor(message: string, wasJudging: boolean) {
    super(message);
    this.wasJudging = wasJudging;
  }
}

/** Another table is holding up the thread, or has ended it. The work should be done on a different one. */
export class ThreadUnavailable extends Error {}
