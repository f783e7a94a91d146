export type { Notice } from './view.js'; // STUB
