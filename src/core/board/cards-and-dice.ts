/** Dice, the usual 52 cards, and the dealing of anything that is held in hands. */
import { GridwrightError } from '../error.js';
import type { Random } from '../game/random.js';
import type { Chance, Player } from '../game/rules.js';
import type { PieceKind } from './drawing.js';
import { pieceName } from './scene-words.js';
import { HIDDEN } from './shape.js';

/** What some dice show. A board writes it as `6-5`. */
export interface DiceRoll {
  readonly roll: readonly number[];
}

/** For `chances`: every roll of some dice, highest first, with the number of ways that it can fall. */
export function diceRolls(dice: number, faces = 6): Chance<DiceRoll>[] {
  let rolls = new Map<string, Chance<DiceRoll>>([['', { move: { roll: [] }, weight: 1 }]]);
  for (let die = 0; die < dice; die++) {
    const earlier = rolls.values();
    rolls = new Map();
    for (const { move, weight } of earlier) {
      for (let face = 1; face <= faces; face++) {
        const roll = [...move.roll, face].toSorted((one, other) => other - one);
        const ways = weight + (rolls.get(roll.join())?.weight ?? 0);
        rolls.set(roll.join(), { move: { roll }, weight: ways });
      }
    }
  }
  return [...rolls.values()];
}

/** A suit of the usual cards. */
export type Suit = 'clubs' | 'diamonds' | 'spades' | 'hearts';

// Black and red take turns, so that a sorted hand is easy to read.
const SUITS = ['clubs', 'diamonds', 'spades', 'hearts'] as const;
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

/** The 52 cards as a game's `pieces`, named as `QS` and `TH`. A card is an index into this list. */
export const cards: readonly PieceKind[] = /* @__PURE__ */ SUITS.flatMap((suit) =>
  RANKS.map((type) => {
    const name = (type === '10' ? 'T' : type) + suit.charAt(0).toUpperCase();
    return { name, type, suit, shape: 'card' };
  }),
);

/** One of `cards` in words: `queen of spades`. */
export function cardName(card: number): string {
  return pieceName(cards[card] ?? { type: 'card' });
}

/** The suit of one of `cards`. */
export function suitOf(card: number): Suit {
  return SUITS[Math.floor(card / RANKS.length)] ?? 'clubs';
}

/** The rank of one of `cards`, from 2 up to 14 for an ace. */
export function rankOf(card: number): number {
  return 2 + (card % RANKS.length);
}

/** A sorted hand of `size` for each player, from the start of `deck`. */
export function deal(deck: readonly number[], players: number, size: number): number[][] {
  return Array.from({ length: players }, (_, player) =>
    deck.slice(player * size, (player + 1) * size).toSorted((one, other) => one - other),
  );
}

/** The index of the card that takes a trick: the highest trump, or else the highest of the suit led. */
export function trickWinner(trick: readonly number[], led: Suit, trumps?: Suit): number {
  const strengths = trick.map((card) =>
    card < 0 ? -Infinity : cards.length * [led, trumps].lastIndexOf(suitOf(card)) + rankOf(card),
  );
  return strengths.indexOf(Math.max(...strengths));
}

/** For `view`: every hand but the viewer's turned face down, except for the pieces that are `shown`. */
export function hideHands(
  hands: readonly (readonly number[])[],
  viewer: Player,
  shown: readonly number[] = [],
): (readonly number[])[] {
  return hands.map((hand, player) => {
    if (player === viewer) return hand;
    // A shown piece goes last, since its place in a sorted hand would tell of the others.
    const open = hand.filter((piece) => shown.includes(piece));
    return [...hand.slice(open.length).map(() => HIDDEN), ...open];
  });
}

/**
 * For `resample`: the hands with each `HIDDEN` piece drawn at random from those of `unseen` that
 * no hand shows. `mayHold` rules out what play has shown, such as a suit that was not followed.
 */
export function redeal(
  hands: readonly (readonly number[])[],
  unseen: readonly number[],
  random: Random,
  mayHold: (hand: number, piece: number) => boolean = () => true,
): number[][] {
  const pool = random.shuffled(unseen);
  for (const piece of hands.flat()) if (pool.includes(piece)) pool.splice(pool.indexOf(piece), 1);
  const gaps = hands.flatMap((hand, index) => hand.filter((p) => p === HIDDEN).map(() => index));
  const holders = pool.map((): number | undefined => undefined);

  // Bipartite matching: a hand that finds nothing free takes a piece whose holder can find another.
  const fill = (hand: number, asked: Set<number>): boolean => {
    let index = pool.findIndex((piece, at) => holders[at] === undefined && mayHold(hand, piece));
    if (index < 0) {
      index = pool.findIndex((piece, at) => {
        if (asked.has(at) || !mayHold(hand, piece)) return false;
        return fill(holders[at] ?? hand, asked.add(at));
      });
    }
    if (index >= 0) holders[index] = hand;
    return index >= 0;
  };
  if (!random.shuffled(gaps).every((hand) => fill(hand, new Set()))) {
    throw new GridwrightError(
      'broken-game',
      'redeal() found no deal that fills the hidden places.',
    );
  }
  return hands.map((hand, index) => {
    const drawn = pool.filter((_, at) => holders[at] === index);
    return hand.map((piece) => (piece === HIDDEN ? (drawn.pop() ?? piece) : piece));
  });
}
