/** Dealing tiles, hiding them, and guessing them afresh. */
import type { Random } from '../../../core/game/random.js';
import type { Player } from '../../../core/game/rules.js';
import { RACK_SIZE, type CrosswordPosition, type CrosswordState } from '../types.js';
import { boardTiles } from './board.js';
import { isOver } from './ending.js';
import type { Equipment } from './equipment.js';
import {
  asRackTiles,
  hidden,
  HIDDEN,
  knownTiles,
  sortTiles,
  withoutTiles,
} from '../tiles/tiles.js';

const SEEDS = 2 ** 32;

/** The start of a game, before any tile is dealt. */
export function emptyPosition({ emptyBoard }: Equipment, players: number): CrosswordPosition {
  const racks = Array.from({ length: players }, () => '');
  return { board: emptyBoard, racks, scores: racks.map(() => 0), turn: 0, scorelessTurns: 0 };
}

/** The tiles that are neither on the board nor known to be on a rack, sorted. */
export function unseenTiles(
  equipment: Equipment,
  { board, racks }: Pick<CrosswordPosition, 'board' | 'racks'>,
): string {
  return withoutTiles(equipment.allTiles, asRackTiles(boardTiles(board)) + racks.join(''));
}

/**
 * A position with the tiles that it does not give marked as hidden. The rack to move is taken as
 * it is written, unless it is empty, so that a puzzle can be set with fewer than seven tiles.
 */
export function viewOfPosition(equipment: Equipment, position: CrosswordPosition): CrosswordState {
  const { board, scores, turn, scorelessTurns } = position;
  let spare = unseenTiles(equipment, position).length;
  let emptyRacks = position.racks.filter((rack) => rack === '').length;
  const racks = position.racks.map((rack, player) => {
    if (player === turn && rack !== '') return rack;
    if (rack === '') emptyRacks--;
    // Each empty rack that is still to come must get a tile, or its player would have gone out.
    const dealt = Math.max(0, Math.min(RACK_SIZE - rack.length, spare - emptyRacks));
    spare -= dealt;
    return rack + HIDDEN.repeat(dealt);
  });
  return { board, racks, scores, turn, scorelessTurns, bag: HIDDEN.repeat(spare), seed: 0 };
}

/** The racks are shown once the game is over, since they explain the score. */
export function hideSecrets(state: CrosswordState, viewer: Player): CrosswordState {
  const { board, scores, turn, scorelessTurns, lastPlay, left } = state;
  const seen = (tiles: string, holder: Player) =>
    holder === viewer || isOver(state) ? tiles : hidden(tiles);
  const racks = state.racks.map(seen);
  const bag = hidden(state.bag);
  const view = { board, racks, scores, turn, scorelessTurns, bag, seed: 0, ...(left && { left }) };
  if (!lastPlay) return view;
  return { ...view, lastPlay: { ...lastPlay, drawn: seen(lastPlay.drawn, lastPlay.player) } };
}

/** Deals the unseen tiles at random in place of the hidden ones. */
export function dealHidden(
  equipment: Equipment,
  view: CrosswordState,
  random: Random,
): CrosswordState {
  const pool = random.shuffled(unseenTiles(equipment, view));
  const dealt = view.racks.map((rack) =>
    pool.splice(0, rack.length - knownTiles(rack).length).join(''),
  );
  const racks = view.racks.map((rack, player) => sortTiles(knownTiles(rack) + dealt[player]));
  const state = { ...view, racks, bag: pool.join(''), seed: random.below(SEEDS) };
  const { lastPlay } = view;
  if (!lastPlay?.drawn.includes(HIDDEN)) return state;
  const drawn = sortTiles(dealt[lastPlay.player]?.slice(0, lastPlay.drawn.length) ?? '');
  return { ...state, lastPlay: { ...lastPlay, drawn } };
}
