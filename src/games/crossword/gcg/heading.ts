/** What the pragmas of a record say that it is played with, and from where. */
import { GridwrightError } from '../../../core/error.js';
import { listOf, quote } from '../../../core/text/wording.js';
import type { RecordFault } from '../../../records/format.js';
import { readCgp } from '../cgp.js';
import { Equipment, onBoard } from '../rules/equipment.js';
import { layoutNamed, standardLayout } from '../rules/layouts.js';
import { emptyPosition } from '../rules/secrets.js';
import { englishTiles, tileSetNamed, tileSetOfLexicon, tileSets } from '../tiles/tile-sets.js';
import type { CrosswordPosition, EquipmentOptions, TileSet } from '../types.js';
import { LAYOUT_PRAGMA, POSITION_PRAGMA, pragmaNamed, TILES_PRAGMA } from './pragmas.js';
import type { GcgPragma } from './types.js';

export interface Heading {
  readonly equipment: Equipment;
  readonly position: CrosswordPosition;
  readonly fault?: RecordFault;
}

/** What the reader was told comes first. `lexiconTiles` are for a record that says nothing. */
export interface HeadingOptions extends EquipmentOptions {
  readonly lexiconTiles?: TileSet;
}

export function headingOf(
  pragmas: readonly GcgPragma[],
  players: number,
  options: HeadingOptions,
): Heading {
  const [board, tiles] = [pragmaNamed(pragmas, LAYOUT_PRAGMA), pragmaNamed(pragmas, TILES_PRAGMA)];
  const layout = options.layout ?? layoutNamed(board?.text ?? '');
  const tileSet = options.tileSet ?? tileSetNamed(tiles?.text ?? '');
  const ofLexicon = tileSetOfLexicon(pragmaNamed(pragmas, 'lexicon')?.text) ?? options.lexiconTiles;
  const equipment = equipmentFor(tileSet ?? onBoard(ofLexicon ?? englishTiles, layout), layout);

  const position = emptyPosition(equipment, players);
  const unsupported = ({ text, line = 0 }: GcgPragma, advice: string): Heading => {
    const message = `${quote(text)} is not supported. ${advice}`;
    return { equipment, position, fault: { code: 'unsupported-variant', message, line } };
  };
  if (board && !layout) return unsupported(board, 'The boards are standard15 and standard21.');
  if (tiles && !tileSet) {
    return unsupported(
      tiles,
      `The tile sets are ${listOf(Object.keys(tileSets))}. Give any other as the "tiles" option.`,
    );
  }
  return { equipment, ...openingOf(equipment, position, pragmaNamed(pragmas, POSITION_PRAGMA)) };
}

/** The games of a file are nearly always played with the same things. */
let lastUsed: Equipment | undefined;

function equipmentFor(tileSet: TileSet, layout = standardLayout): Equipment {
  if (lastUsed?.layout !== layout || lastUsed.tileSet !== tileSet) {
    lastUsed = new Equipment({ layout, tileSet });
  }
  return lastUsed;
}

function openingOf(
  equipment: Equipment,
  position: CrosswordPosition,
  pragma: GcgPragma | undefined,
) {
  const { text = '', line = 0 } = pragma ?? {};
  // Another program may mean something else by a pragma of this name.
  if (!text.includes('/')) return { position };
  try {
    const given = readCgp(equipment, text);
    const { racks } = position;
    if (given.racks.length === racks.length) return { position: { ...given, racks } };
    const message = `The position is for ${given.racks.length} players, not ${racks.length}.`;
    return { position, fault: { code: 'bad-position', message, line } };
  } catch (error) {
    if (!(error instanceof GridwrightError)) throw error;
    return { position, fault: { code: String(error.code), message: error.message, line } };
  }
}
