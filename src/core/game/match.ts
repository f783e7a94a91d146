import { blamingArgument, requireOptions, requireText } from '../arguments.js';
import { Emitter } from '../emitter.js';
import { sameJson, type JsonObject } from '../json.js';
import { limits, pastLimit } from '../limits.js';
import type { TextInput } from '../text/lines.js';
import { quote } from '../text/wording.js';
import { drawChance, rollOut, type Roll } from './chance.js';
import { requireMethods } from './contract.js';
import { settingsOfVersion1, underVersion1 } from './migration.js';
import { deriveSeed, Random, requireSeed } from './random.js';
import { isRefusal, refuse, type Refusal } from './refusal.js';
import type { Game, Player, Rules } from './rules.js';
import {
  badSave,
  formatSavedMatch,
  notesIn,
  OtherSettingError,
  savedMatch,
  savedMatchIn,
  type Departure,
  type Luck,
  type PlyNotes,
  type SavedMatch,
} from './saved-match.js';
import { dealSecurely, freshSeed, RecordingRandom, SecureRandom } from './secure-random.js';

/** A move that was played, with the states around it. */
export interface Ply<State, Move> {
  readonly ok: true;
  readonly move: Move;
  /** The move in the game's notation. */
  readonly text: string;
  /** The state that it was made in, whose `turn` is the mover. */
  readonly before: State;
  /** After the move, and after any `rolls`. */
  readonly after: State;
  /** What the dice gave in answer to the move, if it called for them. */
  readonly rolls?: readonly Roll<State, Move>[];
  /** @internal The mover, where several were due and it was not the first of them. */
  readonly player?: Player;
  /** @internal The numbers that reshuffled the secrets first, since it followed a take-back. */
  readonly shuffle?: readonly number[];
}

/** Options for a new `Match`. */
export interface MatchOptions {
  /** An integer, and the source of all chance in the game. */
  readonly seed?: number;
  /**
   * Deals and rolls with cryptographic randomness, which a save then lists. It is the default for a
   * game with secrets or dice, unless there is a `seed`.
   */
  readonly secure?: boolean;
  /** @internal The save whose deal and first rolls to repeat. */
  readonly resumes?: SavedMatch;
}

/** A match needs only `Rules`, and uses more of a `Game` where it is there. */
type MatchRules<State, Move> = Rules<State, Move> & Partial<Game<State, Move>>;

const ROLL_STREAM = -3;
const SHUFFLE_STREAM = -4;
const PLAY_EXAMPLE = "match.play(game.legalMoves(match.state)[0]), or match.playText('11-15')";

/** One game in progress. Every move is checked, and a refused move changes nothing. */
export class Match<State, Move> {
  readonly rules: MatchRules<State, Move>;
  readonly seed: number;
  /** The state before the first move. */
  readonly start: State;
  /** @internal The player at whose table all the others are bots, if there is one. */
  onlyPerson: Player | undefined;
  readonly #firstRolls: readonly Roll<State, Move>[];
  readonly #draws: readonly number[] | undefined;
  readonly #kept: Pick<SavedMatch, 'extra' | 'session'>;
  readonly #played: Ply<State, Move>[] = [];
  readonly #undone: Ply<State, Move>[] = [];
  readonly #departures: { readonly saved: Departure; readonly state: State }[] = [];
  readonly #changes = new Emitter<'move' | 'undo'>();
  #takeBacks: number;
  #formerPlies = 0;

  constructor(rules: Rules<State, Move>, options: MatchOptions = {}) {
    requireMethods(rules, 'start');
    requireOptions(options, 'new Match(game, { seed: 7 })');
    this.rules = rules;
    const hasLuck = this.rules.view !== undefined || rules.chances !== undefined;
    const { secure = hasLuck && options.seed === undefined, resumes } = options;
    const { seed = secure ? freshSeed() : 0 } = options;
    requireSeed(seed);
    this.seed = seed;
    this.#kept = { extra: resumes?.extra, session: resumes?.session };
    this.#takeBacks = resumes?.takeBacks ?? 0;

    const { state: dealt, draws } = secure
      ? dealSecurely(rules, seed, resumes?.draws)
      : { state: rules.start(seed), draws: undefined };
    this.#draws = draws;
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
    const { match, refusal } = Match.loadLegalPart(rules, saved);
    if (!refusal) return match;
    const index = match.history.length;
    const text = [...saved.moves, ...saved.undone][index] ?? '';
    const which = `Move ${index + 1} of the saved match, ${quote(text)},`;
    throw badSave(`${which} is illegal. ${refusal.message}`);
  }

  /** @internal `load`, but it stops before an illegal move and gives the refusal. */
  static loadLegalPart<State, Move>(
    rules: Rules<State, Move>,
    saved: SavedMatch,
  ): { readonly match: Match<State, Move>; readonly refusal?: Refusal } {
    requireSameRules(rules, saved);
    const secure = saved.draws !== undefined;
    const match = new Match(rules, { seed: saved.seed, secure, resumes: saved });
    const departures = [...(saved.departures ?? [])];
    const replayDepartures = () => {
      while (departures[0]?.after === match.history.length) {
        match.leave(departures[0].player, departures.shift());
      }
    };
    replayDepartures();
    for (const [index, text] of [...saved.moves, ...saved.undone].entries()) {
      const result = match.replay(text, notesIn(saved, index + 1));
      if (!result.ok) return { match, refusal: result };
      if (index < saved.moves.length) replayDepartures();
    }
    if (departures.length > 0)
      throw badSave('The saved match\'s "departures" do not fit its moves.');
    for (const _ of saved.undone) match.undo();
    return { match };
  }

  get state(): State {
    const [last, departure] = [this.#played.at(-1), this.#departures.at(-1)];
    if (departure?.saved.after === this.#played.length) return departure.state;
    return last ? last.after : this.start;
  }

  /** The moves played and not undone, oldest first. */
  get history(): readonly Ply<State, Move>[] {
    return this.#played;
  }

  /** @internal The players who have left by the game's own rule. */
  get departures(): readonly Departure[] {
    return this.#departures.map(({ saved }) => saved);
  }

  /** False at the start, and just after a player has left. */
  get canUndo(): boolean {
    return this.#played.length > (this.#departures.at(-1)?.saved.after ?? 0);
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /**
   * Plays a move if it is legal, which forgets what could be redone. Where several players are due,
   * `player` says whose it is.
   */
  play(move: Move, player?: Player): Ply<State, Move> | Refusal {
    const rule = 'play() takes a move of the game';
    return this.#attempt(player, undefined, (state) => {
      const check = () => this.rules.check(state, move);
      return blamingArgument(rule, move, PLAY_EXAMPLE, check) ?? move;
    });
  }

  /** `play` for a move in the game's notation. */
  playText(text: string, player?: Player): Ply<State, Move> | Refusal {
    // In a game whose moves are columns, a number passes for its notation.
    const notation = typeof text === 'number' ? String(text) : text;
    requireText(notation, 'The notation of a move', "match.playText('11-15'), or match.play(move)");
    return this.#attempt(player, undefined, (state) => this.#legalMove(state, notation));
  }

  /** @internal `playText` for a stored move, with chance falling as it did then. */
  replay(text: string, notes: PlyNotes): Ply<State, Move> | Refusal {
    return this.#attempt(notes.player, notes, (state) => this.#legalMove(state, text));
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): Ply<State, Move> | undefined {
    return this.canUndo ? this.#shift(this.#played, this.#undone, 'undo') : undefined;
  }

  /** Plays the last undone move again and returns it, if there is one. */
  redo(): Ply<State, Move> | undefined {
    return this.#shift(this.#undone, this.#played, 'move');
  }

  /** @internal Undoes all but `plies` moves. The dice that players saw meanwhile will not recur. */
  takeBack(plies: number): void {
    if (this.#played.slice(plies).some(({ rolls }) => rolls)) this.#takeBacks++;
    while (this.#played.length > plies && this.undo());
  }

  /** @internal Goes on without `player`, by the game's `leave`. It cannot be undone. */
  leave(player: Player, stored?: Luck): void {
    const { rules } = this;
    if (!rules.leave || rules.players?.[player] === undefined) {
      throw badSave(`Player ${player + 1} cannot have left this game.`);
    }
    const after = this.#played.length;
    const { state: before, shuffle } = this.#reshuffled(this.state, stored);
    const { state, rolls } = this.#roll(rules.leave(before, player), -1 - after, stored?.rolls);
    const saved = { player, after, shuffle, rolls: rolls.length > 0 ? textsOf(rolls) : undefined };
    this.#departures.push({ saved, state });
    this.#undone.length = 0;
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
    const first = { rolls: this.#firstRolls.length > 0 ? textsOf(this.#firstRolls) : undefined };
    const notes: PlyNotes[] = [first, ...[...this.#played, ...undone].map(notesOf)];
    const byPly = <Value>(pick: (notes: PlyNotes) => Value | undefined) => {
      const entries = notes.flatMap((ofPly, ply) => {
        const value = pick(ofPly);
        return value === undefined ? [] : [[ply, value] as const];
      });
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    };
    return {
      ...savedMatch(this.rules, this.seed, textsOf(this.#played)),
      undone: textsOf(undone),
      rolls: byPly(({ rolls }) => rolls),
      draws: this.#draws,
      movers: byPly(({ player }) => player),
      shuffles: byPly(({ shuffle }) => shuffle),
      takeBacks: this.#takeBacks || undefined,
      departures: this.#departures.length > 0 ? this.departures : undefined,
      formerPlies: Math.min(this.#formerPlies, notes.length - 1) || undefined,
      session: this.#kept.session,
      extra,
    };
  }

  #legalMove(state: State, text: string): Move | Refusal {
    const move = this.rules.parseMove(state, text);
    return isRefusal(move) ? move : (this.rules.check(state, move) ?? move);
  }

  /** Plays what `legalMove` finds for `player`. With `stored`, it repeats a move of the past. */
  #attempt(
    player: Player | undefined,
    stored: PlyNotes | undefined,
    legalMove: (state: State) => Move | Refusal,
  ): Ply<State, Move> | Refusal {
    const { rules } = this;
    let state = stored?.former ? underVersion1(rules.name, this.state) : this.state;
    const turn = player === undefined || rules.outcome?.(state) ? undefined : rules.turn?.(state);
    const isOutOfOrder = player !== undefined && turn !== undefined && player !== turn;
    if (isOutOfOrder) {
      if (!rules.actingAs || !rules.due?.(state).includes(player)) {
        return refuse('not-your-turn', `It is ${rules.players?.[turn]}'s turn.`);
      }
      state = rules.actingAs(state, player);
    }
    const move = legalMove(state);
    if (isRefusal(move)) return move;
    const number = this.#played.length + 1;
    if (number > limits.gameLength) throw pastLimit(limits.gameLength, 'plies in a match');

    const { state: before, shuffle } = this.#reshuffled(state, stored, rules.turn?.(state));
    const text = rules.formatMove(before, move);
    const { state: after, rolls } = this.#roll(rules.apply(before, move), number, stored?.rolls);
    const ply = {
      ok: true,
      move,
      text,
      before,
      after,
      ...(rolls.length > 0 && { rolls }),
      ...(isOutOfOrder && { player }),
      ...(shuffle && { shuffle }),
    } as const;
    this.#played.push(ply);
    this.#undone.length = 0;
    this.#formerPlies = stored?.former ? number : Math.min(this.#formerPlies, number - 1);
    this.#changes.emit('move');
    return ply;
  }

  /**
   * Undone moves showed what lay on top of the deck, so it is reshuffled before the match takes
   * another course. Nobody can see the difference until then, and redo needs the old order.
   */
  #reshuffled(state: State, stored?: Luck, mover?: Player): { state: State; shuffle?: number[] } {
    const { rules } = this;
    const isCalledFor = stored ? stored.shuffle !== undefined : this.canRedo;
    if (!isCalledFor || !rules.reshuffle) return { state };
    if (!stored) this.#takeBacks++;
    const source = this.#random(SHUFFLE_STREAM, this.#played.length);
    const random = new RecordingRandom(source, stored?.shuffle?.slice(1));
    // The bots' replies showed some of their hands. They remember nothing, so they get new ones.
    const isAlone = stored ? stored.shuffle?.[0] === 1 : mover === this.onlyPerson;
    const redealt =
      isAlone && mover !== undefined && rules.view
        ? rules.resample?.(rules.view(state, mover), mover, random)
        : undefined;
    const reshuffled = rules.reshuffle(redealt ?? state, random);
    const shuffle = [redealt === undefined ? 0 : 1, ...random.draws];
    if (stored && !sameJson(stored.shuffle, shuffle)) {
      throw badSave('The saved match\'s "shuffles" are not those of this game.');
    }
    return { state: reshuffled, shuffle };
  }

  #roll(state: State, ply: number, earlier: readonly string[] = []) {
    const { rules } = this;
    let random: Random | undefined;
    return rollOut(rules, state, (chances, waiting, index) => {
      const text = earlier[index];
      if (text === undefined) {
        return drawChance(chances, (random ??= this.#random(ROLL_STREAM, ply)));
      }
      const same = chances.find(({ move }) => rules.formatMove(waiting, move) === text);
      if (same) return same;
      throw badSave(`${quote(text)} cannot have been rolled at move ${ply} of the saved match.`);
    });
  }

  /** Each ply has a stream of its own, so that a seed gives the same dice whatever is played. */
  #random(stream: number, ply: number): Random {
    if (this.#draws) return new SecureRandom();
    const seed = deriveSeed(deriveSeed(this.seed, stream), ply);
    return new Random(this.#takeBacks === 0 ? seed : deriveSeed(seed, this.#takeBacks));
  }

  #shift(from: Ply<State, Move>[], to: Ply<State, Move>[], change: 'move' | 'undo') {
    const ply = from.pop();
    if (!ply) return undefined;
    to.push(ply);
    this.#changes.emit(change);
    return ply;
  }
}

/** What `replay` needs, beside the notation, to repeat a ply. It is plain data. */
export function notesOf(ply: Ply<unknown, unknown>): PlyNotes {
  const { player, rolls, shuffle } = ply;
  return { player, rolls: rolls && textsOf(rolls), shuffle };
}

function textsOf(events: readonly { readonly text: string }[]): string[] {
  return events.map(({ text }) => text);
}

function requireSameRules<State, Move>(rules: Rules<State, Move>, saved: SavedMatch): void {
  if (saved.game !== rules.name) {
    throw badSave(`This is a saved match of ${quote(saved.game)}, not of ${quote(rules.name)}.`);
  }
  const isMigrated = saved.formerPlies !== undefined;
  const settings = isMigrated ? settingsOfVersion1(rules, saved.settings) : saved.settings;
  for (const name of Object.keys({ ...rules.settings, ...settings })) {
    if (!sameJson(settings[name], rules.settings?.[name])) {
      throw new OtherSettingError(name);
    }
  }
}
