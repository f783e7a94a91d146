/** The bots and levels of a game: its own, and those that every game has. */
import { GridwrightError, inFile } from '../core/error.js';
import { fetchBytes } from '../core/game/host.js';
import type { GameDefinition, Level } from '../core/game/definition.js';
import type { OpenedGame } from '../core/game/open.js';
import { loadOnce } from '../core/load-once.js';
import { listOf, quote } from '../core/text/wording.js';
import { alphaBetaBot } from './alpha-beta.js';
import { randomBot, type Bot } from './bot.js';
import { atLevel, SAMPLING_LEVELS, SEARCHING_LEVELS } from './levels.js';
import { mctsBot } from './mcts.js';

type AnyBot = Bot<unknown, unknown>;

const GENERAL_BOTS: GameDefinition['bots'] = {
  random: randomBot,
  alphabeta: alphaBetaBot,
  mcts: mctsBot,
};

export function botNamesOf({ bots, trained }: GameDefinition): string[] {
  return Object.keys({ ...GENERAL_BOTS, ...(trained && { trained }), ...bots });
}

/** From the weakest up. Pass a name to `createBot`, which fits the usual levels to the game. */
export function levelsOf({ levels = SAMPLING_LEVELS }: GameDefinition): ReadonlyMap<string, Level> {
  return new Map(Object.entries(levels));
}

/** The bot or the level called `name`, or else the strongest bot for this game. */
export function createBot(opened: OpenedGame, name?: string): AnyBot {
  const { definition, game } = opened;
  if (name === undefined || botNamesOf(definition).includes(name)) return botNamed(opened, name);
  const level = levelsOf(definition).get(name);
  if (!level) return botNamed(opened, name);
  const bot = botNamed(opened, level.bot);
  if (definition.levels) return atLevel(game, bot, name, level);
  const sampling = atLevel(game, bot, name, level);
  const searching = atLevel(game, bot, name, SEARCHING_LEVELS[name] ?? level);
  return {
    ...sampling,
    async choose(state, budget) {
      // Only its file says which search a trained bot uses.
      await bot.warmUp?.();
      return (bot.isSampling ? sampling : searching).choose(state, budget);
    },
  };
}

/** Throws if the definition names a trained bot that cannot play, before anyone sits down with it. */
export async function checkTrainedBot(opened: OpenedGame): Promise<void> {
  const file = trainedFileOf(opened);
  if (file) await onceRead(opened, file, true).warmUp?.();
}

function strongestBotOf(opened: OpenedGame): string {
  const { definition, game } = opened;
  const untrained = game.evaluate ? 'alphabeta' : 'mcts';
  return definition.strongestBot ?? (trainedFileOf(opened) ? 'trained' : untrained);
}

function trainedFileOf({ definition: { trained }, game }: OpenedGame): URL | undefined {
  return typeof trained === 'function' ? trained(game) : trained;
}

function botNamed(opened: OpenedGame, given: string | undefined): AnyBot {
  const { definition, game } = opened;
  const name = given ?? strongestBotOf(opened);
  const create = new Map(Object.entries({ ...GENERAL_BOTS, ...definition.bots })).get(name);
  if (create) return create(game);
  const file = name === 'trained' ? trainedFileOf(opened) : undefined;
  if (file) return onceRead(opened, file, given === undefined);
  const names = new Set([...botNamesOf(definition), ...levelsOf(definition).keys()]);
  const where = names.delete(name) ? ' with these options' : '';
  const message = `There is no bot ${quote(name)} for ${game.name}${where}. Choose ${listOf([...names], 'or')}.`;
  throw new GridwrightError('unknown-bot', message);
}

/** A definition's trained bot. Unless it was asked for by name, `mcts` plays under other options. */
function onceRead({ game, host, definition }: OpenedGame, file: URL, mayGiveWay: boolean): AnyBot {
  let loaded: AnyBot | undefined;
  const load = loadOnce(async () => {
    try {
      const bytes = await (host ? host.read(file) : fetchBytes(file));
      return (await import('./trained.js')).trainedBot(game, bytes);
    } catch (error) {
      if (mayGiveWay && error instanceof GridwrightError && error.code === 'other-options')
        return botNamed({ game, definition }, 'mcts');
      throw inFile(decodeURIComponent(String(file).split('/').at(-1) ?? ''), error);
    }
  });
  return {
    name: 'trained',
    valuesAreShares: true,
    get title() {
      return loaded && `the ${loaded.name} bot`;
    },
    get isSampling() {
      return loaded?.isSampling;
    },
    get usualIterations() {
      return loaded?.usualIterations;
    },
    async warmUp() {
      loaded = await load();
    },
    choose: async (state, budget) => (await load()).choose(state, budget),
  };
}
