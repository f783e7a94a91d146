import { viewToMove, type Bot, type Budget } from '../../../bots/bot.js';
import { TimeManager } from '../../../bots/deepening.js';
import { Random } from '../../../core/game/random.js';
import type { Draughts } from '../game.js';
import type { DraughtsMove } from '../rules/move.js';
import { type DraughtsState, stateFrom } from '../rules/state.js';
import { variantNamed } from '../rules/variants.js';
import { knowledgeOf } from './knowledge.js';
import { SURE_WIN } from './line-of-play.js';
import { Deadline } from '../../../bots/deadline.js';
import type { Verdict } from '../../../records/judge.js';
import { Memory, Thinker } from './thinker.js';

/** A value that falls by more than this from one depth to the next earns more time. */
const WORRYING_FALL = 15;

/** The most by which it misjudges a move when it looks one ply ahead. Each ply makes that less. */
const HAZE = 90;
const USUAL_DEPTH = 3;

export async function tunedEngine(game: Draughts): Promise<Bot<DraughtsState, DraughtsMove>> {
  const knowledge = await knowledgeOf(variantNamed(game.settings.variant));
  const memory = new Memory(knowledge);
  return {
    name: 'alphabeta',
    async choose(state, budget = {}) {
      const pace = new TimeManager<number>(budget, WORRYING_FALL);
      const view = viewToMove(game, state);
      return memory.lendSearch(view, budget, async (search) => {
        const thinker = new Thinker(knowledge, view, budget, pace.deadline, search);
        const { rated, depth } = await thinker.rank({
          lines: budget.lines,
          isEnough: (ranking) => pace.isEnough(ranking, thinker.moves.length),
        });
        const choice = { ...thinker.lineOf(rated[0], depth), depth, iterations: thinker.nodes };
        if (budget.lines === undefined) return choice;
        return { ...choice, lines: rated.map((each) => thinker.lineOf(each, depth)) };
      });
    },
  };
}

/** The best moves and the one played, from one search. */
export async function weigh(
  game: Draughts,
  state: DraughtsState,
  playedMove: DraughtsMove | undefined,
  budget: Budget,
): Promise<Verdict<DraughtsMove> | undefined> {
  const knowledge = await knowledgeOf(variantNamed(game.settings.variant));
  // A record may go on past a draw, so the position is judged without its past.
  const thinker = new Thinker(
    knowledge,
    stateFrom(knowledge.variant, state.board),
    budget,
    new Deadline(budget),
  );
  if (thinker.moves.length === 0) return undefined;
  const played = playedMove && thinker.indexOf(playedMove);
  const { rated, depth } = await thinker.rank({ lines: budget.lines, played });
  const lines = rated.map((each) => thinker.lineOf(each, depth));
  return {
    candidates: lines.slice(0, Math.max(1, budget.lines ?? 1)),
    played: lines[rated.findIndex(({ move }) => move === played)],
    depth,
  };
}

/**
 * Errs as a person does. It overlooks the combinations that lie beyond its depth and misjudges
 * quiet moves a little, but it does not give a man away for nothing that it can see.
 */
export async function fallibleEngine(game: Draughts): Promise<Bot<DraughtsState, DraughtsMove>> {
  const knowledge = await knowledgeOf(variantNamed(game.settings.variant));
  return {
    name: 'fallible',
    async choose(state, given = {}) {
      const budget = { ...given, depth: given.depth ?? USUAL_DEPTH };
      const thinker = new Thinker(knowledge, viewToMove(game, state), budget, new Deadline(budget));
      const { rated, depth } = await thinker.rank({ lines: thinker.moves.length });
      const random = new Random(budget.seed ?? 0);
      const haze = Math.ceil(HAZE / Math.sqrt(depth));
      const [chosen = rated[0]] = rated
        .map((each) => {
          const error = Math.abs(each.value) < SURE_WIN ? random.below(haze) : 0;
          return { ...each, seems: each.value + error };
        })
        .toSorted((one, other) => other.seems - one.seems);
      return { ...thinker.lineOf(chosen, depth), depth, iterations: thinker.nodes };
    },
  };
}
