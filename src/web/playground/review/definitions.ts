export { builtInDefinitions as allDefinitions } from '../../../games/built-in.js';
