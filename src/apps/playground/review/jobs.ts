import { GridwrightError } from '../../../core/error.js';
import { createBot, levelsOf } from '../../../bots/roster.js';
import type { OpenedGame } from '../../../core/game/open.js';
import { circumstancesOf, findingAt, judgeOf } from '../../../records/finding.js';
import type { Judge } from '../../../records/judge.js';
import { weighPosition } from '../../../records/opinion.js';
import type { Study } from '../../../records/study.js';
import { takeOver } from '../worker/take-over.js';
import { nodeAt, type Address } from './address.js';
import { readGameText, type GameText } from './game-text.js';

interface Bench {
  readonly study: Study;
  readonly opened: OpenedGame;
  readonly judge: Judge;
}

let last: { readonly key: string; readonly bench: Bench } | undefined;

/** What Review asks of its workers. A job that a later one cuts short answers `undefined`. */
export const reviewJobs = {
  async circumstances(game: GameText) {
    const { study, judge } = await benchFor(game);
    return circumstancesOf(study, judge);
  },

  /** The move at `address` beside its rivals. */
  judgeMove: (game: GameText, address: Address, level: number) =>
    inTurn(game, ({ study, judge }, signal) =>
      findingAt(study, judge, nodeAt(study, address), { ...judge.effort(level), signal }),
    ),

  /** The best moves after `address`. */
  judgePosition: (game: GameText, address: Address, level: number) =>
    inTurn(game, async ({ study, judge }, signal) => {
      const budget = { ...judge.effort(level), signal };
      return { opinion: await weighPosition(study, judge, nodeAt(study, address), budget) };
    }),

  /** The move of a bot of one of the game's levels. */
  replyInStudy: (game: GameText, address: Address, levelName: string, seed: number) =>
    inTurn(game, async ({ study, opened }, signal) => {
      const level = levelsOf(opened.definition).get(levelName);
      const state = study.stepAt(nodeAt(study, address)).after;
      const { move } = await createBot(opened, level?.bot).choose(state, {
        ...level?.budget,
        seed,
        signal,
      });
      return opened.game.formatMove(state, move);
    }),
};

async function inTurn<Result>(
  game: GameText,
  work: (bench: Bench, signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const signal = takeOver();
  const result = await work(await benchFor(game), signal);
  return signal.aborted ? undefined : result;
}

async function benchFor(game: GameText): Promise<Bench> {
  const key = JSON.stringify(game);
  if (last?.key === key) return last.bench;
  const { record, definition } = await readGameText(game);
  const study = await record.study();
  if (!study) throw new GridwrightError('no-games', 'This game has no board to judge.');
  const opened = { definition, game: study.rules.game };
  last = { key, bench: { study, opened, judge: await judgeOf(study, definition) } };
  return last.bench;
}
