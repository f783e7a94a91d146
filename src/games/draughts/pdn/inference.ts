import { GridwrightError } from '../../../base/error.js';
import { variants, type Variant } from '../variants.js';
import { setupOf } from './judge.js';
import type { WrittenGame } from './record.js';
import { replayLine } from './replay.js';

/** How far ahead we read before choosing, unless one variant has a clear lead sooner. */
const MOST_GAMES = 1000;
const MOST_CHARACTERS = 500_000;
const CLEAR_LEAD = 5;
const WRONG_BOARD = new Set(['off-board', 'empty-square', 'not-your-turn', 'not-diagonal']);

interface Tally {
  readonly variant: Variant;
  /** Of the games that name no variant: how many replay, and how many of their plies do. */
  games: number;
  plies: number;
  inItsNotation: number;
  /** Whether any of those games at least begins like a game on this board. */
  plausible: boolean;
  /** How many other games name this variant. */
  named: number;
}

/** Works out one variant for all the games of a file that name none. */
export class Inference {
  readonly #tallies: Tally[] = variants.map((variant) => ({
    variant,
    games: 0,
    plies: 0,
    inItsNotation: 0,
    plausible: false,
    named: 0,
  }));
  #games = 0;
  #characters = 0;

  /** Counts a game that names its variant, or is of one that we do not play. */
  noteNamed(written: WrittenGame, variant: Variant | undefined): void {
    const tally = this.#tallies.find((one) => one.variant.name === variant?.name);
    if (tally) tally.named++;
    if (this.#games > 0) this.#hold(written);
  }

  /** Replays a game that names no variant under each of them. */
  weigh(written: WrittenGame): void {
    this.#hold(written);
    const move = written.body.find((item) => item.kind === 'move');
    const sample = move?.text ?? written.tags.FEN?.replace(/[WBK]|:[HF]\d+/gi, '') ?? '';
    const notation = /[a-h]/i.test(sample) ? 'algebraic' : 'numeric';
    for (const tally of this.#tallies) {
      const { variant } = tally;
      if (variant.notation === notation) tally.inItsNotation++;
      try {
        const { steps, fault } = replayLine(variant, setupOf(variant, written).board, written.body);
        tally.plies += steps.length;
        if (!fault) tally.games++;
        tally.plausible ||= steps.length > 0 || !WRONG_BOARD.has(fault?.code ?? '');
      } catch (error) {
        // A FEN that this board cannot hold simply earns the variant nothing.
        if (!(error instanceof GridwrightError)) throw error;
      }
    }
  }

  get isSettled(): boolean {
    if (this.#games >= MOST_GAMES || this.#characters >= MOST_CHARACTERS) return true;
    const votes = this.#tallies.map((tally) => this.#votes(tally));
    const [first = 0, second = 0] = votes.toSorted((one, other) => other - one);
    return first - second >= CLEAR_LEAD;
  }

  get likeliest(): Variant {
    const lead = (one: Tally, other: Tally) =>
      this.#votes(one) - this.#votes(other) ||
      one.named - other.named ||
      one.plies - other.plies ||
      one.inItsNotation - other.inItsNotation;
    return this.#tallies.reduce((best, tally) => (lead(tally, best) > 0 ? tally : best)).variant;
  }

  #hold({ source }: WrittenGame): void {
    this.#games++;
    this.#characters += source.length;
  }

  /**
   * The games that name a variant vouch for it if the others can begin under it. Against them, it
   * is not enough that a game replays under some variant that is written another way.
   */
  #votes({ games, plausible, named, inItsNotation }: Tally): number {
    const isOutsider = named + inItsNotation === 0 && this.#tallies.some((one) => one.named > 0);
    return isOutsider ? 0 : games + (plausible ? named : 0);
  }
}
