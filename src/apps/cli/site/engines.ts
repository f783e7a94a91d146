/** Other programs as judges and opponents. Only the command line says which. */
import { GridwrightError } from '../../../core/error.js';
import type { Bot } from '../../../bots/bot.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import { createGame, type OpenedGame } from '../../../core/game/open.js';
import { listOf, quote } from '../../../core/text/wording.js';
import { findProgram } from '../../../node/engine-process.js';
import { asFailure, badUsage } from '../failure.js';
import { openBot } from '../open-bot.js';
import { nodeHost } from '../open-game.js';
import { warn } from '../terminal.js';

type AnyBot = Bot<unknown, unknown>;

/** By game: the programs that need no setting up, and so are used wherever they are installed. */
const USUAL_ENGINES = new Map([['chess', { protocol: 'uci', program: 'stockfish' }]]);
/** A game being played and one being studied may differ in their rules, and so need one each. */
const PROCESSES = 2;
const LONGEST_QUEUE = 32;

/** The game's usual engine as a bot's name, such as `uci:/usr/games/stockfish`, if it is there. */
export function installedEngine({ name, engines = {} }: GameDefinition): string | undefined {
  const usual = USUAL_ENGINES.get(name);
  const path = usual && Object.hasOwn(engines, usual.protocol) && findProgram(usual.program);
  return path ? `${usual.protocol}:${path}` : undefined;
}

/** Nobody asked for this engine, so if it does not work the command goes on without it. */
export function warnOfUnusedEngine(error: unknown): undefined {
  const message = `${asFailure(error).message} The built-in engine takes its place.`;
  warn({ code: 'engine-failed', message });
  return undefined;
}

/** One game's engine, shared by all who ask. It starts when wanted, and again after it has failed. */
export class LentEngine {
  readonly definition: GameDefinition;
  /** What the program calls itself. */
  readonly title: string;
  readonly #name: string;
  /** By the settings of their games, the least recently used first. */
  readonly #bots = new Map<string, AnyBot>();
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  private constructor(definition: GameDefinition, name: string, title: string) {
    this.definition = definition;
    this.title = title;
    this.#name = name;
  }

  /** Runs the program once, so that a wrong command is known before anyone waits for a verdict. */
  static async open(definition: GameDefinition, name: string): Promise<LentEngine> {
    const game = await createGame(definition, {}, nodeHost);
    const bot = await openBot({ definition, game }, name);
    bot.close?.();
    return new LentEngine(definition, name, bot.title ?? 'the engine');
  }

  /** Gives `work` the engine once those before it are done, unless it is called off meanwhile. */
  async use<Result>(
    game: OpenedGame['game'],
    signal: AbortSignal,
    work: (bot: AnyBot) => Promise<Result>,
  ): Promise<Result> {
    if (this.#waiting >= LONGEST_QUEUE)
      throw new GridwrightError('engine-busy', `${this.title} has too much to do.`);
    const run = async () => {
      signal.throwIfAborted();
      const key = JSON.stringify(game.settings ?? {});
      const { definition } = this;
      const bot = this.#bots.get(key) ?? (await openBot({ definition, game }, this.#name));
      this.#bots.delete(key);
      try {
        const result = await work(bot);
        this.#keep(key, bot);
        return result;
      } catch (error) {
        bot.close?.();
        throw error;
      }
    };
    this.#waiting++;
    const result = this.#queue.then(run).finally(() => this.#waiting--);
    this.#queue = result.catch(() => {});
    return result;
  }

  #keep(key: string, bot: AnyBot): void {
    this.#bots.set(key, bot);
    for (const [oldKey, old] of [...this.#bots].slice(0, -PROCESSES)) {
      old.close?.();
      this.#bots.delete(oldKey);
    }
  }
}

/** Each of `named`, such as `gtp:COMMAND`, serves every game that speaks its protocol. */
export async function lendEngines(
  definitions: readonly GameDefinition[],
  named: readonly string[],
  { addsInstalled = false } = {},
): Promise<LentEngine[]> {
  const protocolOf = (name: string) => name.split(':', 1)[0]?.toLowerCase() ?? '';
  const protocols = new Set(definitions.flatMap(({ engines = {} }) => Object.keys(engines)));
  const stranger = named.find((name) => !name.includes(':') || !protocols.has(protocolOf(name)));
  if (stranger !== undefined) {
    const forms = Array.from(protocols, (protocol) => `${protocol}:COMMAND`);
    throw badUsage(`--engine takes ${listOf(forms, 'or')}, not ${quote(stranger)}.`);
  }
  const lent: LentEngine[] = [];
  for (const definition of definitions) {
    const name = named.findLast((each) =>
      Object.hasOwn(definition.engines ?? {}, protocolOf(each)),
    );
    const usual = addsInstalled ? installedEngine(definition) : undefined;
    const engine = name
      ? await LentEngine.open(definition, name)
      : usual && (await LentEngine.open(definition, usual).catch(warnOfUnusedEngine));
    if (engine) lent.push(engine);
  }
  return lent;
}
