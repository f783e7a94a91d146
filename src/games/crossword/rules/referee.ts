/** Whether a move is legal in a game that is not over, and what it then does. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import { count, quote } from '../../../core/text/wording.js';
import { formerlyHad, type Lexicon } from '../lexicon/lexicon.js';
import { asRackTiles, BLANK, withoutTiles } from '../tiles/tiles.js';
import type { ChallengeMove, ChallengeRule, CrosswordState, Ending } from '../types.js';
import { spelling, squaresOf, type PlacedTile } from './board.js';
import { afterRuling, checkWords, rulingOn, takeOpenTurn } from './challenge.js';
import { isPlayedOut, settled } from './ending.js';
import type { Equipment } from './equipment.js';
import { checkPlacement, newTiles } from './placement.js';
import { rackToMove, takeTurn, withScore } from './turns.js';

/** All that sets one game apart from another. */
export interface Ruleset {
  readonly equipment: Equipment;
  readonly lexicon: Lexicon;
  readonly challenge: ChallengeRule;
  readonly ending: Ending;
}

/** A move of an old save is judged by the words of its time. */
export function rulesAt(rules: Ruleset, state: CrosswordState) {
  const { formerWords } = state;
  if (!formerWords) return rules;
  return { ...rules, lexicon: { has: (word: string) => formerlyHad(rules.lexicon, word) } };
}

export function checkMove(
  rules: Ruleset,
  state: CrosswordState,
  move: ChallengeMove,
): Refusal | undefined {
  const { equipment, lexicon, challenge } = rulesAt(rules, state);
  if (move.kind === 'pass') return undefined;
  if (move.kind === 'challenge') return state.lastPlay ? undefined : nothingToChallenge(challenge);
  if (isPlayedOut(state)) {
    return refuse(
      'challenge-or-pass',
      'That was the last play: challenge it, or pass to accept it.',
    );
  }
  if (move.kind === 'exchange') return checkExchange(equipment, state, move.tiles);
  return (
    checkPlacement(equipment, state.board, move) ??
    checkRack(equipment, rackToMove(state), newTiles(state.board, move)) ??
    (challenge === 'void' ? checkWords(equipment, lexicon, state.board, move) : undefined)
  );
}

export function applyMove(
  rules: Ruleset,
  state: CrosswordState,
  move: ChallengeMove,
): CrosswordState {
  const { equipment, challenge, ending } = rules;
  const { board, lastPlay } = state;
  let next = state;
  if (move.kind !== 'challenge') {
    const take = challenge === 'void' ? takeTurn : takeOpenTurn;
    next = take(state, withScore(equipment, state, move));
  } else if (lastPlay) {
    const { formerWords: _, ...current } = state;
    const ruling = rulingOn(equipment, rulesAt(rules, state), board, lastPlay);
    next = afterRuling(current, lastPlay, ruling);
  }
  return settled(equipment, next, ending);
}

export function nothingToChallenge(rule: ChallengeRule): Refusal {
  const message =
    rule === 'void'
      ? 'This game has no challenges, as a play with a word outside the lexicon is refused.'
      : 'Only a play that has just been made can be challenged, and only once.';
  return refuse('nothing-to-challenge', message);
}

function checkRack(
  equipment: Equipment,
  rack: string,
  tiles: readonly PlacedTile[],
): Refusal | undefined {
  const lacking: PlacedTile[] = [];
  let rest = rack;
  for (const placed of tiles) {
    const tile = asRackTiles(placed.tile);
    if (!rest.includes(tile)) lacking.push(placed);
    rest = withoutTiles(rest, tile);
  }
  if (lacking.length === 0) return undefined;
  const hint = rest.includes(BLANK) ? ' To use a blank, write its letter in lower case.' : '';
  const message = lackMessage(equipment, rack, asRackTiles(spelling(lacking)));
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
  const rack = rackToMove(state);
  const lacking = withoutTiles(tiles, rack);
  const shortage = smallBagMessage(equipment, state.bag.length, tiles.length - lacking.length);
  if (shortage) return refuse('bag-too-small', shortage);
  return lacking ? refuse('not-on-rack', lackMessage(equipment, rack, lacking)) : undefined;
}

/** Why so many tiles cannot be exchanged, if they cannot. */
export function smallBagMessage(
  equipment: Equipment,
  inBag: number,
  exchanged: number,
): string | undefined {
  const needed = Math.max(equipment.exchangeMinimum, exchanged);
  if (inBag >= needed) return undefined;
  const which = needed > equipment.exchangeMinimum ? 'This' : 'An';
  return `${which} exchange needs ${count(needed, 'tile')} in the bag, and it has ${inBag}.`;
}

export function lackMessage({ alphabet }: Equipment, rack: string, lacking: string): string {
  const missing = lacking === BLANK ? 'a blank' : quote(alphabet.write(lacking));
  return `The rack ${alphabet.write(rack)} is short of ${missing}.`;
}
