import { defineGame } from '../../core/game/definition.js';
import { checkers } from './game.js';
import { checkersRules } from './rules.js';

const COMMAND_EXAMPLE = `# move row col row col
move 2 2 3 3
move 5 5 4 4
move 3 3 5 5

# These three are refused
move 2 0 3 0
move 0 0 2 2
mvoe 6 6 4 4

move 6 6 4 4
print
`;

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
  commandExample: COMMAND_EXAMPLE,
  notationHelp: 'Type the row and column of both squares, as in 2,2-3,3 or 2 2 3 3.',
});
