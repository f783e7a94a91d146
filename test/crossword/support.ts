import { basename, dirname } from 'node:path';
import {
  crossword,
  Lexicon,
  type ChallengeMove,
  type CrosswordGame,
  type CrosswordMove,
  type CrosswordState,
} from '../../src/games/crossword/index.js';
import {
  GridwrightError,
  isRefusal,
  Match,
  Random,
  type Refusal,
  type Warning,
} from '../../src/index.js';
import { loadLexicon } from '../../src/node/lexicon.js';

/** How many times to run a slow property: a third as often, unless the checks are deep. */
export const runs = (deep: number) => (process.env.GRIDWRIGHT_DEEP ? deep : Math.ceil(deep / 3));

export const WIDEST_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZΓΔΘΛΞΠΣΦΨΩБВГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮÄÖÜÅÑЯ[CH]';

let english: Lexicon | undefined;

export function englishLexicon(): Lexicon {
  return (english ??= loadLexicon());
}

export function lexiconOf(words: string): Lexicon {
  return Lexicon.fromWords(words.split(' '));
}

/** A CGP line with these rows, numbered from 1, on an otherwise empty board. */
export function cgp(rows: Record<number, string>, racks: string, rest = '0/0 0'): string {
  return `${Array.from({ length: 15 }, (_, row) => rows[row + 1] ?? '15').join('/')} ${racks} ${rest}`;
}

export interface Table {
  readonly game: CrosswordGame<ChallengeMove>;
  readonly state: CrosswordState;
}

export function tableAt(lexicon: Lexicon, position: string, options = {}) {
  const game = crossword({ lexicon, position, ...options });
  return { game, state: game.start() };
}

export function moveOf({ game, state }: Table, text: string): ChallengeMove {
  const move = game.parseMove(state, text);
  if (isRefusal(move)) throw new Error(move.message);
  return move;
}

export function refusalOf({ game, state }: Table, text: string): Refusal | undefined {
  const move = game.parseMove(state, text);
  return isRefusal(move) ? move : game.check(state, move);
}

export function after<Given extends Table>(table: Given, ...texts: string[]): Given {
  return texts.reduce((before, text) => {
    const refusal = refusalOf(before, text);
    if (refusal) throw new Error(`${text}: ${refusal.message}`);
    return { ...before, state: before.game.apply(before.state, moveOf(before, text)) };
  }, table);
}

/** Each play as `8D JOKER 48`, in the generator's order. */
export function listing({ game, state }: Table, top?: number): string[] {
  return game.plays(state, top).map((play) => `${game.formatMove(state, play)} ${play.score}`);
}

/** A whole game of mostly good plays, with now and then any legal move. */
export function selfPlay(game: CrosswordGame, seed: number): Match<CrosswordState, CrosswordMove> {
  const match = new Match(game, { seed });
  const random = new Random(seed);
  while (!game.outcome(match.state)) {
    const good = game.plays(match.state, 5);
    const anyMove = game.legalMoves(match.state).slice(-150);
    const result = match.play(random.pick(good.length > 0 && random.below(5) > 0 ? good : anyMove));
    if (!result.ok) throw new Error(result.message);
  }
  return match;
}

/** The error of ours that `work` throws. */
export function errorOf(work: () => unknown): GridwrightError {
  try {
    work();
  } catch (error) {
    if (error instanceof GridwrightError) return error;
    throw error;
  }
  throw new Error('Nothing was thrown.');
}

/** A host with these files, whose default lexicon is JOKER, JOKERS and OR. */
export function fakeHost(files: Record<string, string | Uint8Array> = {}) {
  const reads: string[] = [];
  const warnings: Warning[] = [];
  const read = async (location: string | URL) => {
    reads.push(String(location));
    if (typeof location !== 'string') return lexiconOf('JOKER JOKERS OR').toBytes();
    const content = files[location];
    if (content === undefined) throw new GridwrightError('unreadable-file', 'No such file.');
    return Buffer.from(content);
  };
  const list = async (folder: string) =>
    Object.keys(files).flatMap((file) => (dirname(file) === folder ? basename(file) : []));
  return { reads, warnings, read, list, warn: (warning: Warning) => warnings.push(warning) };
}
