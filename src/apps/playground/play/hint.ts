import { ghostsBetween } from '../../../core/board/scene-changes.js';
import type { BoardMark } from '../../../view/element/index.js';
import type { LocalGame } from './local-game.js';

const HINT_MS = 700;

/** A good move for the player to move, in words and as a mark for the board. */
export async function findHint(local: LocalGame): Promise<{ text: string; mark: BoardMark }> {
  const { game, match } = local.session;
  const { state } = match;
  const move = await local.ask(undefined, { timeMs: HINT_MS });
  const squares = game.pathOf?.(state, move) ?? [];
  const scene = game.scene(state, game.turn(state));
  const name =
    (squares.length === 0 && game.labelOf?.(state, move)) || game.formatMove(state, move);
  const effect = game.describeMove?.(state, move).message ?? '';
  const addsNothing = squares.length === 0 || effect.endsWith(` ${name}.`);
  const text = addsNothing ? `Hint: ${name}.` : `Hint: ${name}. ${effect}`;
  if (squares.length > 1 && !scene.rack) return { text, mark: { squares } };
  const ghosts = ghostsBetween(scene, game.scene(game.apply(state, move)));
  return {
    text,
    mark: { squares: ghosts.length > 0 ? ghosts : squares, shape: 'outline', ghosts },
  };
}
