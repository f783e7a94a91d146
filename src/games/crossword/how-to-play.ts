/** The rules of one game in words. */
import type { Ruleset } from './rules/referee.js';
import { SCORELESS_LIMIT, type ChallengeRule } from './types.js';

const IF_IT_STANDS: Readonly<Record<Exclude<ChallengeRule, 'void'>, string>> = {
  single: 'the challenge costs nothing',
  double: 'the challenger loses the turn',
  '5-point': 'its player gains 5 points',
  '10-point': 'its player gains 10 points',
};

export function howToPlay({ equipment, challenge, ending }: Ruleset): string[] {
  const { tileSet, exchangeMinimum, layout } = equipment;
  const quadruples = /q/i.test(layout.rows.join('')) ? ' QL and QW count four times.' : '';
  const leftOver =
    ending === 'tournament'
      ? "Whoever went out gains twice the value of the other's tiles. If nobody did, each loses the value of their own."
      : 'Each player then loses the value of the tiles left on their rack, and whoever went out gains it all.';
  return [
    'Lay tiles from your rack in one row or column to make a word, and then draw back up to seven. The first word covers the centre, and each later play touches a tile on the board.',
    'Every run of tiles that you make or lengthen, across or down, must be a word, and each of them scores the sum of its tiles.',
    `DL and TL double and triple a tile, and DW and TW a word, on the turn that they are covered.${quadruples} All seven tiles at once earn 50 more.`,
    ...(tileSet.blanks > 0
      ? [
          'A blank stands for any letter that you choose, for the rest of the game, and scores nothing.',
        ]
      : []),
    challenge === 'void'
      ? 'A play with a word that is not in the word list is refused, and you may try again.'
      : `Any word may be laid, and the next player may challenge it. If a word is not in the word list, the play comes off and scores nothing. Otherwise ${IF_IT_STANDS[challenge]}.`,
    `In place of a play you may pass, or exchange tiles while the bag has at least ${exchangeMinimum}.`,
    `The game ends when the bag is empty and a player goes out by using every tile, or after ${SCORELESS_LIMIT} turns in a row that score nothing.`,
    `${leftOver} The highest score wins.`,
  ];
}
