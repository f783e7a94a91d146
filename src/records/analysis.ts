import type { Scene } from '../board/scene.js';
import type { Budget } from '../bots/bot.js';
import type { Assessment, Review, ReviewStep } from './review.js';

/** A move of a record beside the best one. */
export interface AnalysedStep {
  /** Counted from 1. */
  readonly ply: number;
  readonly step: ReviewStep;
  readonly before: Scene;
  /** Left out where there was no choice to judge. */
  readonly assessment?: Assessment;
  /** How far player 0 is ahead, carried over steps that were not judged. */
  readonly advantage: number;
  readonly isBigMistake: boolean;
}

/** Judges each move of a game in turn, with `budget` for each. Stops early if its signal aborts. */
export async function* analyse(review: Review, budget: Budget): AsyncGenerator<AnalysedStep> {
  let [before, advantage] = [review.start, 0];
  for (const [index, step] of review.steps.entries()) {
    const assessment = await review.assess(index, budget);
    if (budget.signal?.aborted) return;
    advantage = assessment?.advantage ?? advantage;
    const isBigMistake = (assessment?.loss ?? 0) >= review.bigLoss;
    yield { ply: index + 1, step, before, assessment, advantage, isBigMistake };
    before = step.scene;
  }
}
