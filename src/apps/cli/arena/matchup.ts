import { deriveSeed } from '../../../core/game/random.js';
import type { Outcome, Player } from '../../../core/game/rules.js';
import { savedMatch, type SavedMatch } from '../../../core/game/saved-match.js';
import { freshSeed } from '../../../core/game/secure-random.js';
import { sidesOf, standings, type Standing } from '../../../core/game/standings.js';
import { forfeit } from '../../../session/endings.js';
import { count } from '../../../core/text/wording.js';
import { badUsage } from '../failure.js';
import { warn } from '../terminal.js';
import { BotLost, BotThread } from '../thread/bot-thread.js';
import type { GameFacts, GameResult, Plan } from '../thread/messages.js';
import type { ArenaGame } from './scoreboard.js';

const DEFAULT_OPENING_PLIES = 4;

type NamedPlan = Plan & { readonly bots: readonly string[] };

interface Draw {
  readonly seed?: number;
  readonly openingPlies?: number;
}

/** The games of a match between some bots, each of which follows from its number alone. */
export class Matchup {
  /** Where a deal or dice had no seed given, the one that was drawn, so that no bot can know it. */
  readonly drawnSeed: number | undefined;
  readonly #plan: NamedPlan;
  readonly #draw: Draw;
  readonly #facts: GameFacts;
  readonly #threads: BotThread[];

  private constructor(plan: NamedPlan, draw: Draw, facts: GameFacts, thread: BotThread) {
    this.#plan = plan;
    this.drawnSeed = facts.hasLuck && draw.seed === undefined ? freshSeed() : undefined;
    this.#draw = draw;
    this.#facts = facts;
    this.#threads = [thread];
  }

  /** Loads the game and the bots, so that a wrong name stops the match before it starts. */
  static async open(plan: NamedPlan, draw: Draw): Promise<Matchup> {
    const thread = new BotThread(plan);
    const { facts, warnings } = await thread.ask((jobs) => jobs.open());
    for (const warning of warnings) warn(warning);
    const [players, sides] = [facts.players.length, sidesOf(facts).length];
    if ([players, sides].includes(plan.bots.length)) return new Matchup(plan, draw, facts, thread);
    thread.close();
    const inTeams = sides < players ? ` in ${count(sides, 'team')}` : '';
    const each = sides < players ? 'each player or for each team' : 'each';
    const seats = `This game has ${count(players, 'player')}${inTeams}`;
    throw badUsage(`${seats}, so name a bot for ${each}, not ${count(plan.bots.length, 'bot')}.`);
  }

  /** The names of the bots on each side, with the first bot's side first. */
  get sides(): string[][] {
    const seating = seatingOf(this.#facts, this.#plan.bots.length, 0);
    const sides = sidesOf(this.#facts).map((side) =>
      [...new Set(side.map((at) => seating[at] ?? 0))].toSorted((one, other) => one - other),
    );
    return sides
      .toSorted(([one = 0], [other = 0]) => one - other)
      .map((side) => side.map((bot) => this.#plan.bots[bot] ?? ''));
  }

  /** Plays game `number` on the thread of `job`. */
  async play(number: number, job: number): Promise<{ summary: ArenaGame; match: SavedMatch }> {
    const { bots } = this.#plan;
    // Games share a seed until the first bot has had every seat.
    const seed = deriveSeed(
      this.#draw.seed ?? this.drawnSeed ?? 0,
      Math.ceil(number / bots.length),
    );
    const seating = seatingOf(this.#facts, bots.length, (number - 1) % bots.length);
    const { outcome, forfeit: forfeiter, match } = await this.#result(seed, seating, job);
    const { reason, message, scores } = outcome;
    const { result, rank } = standingOfTeam(this.#facts, outcome, seating.indexOf(0));
    const summary: ArenaGame = {
      game: number,
      seed,
      bots: seating.map((bot) => bots[bot] ?? ''),
      result: result === 'none' ? 'draw' : result,
      ...(sidesOf(this.#facts).length > 2 && { rank }),
      reason,
      message,
      forfeit: forfeiter !== undefined,
      scores,
      plies: match.moves.length,
    };
    return { summary, match };
  }

  close(): void {
    for (const thread of this.#threads) thread.close();
  }

  async #result(seed: number, seating: readonly number[], job: number): Promise<GameResult> {
    const facts = this.#facts;
    const thread = (this.#threads[job] ??= new BotThread(this.#plan));
    const openingPlies = this.#draw.openingPlies ?? (facts.hasLuck ? 0 : DEFAULT_OPENING_PLIES);
    try {
      return await thread.ask((jobs) => jobs.play(seed, seating, openingPlies));
    } catch (error) {
      if (!(error instanceof BotLost)) throw error;
      const [player, { code, message }] = [seating.indexOf(error.bot), error.fault];
      const outcome = forfeit(facts, { player, code, message });
      return { outcome, forfeit: player, match: savedMatch(facts, seed, error.moves) };
    }
  }
}

/** Each player's bot after `turns` changes of seats. Partners stay together where the teams allow. */
function seatingOf(facts: GameFacts, bots: number, turns: number): number[] {
  const seats = [...facts.players.keys()];
  const sides = sidesOf(facts).toSorted((one, other) => Math.min(...one) - Math.min(...other));
  const back = (index: number, by: number, length: number) =>
    (index + length - (by % length)) % length;
  const areEven = sides.every((side) => side.length * sides.length === seats.length);
  return seats.map((player) => {
    const team = sides.findIndex((side) => side.includes(player));
    if (bots < seats.length) return back(team, turns, bots);
    if (!areEven) return back(player, turns, bots);
    const [own = [], from = []] = [sides[team], sides[back(team, turns, sides.length)]];
    return from[back(own.indexOf(player), Math.floor(turns / sides.length), own.length)] ?? 0;
  });
}

/** A partner's forfeit ends the game, and is the whole team's loss. */
function standingOfTeam(facts: GameFacts, outcome: Outcome, player: Player): Standing {
  const all = standings(facts, outcome);
  const team = sidesOf(facts).find((side) => side.includes(player)) ?? [];
  const members = all.filter((_, member) => team.includes(member));
  return members.reduce((worst, standing) => (standing.rank > worst.rank ? standing : worst));
}
