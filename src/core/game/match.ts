import { explainingSlips, requireOptions, requireText } from '../arguments.js';
import { Emitter } from '../emitter.js';
import { sameJson, type JsonObject } from '../json.js';
import { limits, pastLimit } from '../limits.js';
import type { TextInput } from '../text/lines.js';
import { quote } from '../text/wording.js';
import { drawChance, rollOut, type Roll } from './chance.js';
import { requireMethods } from './contract.js';
import { deriveSeed, Random, requireSeed } from './random.js';
import { isRefusal, type Refusal } from './refusal.js';
import type { Rules } from './rules.js';
import {
  badSave,
  formatSavedMatch,
  savedMatch,
  savedMatchIn,
  type SavedMatch,
} from './saved-match.js';
import { SecureRandom } from './secure-random.js';

/** A move that was played, with the states around it. */
export interface Ply<State, Move> {
  readonly ok: true;
  readonly move: Move;
  /** The move in the game's notation. */
  readonly text: string;
  readonly before: State;
  /** After the move, and after any `rolls`. */
  readonly after: State;
  /** What the dice gave in answer to the move, if it called for them. */
  readonly rolls?: readonly Roll<State, Move>[];
}

/** Options for a new `Match`. */
export interface MatchOptions {
  /** An integer, and the source of all chance in the game. The default is 0. */
  readonly seed?: number;
  /** Deals and rolls with cryptographic randomness, which a save then lists, in place of `seed`. */
  readonly secure?: boolean;
  /** @internal The save whose deal and first rolls to repeat. */
  readonly resumes?: SavedMatch;
}

const ROLL_STREAM = -3;
const PLAY_EXAMPLE = "match.play(game.legalMoves(match.state)[0]), or match.playText('11-15')";

/** One game in progress. Every move is checked, and a refused move changes nothing. */
export class Match<State, Move> {
  readonly rules: Rules<State, Move>;
  readonly seed: number;
  /** The state before the first move. */
  readonly start: State;
  readonly #firstRolls: readonly Roll<State, Move>[];
  readonly #draws: readonly number[] | undefined;
  readonly #kept: Pick<SavedMatch, 'extra' | 'session'>;
  readonly #played: Ply<State, Move>[] = [];
  readonly #undone: Ply<State, Move>[] = [];
  readonly #changes = new Emitter<'move' | 'undo'>();

  constructor(rules: Rules<State, Move>, options: MatchOptions = {}) {
    requireMethods(rules, 'start');
    requireOptions(options, 'new Match(game, { seed: 7 })');
    const { seed = 0, secure, resumes } = options;
    requireSeed(seed);
    this.rules = rules;
    this.seed = seed;
    this.#kept = { extra: resumes?.extra, session: resumes?.session };

    const random = secure ? new SecureRandom(resumes?.draws) : undefined;
    const dealt = random ? rules.start(seed, random) : rules.start(seed);
    this.#draws = random?.draws;
    if (resumes && !sameJson(resumes.draws, this.#draws)) {
      throw badSave('The saved match\'s "draws" are not those of a deal in this game.');
    }
    const { state, rolls } = this.#roll(dealt, 0, resumes?.rolls?.[0]);
    this.start = state;
    this.#firstRolls = rolls;
  }

  /** Replays a saved match under `rules`, checking every move. */
  static load<State, Move>(
    rules: Rules<State, Move>,
    input: TextInput | SavedMatch,
  ): Match<State, Move> {
    requireMethods(rules, 'start');
    const saved = savedMatchIn(input);
    requireSameRules(rules, saved);
    const secure = saved.draws !== undefined;
    const match = new Match(rules, { seed: saved.seed, secure, resumes: saved });
    for (const [index, text] of [...saved.moves, ...saved.undone].entries()) {
      const rolls = saved.rolls?.[index + 1];
      let result = match.replay(text, rolls);
      if (!result.ok && result.code === 'game-over' && match.#reopen()) {
        result = match.replay(text, rolls);
      }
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
    return last ? last.after : this.start;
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
    const check = () => this.rules.check(this.state, move);
    return (
      explainingSlips('play() takes a move of the game', move, PLAY_EXAMPLE, check) ??
      this.#push(move)
    );
  }

  /** `play` for a move in the game's notation. */
  playText(text: string): Ply<State, Move> | Refusal {
    // In a game whose moves are columns, a number has always passed for its notation.
    const notation = typeof text === 'number' ? String(text) : text;
    requireText(notation, 'The notation of a move', "match.playText('11-15'), or match.play(move)");
    return this.replay(notation);
  }

  /** @internal `playText`, with the dice falling as they did before. */
  replay(text: string, rolls?: readonly string[]): Ply<State, Move> | Refusal {
    const move = this.rules.parseMove(this.state, text);
    if (isRefusal(move)) return move;
    return this.rules.check(this.state, move) ?? this.#push(move, rolls);
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): Ply<State, Move> | undefined {
    return this.#shift(this.#played, this.#undone, 'undo');
  }

  /** Plays the last undone move again and returns it, if there is one. */
  redo(): Ply<State, Move> | undefined {
    return this.#shift(this.#undone, this.#played, 'move');
  }

  /** Calls `listener` after each move, undo and redo. Returns the function that unsubscribes. */
  subscribe(listener: (change: 'move' | 'undo') => void): () => void {
    return this.#changes.subscribe(listener);
  }

  /** The match as versioned JSON text, with `extra` beside it: by default, what it was loaded with. */
  save(extra?: JsonObject): string {
    requireOptions(extra, "match.save({ note: 'adjourned' })");
    return formatSavedMatch(this.toSaved(extra));
  }

  /** @internal */
  toSaved(extra = this.#kept.extra): SavedMatch {
    const undone = this.#undone.toReversed();
    const rollLists = [this.#firstRolls, ...[...this.#played, ...undone].map((ply) => ply.rolls)];
    const rolls = rollLists.flatMap((list, ply) =>
      list?.length ? [[ply, textsOf(list)] as const] : [],
    );
    return {
      ...savedMatch(this.rules, this.seed, textsOf(this.#played)),
      undone: textsOf(undone),
      rolls: rolls.length > 0 ? Object.fromEntries(rolls) : undefined,
      draws: this.#draws,
      session: this.#kept.session,
      extra,
    };
  }

  /** Lets a save go on past an ending that the rules did not have when it was made. */
  #reopen(): boolean {
    const last = this.#played.at(-1);
    if (!last || !this.rules.underFormerRules) return false;
    this.#played.splice(-1, 1, { ...last, after: this.rules.underFormerRules(last.after) });
    return true;
  }

  #push(move: Move, earlierRolls?: readonly string[]): Ply<State, Move> {
    const { rules, state: before } = this;
    if (this.#played.length >= limits.gameLength) {
      throw pastLimit(limits.gameLength, 'plies in a match');
    }
    const text = rules.formatMove(before, move);
    const moved = rules.apply(before, move);
    const { state: after, rolls } = this.#roll(moved, this.#played.length + 1, earlierRolls);
    const ply = {
      ok: true,
      move,
      text,
      before,
      after,
      ...(rolls.length > 0 && { rolls }),
    } as const;
    this.#played.push(ply);
    this.#undone.length = 0;
    this.#changes.emit('move');
    return ply;
  }

  /** Each ply has a stream of its own, so that an undo is no way to roll again. */
  #roll(state: State, ply: number, earlier: readonly string[] = []) {
    const { rules } = this;
    let random: Random | undefined;
    return rollOut(rules, state, (chances, waiting, index) => {
      const text = earlier[index];
      if (text === undefined) {
        random ??= this.#draws
          ? new SecureRandom()
          : new Random(deriveSeed(deriveSeed(this.seed, ROLL_STREAM), ply));
        return drawChance(chances, random);
      }
      const same = chances.find(({ move }) => rules.formatMove(waiting, move) === text);
      if (same) return same;
      throw badSave(`${quote(text)} cannot have been rolled at move ${ply} of the saved match.`);
    });
  }

  #shift(from: Ply<State, Move>[], to: Ply<State, Move>[], change: 'move' | 'undo') {
    const ply = from.pop();
    if (!ply) return undefined;
    to.push(ply);
    this.#changes.emit(change);
    return ply;
  }
}

function textsOf(events: readonly { readonly text: string }[]): string[] {
  return events.map(({ text }) => text);
}

function requireSameRules<State, Move>(rules: Rules<State, Move>, saved: SavedMatch): void {
  if (saved.game !== rules.name) {
    throw badSave(`This is a saved match of ${quote(saved.game)}, not of ${quote(rules.name)}.`);
  }
  const settings = rules.normalSettings?.(saved.settings) ?? saved.settings;
  for (const name of Object.keys({ ...rules.settings, ...settings })) {
    if (!sameJson(settings[name], rules.settings?.[name])) {
      throw badSave(`The match was saved with another setting for ${quote(name)}.`);
    }
  }
}
