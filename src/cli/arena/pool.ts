import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { messageOf } from '../../base/error.js';
import { forfeitOutcome, overran, timeAllowed, type Offence } from '../../bots/play-game.js';
import type { Player } from '../../game/rules.js';
import type { GameResult, GameTask, MatchPlan, TurnReport } from './task.js';

/** A worker that is still running calls time itself, so we wait a little longer than it does. */
const WATCHDOG_GRACE_MS = 500;

/** Plays games on worker threads, and ends a worker whose bot never answers. */
export class GamePool {
  readonly #plan: MatchPlan;
  readonly #players: readonly string[];
  readonly #threads: Tinypool;

  constructor(plan: MatchPlan, players: readonly string[], jobs: number) {
    this.#plan = plan;
    this.#players = players;
    const filename = new URL('worker.js', import.meta.url).href;
    this.#threads = new Tinypool({ filename, minThreads: jobs, maxThreads: jobs });
    // A bot can throw from a timer after its game has ended. The pool replaces that worker.
    this.#threads.on('error', () => {});
  }

  async play(seed: number, bots: readonly string[]): Promise<GameResult> {
    const { timeMs } = this.#plan.budget;
    const { port1: reports, port2: turns } = new MessageChannel();
    const lost = new AbortController();
    const moves: string[] = [];
    let onTurn: Player | undefined;
    let offence: Offence | undefined;
    const giveUp = (reason: Offence) => {
      offence ??= reason;
      lost.abort();
    };
    let watchdog: NodeJS.Timeout | undefined;
    const takeReport = ({ player, newMoves }: TurnReport) => {
      onTurn = player;
      moves.push(...newMoves);
      if (timeMs === undefined) return;
      watchdog ??= setTimeout(
        () => giveUp(overran(timeMs)),
        timeAllowed(timeMs) + WATCHDOG_GRACE_MS,
      );
      watchdog.refresh();
    };
    reports.on('message', takeReport);
    // The pool does not notice a worker that exits, but its port closes.
    let isClosed = false;
    reports.on('close', () => {
      isClosed = true;
      giveUp({ code: 'bot-error', deed: 'ended its thread.' });
    });
    // A closed port has delivered everything, and asking it for more crashes Node 20.
    const lateReport = () => (isClosed ? undefined : receiveMessageOnPort(reports));

    const task: GameTask = { ...this.#plan, seed, bots, turns };
    try {
      const options = { transferList: [turns], signal: lost.signal };
      // oxlint-disable-next-line no-unsafe-type-assertion -- worker.ts returns this
      return (await this.#threads.run(task, options)) as GameResult;
    } catch (error) {
      for (let late; (late = lateReport());) {
        // oxlint-disable-next-line no-unsafe-argument -- worker.ts posts nothing else
        takeReport(late.message);
      }
      if (onTurn === undefined) throw error;
      offence ??= { code: 'bot-error', deed: `threw: ${messageOf(error)}` };
      const outcome = forfeitOutcome({ players: this.#players }, onTurn, offence);
      return { outcome, forfeit: onTurn, moves };
    } finally {
      clearTimeout(watchdog);
      reports.removeAllListeners().close();
    }
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
