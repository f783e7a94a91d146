import { badArgument } from '../../core/arguments.js';

export function requireBytes(bytes: unknown, example: string): void {
  if (!ArrayBuffer.isView(bytes)) throw badArgument('The bytes are a Uint8Array', bytes, example);
}

/** Throws `bad-option` unless `game` came from `crossword`. */
export function requireGame(game: { readonly plays: unknown } | undefined, example: string): void {
  if (typeof game?.plays === 'function') return;
  throw badArgument('The game is one that crossword() made', game, example);
}
