/** The games that bots are measured in, opened as the commands open them. */
import { join } from 'node:path';
import { createGame, type Game, type GameDefinition } from 'gridwright';
import { fileHost } from 'gridwright/node';
import { definitionOf } from '../../dist/core/game/definition.js';
import { builtInGames } from '../../dist/games/built-in.js';
import { importDefault } from '../../dist/node/user-module.js';

export interface Measured {
  readonly label: string;
  /** A built-in game, or the path of a module. */
  readonly name: string;
  readonly options?: Readonly<Record<string, string | number>>;
}

export const HEX_7: Measured = { label: 'Hex 7 × 7', name: 'hex', options: { size: 7 } };
export const REVERSI: Measured = { label: 'Reversi', name: 'reversi' };
export const MORRIS: Measured = { label: 'Morris', name: 'morris' };
export const BACKGAMMON: Measured = { label: 'Backgammon', name: 'backgammon' };
export const CONNECT_FOUR: Measured = {
  label: 'Connect Four',
  name: join(import.meta.dirname, '../../examples/connect-four.js'),
};

export async function open({ name, options = {} }: Omit<Measured, 'label'>) {
  const exported = (await builtInGames.get(name)?.())?.default ?? (await importDefault(name));
  const definition: GameDefinition = definitionOf(exported);
  const game: Game<unknown, unknown> = await createGame(definition, options, fileHost);
  return { definition, game, host: fileHost };
}
