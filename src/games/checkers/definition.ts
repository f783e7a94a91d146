import { defineGame } from '../../definition/definition.js';
import { checkers } from './game.js';
import { checkersRules } from './rules.js';

export default defineGame({
  name: 'checkers',
  title: 'Checkers',
  summary: 'Kings only, one jump a turn',
  howToPlay: [
    'A piece steps one square along any diagonal, or jumps an enemy piece and takes it.',
    'Nobody has to jump, and a turn has one jump at most.',
    'A player who cannot move loses.',
  ],
  create: checkers,
  commandRules: () => checkersRules,
  notationHelp: 'Type the row and column of both squares, as in 2,2-3,3 or 2 2 3 3.',
});
