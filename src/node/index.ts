export { fileChunks } from './files.js';
