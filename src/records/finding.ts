/** Asks a judge about a study. The answers are plain data, so they can leave a worker. */
import type { Bot, Budget } from '../bots/bot.js';
import { createBot } from '../bots/roster.js';
import type { GameDefinition } from '../core/game/definition.js';
import { botJudge } from './bot-judge.js';
import type { Circumstances, Finding } from './hindsight.js';
import type { Judge } from './judge.js';
import { weighMove } from './opinion.js';
import type { Study } from './study.js';
import type { MoveNode } from './tree.js';

/** The record's own judge, else the game's, else its strongest bot. `bot` replaces it, on its scale. */
export async function judgeOf(
  study: Study,
  definition: GameDefinition,
  bot?: Bot<unknown, unknown>,
): Promise<Judge> {
  const { game } = study.rules;
  const own = (await study.rules.judge?.()) ?? definition.judge?.(game);
  if (!bot) return own ?? botJudge(game, createBot({ definition, game }));
  own?.close?.();
  const { unit, bigLoss, decided } = own ?? {};
  // A game's caveat is about its own bot, but a record's holds for any.
  const caveat = study.rules.judge && own?.caveat;
  return { ...botJudge(game, bot, { unit, bigLoss, decided }), caveat, lead: own?.lead?.bind(own) };
}

export function circumstancesOf(study: Study, judge: Judge): Circumstances {
  const { game } = study.rules;
  const { unit, bigLoss, decided, caveat } = judge;
  const isDuel = game.players.length === 2 && !judge.lead && !game.resample && !game.chances;
  return { unit, bigLoss, decided, caveat, isDuel };
}

export async function findingAt(
  study: Study,
  judge: Judge,
  node: MoveNode,
  budget: Budget,
): Promise<Finding> {
  const { before, after, move, player } = study.stepAt(node);
  const lead = judge.lead?.(after) ?? finalLead(study, judge, after);
  if (move === undefined) return { lead };
  const isForced = !judge.lead && study.rules.game.legalMoves(before).length === 1;
  const opinion = isForced ? undefined : await weighMove(study, judge, node, budget);
  return { mover: player, opinion, lead };
}

function finalLead(study: Study, judge: Judge, state: unknown): number | undefined {
  const { isDuel, decided } = circumstancesOf(study, judge);
  const { winner, scores: [first, second] = [] } = study.rules.game.outcome(state) ?? {};
  if (!isDuel || winner === undefined || decided === undefined) return undefined;
  // On a scale of points, a win by one is worth one.
  if (judge.unit === 'points' && first !== undefined && second !== undefined) return first - second;
  return winner === 0 ? decided : -decided;
}
