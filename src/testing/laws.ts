/** What must hold in every state of every game. Each law throws a plain sentence when broken. */
import { at, step, directions, type Position } from '../core/board/position.js';
import {
  boardsOf,
  cellsOf,
  handsOf,
  piecesOf,
  SquareMap,
  squaresUnder,
} from '../core/board/scene-parts.js';
import type { Scene } from '../core/board/scene.js';
import { drawChance, rollOut } from '../core/game/chance.js';
import type { AnyGame } from '../core/game/definition.js';
import type { Random } from '../core/game/random.js';
import { isRefusal } from '../core/game/refusal.js';
import { actingAs, dueIn } from '../core/game/rules.js';
import { snapshot } from './snapshot.js';

/** A state can have thousands of moves, so each law tries this many. */
const SAMPLE = 12;
const APPLIED = 2;

export class BrokenLaw extends Error {}

export function demand(holds: boolean, complaint: () => string): asserts holds {
  if (!holds) throw new BrokenLaw(complaint());
}

/** A state under test, with its legal moves by notation. */
export interface Subject {
  readonly game: AnyGame;
  readonly state: unknown;
  readonly legal: ReadonlyMap<string, unknown>;
  readonly random: Random;
}

export function listLegalMoves(game: AnyGame, state: unknown): Map<string, unknown> {
  const legal = new Map<string, unknown>();
  for (const move of game.legalMoves(state)) {
    const text = game.formatMove(state, move);
    demand(!legal.has(text), () => `Two of the legal moves are both written ${text}.`);
    legal.set(text, move);
  }
  return legal;
}

/** The single steps of a game that lists whole turns. */
export function listSteps(game: AnyGame, state: unknown): Map<string, unknown> {
  const steps = game.outcome(state) ? [] : (game.steps?.(state) ?? []);
  return new Map(steps.map((move) => [game.formatMove(state, move), move]));
}

export function sampleOf<Item>(items: Iterable<Item>, random: Random, most = SAMPLE): Item[] {
  return random.shuffled(items).slice(0, most);
}

/** The state once the dice, if it waits for any, have fallen. */
export function afterRolls(game: AnyGame, state: unknown, random: Random): unknown {
  return rollOut(game, state, (chances) => drawChance(chances, random)).state;
}

export function afterMove(game: AnyGame, state: unknown, move: unknown, random: Random): unknown {
  return afterRolls(game, game.apply(state, move), random);
}

/** All that can be seen of a state, from inside and through the game. */
export function fingerprint(game: AnyGame, state: unknown): string {
  return (
    snapshot([state, game.turn(state), game.outcome(state)]) + JSON.stringify(game.scene(state))
  );
}

export function endsWhenNoMoveIsLeft({ game, state, legal }: Subject): void {
  const outcome = game.outcome(state);
  if (outcome) demand(legal.size === 0, () => 'There is an outcome, yet legalMoves() lists moves.');
  else demand(legal.size > 0, () => 'There is no legal move, yet outcome() gives no outcome.');
}

export function playersAreIndexes({ game, state }: Subject): void {
  const outcome = game.outcome(state);
  const { winner, winners = [] } = outcome ?? {};
  const named = outcome
    ? [...(winner === undefined ? [] : [winner]), ...winners]
    : [game.turn(state), ...dueIn(game, state)];
  const advice = outcome ? ' For a draw, leave winner out.' : '';
  for (const player of named) {
    demand(
      isPlayer(game, player),
      () => `Player ${JSON.stringify(player)} is not an index into players.${advice}`,
    );
  }
}

function isPlayer(game: AnyGame, player: unknown): boolean {
  return typeof player === 'number' && player in game.players;
}

export function duePlayersCanMove({ game, state }: Subject): void {
  if (!game.due || game.outcome(state)) return;
  const due = game.due(state);
  demand(due.includes(game.turn(state)), () => 'turn() gives a player who is not in due().');
  for (const player of due) {
    const [acting, name] = [actingAs(game, state, player), game.players[player]];
    demand(game.turn(acting) === player, () => `actingAs() does not give ${name} the turn.`);
    demand(game.legalMoves(acting).length > 0, () => `${name} is due, but has no legal move.`);
  }
}

export function outcomeIsWhole({ game, state }: Subject): void {
  const outcome = game.outcome(state);
  if (!outcome) return;
  demand(
    isText(outcome.reason) && isText(outcome.message),
    () => 'An outcome needs a reason and a message.',
  );
  for (const name of ['scores', 'ranks'] as const) {
    const figures = outcome[name];
    demand(
      !figures || (figures.length === game.players.length && figures.every(Number.isFinite)),
      () => `An outcome's ${name} need a number for each player.`,
    );
  }
  const { ranks } = outcome;
  demand(
    !ranks || (game.teams ?? []).every((team) => new Set(team.map((one) => ranks[one])).size === 1),
    () => 'Partners share a place, but the ranks of the outcome part them.',
  );
}

export function evaluationIsANumber({ game, state }: Subject): void {
  if (!game.evaluate || game.outcome(state)) return;
  const value: unknown = game.evaluate(state);
  const isNumber = typeof value === 'number' && !Number.isNaN(value);
  demand(isNumber, () => `evaluate() gives ${String(value)}, which is not a number.`);
}

export function sceneIsOnTheBoard({ game, state }: Subject): void {
  const scene = game.scene(state);
  const names = scene.areas?.map(({ name }) => name) ?? [];
  demand(new Set(names).size === names.length, () => 'Two areas of the scene have one name.');
  const places = placesOf(scene);
  const stray = piecesOf(scene).find((piece) => !squaresUnder(piece).every((on) => places.has(on)));
  demand(!stray, () => `scene() has a piece off the board: ${JSON.stringify(stray)}.`);
}

/** Every square of a scene's boards, and every place in its hands. An empty hand has one. */
export function placesOf(scene: Scene): SquareMap<Position> {
  const slots = handsOf(scene).flatMap(({ name, pieces }) =>
    Array.from({ length: Math.max(1, pieces.length) }, (_, slot) => at(0, slot, name)),
  );
  return new SquareMap([...boardsOf(scene).flatMap(cellsOf), ...slots]);
}

export function legalMovesAreAccepted({ game, state, legal, random }: Subject): void {
  for (const [text, move] of [
    ...sampleOf(legal, random),
    ...sampleOf(listSteps(game, state), random),
  ]) {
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

export function applyIsPure({ game, state, legal, random }: Subject): void {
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
export function otherMovesAreRefused(
  { game, state, legal, random }: Subject,
  seenElsewhere: readonly (readonly [string, unknown])[],
): void {
  const scene = game.scene(state, game.turn(state));
  const starts = [...boardsOf(scene).flatMap(cellsOf), ...piecesOf(scene)];
  const steps = listSteps(game, state);
  const randomPath = (): Position[] => {
    const { row, col, area } = starts.length > 0 ? random.pick(starts) : at(0, 0);
    const from = at(row, col, area);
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
        demand(
          legal.has(written) || steps.has(written),
          () => `check() accepts ${written}, but legalMoves() lacks it.`,
        );
      }
    }
  }
}

export function isText(value: unknown): boolean {
  return typeof value === 'string' && value !== '';
}
