import type { GameDefinition } from '../../kit/game-kit.js';
import { scrabbleRules } from './rules.js';

export default {
  settings: [],
  open: async () => ({ scriptRules: scrabbleRules }),
} satisfies GameDefinition;
