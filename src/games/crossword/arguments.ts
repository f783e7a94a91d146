export { requireGame } from './rules/equipment.js'; // STUB
