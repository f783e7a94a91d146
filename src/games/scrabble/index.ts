export { ScrabblePiece } from './piece.js';
export { playScrabble, scrabbleRules } from './rules.js';
