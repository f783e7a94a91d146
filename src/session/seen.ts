/** Moves and boards with the secrets of other seats left out. */
import type { Scene } from '../core/board/scene.js';
import type { Roll } from '../core/game/chance.js';
import type { Ply } from '../core/game/match.js';
import type { Game, Player } from '../core/game/rules.js';
import type { SeenMove, SessionStatus } from './types.js';

/**
 * A move is told in full to the player who made it, and to everyone once the match is over. A secret
 * roll may be for any player, so until then it is told to none: its owner has it in the scene.
 */
export function seenMove<State, Move>(
  game: Game<State, Move>,
  ply: Ply<State, Move>,
  viewer: Player | undefined,
  isOver: boolean,
): SeenMove {
  const { before, move, rolls } = ply;
  const player = game.turn(before);
  const name = game.players[player] ?? '';
  const told = (step: Roll<State, Move>) =>
    isOver ? step.text : (game.publicText?.(step.before, step.move) ?? step.text);
  const text = player === viewer ? ply.text : told(ply);
  const isOpen = text === ply.text;
  const { message: effect, details } = game.describeMove?.(before, move) ?? {};
  const sentences = [
    effect === undefined
      ? `${name} plays ${text}.`
      : effect === '' || effect.includes(name)
        ? effect
        : `${name}: ${effect}`,
    ...(rolls ?? []).map(
      (roll) => game.describeMove?.(roll.before, roll.move).message ?? `Rolled: ${told(roll)}.`,
    ),
  ];
  const steps = isOpen ? [ply, ...(rolls ?? []).filter((roll) => told(roll) === roll.text)] : [];
  const paths = steps.map((step) => game.pathOf?.(step.before, step.move) ?? []);
  return {
    player,
    text,
    message: sentences.filter((sentence) => sentence !== '').join(' '),
    squares: paths.find((path) => path.length > 0) ?? [],
    ...(rolls && { rolls: rolls.map(told) }),
    ...(isOpen && details && { details }),
  };
}

/** The scene with each player's name, turn and clock on their panel. */
export function withSeats(scene: Scene, { seats, turn, clocks }: SessionStatus): Scene {
  if (!scene.panels && !clocks) return scene;
  const panels = seats.map(({ name }, player) => {
    const ms = clocks?.remainingMs[player];
    const clock = ms === undefined ? ms : { ms, running: clocks?.running === player };
    return { ...scene.panels?.[player], name, active: player === turn, ...(clock && { clock }) };
  });
  return { ...scene, panels, ...(scene.shortCaption && { caption: scene.shortCaption }) };
}
