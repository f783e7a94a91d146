export { chutesAndLadders, type ChutesMove, type ChutesState } from './game.js';
