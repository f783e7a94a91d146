/// <reference lib="dom" preserve="true" />
export { GridBoard } from './grid-board.js';
export type { BoardButton } from './events.js';
export type { BoardMark } from '../art/marks.js';
export { playOn, type BoardPlay, type PlayOnOptions } from './play-on.js';
