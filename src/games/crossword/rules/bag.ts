/** Shuffling the bag in mid-game, when there is only the state to take chance from. */
import { chacha20 } from '@noble/ciphers/chacha.js';
import { deriveSeed, Random } from '../../../core/game/random.js';
import { sortTiles } from '../tiles/tiles.js';
import type { CrosswordState } from '../types.js';

const KEY_BYTES = 32;
const NONCE_BYTES = 12;
const TICKET_BYTES = 4;

export function drawKey(random: Random): number[] {
  return Array.from({ length: KEY_BYTES }, () => random.below(256));
}

/** A new order for the bag, which owes nothing to the old one. */
export function reshuffled(state: CrosswordState, random: Random): CrosswordState {
  const bag = random.shuffled(sortTiles(state.bag)).join('');
  return { ...state, bag, key: drawKey(random) };
}

/** Puts tiles back in the bag and shuffles it. */
export function withTilesReturned(state: CrosswordState, tiles: string): CrosswordState {
  const { seed, key } = state;
  const pool = state.bag + sortTiles(tiles);
  if (!key) {
    return { ...state, bag: new Random(seed).shuffled(pool).join(''), seed: deriveSeed(seed, 0) };
  }
  // A key is used once: its stream gives the next key, and a ticket for each tile.
  const zeros = new Uint8Array(KEY_BYTES + TICKET_BYTES * pool.length);
  const stream = chacha20(Uint8Array.from(key), new Uint8Array(NONCE_BYTES), zeros);
  const tickets = new DataView(stream.buffer, stream.byteOffset + KEY_BYTES);
  const bag = Array.from(pool, (tile, at) => ({
    tile,
    ticket: tickets.getUint32(TICKET_BYTES * at),
  }))
    .toSorted((first, second) => first.ticket - second.ticket)
    .map(({ tile }) => tile);
  return { ...state, bag: bag.join(''), key: [...stream.subarray(0, KEY_BYTES)] };
}
