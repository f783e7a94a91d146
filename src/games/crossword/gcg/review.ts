import type { Scene } from '../../../board/scene.js';
import type { Budget } from '../../../bots/bot.js';
import type { Assessment, Review, ReviewStep } from '../../../records/review.js';
import { Evaluator, PASS } from '../bots/evaluator.js';
import { think } from '../bots/sim.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { formatMove } from '../notation.js';
import { squaresOf } from '../rules/board.js';
import { Equipment } from '../rules/equipment.js';
import { newTiles } from '../rules/placement.js';
import { boardScene } from '../rules/scene.js';
import { unseenTiles, viewOfPosition } from '../rules/secrets.js';
import { RACK_SIZE, SCORELESS_LIMIT } from '../rules/standard.js';
import { knownTiles, sortTiles, withoutTiles } from '../rules/tiles.js';
import { isOver, leadOf, type ScoredMove } from '../rules/turns.js';
import type { CrosswordMove, CrosswordPosition, CrosswordState } from '../types.js';
import { tilesInBag, tilesUsed } from './doubts.js';
import { formatAction } from './event-line.js';
import type { ReplayedGame } from './read.js';
import type { ReplayStep } from './replay.js';
import { isTurn } from './roster.js';
import type { GcgGame } from './types.js';

const BIG_LOSS = 20;

/** `lexicon` is asked for only when a step is assessed, so stepping through a game needs none. */
export function reviewOf({ game, replay }: ReplayedGame, lexicon: () => Promise<Lexicon>): Review {
  const equipment = new Equipment();
  const [comment, ...notes] = notesAfterEachEvent(game);
  let evaluator: Evaluator | undefined;
  return {
    players: game.players,
    start: recordScene(equipment, game, replay.start),
    comment,
    steps: replay.steps.map((step, index) => reviewStep(equipment, game, step, notes[index])),
    unit: 'points',
    bigLoss: BIG_LOSS,
    async assess(index, budget) {
      const step = replay.steps[index];
      if (step && !isTurn(step.event)) return adjustment(step);
      const turn = step && turnToJudge(equipment, step, replay.steps[index + 1]);
      if (!turn) return undefined;
      evaluator ??= new Evaluator(equipment, await lexicon());
      return assess(evaluator, turn, budget);
    },
  };
}

export function recordScene(
  equipment: Equipment,
  { players }: GcgGame,
  { board, scores }: CrosswordPosition,
): Scene {
  const totals = players.map((name, player) => `${name}: ${scores[player]}`);
  return boardScene(equipment, board, totals.join(', '));
}

/** The notes before the first event, and then those after each. */
function notesAfterEachEvent({ entries }: GcgGame): (string | undefined)[] {
  const notes: string[][] = [[]];
  for (const entry of entries) {
    if (entry.kind === 'event') notes.push([]);
    else if (['note', 'description'].includes(entry.name)) notes.at(-1)?.push(entry.text);
  }
  return notes.map((texts) => texts.join('\n').trim() || undefined);
}

function reviewStep(
  equipment: Equipment,
  game: GcgGame,
  { player, event: { action, line = 0 }, before: { board }, after }: ReplayStep,
  comment: string | undefined,
): ReviewStep {
  return {
    player,
    move: action.kind === 'play' ? formatMove(equipment, board, action) : formatAction(action),
    line,
    squares: action.kind === 'play' ? squaresOf(newTiles(board, action)) : [],
    comment,
    // Made on demand, since a scene is a hundred times the size of its step.
    get scene() {
      return recordScene(equipment, game, after);
    },
  };
}

/** A bonus, a penalty or an ending is nobody's choice, but it moves the advantage. */
function adjustment({ after }: ReplayStep): Assessment {
  return { bestSquares: [], loss: 0, advantage: leadOf(after.scores, 0) };
}

interface Turn {
  readonly view: CrosswordState;
  readonly played: ScoredMove;
  readonly isWholeRack: boolean;
  /** The totals once the move has stood or been withdrawn. */
  readonly scores: readonly number[];
}

function turnToJudge(equipment: Equipment, step: ReplayStep, next?: ReplayStep): Turn | undefined {
  const { player, before } = step;
  const isWithdrawn = next?.event.action.kind === 'withdrawal';
  const played = isWithdrawn ? PASS : moveOf(step);
  const rack = knownRack(equipment, step);
  if (!played || !rack) return undefined;
  const view = viewOfPosition(equipment, {
    ...before,
    racks: before.racks.with(player, rack),
    turn: player,
    scorelessTurns: Math.min(before.scorelessTurns, SCORELESS_LIMIT - 1),
  });
  if (isOver(view)) return undefined;
  const isWholeRack =
    rack.length === RACK_SIZE || view.bag.length + tilesInBag(equipment, before) === 0;
  return { view, played, isWholeRack, scores: (isWithdrawn ? next : step).after.scores };
}

/** The recorded rack if it agrees with the move and the board, or else the tiles that were laid. */
function knownRack(equipment: Equipment, { event, before }: ReplayStep): string | undefined {
  const used = tilesUsed(before.board, event.action);
  const isPossible = (rack: string) =>
    rack.length <= RACK_SIZE &&
    withoutTiles(used, rack) === '' &&
    withoutTiles(rack, unseenTiles(equipment, before)) === '';
  const laid = event.action.kind === 'play' ? used : '';
  return [knownTiles(event.rack), laid].map(sortTiles).find(isPossible);
}

function moveOf({ event: { action, score } }: ReplayStep): ScoredMove | undefined {
  if (action.kind === 'play') return { ...action, score };
  if (action.kind === 'pass') return PASS;
  const isKnownExchange = action.kind === 'exchange' && !/[\d_]/.test(action.tiles);
  return isKnownExchange ? { kind: 'exchange', tiles: sortTiles(action.tiles) } : undefined;
}

async function assess(evaluator: Evaluator, turn: Turn, budget: Budget): Promise<Assessment> {
  const { view, played, isWholeRack, scores } = turn;
  const verdict = (best: CrosswordMove, loss: number): Assessment => ({
    best: formatMove(evaluator.equipment, view.board, best),
    bestSquares: best.kind === 'play' ? squaresOf(newTiles(view.board, best)) : [],
    loss: Math.max(0, Math.round(loss)),
    advantage: leadOf(scores, 0),
  });
  if (isWholeRack) {
    const { move, value, rivalValue = value } = await think(evaluator, view, budget, played);
    return verdict(move, value - rivalValue);
  }
  // What was kept from part of a rack is unknown, so only a higher score shows a better play.
  const highest = evaluator.highestScoring(view);
  return highest && played.kind === 'play' && highest.score > played.score
    ? verdict(highest, highest.score - played.score)
    : verdict(played, 0);
}
