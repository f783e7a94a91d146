export { ticTacToe, type TicTacToeState } from './game.js';
