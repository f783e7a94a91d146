import type { GameDefinition } from '../../kit/game-kit.js';
import { eenvg } from './game.js';
import { optimalBot } from './optimal.js';
import { randomScenario } from './random-scenario.js';
import { assertScenario } from './scenario.js';

const DEFAULT_SIZE = 6;

export default {
  settings: ['scenario'],
  async open(settings) {
    const scenario: unknown = settings.scenario ?? randomScenario(DEFAULT_SIZE, 0);
    assertScenario(scenario);
    const game = eenvg(scenario);
    return {
      game,
      bots: { optimal: () => optimalBot(game) },
      strongestBot: 'optimal',
      notationHelp: 'The Robot is 9 and the Stalker is 8. Type the row and column to go to: 2,3.',
    };
  },
} satisfies GameDefinition;
