export { RACK_SIZE, SCORELESS_LIMIT } from '../types.js'; // STUB
