import { defineGame } from '../../index.js';
import { options, ticTacToe } from './game.js';

export default defineGame({
  name: 'tic-tac-toe',
  title: 'Tic-tac-toe',
  summary: 'Three in a row, or five on a larger board',
  howToPlay: [
    'X and O take turns to mark an empty square.',
    'The first to make a line, across, down or diagonally, wins. A full board is a draw.',
  ],
  options,
  create: ticTacToe,
  notationHelp: 'Type a row and a column, such as 1,1.',
});
