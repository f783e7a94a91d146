import { GridwrightError, inFile } from '../../core/error.js';
import { drawScene } from '../../core/board/diagram.js';
import { builtInDefinitions } from '../../games/built-in.js';
import type { GameDefinition } from '../../core/game/definition.js';
import { RecordLibrary } from '../../records/library.js';
import type { RecordedGame, RecordFault } from '../../records/format.js';
import type { RecordVerdict } from '../../records/recorded-game.js';
import { didYouMean } from '../../core/text/suggest.js';
import { quote } from '../../core/text/wording.js';
import { loadDefinition, nodeHost } from './open-game.js';
import { settingsFrom, type RecordFlags } from './options.js';
import { complain, inputChunks, inputName, stderr, warn } from './terminal.js';

export async function openRecords(flags: RecordFlags): Promise<RecordLibrary> {
  const own = flags.module === undefined ? [] : [await loadDefinition(flags.module)];
  const definitions = [...own, ...(await builtInDefinitions())];
  const known = definitions.flatMap(({ options = {} }) => Object.keys(options));
  const stranger = Object.keys(flags.set ?? {}).find((name) => !known.includes(name));
  if (stranger !== undefined) {
    throw new GridwrightError(
      'bad-option',
      `No game has an option ${quote(stranger)}. ${didYouMean(stranger, known)}`,
    );
  }
  return new RecordLibrary(
    definitions,
    { ...settingsFrom(flags), encoding: flags.encoding },
    nodeHost,
  );
}

export interface NumberedVerdict {
  readonly file: string;
  /** Counted from 1 in each file. */
  readonly number: number;
  readonly game: RecordVerdict;
}

export interface NumberedGame extends NumberedVerdict {
  readonly game: RecordedGame;
  readonly definition: GameDefinition;
}

export async function* gamesIn(
  library: RecordLibrary,
  path: string,
  chunks: Iterable<Uint8Array> = inputChunks(path),
): AsyncGenerator<NumberedGame> {
  const file = inputName(path);
  let number = 0;
  try {
    const { definition, games } = await library.read(chunks, file);
    for (const game of games) yield { file, number: ++number, game, definition };
  } catch (error) {
    throw inFile(file, error);
  }
}

export function showWarnings({ file, game }: NumberedVerdict): void {
  for (const warning of game.warnings) warn({ ...warning, file });
}

/** The fault's sentence, after the game and the ply that it is in. */
export function describeFault(number: number, { ply, message }: RecordFault): string {
  return `game ${number}${ply === undefined ? '' : `, ply ${ply}`}: ${message}`;
}

export function showFault({ file, number }: NumberedVerdict, fault: RecordFault): void {
  complain({ ...fault, file, message: describeFault(number, fault) });
  if (!fault.scene) return;
  stderr.write(`${drawScene(fault.scene, { marks: fault.squares, paint: stderr.paintSquare })}\n`);
}
