export { EmptySquareError, OccupiedError, OffBoardError } from './board.js';
