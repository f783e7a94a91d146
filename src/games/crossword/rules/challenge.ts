/** Judging words, which the referee does at once and a challenge later, in live play or in a replay. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { MoveDescription } from '../../../core/game/rules.js';
import { listOf } from '../../../core/text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { asRackTiles, sortTiles, withoutTiles } from '../tiles/tiles.js';
import type { Board, ChallengeRule, CrosswordState, LastPlay, Play } from '../types.js';
import { withTilesReturned } from './bag.js';
import { EMPTY, spelling, squareName, squaresOf, withTiles, type PlacedTile } from './board.js';
import type { Equipment } from './equipment.js';
import { newTiles, tilesAlong, withDots, wordsFormed } from './placement.js';
import { PASS, playerName, scored, takeTurn, withPoints, type ScoredMove } from './turns.js';

/** What a play that survives a challenge earns. */
const BONUSES: Readonly<Record<ChallengeRule, number>> = {
  void: 0,
  single: 0,
  double: 0,
  '5-point': 5,
  '10-point': 10,
};

export const CHALLENGE_RULES = ['void', 'single', 'double', '5-point', '10-point'] as const;

/** What a challenge comes to. `words` are the phonies if there are any, and otherwise all. */
export type Ruling = { readonly words: readonly string[] } & (
  | { readonly kind: 'withdrawal' | 'lost-turn' }
  | { readonly kind: 'bonus'; readonly points: number }
);

/** `takeTurn`, leaving a play open to a challenge. */
export function takeOpenTurn(state: CrosswordState, move: ScoredMove): CrosswordState {
  const next = takeTurn(state, move);
  if (move.kind !== 'play') return next;
  const lastPlay: LastPlay = {
    player: state.turn,
    play: scored(withDots(state.board, move), move.score),
    drawn: sortTiles(state.bag.slice(0, state.bag.length - next.bag.length)),
    scorelessTurns: state.scorelessTurns,
  };
  return Object.assign(next, { lastPlay });
}

/** The last play can no longer be challenged. */
export function closed(state: CrosswordState): CrosswordState {
  if (!state.lastPlay) return state;
  const { lastPlay: _, ...rest } = state;
  return rest;
}

/** The tiles go back to the rack and those drawn to the bag, and the turn counts as scoreless. */
export function withdrawn(state: CrosswordState, lastPlay: LastPlay): CrosswordState {
  const { player, play, drawn, scorelessTurns } = lastPlay;
  const kept = withoutTiles(state.racks[player] ?? '', drawn);
  const restored = {
    ...closed(state),
    board: boardBefore(state.board, lastPlay),
    racks: state.racks.with(player, sortTiles(kept + asRackTiles(spelling(tilesLaid(lastPlay))))),
    scores: withPoints(state.scores, player, -play.score),
    scorelessTurns: scorelessTurns + 1,
  };
  return withTilesReturned(restored, drawn);
}

/** The play stands, and earns `bonus`. */
export function upheld(state: CrosswordState, { player }: LastPlay, bonus: number): CrosswordState {
  return { ...closed(state), scores: withPoints(state.scores, player, bonus) };
}

export function rulingOn(
  equipment: Equipment,
  { lexicon, challenge }: { readonly lexicon: Words; readonly challenge?: ChallengeRule },
  board: Board,
  lastPlay: LastPlay,
): Ruling {
  const formed = wordsFormed(board, tilesLaid(lastPlay));
  const phonies = phoniesAmong(equipment, lexicon, formed);
  if (phonies.length > 0) return { kind: 'withdrawal', words: namesOf(equipment, phonies) };
  const words = namesOf(equipment, formed);
  if (challenge === 'double') return { kind: 'lost-turn', words };
  return { kind: 'bonus', points: BONUSES[challenge ?? 'void'], words };
}

export function afterRuling(
  state: CrosswordState,
  lastPlay: LastPlay,
  ruling: Ruling,
): CrosswordState {
  if (ruling.kind === 'bonus') return upheld(state, lastPlay, ruling.points);
  return ruling.kind === 'withdrawal' ? withdrawn(state, lastPlay) : takeTurn(state, PASS);
}

export function describeRuling(
  { turn }: CrosswordState,
  { player, play }: LastPlay,
  ruling: Ruling,
): MoveDescription {
  const { kind, words } = ruling;
  const finding = `${playerName(turn)} challenges. ${listOf(words)} ${words.length === 1 ? 'is' : 'are'}`;
  const details = { ruling: kind, challenged: words };
  if (kind === 'withdrawal') {
    const cost = `${playerName(player)} takes the play back and loses its ${play.score} points`;
    return { message: `${finding} not in the lexicon. ${cost}.`, details };
  }
  let cost = `${playerName(turn)} loses the turn`;
  if (kind === 'bonus') {
    cost = ruling.points
      ? `${playerName(player)} gains ${ruling.points} points`
      : 'The play stands';
  }
  return { message: `${finding} good. ${cost}.`, details };
}

export function tilesLaid({ play }: LastPlay): PlacedTile[] {
  return tilesAlong(play).filter(({ tile }) => tile !== EMPTY);
}

export function boardBefore(board: Board, lastPlay: LastPlay): Board {
  const squares = tilesLaid(lastPlay).map(({ row, col }) => ({ row, col, tile: EMPTY }));
  return withTiles(board, squares);
}

export type Words = Pick<Lexicon, 'has'>;

type Word = readonly PlacedTile[];

function phoniesAmong({ alphabet }: Equipment, lexicon: Words, words: readonly Word[]): Word[] {
  return words.filter((word) => !lexicon.has(alphabet.writeWord(spelling(word))));
}

/** Each different word, in capitals. */
export function namesOf({ alphabet }: Equipment, words: readonly Word[]): string[] {
  return [...new Set(words.map((word) => alphabet.write(spelling(word)).toUpperCase()))];
}

/** Judges the words of a play that is well placed. */
export function checkWords(
  equipment: Equipment,
  lexicon: Words,
  board: Board,
  play: Play,
): Refusal | undefined {
  const phonies = phoniesAmong(equipment, lexicon, wordsFormed(board, newTiles(board, play)));
  if (phonies.length === 0) return undefined;
  const names = namesOf(equipment, phonies);
  const squares = new Map(phonies.flat().map((tile) => [squareName(tile), tile]));
  const message = `${listOf(names)} ${names.length === 1 ? 'is' : 'are'} not in the lexicon.`;
  return refuse('not-a-word', message, squaresOf([...squares.values()]));
}
