export { fileChunks } from './files.js';
export { loadScenario } from './scenario.js';
export { loadLexicon } from './lexicon.js';
export { startEngine } from './engine-process.js';
export { fileHost } from './file-host.js';
export { train, type TrainOnThreadsOptions } from './train.js';
