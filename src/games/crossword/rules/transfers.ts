/** The moves that a player makes by carrying tiles from the rack. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Transfer } from '../../../core/game/rules.js';
import { BLANK, knownTiles, sortTiles } from '../tiles/tiles.js';
import type { CrosswordMove, CrosswordPosition } from '../types.js';
import type { Equipment } from './equipment.js';
import { playFromTiles, type LaidTile } from './placement.js';
import { rackToMove } from './turns.js';

/** Tiles that go to the board are a play, and those that go to the bag an exchange. */
export function moveFromTransfers(
  equipment: Equipment,
  position: CrosswordPosition,
  transfers: readonly Transfer[],
): CrosswordMove | Refusal {
  const rack = knownTiles(rackToMove(position));
  const slots = new Set<number>();
  const laid: LaidTile[] = [];
  let returned = '';
  for (const { from, to, as } of transfers) {
    const tile = from.area === 'rack' && !slots.has(from.col) ? rack[from.col] : undefined;
    if (tile === undefined) return refuse('not-on-rack', 'That tile is not on the rack.', [from]);
    slots.add(from.col);
    const letter = tile === BLANK ? as : equipment.alphabet.labelOf(tile);
    if (to.area === 'bag') returned += tile;
    else if (to.area !== undefined)
      return refuse('off-board', 'A tile goes on the board or in the bag.', [to]);
    else if (letter === undefined)
      return refuse('bad-tile', 'A blank needs the letter that it stands for.', [to]);
    else laid.push({ row: to.row, col: to.col, letter, blank: tile === BLANK });
  }
  if (returned === '') return playFromTiles(equipment, position.board, laid);
  if (laid.length === 0) return { kind: 'exchange', tiles: sortTiles(returned) };
  return refuse('bad-arguments', 'A turn is a play or an exchange, and not both.');
}
