export const RACK_SIZE = 7;
export const BINGO_BONUS = 50;
/** An exchange needs at least this many tiles in the bag, unless the tile set says otherwise. */
export const EXCHANGE_MINIMUM = 7;
export const SCORELESS_LIMIT = 6;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
