/** Moves and boards with the secrets of other seats left out. */
import type { Scene } from '../board/scene.js';
import type { Ply } from '../game/match.js';
import type { Game } from '../game/rules.js';
import type { SeenMove, SessionStatus } from './types.js';

/** `inFull` is for the player who made the move, and for everyone once the game is over. */
export function seenMove<State, Move>(
  game: Game<State, Move>,
  ply: Ply<State, Move>,
  inFull: boolean,
): SeenMove {
  const { before, move, rolls } = ply;
  const player = game.turn(before);
  const name = game.players[player] ?? '';
  const text = inFull ? ply.text : (game.publicText?.(before, move) ?? ply.text);
  const isOpen = text === ply.text;
  const { message: effect, details } = game.describeMove?.(before, move) ?? {};
  const sentences = [
    effect === undefined
      ? `${name} plays ${text}.`
      : effect.includes(name)
        ? effect
        : `${name}: ${effect}`,
    ...(rolls ?? []).map(
      (roll) => game.describeMove?.(roll.before, roll.move).message ?? `Rolled: ${roll.text}.`,
    ),
  ];
  const steps = isOpen ? [ply, ...(rolls ?? [])] : [];
  const paths = steps.map((step) => game.pathOf?.(step.before, step.move) ?? []);
  return {
    player,
    text,
    message: sentences.filter((sentence) => sentence !== '').join(' '),
    squares: paths.find((path) => path.length > 0) ?? [],
    ...(rolls && { rolls: rolls.map((roll) => roll.text) }),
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
