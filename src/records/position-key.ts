/** A position as one number, by which the games of a file are searched. */
import type { StudyRules } from './study.js';

const wordNumbers = new Map<string, number>();

/** A game's own `hash` will not do, since it also counts how the position came about. */
export function keyOf<State, Move>(rules: StudyRules<State, Move>, state: State): number {
  if (rules.position) return keyOfNumbers(rules.position(state));
  const { rows, cols, pieces } = rules.game.scene(state);
  const numbers = [rows, cols, rules.game.turn(state)];
  for (const { row, col, type, color = '' } of pieces)
    numbers.push(row * cols + col, numberFor(type), numberFor(color));
  return keyOfNumbers(numbers);
}

/** Mixes 32-bit integers into 52 bits. */
export function keyOfNumbers(numbers: readonly number[]): number {
  let low = 1;
  let high = 2;
  for (const number of numbers) {
    low = Math.imul(low ^ number, 0x9e3779b1);
    high = Math.imul(high ^ number, 0x85ebca6b);
    low ^= low >>> 15;
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

function numberFor(word: string): number {
  const number = wordNumbers.get(word) ?? wordNumbers.size + 1;
  if (number > wordNumbers.size) wordNumbers.set(word, number);
  return number;
}
