import type { GameDefinition } from '../../kit/game-kit.js';
import { checkers } from './game.js';
import { checkersRules } from './rules.js';

export default {
  settings: [],
  open: async () => ({
    scriptRules: checkersRules,
    game: checkers(),
    notationHelp: 'Type the row and column of both squares, as in 2,2-3,3 or 2 2 3 3.',
  }),
} satisfies GameDefinition;
