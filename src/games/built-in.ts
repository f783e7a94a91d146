import type { GameDefinition } from '../core/game/definition.js';

/** Every built-in game, in the order that lists show them. Each is loaded only when it is asked for. */
export const builtInGames = new Map<string, () => Promise<{ default: GameDefinition }>>([
  ['draughts', () => import('./draughts/definition.js')],
  ['crossword', () => import('./crossword/definition.js')],
  ['chess', () => import('./chess/definition.js')],
  ['go', () => import('./go/definition.js')],
  ['reversi', () => import('./reversi/index.js')],
  ['hex', () => import('./hex/index.js')],
  ['morris', () => import('./morris/index.js')],
  ['backgammon', () => import('./backgammon/index.js')],
  ['battleship', () => import('./battleship/index.js')],
  ['whist', () => import('./whist/index.js')],
  ['tic-tac-toe', () => import('./tic-tac-toe/index.js')],
  ['chutes-and-ladders', () => import('./chutes-and-ladders/index.js')],
  ['checkers', () => import('./checkers/game.js')],
  ['scrabble', () => import('./scrabble/index.js')],
  ['eenvg', () => import('./eenvg/definition.js')],
]);

export async function builtInDefinitions(): Promise<GameDefinition[]> {
  const modules = await Promise.all(Array.from(builtInGames.values(), (load) => load()));
  return modules.map((module) => module.default);
}
