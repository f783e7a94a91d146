import { eloInterval, scoreInterval } from '../../bots/elo.js';
import { count, listOf } from '../../text/wording.js';
import { stdout, warn } from '../terminal.js';

/** A finished game, from the first bot's side. */
export interface ArenaGame {
  readonly game: number;
  readonly seed: number;
  /** The bot of each player, in the order of the game's players. */
  readonly bots: readonly string[];
  readonly result: 'win' | 'draw' | 'loss';
  readonly reason: string;
  readonly message: string;
  readonly forfeit: boolean;
  readonly scores?: readonly number[];
  readonly plies: number;
}

/** Counts results as they come, and shows them in order so that `--jobs` changes no output. */
export class Scoreboard {
  readonly #tally = { wins: 0, draws: 0, losses: 0 };
  readonly #early = new Map<number, ArenaGame>();
  readonly #asJson: boolean;
  #nextToShow: number;

  constructor(firstGame: number, asJson: boolean) {
    this.#nextToShow = firstGame;
    this.#asJson = asJson;
  }

  get games(): number {
    return this.#tally.wins + this.#tally.draws + this.#tally.losses;
  }

  get standing(): string {
    return `+${this.#tally.wins} =${this.#tally.draws} -${this.#tally.losses}`;
  }

  add(game: ArenaGame): void {
    this.#tally[({ win: 'wins', draw: 'draws', loss: 'losses' } as const)[game.result]]++;
    this.#early.set(game.game, game);
    for (let next; (next = this.#early.get(this.#nextToShow)); this.#nextToShow++) {
      this.#early.delete(next.game);
      this.#show(next);
    }
  }

  showSummary([first, ...others]: readonly string[]): void {
    for (const game of this.#early.values()) this.#show(game);
    const [games, tally] = [this.games, this.#tally];
    // Among three equals each wins a third of the games, which is no lack of strength.
    const handicap = Math.round(400 * Math.log10(Math.max(others.length, 1)));
    const elo = eloInterval(tally).map((points) => points + handicap);
    if (this.#asJson) {
      stdout.json({ games, ...tally, elo });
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
  }

  #show(game: ArenaGame): void {
    if (game.forfeit) warn({ code: game.reason, message: `game ${game.game}: ${game.message}` });
    if (this.#asJson) stdout.json(game);
  }
}

function withInterval([low, estimate, high]: readonly string[]): string {
  return `${estimate} (95% interval ${low} to ${high})`;
}
