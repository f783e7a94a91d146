import { defineGame } from '../../index.js';
import { chutesAndLadders, options } from './game.js';

export default defineGame({
  name: 'chutes-and-ladders',
  title: 'Chutes and Ladders',
  summary: 'A race of pure luck, for two to four',
  howToPlay: [
    'Roll the die, and your pawn moves that many squares.',
    'Land at the foot of a ladder and you climb it. Land at the top of a chute and you slide down.',
    'The first to land exactly on 100 wins. A roll that would go past it is lost.',
  ],
  options,
  create: chutesAndLadders,
  // There is nothing to think about.
  strongestBot: 'random',
  levels: { casual: {} },
  notationHelp: 'Type roll.',
});
