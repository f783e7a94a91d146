export { evaluationOf } from './learned.js'; // STUB
