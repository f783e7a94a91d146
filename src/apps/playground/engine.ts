export { askEngine, lentEngine } from './site.js'; // STUB
