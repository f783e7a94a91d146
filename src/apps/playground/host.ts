export { browserHost } from './games.js'; // STUB
