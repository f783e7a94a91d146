/** What is odd about an event, though not enough to refuse it: recorders often get racks wrong. */
import type { Warning } from '../../../base/error.js';
import { count, quote } from '../../../text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { boardTiles, spelling } from '../rules/board.js';
import type { Equipment } from '../rules/equipment.js';
import { newTiles } from '../rules/placement.js';
import { checkWords, lackMessage, smallBagMessage } from '../rules/referee.js';
import { unseenTiles } from '../rules/secrets.js';
import { EXCHANGE_MINIMUM, RACK_SIZE } from '../rules/standard.js';
import { asRackTiles, knownTiles, withoutTiles } from '../rules/tiles.js';
import type { Board, CrosswordPosition } from '../types.js';
import { isTurn } from './roster.js';
import type { GcgAction, GcgEvent } from './types.js';

export function* doubtsAbout(
  equipment: Equipment,
  lexicon: Lexicon | undefined,
  position: CrosswordPosition,
  event: GcgEvent,
): Generator<Warning> {
  const { board } = position;
  const { action, line } = event;
  const rack = knownTiles(event.rack);
  const used = tilesUsed(board, action);
  const lacking = withoutTiles(used, rack);
  if (event.rack.length > RACK_SIZE) {
    const message = `The rack ${quote(event.rack)} has ${count(event.rack.length, 'tile')}, and a rack holds ${RACK_SIZE}.`;
    yield { code: 'too-many-tiles', message, line };
  } else if (isTurn(event) && rack !== '' && lacking.length > event.rack.length - rack.length) {
    yield { code: 'not-on-rack', message: lackMessage(rack, lacking), line };
  }

  if (isTurn(event) || action.kind === 'end-rack') {
    const claimed = action.kind === 'end-rack' ? used : rack + lacking;
    const excess = withoutTiles(claimed, unseenTiles(equipment, { ...position, racks: [] }));
    const message = `With the tiles on the board, this needs more of ${quote(excess)} than the set has.`;
    if (excess !== '') yield { code: 'not-in-bag', message, line };
  }

  const inBag = tilesInBag(equipment, position);
  if (action.kind === 'exchange' && inBag < EXCHANGE_MINIMUM) {
    yield { code: 'bag-too-small', message: smallBagMessage(inBag), line };
  }
  const phony = lexicon && action.kind === 'play' && checkWords(lexicon, board, action);
  if (phony) yield { code: phony.code, message: phony.message, line };
}

/** The rack tiles that an action names. */
export function tilesUsed(board: Board, action: GcgAction): string {
  if (action.kind === 'play') return asRackTiles(spelling(newTiles(board, action)));
  return 'tiles' in action ? knownTiles(action.tiles).replace(/\d/, '') : '';
}

export function tilesInBag({ allTiles }: Equipment, { board, racks }: CrosswordPosition): number {
  return Math.max(0, allTiles.length - boardTiles(board).length - racks.length * RACK_SIZE);
}
