import { eloInterval, scoreInterval, sprt, type SprtStanding } from '../../../bots/elo.js';
import { count, listOf } from '../../../core/text/wording.js';
import { stdout, warn } from '../terminal.js';

/** A finished game, from the side of the first bot's team. */
export interface ArenaGame {
  readonly game: number;
  readonly seed: number;
  /** The bot of each player, in the order of the game's players. */
  readonly bots: readonly string[];
  readonly result: 'win' | 'draw' | 'loss';
  /** Its place, from 1, where there are more than two sides. */
  readonly rank?: number;
  readonly reason: string;
  readonly message: string;
  readonly forfeit: boolean;
  readonly scores?: readonly number[];
  readonly plies: number;
}

/** The Elo differences that a sequential test decides between. */
export type Hypotheses = readonly [low: number, high: number];

/** Counts results as they come, and shows them in order so that `--jobs` changes no output. */
export class Scoreboard {
  readonly #tally = { wins: 0, draws: 0, losses: 0 };
  readonly #early = new Map<number, ArenaGame>();
  readonly #asJson: boolean;
  readonly #hypotheses: Hypotheses | undefined;
  #nextToShow: number;
  #ranks = 0;
  #isDecided = false;

  constructor(firstGame: number, asJson: boolean, hypotheses?: Hypotheses) {
    this.#hypotheses = hypotheses;
    this.#nextToShow = firstGame;
    this.#asJson = asJson;
  }

  get games(): number {
    return this.#tally.wins + this.#tally.draws + this.#tally.losses;
  }

  /** Whether the sequential test has its verdict. Games that end after that do not count. */
  get isDecided(): boolean {
    return this.#isDecided;
  }

  get standing(): string {
    const test = this.#test();
    const results = `+${this.#tally.wins} =${this.#tally.draws} -${this.#tally.losses}`;
    return test ? `${results}, ${llrText(test)}` : results;
  }

  add(game: ArenaGame): void {
    this.#early.set(game.game, game);
    for (
      let next;
      !this.#isDecided && (next = this.#early.get(this.#nextToShow));
      this.#nextToShow++
    ) {
      this.#early.delete(next.game);
      this.#count(next);
      // Only once each bot has had both seats of an opening.
      if (next.game % 2 === 0)
        this.#isDecided = (this.#test()?.verdict ?? 'undecided') !== 'undecided';
    }
  }

  /** `sides` has the names of each side's bots, starting with the first bot's. */
  showSummary(sides: readonly (readonly string[])[], drawnSeed?: number): void {
    const [first, ...others] = sides.map((names) => [...new Set(names)].join(' with '));
    if (!this.#isDecided) for (const game of this.#early.values()) this.#count(game);
    const test = this.#test();
    const [games, tally] = [this.games, this.#tally];
    // Among three equals each wins a third of the games, which is no lack of strength.
    const handicap = Math.round(400 * Math.log10(Math.max(others.length, 1)));
    const elo = eloInterval(tally).map((points) => points + handicap);
    const meanRank = this.#ranks > 0 ? Number((this.#ranks / games).toFixed(2)) : undefined;
    if (this.#asJson) {
      stdout.json({ games, ...tally, elo, meanRank, seed: drawnSeed, sprt: test && { ...test } });
      return;
    }
    const results = [
      count(tally.wins, 'win'),
      count(tally.draws, 'draw'),
      count(tally.losses, 'loss', 'losses'),
    ];
    const percents = scoreInterval(tally).map((share) => `${(100 * share).toFixed(1)}%`);
    const signed = elo.map((points) => (points > 0 ? `+${points}` : String(points)));
    stdout.line(
      `${first} ${others.length > 0 ? `against ${listOf(others)}` : 'alone'}, ${count(games, 'game')}: ${results.join(', ')}.`,
      'bold',
    );
    stdout.line(`Score ${withInterval(percents)}`);
    stdout.line(`Elo   ${withInterval(signed)}`);
    if (drawnSeed !== undefined)
      stdout.line(`Seed  ${drawnSeed}, which --seed takes to deal the same again`);
    if (meanRank) stdout.line(`Place ${meanRank} of ${sides.length}, on average`);
    if (test && this.#hypotheses) stdout.line(`SPRT  ${verdictText(test, this.#hypotheses)}`);
  }

  #test(): SprtStanding | undefined {
    return this.#hypotheses && sprt(this.#tally, ...this.#hypotheses);
  }

  #count(game: ArenaGame): void {
    this.#tally[({ win: 'wins', draw: 'draws', loss: 'losses' } as const)[game.result]]++;
    this.#ranks += game.rank ?? 0;
    if (game.forfeit) warn({ code: game.reason, message: `game ${game.game}: ${game.message}` });
    if (this.#asJson) stdout.json(game);
  }
}

function llrText({ llr, bound }: SprtStanding): string {
  return `LLR ${llr.toFixed(2)} of ±${bound.toFixed(2)}`;
}

function verdictText(test: SprtStanding, [low, high]: Hypotheses): string {
  const meaning = {
    passed: `${high} Elo fits the results better than ${low}`,
    failed: `${low} Elo fits the results better than ${high}`,
    undecided: `more games are needed to tell ${low} Elo from ${high}`,
  };
  return `${test.verdict}: ${meaning[test.verdict]} (${llrText(test)})`;
}

function withInterval([low, estimate, high]: readonly string[]): string {
  return `${estimate} (95% interval ${low} to ${high})`;
}
