import { badArgument } from '../../../core/arguments.js';
import { GridwrightError } from '../../../core/error.js';
import { isInside, type Position, type Size } from '../../../core/board/position.js';
import type { SceneSquare } from '../../../core/board/scene.js';
import { listOf, quote } from '../../../core/text/wording.js';
import { LONGEST_WORD } from '../lexicon/anagrams.js';
import type { Alphabet } from '../tiles/alphabet.js';
import { alphabetOf } from '../tiles/tile-file.js';
import { englishTiles, tileSets } from '../tiles/tile-sets.js';
import { BLANK, blankFor, faceOf, sortTiles } from '../tiles/tiles.js';
import {
  EXCHANGE_MINIMUM,
  type Board,
  type CrosswordPosition,
  type CrosswordState,
  type EquipmentOptions,
  type Layout,
  type TileSet,
} from '../types.js';
import { EMPTY } from './board.js';
import { standardLayout, superLayout } from './layouts.js';

export interface Premium extends Required<Pick<SceneSquare, 'label' | 'description' | 'shade'>> {
  readonly letter: number;
  readonly word: number;
}

const PREMIUMS: Readonly<Record<string, Premium>> = {
  d: { letter: 2, word: 1, label: 'DL', description: 'double letter', shade: 'cool' },
  t: { letter: 3, word: 1, label: 'TL', description: 'triple letter', shade: 'cold' },
  q: { letter: 4, word: 1, label: 'QL', description: 'quadruple letter', shade: 'cold' },
  D: { letter: 1, word: 2, label: 'DW', description: 'double word', shade: 'warm' },
  T: { letter: 1, word: 3, label: 'TW', description: 'triple word', shade: 'hot' },
  Q: { letter: 1, word: 4, label: 'QW', description: 'quadruple word', shade: 'hot' },
};

/** How many letters a message lists. */
const MOST_NAMED = 20;
const EMPTY_CODE = EMPTY.charCodeAt(0);

/** A layout and a tile set that have been checked, and the questions that rules ask of them. */
export class Equipment implements Size {
  readonly layout: Layout;
  readonly tileSet: TileSet;
  readonly rows: number;
  readonly cols: number;
  readonly alphabet: Alphabet;
  /** Turn public states and moves into the form that the rules take, and back. */
  readonly read: Recoder;
  readonly write: Recoder;
  /** Every tile in the set, sorted. */
  readonly allTiles: string;
  readonly exchangeMinimum: number;
  readonly emptyBoard: Board;
  readonly #pointsByTile = new Map<string, number>();
  /** How many the set has of each letter, by its number, and of the blank at 0. */
  readonly #counts: readonly number[];

  constructor({
    layout = standardLayout,
    tileSet = onBoard(englishTiles, layout),
  }: EquipmentOptions = {}) {
    if (typeof layout?.rows !== 'object' || !layout.centre) {
      throw badArgument('"layout" has "rows" and a "centre"', layout, '{ layout: superLayout }');
    }
    this.layout = layout;
    this.tileSet = tileSet;
    this.rows = layout.rows.length;
    this.cols = layout.rows[0]?.length ?? 0;
    requireLayout(layout, this);
    this.alphabet = alphabetOf(tileSet);
    this.read = recoderFor(this.alphabet, 'read');
    this.write = recoderFor(this.alphabet, 'write');
    this.exchangeMinimum = tileSet.exchangeMinimum ?? EXCHANGE_MINIMUM;
    this.emptyBoard = layout.rows.map(() => EMPTY.repeat(this.cols));

    let allTiles = BLANK.repeat(tileSet.blanks);
    for (const [index, { count, points }] of Object.values(tileSet.letters).entries()) {
      const letter = this.alphabet.letters.charAt(index);
      allTiles += letter.repeat(count);
      this.#pointsByTile.set(letter, points).set(blankFor(letter), 0);
    }
    this.allTiles = sortTiles(allTiles);
    this.#counts = [tileSet.blanks, ...Object.values(tileSet.letters).map(({ count }) => count)];
  }

  /** Those of `claimed` that the set does not have, beside the tiles on the board. */
  excessOf(board: Board, claimed: string): string {
    const { alphabet } = this;
    const left = this.#counts.slice();
    for (const row of board) {
      for (let col = 0; col < row.length; col++) {
        const code = row.charCodeAt(col);
        if (code === EMPTY_CODE) continue;
        const number = alphabet.numberAt(row, col);
        const kind = alphabet.letters.charCodeAt(number - 1) === code ? number : 0;
        left[kind] = (left[kind] ?? 0) - 1;
      }
    }
    let excess = '';
    for (const tile of claimed) {
      const kind = tile === BLANK ? 0 : alphabet.letters.indexOf(tile) + 1 || -1;
      const count = left[kind] ?? 0;
      if (count > 0) left[kind] = count - 1;
      else excess += tile;
    }
    return excess;
  }

  premiumAt({ row, col }: Position): Premium | undefined {
    return PREMIUMS[this.layout.rows[row]?.[col] ?? EMPTY];
  }

  /** Whether `tile` can lie on the board: a letter, or a blank that stands for one. */
  isLetter(tile: string): boolean {
    return this.#pointsByTile.has(tile);
  }

  /** The face value of some tiles. */
  pointsOf(tiles: string): number {
    let points = 0;
    for (const tile of tiles) points += this.#pointsByTile.get(tile) ?? 0;
    return points;
  }

  /** Typed tiles with each of our letters in upper case, and anything else left as it is. */
  upperCased(tiles: string): string {
    return Array.from(tiles, (tile) => (this.isLetter(tile) ? faceOf(tile) : tile)).join('');
  }

  /** A sentence that names whatever in `tiles` is neither a letter nor one of `marks`. */
  foreignTilesMessage(tiles: string, marks: string): string | undefined {
    const foreign = new Set<string>();
    for (const tile of tiles) {
      if (!this.isLetter(tile) && !marks.includes(tile)) foreign.add(tile);
      if (foreign.size === MOST_NAMED) break;
    }
    if (foreign.size === 0) return undefined;
    const named = `${listOf([...foreign].map(quote))} ${foreign.size === 1 ? 'is' : 'are'}`;
    return `${named} not in the tile set, whose letters are ${String(this.alphabet)}.`;
  }
}

/** A move, or the action of a recorded event. */
type WithTiles = { readonly kind: string; readonly word?: string; readonly tiles?: string };

/** Converts between the public form, with long tiles in brackets, and the rules' own. */
interface Recoder {
  readonly state: <State extends CrosswordPosition & Partial<CrosswordState>>(
    state: State,
  ) => State;
  readonly move: <Move extends WithTiles>(move: Move) => Move;
  readonly event: <Event extends { rack: string; action: WithTiles }>(event: Event) => Event;
}

function recoderFor(alphabet: Alphabet, way: 'read' | 'write'): Recoder {
  const same = <Value>(given: Value) => given;
  if (!alphabet.hasLongTiles) return { state: same, move: same, event: same };
  const tiles = (given: string) => alphabet[way](given);
  const move: Recoder['move'] = (given) => {
    if (given.word !== undefined) return { ...given, word: alphabet[`${way}Word`](given.word) };
    return given.tiles === undefined ? given : { ...given, tiles: tiles(given.tiles) };
  };
  const state: Recoder['state'] = (given) => {
    const { board, racks, bag, lastPlay } = given;
    return {
      ...given,
      board: board.map(tiles),
      racks: racks.map(tiles),
      ...(bag && { bag: tiles(bag) }),
      ...(lastPlay && {
        lastPlay: { ...lastPlay, play: move(lastPlay.play), drawn: tiles(lastPlay.drawn) },
      }),
    };
  };
  const event: Recoder['event'] = (given) => ({
    ...given,
    rack: tiles(given.rack),
    action: move(given.action),
  });
  return { state, move, event };
}

function requireLayout({ rows, centre }: Layout, size: Size): void {
  if (Math.min(size.rows, size.cols) < 2 || Math.max(size.rows, size.cols) > LONGEST_WORD) {
    throw new GridwrightError('bad-option', `A layout has 2 to ${LONGEST_WORD} rows and columns.`);
  }
  const faulty = rows.findIndex((row) => row.length !== size.cols || /[^.dtqDTQ]/.test(row));
  if (faulty >= 0) {
    const message = `Row ${faulty + 1} of the layout should be ${size.cols} of ".", "d", "t", "q", "D", "T" and "Q".`;
    throw new GridwrightError('bad-option', message);
  }
  if (!isInside(size, centre)) {
    throw new GridwrightError('bad-option', 'The centre of the layout is off its board.');
  }
}

/** The tiles of a language as they are on a board: the larger one takes twice the English tiles. */
export function onBoard(tileSet: TileSet, layout: Layout | undefined): TileSet {
  return tileSet === englishTiles && layout === superLayout ? tileSets.english_super : tileSet;
}

/** Throws `bad-option` unless `game` came from `crossword`. */
export function requireGame(game: { readonly plays: unknown } | undefined, example: string): void {
  if (typeof game?.plays === 'function') return;
  throw badArgument('The game is one that crossword() made', game, example);
}
