/** What a page needs to play, without the records. The browser has it as `draughts-rules.js`. */
export { draughtsEngine } from './engine/on-demand.js';
export { draughts } from './game.js';
