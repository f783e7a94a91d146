import { at, type Position } from '../core/board/position.js';
import { ghostsBetween } from '../core/board/scene-parts.js';
import type { ScenePiece } from '../core/board/scene.js';
import { isRefusal } from '../core/game/refusal.js';
import type { Player } from '../core/game/rules.js';
import type { Study } from './study.js';

/** A move as it is drawn on the position before it: a way to travel, or pieces to put down. */
export interface Preview {
  readonly squares: readonly Position[];
  readonly ghosts: readonly ScenePiece[];
}

/** `viewer` is whose scene it is drawn on, since a game may lay its table out for each player. */
export function previewOf(study: Study, state: unknown, move: unknown, viewer?: Player): Preview {
  const { game } = study.rules;
  const sceneOf = (shown: unknown) => game.scene(shown, viewer ?? game.turn(state));
  const path = game.pathOf?.(state, move) ?? [];
  if (path.length > 1 && !game.moveFromTransfers) return { squares: path, ghosts: [] };
  const ghosts = ghostsBetween(sceneOf(state), sceneOf(game.apply(state, move)));
  return {
    squares: ghosts.length > 0 ? ghosts.map(({ row, col, area }) => at(row, col, area)) : path,
    ghosts,
  };
}

/** `previewOf` for a move in notation. One that does not read draws nothing. */
export function previewOfText(study: Study, state: unknown, text: string): Preview {
  const move = study.rules.game.parseMove(state, text);
  return isRefusal(move) ? { squares: [], ghosts: [] } : previewOf(study, state, move);
}
