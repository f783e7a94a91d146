import { defineGame } from '../../core/game/definition.js';
import type { Host } from '../../core/game/host.js';
import { HOW_TO_PLAY } from './explain.js';
import { findName, readScenario, SCENARIO_FILES, type SourceFile } from './files.js';
import { eenvg } from './game.js';
import { optimalBot } from './optimal.js';
import { assertScenario, randomScenario, scenarioJson } from './scenario.js';

const DEFAULT_SIZE = 6;

export default defineGame({
  name: 'eenvg',
  title: 'EENVG',
  summary: 'Be the Robot, and dodge the Stalker',
  howToPlay: HOW_TO_PLAY,
  options: {
    scenario: {
      type: 'data',
      help: 'a folder with the six files, in place of a built-in 6 × 6 scenario',
      read: readFolder,
      preferred: (seed) => scenarioJson(randomScenario(DEFAULT_SIZE, seed)),
    },
  },
  create(options) {
    const scenario: unknown = options.scenario ?? randomScenario(DEFAULT_SIZE, 0);
    assertScenario(scenario);
    return eenvg(scenario);
  },
  bots: { optimal: optimalBot },
  strongestBot: 'optimal',
  notationHelp: 'The Robot is 9 and the Stalker is 8. Type the row and column to go to: 2,3.',
});

/** Read at once, so that a save holds the scenario and needs no folder. */
async function readFolder(folder: string, host: Host) {
  const names = (await host.list?.(folder)) ?? SCENARIO_FILES;
  const files = new Map<string, SourceFile>();
  for (const name of SCENARIO_FILES) {
    const found = findName(names, name);
    const file = `${folder.replace(/\/$/, '')}/${found ?? name}`;
    files.set(name, { file, input: found && (await host.read(file)) });
  }
  const { scenario, warnings } = readScenario((name) => files.get(name) ?? { file: name });
  for (const warning of warnings) host.warn(warning);
  return scenarioJson(scenario);
}
