/** What a player may touch, and which move a gesture means. */
import { samePath } from '../core/board/path.js';
import type { Position } from '../core/board/position.js';
import { draftingHand } from '../core/board/scene-parts.js';
import type { Scene } from '../core/board/scene.js';
import { refuse, type Refusal } from '../core/game/refusal.js';
import { choiceOf, type Game } from '../core/game/rules.js';
import { listOf } from '../core/text/wording.js';
import type { Gesture, MovePrompt } from './types.js';

export function promptFor<State, Move>(
  game: Game<State, Move>,
  state: State,
  scene: Scene,
): MovePrompt {
  const drafts = draftingHand(scene) !== undefined;
  // A hand whose pieces are laid several at a time makes thousands of moves, none picked by its path.
  const listed = drafts && game.buttonMoves ? [] : (game.steps?.(state) ?? game.legalMoves(state));
  const paths: (readonly Position[])[] = [];
  const pathless: Move[] = [];
  for (const move of listed) {
    const path = game.pathOf?.(state, move) ?? [];
    if (path.length === 0) pathless.push(move);
    else if (!drafts) paths.push(...(game.pathsOf?.(state, move) ?? [path]));
  }
  const buttons = game.buttonMoves?.(state) ?? pathless;
  return { paths, buttons: buttons.map((move) => choiceOf(game, state, move)) };
}

/** The move that a gesture means. It need not be legal. */
export function moveMeant<State, Move>(
  game: Game<State, Move>,
  state: State,
  gesture: Gesture,
): Move | Refusal {
  switch (gesture.type) {
    case 'text':
      return game.parseMove(state, gesture.text);
    case 'path':
      return moveAlong(game, state, gesture.path);
    case 'transfers':
      return (
        game.moveFromTransfers?.(state, gesture.transfers) ??
        refuse('wrong-game', `There is no such move in ${game.name}.`)
      );
    default:
      return refuse('bad-arguments', "That is no action. Write: { type: 'text', text: '11-15' }");
  }
}

function moveAlong<State, Move>(
  game: Game<State, Move>,
  state: State,
  path: readonly Position[],
): Move | Refusal {
  const moves = (game.steps?.(state) ?? game.legalMoves(state)).filter((move) =>
    samePath(game.pathOf?.(state, move) ?? [], path),
  );
  if (moves.length < 2) {
    return (
      moves[0] ??
      game.moveFromPath?.(state, path) ??
      refuse('illegal-move', 'That is not a legal move.', path)
    );
  }
  const choices = moves.map((move) => choiceOf(game, state, move));
  const labels = choices.map(({ label }) => label);
  return { ...refuse('ambiguous-move', `Choose ${listOf(labels, 'or')}.`, path), choices };
}
