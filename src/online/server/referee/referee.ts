import { setImmediate } from 'node:timers/promises';
import type { Bot } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import { GridwrightError } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import { Match } from '../../../core/game/match.js';
import { actingAs } from '../../../core/game/rules.js';
import { freshSeed } from '../../../core/game/secure-random.js';
import { askBot } from '../../../session/ask-bot.js';
import type { Revision } from '../../client/protocol.js';
import type { HostLimits } from '../limits.js';
import { refuseBot } from './actions.js';
import { Catalogue, type CatalogueOptions, type HostedRules } from './catalogue.js';
import { parseEntry, parseOpening, TABLE_FORMAT, type Opening, type Sitter } from './entries.js';
import type { BotTurn, GameSource, Step, StepResult, TablePlan } from './messages.js';
import { runStep, scheduleOf } from './step.js';
import { Table } from './table.js';
import { listingOf, statusOf, Updater } from './updates.js';
import { optionsOfVersion1 } from './version-1.js';

/** How long a replay runs before other tables have a turn. */
const SLICE_MS = 4;
/** The tables that a thread keeps for its bots, so that it need not replay them for each move. */
const BOT_TABLES_KEPT = 200;

interface Copy {
  readonly table: Table;
  readonly updater: Updater;
  /** The entries that are still to be replayed, last first. */
  unread: string[];
}

/** Runs all of a game's code for the host, on whichever thread it is made. It knows no sockets and no store. */
export class Referee {
  readonly #limits: HostLimits;
  readonly #catalogue: Catalogue;
  readonly #copies = new Map<number, Copy>();
  readonly #botTables = new Map<string, Table>();
  readonly #bots = new WeakMap<HostedRules, Map<string, Bot<unknown, unknown>>>();

  constructor({ limits, ...options }: CatalogueOptions & { readonly limits: HostLimits }) {
    this.#limits = limits;
    this.#catalogue = new Catalogue(options);
  }

  /** The name of the game in a module. */
  async nameOf(module: string): Promise<string> {
    return (await this.#catalogue.definitionOf({ name: '', module })).name;
  }

  inspect(source: GameSource): ReturnType<Catalogue['inspect']> {
    return this.#catalogue.inspect(source);
  }

  /** Loads games ahead of their first table. */
  async prepare(sources: readonly GameSource[]): Promise<void> {
    for (const source of sources) await this.#catalogue.definitionOf(source);
  }

  async sides(source: GameSource, choices: JsonObject): Promise<readonly string[]> {
    const { options } = await this.#catalogue.optionsFor(source, choices);
    return (await this.#catalogue.open(source, options)).game.players;
  }

  /** The first entry of a new table. */
  async deal(source: GameSource, plan: TablePlan) {
    const { chosen, options } = await this.#catalogue.optionsFor(source, plan.chosen);
    const opened = await this.#catalogue.open(source, options);
    const [{ game, clock, listed }, at] = [plan, Date.now()];
    const sitters = sittersOf(opened, plan);
    // The seed is for a game that takes no notice of the secure numbers.
    const deal = new Match(opened.game, { secure: true, seed: freshSeed() }).toSaved();
    const opening = { ...TABLE_FORMAT, at, game, options, chosen, clock, listed, deal, sitters };
    const table = new Table(opening, opened);
    const status = statusOf(table, { connected: [], spectators: 0 });
    const { dueAt, botTurn } = scheduleOf(table, status, at, this.#limits);
    return {
      opening: JSON.stringify(opening),
      indexes: {
        dueAt: botTurn ? at : dueAt,
        listing: listed ? listingOf(table, status) : undefined,
      },
      isOwnerSeated: table.owner !== undefined,
    };
  }

  /**
   * Adds stored entries to the copy called `key`, which the opening makes. It works for a moment, and
   * resolves to nothing if it has to be called again.
   */
  async replay(
    key: number,
    source: GameSource,
    lines: readonly string[],
  ): Promise<Revision | undefined> {
    const unread = lines.toReversed();
    let copy = this.#copies.get(key);
    if (!copy) {
      const table = await this.#open(source, parseOpening(unread.pop() ?? ''));
      this.#copies.set(key, (copy = { table, updater: new Updater(table), unread }));
    } else if (unread.length > 0) copy.unread = unread;
    return replaySlice(copy.table, copy.unread) ? copy.table.revision : undefined;
  }

  step(key: number, step: Step): StepResult {
    const copy = this.#copies.get(key);
    if (!copy) throw new Error('The table is not open.');
    const { table, updater } = copy;
    return table.opened.run(() => runStep(table, updater, step, this.#limits));
  }

  forget(key: number): void {
    this.#copies.delete(key);
  }

  /** A bot's move at the end of `log`. It resolves to nothing if that is not where `turn` was asked for. */
  async think(
    source: GameSource,
    id: string,
    log: readonly string[],
    turn: BotTurn,
    mostMs: number,
  ) {
    const table = await this.#botTable(source, id, log);
    if (!table?.ledger.hasReached(turn.seen)) return undefined;
    const { game, match } = table.session;
    const bot = await this.#botFor(table.opened, turn.bot);
    const state = actingAs(game, match.state, turn.player);
    const startedAt = performance.now();
    const budget = { seed: freshSeed(), clock: turn.clock, signal: AbortSignal.timeout(mostMs) };
    const { move } = await askBot(game, state, bot, budget);
    const thoughtMs = Math.round(performance.now() - startedAt);
    return { text: game.formatMove(state, move), thoughtMs };
  }

  async #open(source: GameSource, opening: Opening): Promise<Table> {
    const definition = await this.#catalogue.definitionOf(source);
    const options =
      opening.version === 1 ? optionsOfVersion1(definition, opening) : opening.options;
    return new Table(opening, await this.#catalogue.open(source, options));
  }

  async #botTable(source: GameSource, id: string, log: readonly string[]) {
    const [first] = log;
    if (first === undefined) return undefined;
    let table = this.#botTables.get(id);
    const [length = 0, at] = table?.revision ?? [];
    const last = log[length - 1];
    if (!table || last === undefined || parseEntry(last).at !== at)
      table = await this.#open(source, parseOpening(first));
    this.#botTables.delete(id);
    const unread = log.slice(table.revision[0]).toReversed();
    while (!replaySlice(table, unread)) await setImmediate();
    this.#botTables.set(id, table);
    if (this.#botTables.size > BOT_TABLES_KEPT)
      this.#botTables.delete(this.#botTables.keys().next().value ?? id);
    return table;
  }

  async #botFor(opened: HostedRules, name: string): Promise<Bot<unknown, unknown>> {
    const bots = this.#bots.get(opened) ?? new Map<string, Bot<unknown, unknown>>();
    const bot = bots.get(name) ?? createBot(opened, name);
    this.#bots.set(opened, bots.set(name, bot));
    await bot.warmUp?.();
    return bot;
  }
}

/** Whether it got to the end. */
function replaySlice(table: Table, unread: string[]): boolean {
  const end = performance.now() + SLICE_MS;
  return table.opened.run(() => {
    for (let line = unread.pop(); line !== undefined; line = unread.pop()) {
      table.replay(parseEntry(line));
      if (performance.now() > end) break;
    }
    return unread.length === 0;
  });
}

function sittersOf({ game, definition }: HostedRules, plan: TablePlan): (Sitter | null)[] {
  const seats = game.players.map((_, seat) => String(seat));
  const { seat: wanted, ...owner } = plan.owner ?? { ticket: '' };
  const named = [...Object.keys(plan.sitters), ...(wanted === undefined ? [] : [String(wanted)])];
  if (named.some((seat) => !seats.includes(seat)))
    throw new GridwrightError('bad-option', `A seat should be from 0 to ${seats.length - 1}.`);
  if (new Set(named).size < named.length)
    throw new GridwrightError('bad-option', `Seat ${wanted} cannot be both yours and a bot's.`);
  const sitters = seats.map((seat) => plan.sitters[seat] ?? null);
  for (const sitter of sitters) {
    const refusal = sitter && 'bot' in sitter && refuseBot(definition, sitter.bot);
    if (refusal) throw new GridwrightError(refusal.code, refusal.message);
  }
  const seat = wanted ?? sitters.indexOf(null);
  return plan.owner && seat >= 0 ? sitters.with(seat, owner) : sitters;
}
