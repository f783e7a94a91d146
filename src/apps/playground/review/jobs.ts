import { GridwrightError } from '../../../core/error.js';
import { createBot } from '../../../bots/roster.js';
import type { OpenedGame } from '../../../core/game/open.js';
import type { Look } from '../../../records/opinion.js';
import { nodeAt, type Address, type Study } from '../../../records/study.js';
import { judgeOf, StudyJudge } from '../../../records/study-judge.js';
import { browserHost } from '../games.js';
import { takeOver } from '../worker/take-over.js';
import { readGameText, type SentGame } from './game-text.js';

interface LoadedGame {
  readonly study: Study;
  readonly opened: OpenedGame;
  readonly judge: StudyJudge;
}

let last: { readonly key: string; readonly loaded: LoadedGame } | undefined;

/** What Review asks of its workers. A job that a later one cuts short answers `undefined`. */
export const reviewJobs = {
  scale: async (game: SentGame) => (await load(game)).judge.scale,

  /** The move at `address` beside its rivals, or the best moves after it. */
  judge: (game: SentGame, job: 'judgeMove' | 'judgePosition', address: Address, look: Look) =>
    inTurn(game, ({ study, judge }, signal) => judge[job](nodeAt(study, address), look, signal)),

  /** The move of a bot of one of the game's levels. */
  replyInStudy: (game: SentGame, address: Address, level: string, seed: number) =>
    inTurn(game, async ({ study, opened }, signal) => {
      const state = study.stepAt(nodeAt(study, address)).after;
      const { move } = await createBot(opened, level).choose(state, { seed, signal });
      return opened.game.formatMove(state, move);
    }),
};

async function inTurn<Result>(
  game: SentGame,
  work: (loaded: LoadedGame, signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const signal = takeOver();
  const result = await work(await load(game), signal);
  return signal.aborted ? undefined : result;
}

async function load(sent: SentGame): Promise<LoadedGame> {
  const key = JSON.stringify(sent);
  if (last?.key === key) return last.loaded;
  const { record, definition } = await readGameText(sent.record, sent.game);
  const study = await record.study();
  if (!study) throw new GridwrightError('no-games', 'This game has no board to judge.');
  const opened = { definition, game: study.rules.game, host: browserHost };
  const judge = new StudyJudge(study, await judgeOf(study, opened));
  last = { key, loaded: { study, opened, judge } };
  return last.loaded;
}
