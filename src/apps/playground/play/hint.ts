import { draftingHand, ghostsBetween } from '../../../core/board/scene-parts.js';
import type { Player } from '../../../core/game/rules.js';
import type { BoardMark } from '../../../view/element/index.js';
import { ENGINE, type LocalGame } from './local-game.js';

const HINT_MS = 700;

/** A good move for `player`, in words and as a mark for the board. */
export async function findHint(
  local: LocalGame,
  player: Player,
): Promise<{ text: string; mark: BoardMark }> {
  const { game } = local.session;
  const adviser = local.engine === undefined ? undefined : ENGINE;
  const { state, move, engine } = await local.ask(player, adviser, { timeMs: HINT_MS });
  const squares = game.pathOf?.(state, move) ?? [];
  const scene = game.scene(state, player);
  const name =
    (squares.length === 0 && game.labelOf?.(state, move)) || game.formatMove(state, move);
  // What a move does may be a secret, such as whether a shot hits. What a draft lays is the player's own.
  const mayTell = !game.view || draftingHand(scene) !== undefined;
  const effect = (mayTell && game.describeMove?.(state, move).message) || '';
  const addsNothing = !effect || squares.length === 0 || effect.endsWith(` ${name}.`);
  const hint = engine ? `Hint from ${engine}: ${name}.` : `Hint: ${name}.`;
  const text = addsNothing ? hint : `${hint} ${effect}`;
  if (squares.length > 1 && !draftingHand(scene)) return { text, mark: { squares } };
  const ghosts = mayTell ? ghostsBetween(scene, game.scene(game.apply(state, move), player)) : [];
  return {
    text,
    mark: { squares: ghosts.length > 0 ? ghosts : squares, shape: 'outline', ghosts },
  };
}
