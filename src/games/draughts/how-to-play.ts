/** The rules of each variant in words, from its row of the rule table. */
import { capitalise } from '../../core/text/wording.js';
import type { DraughtsVariant, Variant } from './rules/variants.js';

const CHOICE_OF_CAPTURE: Readonly<Partial<Record<DraughtsVariant, string>>> = {
  international: 'you must take the most pieces. A king counts as one piece',
  brazilian: 'you must take the most pieces. A king counts as one piece',
  italian:
    'you must take the most pieces. If that is equal, take with a king, then take the most kings, then take a king earliest',
  spanish: 'you must take the most pieces and, if that is equal, the most kings',
  czech: 'you must take with a king if you can. Otherwise you may choose',
};

export function howToPlay(variant: Variant): string[] {
  const { name, firstToMove, menCaptureBackwards, menCaptureKings, kingsFly, draws } = variant;
  const ways = menCaptureBackwards ? 'forwards or backwards' : 'forwards only';
  const choice = CHOICE_OF_CAPTURE[name] ?? 'you may choose any, even a shorter one';
  const limits = draws.map(({ moves, when }) => `${moves} moves each ${when}`);
  return [
    `${capitalise(firstToMove)} moves first. A man steps one square diagonally forward, to an empty dark square.`,
    `A man takes by jumping an enemy piece beside it, ${ways}, to the empty square just beyond.${menCaptureKings ? '' : ' A man may not take a king.'}`,
    'You must take if you can, and go on jumping with that piece while you can. No piece is jumped twice.',
    `With a choice of captures, ${choice}.`,
    crowning(variant),
    kingsFly
      ? 'A king moves any distance along a diagonal, either way. It takes a lone piece at any distance, and lands on any empty square beyond it, but on one from which it can take again if there is one.'
      : 'A king steps and jumps one piece at a time as a man does, but backwards as well as forwards.',
    'You lose when you have no piece left, or no move.',
    `It is a draw when a position comes up three times, or after ${limits.join('; or ')}.`,
  ];
}

function crowning({ crownsMidCapture, menCaptureBackwards }: Variant): string {
  if (crownsMidCapture) {
    return 'A man that reaches the far row becomes a king at once, and goes on taking as a king.';
  }
  return menCaptureBackwards
    ? 'A man that ends its move on the far row becomes a king. One that only passes through it in a capture stays a man.'
    : 'A man that reaches the far row becomes a king, and its move ends there.';
}
