import type { Assessment, Review, ReviewStep } from '../../../records/review.js';
import type { Budget } from '../../../bots/bot.js';
import { compareWithBest } from '../engine/engine.js';
import { moveOf } from '../rules/move.js';
import { formatRoute } from '../notation/moves.js';
import { legalRoutes } from '../rules/routes.js';
import { sceneOf } from '../scene.js';
import { playerNames, playerToMove, stateFrom } from '../rules/state.js';
import type { Variant } from '../rules/variants.js';
import type { JudgedGame } from './judge.js';
import { stepsByItem } from './lines.js';
import type { Step } from './replay.js';
import { tagValue } from './tags.js';

const BIG_LOSS = 60;
/** Beyond this lead a game is won, and a slower win is no mistake. */
const DECIDED = 1000;

export function reviewOf(game: JudgedGame): Review | undefined {
  const { written, variant, start, steps } = game;
  if (!variant || !start) return undefined;
  const comments = commentsByStep(game);
  const reviewStep = (step: Step): ReviewStep => ({
    player: playerToMove(variant, step.before),
    move: formatRoute(variant, step.before, step.route),
    line: step.written[0].line ?? written.line,
    squares: moveOf(variant, step.route).path,
    scene: sceneOf(variant, step.after),
    comment: comments.get(step)?.join(' '),
  });
  return {
    players: playerNames(variant).map(
      (color) => tagValue(written.tags, color === 'White' ? color : 'Black') ?? color,
    ),
    start: sceneOf(variant, steps[0]?.before ?? start),
    comment: comments.get(undefined)?.join(' '),
    steps: steps.map(reviewStep),
    unit: 'hundredths of a man',
    bigLoss: BIG_LOSS,
    assess: async (index, budget) => steps[index] && assess(variant, steps[index], budget),
  };
}

async function assess(
  variant: Variant,
  step: Step,
  budget: Budget,
): Promise<Assessment | undefined> {
  const { before, route } = step;
  if (legalRoutes(variant, before).length < 2) return undefined;
  // A record may go on past a draw, so the position is judged without its past.
  const verdict = await compareWithBest(variant, stateFrom(variant, before), route, budget);
  const capped = (value: number) => Math.max(-DECIDED, Math.min(DECIDED, value));
  const played = capped(verdict.playedValue);
  return {
    best: formatRoute(variant, before, verdict.best),
    bestSquares: moveOf(variant, verdict.best).path,
    loss: capped(verdict.bestValue) - played,
    advantage: playerToMove(variant, before) === 0 ? played : 0 - played,
  };
}

/** The comments of the main line, under the step that they follow. */
function commentsByStep(game: JudgedGame): Map<Step | undefined, string[]> {
  const stepOf = stepsByItem(game);
  const comments = new Map<Step | undefined, string[]>();
  let step: Step | undefined;
  for (const item of game.written.body) {
    if (item.kind === 'move') {
      step = stepOf.get(item);
      if (!step) break;
    } else if (item.kind === 'comment') {
      const texts = comments.get(step) ?? [];
      texts.push(item.text);
      comments.set(step, texts);
    }
  }
  return comments;
}
