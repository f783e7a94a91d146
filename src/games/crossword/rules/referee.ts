import { refuse, refuseAsOver, type Refusal } from '../../../game/refusal.js';
import { count, listOf, quote } from '../../../text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Board, CrosswordMove, CrosswordState, Play } from '../types.js';
import { spelling, squareName, squaresOf, type PlacedTile } from './board.js';
import type { Equipment } from './equipment.js';
import { checkPlacement, newTiles, wordsFormed } from './placement.js';
import { EXCHANGE_MINIMUM } from './standard.js';
import { asRackTiles, BLANK, withoutTiles } from './tiles.js';
import { outcomeOf, rackToMove } from './turns.js';

export function checkMove(
  equipment: Equipment,
  lexicon: Lexicon,
  state: CrosswordState,
  move: CrosswordMove,
): Refusal | undefined {
  const outcome = outcomeOf(state);
  if (outcome) return refuseAsOver(outcome);
  if (move.kind === 'pass') return undefined;
  if (move.kind === 'exchange') return checkExchange(equipment, state, move.tiles);
  return (
    checkPlacement(equipment, state.board, move) ??
    checkRack(rackToMove(state), newTiles(state.board, move)) ??
    checkWords(lexicon, state.board, move)
  );
}

/** Judges the words of a play that is well placed. */
export function checkWords(lexicon: Lexicon, board: Board, play: Play): Refusal | undefined {
  const words = wordsFormed(board, newTiles(board, play));
  const phonies = words.filter((word) => !lexicon.has(spelling(word)));
  if (phonies.length === 0) return undefined;
  const names = [...new Set(phonies.map((word) => spelling(word).toUpperCase()))];
  const squares = new Map(phonies.flat().map((tile) => [squareName(tile), tile]));
  const message = `${listOf(names)} ${names.length === 1 ? 'is' : 'are'} not in the lexicon.`;
  return refuse('not-a-word', message, squaresOf([...squares.values()]));
}

function checkRack(rack: string, tiles: readonly PlacedTile[]): Refusal | undefined {
  const lacking: PlacedTile[] = [];
  let rest = rack;
  for (const placed of tiles) {
    const tile = asRackTiles(placed.tile);
    if (!rest.includes(tile)) lacking.push(placed);
    rest = withoutTiles(rest, tile);
  }
  if (lacking.length === 0) return undefined;
  const hint = rest.includes(BLANK) ? ' To use a blank, write its letter in lower case.' : '';
  const message = lackMessage(rack, asRackTiles(spelling(lacking)));
  return refuse('not-on-rack', message + hint, squaresOf(lacking));
}

function checkExchange(
  equipment: Equipment,
  state: CrosswordState,
  tiles: string,
): Refusal | undefined {
  const foreign = equipment.foreignTilesMessage(tiles, BLANK);
  if (foreign) return refuse('bad-tile', foreign);
  if (tiles === '') return refuse('no-tiles', 'An exchange must give up at least one tile.');
  if (state.bag.length < EXCHANGE_MINIMUM)
    return refuse('bag-too-small', smallBagMessage(state.bag.length));
  const lacking = withoutTiles(tiles, rackToMove(state));
  return lacking ? refuse('not-on-rack', lackMessage(rackToMove(state), lacking)) : undefined;
}

export function smallBagMessage(tilesInBag: number): string {
  return `An exchange needs ${count(EXCHANGE_MINIMUM, 'tile')} in the bag, and it has ${tilesInBag}.`;
}

export function lackMessage(rack: string, lacking: string): string {
  return `The rack ${rack} is short of ${lacking === BLANK ? 'a blank' : quote(lacking)}.`;
}
