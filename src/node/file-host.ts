export { fileHost } from './files.js'; // STUB
