/** A judge's verdict as plain data, with its moves in notation, so that it can leave a worker. */
import type { Budget } from '../bots/bot.js';
import type { Candidate, Judge } from './judge.js';
import { numberAfter, type Study } from './study.js';
import type { MoveNode } from './tree.js';
import { numberLabel } from './wording.js';

const CANDIDATES = 4;
const LONGEST_LINE = 12;

/** All that a reader needs to know of a judge. */
export type Scale = Pick<Judge, 'unit' | 'bigLoss' | 'decided' | 'caveat'>;

export interface WeighedMove {
  readonly move: string;
  /** For the player who makes it, and no further from 0 than a decided game. */
  readonly value: number;
  /** The moves expected, starting with this one, and the same with their numbers. */
  readonly line: readonly string[];
  readonly numberedLine: string;
  readonly score?: number;
  readonly leave?: string;
}

export interface Opinion {
  readonly candidates: readonly WeighedMove[];
  readonly played?: WeighedMove;
  readonly depth: number;
}

/** The move of `node` beside its rivals. */
export function weighMove<State, Move>(
  study: Study<State, Move>,
  judge: Judge<State, Move>,
  node: MoveNode,
  budget: Budget,
): Promise<Opinion | undefined> {
  const { before, move, number } = study.stepAt(node);
  return weigh(study, judge, { state: before, move, number }, budget);
}

/** The best moves in the position after `node`. */
export function weighPosition<State, Move>(
  study: Study<State, Move>,
  judge: Judge<State, Move>,
  node: MoveNode,
  budget: Budget,
): Promise<Opinion | undefined> {
  const step = study.stepAt(node);
  return weigh(study, judge, { state: step.after, number: numberAfter(study.rules, step) }, budget);
}

async function weigh<State, Move>(
  { rules }: Study<State, Move>,
  judge: Judge<State, Move>,
  start: { readonly state: State; readonly number: number; readonly move?: Move },
  budget: Budget,
): Promise<Opinion | undefined> {
  const { game } = rules;
  const { decided = Infinity } = judge;
  const verdict = await judge.weigh(start.state, start.move, { lines: CANDIDATES, ...budget });
  if (!verdict) return undefined;

  function written(candidate: Candidate<Move>): WeighedMove {
    let { state, number } = start;
    const [line, words]: [string[], string[]] = [[], []];
    const moves = candidate.line?.slice(0, LONGEST_LINE) ?? [];
    for (const move of moves.length > 0 ? moves : [candidate.move]) {
      const step = { number, move, player: game.turn(state) };
      const text = game.formatMove(state, move);
      words.push(`${numberLabel(rules, step, line.length === 0)} ${text}`.trim());
      if (line.push(text) >= moves.length) break;
      [state, number] = [game.apply(state, move), numberAfter(rules, step)];
      // A die falls as it will, so the line ends there.
      if (game.chances?.(state)) break;
    }
    const value = Math.round(10 * Math.max(-decided, Math.min(decided, candidate.value))) / 10;
    const { score, leave } = candidate;
    return { move: line[0] ?? '', value, line, numberedLine: words.join(' '), score, leave };
  }

  const played = verdict.played && written(verdict.played);
  // A word that was challenged off may be good in the judge's list, but is no rival to itself.
  const candidates = verdict.candidates
    .map(written)
    .map((candidate) => (candidate.move === played?.move ? played : candidate))
    .toSorted((one, other) => other.value - one.value);
  return { candidates, played, depth: verdict.depth };
}
