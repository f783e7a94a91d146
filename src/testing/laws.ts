/** What must hold in every state of every game. Each law throws a plain sentence when broken. */
import { at, isInside, step, directions, type Position } from '../core/board/position.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import type { Random } from '../core/game/random.js';
import { isRefusal } from '../core/game/refusal.js';
import { viewOf, type Game } from '../core/game/rules.js';
import { snapshot } from './snapshot.js';

/** A state can have thousands of moves, so each law tries this many. */
const SAMPLE = 24;
const APPLIED = 2;
const REDRAWS = 64;

export class BrokenLaw extends Error {}

export function demand(holds: boolean, complaint: () => string): asserts holds {
  if (!holds) throw new BrokenLaw(complaint());
}

/** A state under test, with its legal moves by notation. */
export interface Subject<State, Move> {
  readonly game: Game<State, Move>;
  readonly state: State;
  readonly legal: ReadonlyMap<string, Move>;
  readonly random: Random;
}

export function listLegalMoves<State, Move>(
  game: Game<State, Move>,
  state: State,
): Map<string, Move> {
  const legal = new Map<string, Move>();
  for (const move of game.legalMoves(state)) {
    const text = game.formatMove(state, move);
    demand(!legal.has(text), () => `Two of the legal moves are both written ${text}.`);
    legal.set(text, move);
  }
  return legal;
}

/** The state once the dice, if it waits for any, have fallen. */
export function afterRolls<State, Move>(
  game: Game<State, Move>,
  state: State,
  random: Random,
): State {
  return rollOut(game, state, (chances) => drawChance(chances, random)).state;
}

export function afterMove<State, Move>(
  game: Game<State, Move>,
  state: State,
  move: Move,
  random: Random,
): State {
  return afterRolls(game, game.apply(state, move), random);
}

/** All that can be seen of a state, from inside and through the game. */
export function fingerprint<State, Move>(game: Game<State, Move>, state: State): string {
  return snapshot([state, game.scene(state), game.turn(state), game.outcome(state)]);
}

export function endsWhenNoMoveIsLeft<State, Move>({
  game,
  state,
  legal,
}: Subject<State, Move>): void {
  const outcome = game.outcome(state);
  if (outcome) demand(legal.size === 0, () => 'There is an outcome, yet legalMoves() lists moves.');
  else demand(legal.size > 0, () => 'There is no legal move, yet outcome() gives no outcome.');
}

export function playersAreIndexes<State, Move>({ game, state }: Subject<State, Move>): void {
  const outcome = game.outcome(state);
  if (outcome && outcome.winner === undefined) return;
  const player = outcome ? outcome.winner : game.turn(state);
  const advice = outcome ? ' For a draw, leave winner out.' : '';
  demand(
    typeof player === 'number' && player in game.players,
    () => `Player ${JSON.stringify(player)} is not an index into players.${advice}`,
  );
}

export function outcomeIsWhole<State, Move>({ game, state }: Subject<State, Move>): void {
  const outcome = game.outcome(state);
  if (!outcome) return;
  demand(
    isText(outcome.reason) && isText(outcome.message),
    () => 'An outcome needs a reason and a message.',
  );
}

export function evaluationIsANumber<State, Move>({ game, state }: Subject<State, Move>): void {
  if (!game.evaluate || game.outcome(state)) return;
  const value: unknown = game.evaluate(state);
  const isNumber = typeof value === 'number' && !Number.isNaN(value);
  demand(isNumber, () => `evaluate() gives ${String(value)}, which is not a number.`);
}

export function sceneIsOnTheBoard<State, Move>({ game, state }: Subject<State, Move>): void {
  const scene = game.scene(state);
  const stray = scene.pieces.find((piece) => !isInside(scene, piece));
  demand(!stray, () => `scene() has a piece off the board: ${JSON.stringify(stray)}.`);
}

export function legalMovesAreAccepted<State, Move>({
  game,
  state,
  legal,
  random,
}: Subject<State, Move>): void {
  for (const [text, move] of random.shuffled(legal).slice(0, SAMPLE)) {
    const refusal = game.check(state, move);
    demand(!refusal, () => `legalMoves() lists ${text}, but check() says: ${refusal?.message}`);
    const parsed = game.parseMove(state, text);
    demand(!isRefusal(parsed), () => `parseMove() cannot read ${text}, which formatMove() wrote.`);
    demand(
      !game.check(state, parsed) && game.formatMove(state, parsed) === text,
      () => `parseMove() reads ${text} as another move than the one that formatMove() wrote.`,
    );
  }
}

export function applyIsPure<State, Move>({
  game,
  state,
  legal,
  random,
}: Subject<State, Move>): void {
  const before = fingerprint(game, state);
  for (const [text, move] of random.shuffled(legal).slice(0, APPLIED)) {
    const after = snapshot(game.apply(state, move));
    demand(fingerprint(game, state) === before, () => `apply() changed its input to play ${text}.`);
    const again = snapshot(game.apply(state, move));
    demand(
      again === after,
      () => `apply() gave two results for ${text}. List the results of a die in chances().`,
    );
  }
}

/** Tries moves from other states, and paths of squares, which are mostly illegal here. */
export function otherMovesAreRefused<State, Move>(
  { game, state, legal, random }: Subject<State, Move>,
  seenElsewhere: readonly (readonly [string, Move])[],
): void {
  const size = game.scene(state);
  const randomPath = (): Position[] => {
    const from = at(random.below(size.rows), random.below(size.cols));
    const to = step(from, random.pick(directions.all), 1 + random.below(3));
    return random.below(4) === 0 ? [from] : [from, to];
  };
  for (let tries = 0; tries < SAMPLE; tries++) {
    const [text, move] = seenElsewhere.length > 0 ? random.pick(seenElsewhere) : [''];
    const candidates = [
      move,
      game.parseMove(state, text),
      game.moveFromPath?.(state, randomPath()),
    ];
    for (const candidate of candidates) {
      if (candidate === undefined) continue;
      const refusal = isRefusal(candidate) ? candidate : game.check(state, candidate);
      if (refusal) {
        const isWhole = isRefusal(refusal) && isText(refusal.code) && isText(refusal.message);
        demand(isWhole, () => 'A refusal needs a code and a message. Make it with refuse().');
      } else if (!isRefusal(candidate) && !game.allowsBluffs) {
        const written = game.formatMove(state, candidate);
        demand(legal.has(written), () => `check() accepts ${written}, but legalMoves() lacks it.`);
      }
    }
  }
}

export function viewsKeepSecrets<State, Move>(subject: Subject<State, Move>): void {
  const { game, state, legal, random } = subject;
  if (!game.view || !game.resample) return;
  for (const [viewer, name] of game.players.entries()) {
    const view = game.view(state, viewer);
    const guess = game.resample(view, viewer, random);
    demand(
      snapshot(game.view(guess, viewer)) === snapshot(view),
      () => `view() for ${name} holds something that resample() changes.`,
    );
    const scenes = (of: State) => snapshot([game.scene(of, viewer), game.scene(of)]);
    demand(
      scenes(view) === scenes(state) && scenes(guess) === scenes(state),
      () => `scene() shows something that ${name} may not know.`,
    );
    if (viewer !== game.turn(state)) continue;
    const inView = listLegalMoves(game, view);
    demand(
      inView.size === legal.size && [...legal.keys()].every((text) => inView.has(text)),
      () => `The legal moves differ in the view of ${name}, who is to move.`,
    );
  }
}

/** Whether resampling some player's view of this state can give more than one result. */
export function secretsVary<State, Move>({ game, state, random }: Subject<State, Move>): boolean {
  return game.players.some((_, viewer) => {
    const redraw = () => snapshot(game.resample?.(viewOf(game, state, viewer), viewer, random));
    const first = redraw();
    for (let tries = 0; tries < REDRAWS; tries++) if (redraw() !== first) return true;
    return false;
  });
}

export function isText(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}
