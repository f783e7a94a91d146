export { checkWords } from './challenge.js'; // STUB
