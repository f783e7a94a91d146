/** The parts of a scene in words, which the terminal prints and a screen reader speaks. */
import { samePosition, type Position } from './position.js';
import type { Scene, SceneLink } from './scene.js';

/** A square's name in the game's notation, or else by the labels along the edges. */
export function squareName(scene: Scene, square: Position): string {
  const named = scene.squares?.find((other) => samePosition(other, square));
  return named?.name ?? placeName(scene, square);
}

export function placeName(scene: Scene, square: Position): string {
  const row = scene.rowLabels?.[square.row] ?? square.row;
  const col = scene.colLabels?.[square.col] ?? square.col;
  return `row ${row} column ${col}`;
}

export function linkName({ name, shape = 'arrow' }: SceneLink): string {
  return name ?? shape;
}

/** `4:59`, or `1:04:59`. It shows `0:00` only once the time is up. */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(Math.max(ms, 0) / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  const digits = parts.map((part) => String(Math.floor(part)).padStart(2, '0'));
  return digits.join(':').replace(/^(00:)?0?/, '');
}
