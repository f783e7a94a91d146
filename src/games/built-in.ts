import type { GameDefinition } from '../kit/game-kit.js';

/** Every built-in game. Each is loaded only when it is asked for. */
export const builtInGames = new Map<string, () => Promise<{ default: GameDefinition }>>([]);
