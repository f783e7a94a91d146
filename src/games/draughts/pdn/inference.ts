import { GridwrightError } from '../../../core/error.js';
import type { WrittenGame } from '../../../records/portable/items.js';
import { variants, type Variant } from '../rules/variants.js';
import { setupOf } from './study.js';
import { legalMovesIn, withHopsJoined } from './written-moves.js';

/** How far ahead we read before choosing, unless one variant has a clear lead sooner. */
const MOST_GAMES = 1000;
const MOST_CHARACTERS = 500_000;
const CLEAR_LEAD = 5;

interface Tally {
  readonly variant: Variant;
  /** The games that name it, or name none and replay under it. */
  votes: number;
  /** What settles a tie, in this order. The last two count only games that name no variant. */
  named: number;
  plies: number;
  inItsNotation: number;
}

/**
 * Works out one variant for all the games of a file that name none. Formatting tags the games that
 * replay, so a tag must count for all that a replay does: otherwise the refused games would be
 * left to choose another variant the second time.
 */
export class Inference {
  readonly #tallies: Tally[] = variants.map((variant) => ({
    variant,
    votes: 0,
    named: 0,
    plies: 0,
    inItsNotation: 0,
  }));
  #games = 0;
  #voters = 0;
  #characters = 0;

  /** Counts a game that names its variant, or is of one that we do not play. */
  noteNamed(written: WrittenGame, variant: Variant | undefined): void {
    const named = this.#tallies.filter((tally) => tally.variant.name === variant?.name);
    for (const tally of named) tally.named++;
    this.#vote(written, named);
  }

  /** Replays a game that names no variant under each of them. */
  weigh(written: WrittenGame): void {
    const notation = notationOf(written);
    const legalIn: Tally[] = [];
    for (const tally of this.#tallies) {
      const replay = replayIn(tally.variant, written);
      if (replay?.isLegal) legalIn.push(tally);
      tally.plies += replay?.plies ?? 0;
      if (tally.variant.notation === notation) tally.inItsNotation++;
    }
    this.#vote(written, legalIn);
  }

  /** A lead is clear only while no game speaks against it. */
  get isSettled(): boolean {
    if (this.#games >= MOST_GAMES || this.#characters >= MOST_CHARACTERS) return true;
    const votes = this.#tallies.map((tally) => tally.votes);
    const [first = 0, second = 0] = votes.toSorted((one, other) => other - one);
    return first === this.#voters && first - second >= CLEAR_LEAD;
  }

  get likeliest(): Variant {
    const lead = (one: Tally, other: Tally) =>
      one.votes - other.votes ||
      one.named - other.named ||
      one.plies - other.plies ||
      one.inItsNotation - other.inItsNotation;
    return this.#tallies.reduce((best, tally) => (lead(tally, best) > 0 ? tally : best)).variant;
  }

  #vote({ source }: WrittenGame, chosen: readonly Tally[]): void {
    for (const tally of chosen) tally.votes++;
    if (chosen.length > 0) this.#voters++;
    this.#games++;
    this.#characters += source.length;
  }
}

/** The main line, unless the variant's board cannot hold the FEN. */
function replayIn(variant: Variant, written: WrittenGame) {
  try {
    const body = withHopsJoined(variant, written.body);
    const plies = [...legalMovesIn(variant, setupOf(variant, written).board, body)].length;
    return { plies, isLegal: plies === body.filter(({ kind }) => kind === 'move').length };
  } catch (error) {
    if (error instanceof GridwrightError) return undefined;
    throw error;
  }
}

function notationOf({ tags, body }: WrittenGame): Variant['notation'] {
  const move = body.find((item) => item.kind === 'move');
  const sample = move?.text ?? tags.FEN?.replace(/[WBK]|:[HF]\d+/gi, '') ?? '';
  return /[a-h]/i.test(sample) ? 'algebraic' : 'numeric';
}
