import type { GameDefinition } from '../kit/game-kit.js';

/** Every built-in game. Each is loaded only when it is asked for. */
export const builtInGames = new Map<string, () => Promise<{ default: GameDefinition }>>([
  ['checkers', () => import('./checkers/kit.js')],
  ['scrabble', () => import('./scrabble/kit.js')],
  ['eenvg', () => import('./eenvg/kit.js')],
  ['draughts', () => import('./draughts/kit.js')],
  ['crossword', () => import('./crossword/kit.js')],
]);
