export { fileChunks } from './files.js';
export { loadScenario } from './scenario.js';
export { loadLexicon } from './lexicon.js';
