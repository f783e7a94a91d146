import type { JsonObject } from '../base/json.js';
import { limits, pastLimit } from '../base/limits.js';
import type { TextInput } from '../text/lines.js';
import { quote } from '../text/wording.js';
import { requireSeed } from './random.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Rules } from './rules.js';
import {
  badSave,
  checkSavedMatch,
  parseSavedMatch,
  savedMatch,
  type SavedMatch,
} from './saved-match.js';

/** A move that was played, with the states around it. */
export interface Ply<State, Move> {
  readonly ok: true;
  readonly move: Move;
  /** The move in the game's notation. */
  readonly text: string;
  readonly before: State;
  readonly after: State;
}

/** Options for a new `Match`. */
export interface MatchOptions {
  /** An integer, and the source of all chance in the game. The default is 0. */
  readonly seed?: number;
}

/** One game in progress. Every move is checked, and a refused move changes nothing. */
export class Match<State, Move> {
  readonly rules: Rules<State, Move>;
  readonly seed: number;
  readonly #start: State;
  readonly #played: Ply<State, Move>[] = [];
  readonly #undone: Ply<State, Move>[] = [];

  constructor(rules: Rules<State, Move>, { seed = 0 }: MatchOptions = {}) {
    requireSeed(seed);
    this.rules = rules;
    this.seed = seed;
    this.#start = rules.start(seed);
  }

  /** Replays a saved match under `rules`, checking every move. */
  static load<State, Move>(
    rules: Rules<State, Move>,
    input: TextInput | SavedMatch,
  ): Match<State, Move> {
    const isText = typeof input === 'string' || Symbol.iterator in input;
    const saved = isText ? parseSavedMatch(input) : checkSavedMatch({ ...input });
    requireSameRules(rules, saved);
    const match = new Match(rules, { seed: saved.seed });
    for (const [index, text] of [...saved.moves, ...saved.undone].entries()) {
      const result = match.playText(text);
      if (!result.ok) {
        const which = `Move ${index + 1} of the saved match, ${quote(text)},`;
        throw badSave(`${which} is illegal. ${result.message}`);
      }
    }
    while (match.history.length > saved.moves.length) match.undo();
    return match;
  }

  get state(): State {
    const last = this.#played.at(-1);
    return last ? last.after : this.#start;
  }

  /** The moves played and not undone, oldest first. */
  get history(): readonly Ply<State, Move>[] {
    return this.#played;
  }

  get canUndo(): boolean {
    return this.#played.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Plays a move if it is legal, which forgets what could be redone. */
  play(move: Move): Ply<State, Move> | Refusal {
    const { rules, state } = this;
    const refusal = rules.check(state, move);
    if (refusal) return refusal;
    if (this.#played.length >= limits.gameLength) {
      throw pastLimit(limits.gameLength, 'plies in a match');
    }
    const text = rules.formatMove(state, move);
    const ply = { ok: true, move, text, before: state, after: rules.apply(state, move) } as const;
    this.#played.push(ply);
    this.#undone.length = 0;
    return ply;
  }

  /** `play` for a move in the game's notation. */
  playText(text: string): Ply<State, Move> | Refusal {
    const move = this.rules.parseMove(this.state, text);
    return isRefusal(move) ? move : this.play(move);
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): Ply<State, Move> | undefined {
    const ply = this.#played.pop();
    if (ply) this.#undone.push(ply);
    return ply;
  }

  /** Plays the last undone move again and returns it, if there is one. */
  redo(): Ply<State, Move> | undefined {
    const ply = this.#undone.pop();
    if (ply) this.#played.push(ply);
    return ply;
  }

  /** The match as versioned JSON text, with anything else that should be kept beside it. */
  save(extra?: JsonObject): string {
    const moves = this.#played.map((ply) => ply.text);
    const undone = this.#undone.map((ply) => ply.text).toReversed();
    const saved: SavedMatch = { ...savedMatch(this.rules, this.seed, moves), undone, extra };
    const text = `${JSON.stringify(saved)}\n`;
    // Better refused now than when it is all that is left of the match.
    if (text.length > limits.recordLength) {
      throw pastLimit(limits.recordLength, 'characters in a saved match');
    }
    return text;
  }
}

function requireSameRules<State, Move>(rules: Rules<State, Move>, saved: SavedMatch): void {
  if (saved.game !== rules.name) {
    throw badSave(`This is a saved match of ${quote(saved.game)}, not of ${quote(rules.name)}.`);
  }
  for (const name of Object.keys({ ...rules.settings, ...saved.settings })) {
    const theirs = JSON.stringify(saved.settings[name] ?? null);
    const ours = JSON.stringify(rules.settings?.[name] ?? null);
    if (theirs !== ours) {
      throw badSave(`The match was saved with another setting for ${quote(name)}.`);
    }
  }
}
