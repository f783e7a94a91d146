export * from '../../../games/eenvg/playground/jobs.js';
