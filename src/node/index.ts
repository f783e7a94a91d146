export { fileChunks, fileHost } from './files.js';
export { loadScenario } from './scenario.js';
export { loadLexicon } from './lexicon.js';
export { startEngine } from './engine-process.js';
export { train, type TrainOnThreadsOptions } from './train.js';
