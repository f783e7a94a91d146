export { addressOf, nodeAt, type Address } from './study.js'; // STUB
