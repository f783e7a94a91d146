import type { LeaveWeights } from './leave-model.js';

export const learnedWeights: LeaveWeights = { tile: [], pair: [], mix: [] };
