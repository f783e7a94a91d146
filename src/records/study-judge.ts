/** Asks a judge about the moves of a study, and lets no blame stand that it has not checked. */
import type { Bot, Budget } from '../bots/bot.js';
import { botNamesOf, createBot, levelsOf } from '../bots/roster.js';
import type { OpenedGame } from '../core/game/open.js';
import { deriveSeed } from '../core/game/random.js';
import { standings } from '../core/game/standings.js';
import { botJudge, isDuel, sideOfEach } from './bot-judge.js';
import type { Candidate, Judge, Verdict } from './judge.js';
import {
  bestFirst,
  chancesAt,
  isBlamed,
  LEAST_DROP,
  withPlayed,
  type Finding,
  type Look,
  type Opinion,
  type Scale,
  type WeighedMove,
} from './opinion.js';
import { numberAfter, type NumberedStep, type Study } from './study.js';
import type { MoveNode } from './tree.js';
import { numberLabel } from './wording.js';

const CANDIDATES = 4;
const LONGEST_LINE = 12;
/** In a game of luck, how many further searches may try to agree with the one before. */
const SECOND_OPINIONS = 2;

/** A position, the number of the move to be made in it, and that move if it is known. */
interface Choice {
  readonly state: unknown;
  readonly number: number;
  readonly move?: unknown;
}

/**
 * The record's own judge, else the game's, else its strongest bot. `bot` takes its place, and is
 * read on its scale.
 */
export async function judgeOf(
  study: Study,
  opened: Omit<OpenedGame, 'game'>,
  bot?: Bot<unknown, unknown>,
): Promise<Judge> {
  const { game } = study.rules;
  const own = (await study.rules.judge?.()) ?? opened.definition.judge?.(game);
  if (!bot && own) return own;
  if (!bot) {
    const strongest = createBot({ ...opened, game });
    // A trained bot knows how much work it needs only once its file is read.
    await strongest.warmUp?.();
    return botJudge(game, strongest);
  }
  own?.close?.();
  const { unit, bigLoss, decided } = own ?? {};
  const { definition } = opened;
  const isBuiltIn = botNamesOf(definition).includes(bot.name) || levelsOf(definition).has(bot.name);
  return {
    ...botJudge(game, bot, { unit, bigLoss, decided }),
    // A game's caveat is about its own bot, but a record's holds for any.
    caveat: study.rules.judge && own?.caveat,
    cannotTell: isBuiltIn ? own?.cannotTell : undefined,
    lead: own?.lead?.bind(own),
  };
}

export class StudyJudge {
  readonly scale: Scale;
  readonly #study: Study;
  readonly #judge: Judge;
  readonly #budgetAt: (level: number) => Budget;

  constructor(study: Study, judge: Judge, budgetAt = (level: number) => judge.effort(level)) {
    const { game } = study.rules;
    const { name, unit, bigLoss, decided, caveat, cannotTell } = judge;
    const circumstances = { sides: sideOfEach(game), isDuel: isDuel(game) && !judge.lead };
    this.scale = { name, unit, bigLoss, decided, caveat, cannotTell, ...circumstances };
    this.#study = study;
    this.#judge = judge;
    this.#budgetAt = budgetAt;
  }

  /** The move of `node` beside its rivals. */
  async judgeMove(node: MoveNode, look: Look, signal?: AbortSignal): Promise<Finding> {
    const { before: state, after, move, number, player: mover } = this.#study.stepAt(node);
    const lead = this.#judge.lead?.(after) ?? this.#finalLead(after);
    if (move === undefined) return { lead };
    if (!this.#judge.lead && this.#study.rules.game.legalMoves(state).length === 1)
      return { mover, lead, isForced: true };

    const choice = { state, number, move };
    const verdict = await this.#weigh(choice, { ...this.#budgetAt(look.level), signal });
    const opinion = verdict && this.#opinionOf(choice, verdict);
    if (!verdict || !opinion?.played || !(look.isDoubted || isBlamed(opinion)))
      return { mover, lead, opinion };
    const deeper = { ...this.#budgetAt(look.level + 1), signal };
    const checked = this.scale.isDuel
      ? this.#opinionOf(choice, await this.#byOwnSearches(choice, verdict, deeper))
      : await this.#bySecondOpinion(choice, opinion, deeper);
    return { mover, lead, opinion: checked };
  }

  /** The best moves in the position after `node`. */
  async judgePosition(node: MoveNode, { level }: Look, signal?: AbortSignal): Promise<Finding> {
    const step = this.#study.stepAt(node);
    const choice = { state: step.after, number: numberAfter(this.#study.rules, step) };
    const verdict = await this.#weigh(choice, { ...this.#budgetAt(level), signal });
    return { opinion: verdict && this.#opinionOf(choice, verdict) };
  }

  close(): void {
    this.#judge.close?.();
  }

  async #weigh({ state, move }: Choice, budget: Budget): Promise<Verdict<unknown> | undefined> {
    if (this.scale.cannotTell !== undefined) return undefined;
    return this.#judge.weigh(state, move, { lines: CANDIDATES, ...budget });
  }

  /** Values the move played, and then each rival that could still condemn it, by the reply to it. */
  async #byOwnSearches({ state }: Choice, verdict: Verdict<unknown>, budget: Budget) {
    if (!verdict.played) return verdict;
    const { game } = this.#study.rules;
    const text = game.formatMove(state, verdict.played.move);
    const played = await this.#byReply(state, verdict.played, budget);
    const candidates = [played];
    // A little under, since chances are rounded before they are compared.
    let best = this.#chancesOf(played) + 0.95 * LEAST_DROP;
    for (const rival of verdict.candidates) {
      if (game.formatMove(state, rival.move) === text) continue;
      const isOpen = this.#chancesOf(rival) > best;
      const weighed = isOpen ? await this.#byReply(state, rival, budget) : rival;
      best = Math.max(best, this.#chancesOf(weighed));
      candidates.push(weighed);
    }
    return { ...verdict, played, candidates };
  }

  async #byReply(from: unknown, candidate: Candidate<unknown>, budget: Budget) {
    const { game } = this.#study.rules;
    const { move } = candidate;
    const line = [move];
    let state = game.apply(from, move);
    // A search may answer at once, and blindly, where it has no choice.
    for (let moves; line.length < LONGEST_LINE && (moves = game.legalMoves(state)).length === 1;) {
      line.push(moves[0]);
      state = game.apply(state, moves[0]);
    }
    // The search that found the end of the game had its value exactly.
    if (game.outcome(state)) return candidate;
    const verdict = await this.#judge.weigh(state, undefined, { ...budget, lines: 1 });
    const reply = verdict?.candidates[0];
    if (!reply) return candidate;
    const { sides } = this.scale;
    const isOwn = sides[game.turn(state)] === sides[game.turn(from)];
    return {
      move,
      value: isOwn ? reply.value : 0 - reply.value,
      chances: isOwn ? this.#chancesOf(reply) : 1 - this.#chancesOf(reply),
      line: [...line, ...(reply.line ?? [reply.move])],
    };
  }

  /**
   * The best of many noisy figures is mostly luck. So one search only names a move, and the next,
   * with other luck, says what that move is worth.
   */
  async #bySecondOpinion(choice: Choice, first: Opinion, budget: Budget) {
    let named = first.candidates[0]?.move;
    for (let round = 1; round <= SECOND_OPINIONS; round++) {
      const seed = deriveSeed(budget.seed ?? 0, round);
      const verdict = await this.#weigh(choice, { ...budget, seed });
      const opinion = verdict && this.#opinionOf(choice, verdict);
      if (!opinion || !isBlamed(opinion)) return opinion;
      const { candidates } = opinion;
      const rank = candidates.findIndex(({ move }) => move === named);
      const checked = { ...opinion, candidates: candidates.slice(rank) };
      const isNearBest = !isBlamed({ ...opinion, played: candidates[rank] });
      if (rank >= 0 && isNearBest && isBlamed(checked)) return checked;
      named = candidates[0]?.move;
    }
    return undefined;
  }

  #chancesOf({ value, chances }: Candidate<unknown>, offset = 0): number {
    const { decided = Infinity } = this.scale;
    return chances ?? chancesAt(clamp(value, decided) + offset, this.scale);
  }

  #opinionOf(choice: Choice, verdict: Verdict<unknown>): Opinion {
    const { decided = Infinity, sides } = this.scale;
    // Beside a lead, values only rank the moves. The best of them is taken to keep that lead.
    const lead = this.#judge.lead?.(choice.state);
    const sign = sides[this.#study.rules.game.turn(choice.state)] === 0 ? 1 : -1;
    const offset = lead === undefined ? 0 : sign * lead - (verdict.candidates[0]?.value ?? 0);
    const weighed = (candidate: Candidate<unknown>): WeighedMove => ({
      ...this.#written(choice, candidate),
      value: Math.round(10 * clamp(candidate.value, decided)) / 10,
      chances: Math.round(1000 * this.#chancesOf(candidate, offset)) / 1000,
      score: candidate.score,
      leave: candidate.leave,
    });
    const candidates = verdict.candidates.map(weighed).toSorted(bestFirst).slice(0, CANDIDATES);
    const opinion = { candidates, depth: verdict.depth };
    return verdict.played ? withPlayed(opinion, weighed(verdict.played)) : opinion;
  }

  #written({ state, number }: Choice, candidate: Candidate<unknown>) {
    const { rules } = this.#study;
    const { game } = rules;
    const [line, words]: [string[], string[]] = [[], []];
    const moves = candidate.line?.slice(0, LONGEST_LINE) ?? [];
    let previous: Pick<NumberedStep, 'number' | 'player'> | undefined;
    for (const move of moves.length > 0 ? moves : [candidate.move]) {
      const player = game.turn(state);
      const continues = previous?.number === number && previous.player === player;
      const step = { number, move, player, continues };
      const text = game.formatMove(state, move);
      words.push(`${numberLabel(rules, step, line.length === 0)} ${text}`.trim());
      if (line.push(text) >= moves.length) break;
      const after = game.apply(state, move);
      // A die falls as it will, so the line ends there.
      if (game.chances?.(after)) break;
      [previous, state, number] = [
        step,
        after,
        numberAfter(rules, { ...step, before: state, after }),
      ];
    }
    return { move: line[0] ?? '', line, numberedLine: words.join(' ') };
  }

  #finalLead(state: unknown): number | undefined {
    const { game } = this.#study.rules;
    const { decided, unit } = this.scale;
    const outcome = this.scale.isDuel ? game.outcome(state) : undefined;
    const result = outcome && standings(game, outcome)[0]?.result;
    if ((result !== 'win' && result !== 'loss') || decided === undefined) return undefined;
    // On a scale of points, a win by one is worth one.
    const [first, second] = outcome?.scores ?? [];
    const margin = unit === 'points' && first !== undefined && second !== undefined;
    return (result === 'win' ? 1 : -1) * ((margin && Math.abs(first - second)) || decided);
  }
}

function clamp(value: number, limit: number): number {
  return Math.max(-limit, Math.min(limit, value));
}
