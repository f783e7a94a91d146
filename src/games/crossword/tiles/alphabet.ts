/** The one codec between tiles as people write them and tiles as the rules hold them. */
import { GridwrightError } from '../../../core/error.js';
import { quote } from '../../../core/text/wording.js';
import { blankFor, longTile } from './tiles.js';

export const MAX_LETTERS = 63;

const LONG_LABEL = /^\p{L}[\p{L}·]{0,3}$/u;
const PRIVATE_USE = /[\uE000-\uE0FF]/g;

/** Numbers the letters of a language from 1, and reads and writes its long tiles. */
export class Alphabet {
  /** What is printed on each tile, in order: `A`, `L·L`. */
  readonly labels: readonly string[];
  /** The code of each. */
  readonly letters: string;
  readonly hasLongTiles: boolean;
  readonly #labelByTile = new Map<string, string>();
  readonly #numberByCode: Uint8Array;
  readonly #plainTiles: RegExp;
  readonly #wordTiles: RegExp;

  constructor(labels: readonly string[]) {
    requireLabels(labels);
    const tiles = labels.map((label, at) => (isOneLetter(label) ? label : longTile(at + 1)));
    const codes = [...tiles, ...tiles.map(blankFor)].map((tile) => tile.charCodeAt(0));
    this.labels = labels;
    this.letters = tiles.join('');
    this.#numberByCode = new Uint8Array(Math.max(...codes) + 1);
    for (const [at, code] of codes.entries()) this.#numberByCode[code] = (at % tiles.length) + 1;
    for (const [at, label] of labels.entries()) {
      const tile = this.letters.charAt(at);
      this.#labelByTile.set(tile, label).set(blankFor(tile), label.toLowerCase());
    }

    const long = labels.filter((label) => !isOneLetter(label));
    const isUnmistakable = (label: string) => Array.from(label).some((one) => !tiles.includes(one));
    this.hasLongTiles = long.length > 0;
    this.#plainTiles = patternOf(long.filter(isUnmistakable));
    this.#wordTiles = patternOf(long);
  }

  /** From its letters in order, with each long tile in brackets: `ABC[CH]D`. */
  static parse(text: string): Alphabet {
    return new Alphabet(
      Array.from(text.matchAll(/\[([^\]]*)\]|./gsu), ([one, long]) => long ?? one),
    );
  }

  toString(): string {
    return this.write(this.letters);
  }

  /**
   * The tiles of a rack or a row. A long tile needs no brackets if it cannot be taken for single
   * tiles: the Catalan `NY` is one tile, as there is no Y, but the Spanish `LL` is two.
   */
  read(text: string): string {
    return this.#read(text, this.#plainTiles);
  }

  /** The tiles of a word as it is spelled, in which `LL` is the long tile if there is one. */
  readWord(text: string): string {
    return this.#read(text, this.#wordTiles);
  }

  /** `text` with each long tile in brackets. */
  write(text: string): string {
    return this.hasLongTiles ? text.replace(PRIVATE_USE, (tile) => this.#bracketed(tile)) : text;
  }

  /** So that `readWord` gives the same tiles back, even for two single Ls in a row. */
  writeWord(tiles: string): string {
    const text = this.write(tiles);
    if (this.readWord(text) === tiles) return text;
    return tiles.replace(/[^.]/g, (tile) => this.#bracketed(tile));
  }

  /** What is printed on a tile, in lower case for a blank. Any other character is itself. */
  labelOf(tile: string): string {
    return this.#labelByTile.get(tile) ?? tile;
  }

  /** The number of the tile at `index`, or 0 if that is no letter. */
  numberAt(tiles: string, index: number): number {
    return this.#numberByCode[tiles.charCodeAt(index)] ?? 0;
  }

  /** The numbers of a word's tiles, or `undefined` if it holds anything but letters. */
  spell(word: string): number[] | undefined {
    const tiles = this.readWord(word);
    const numbers: number[] = [];
    for (let index = 0; index < tiles.length; index++) {
      const number = this.numberAt(tiles, index);
      if (number === 0) return undefined;
      numbers.push(number);
    }
    return numbers;
  }

  #bracketed(tile: string): string {
    return `[${this.labelOf(tile)}]`;
  }

  #read(text: string, pattern: RegExp): string {
    if (!this.hasLongTiles) return text;
    return text.replace(PRIVATE_USE, '\uFFFD').replace(pattern, (found, inside?: string) => {
      const label = (inside ?? found).toLowerCase();
      const tile = this.letters[this.labels.findIndex((one) => one.toLowerCase() === label)];
      if (tile === undefined) return found;
      return found === found.toLowerCase() ? blankFor(tile) : tile;
    });
  }
}

/** Matches anything in brackets, and each of `labels` without them, the longest first. */
function patternOf(labels: readonly string[]): RegExp {
  const longestFirst = labels.toSorted((first, second) => second.length - first.length);
  const bare = longestFirst.flatMap((label) => [label, label.toLowerCase()]);
  return new RegExp([String.raw`\[([^[\]]{1,8})\]`, ...bare].join('|'), 'giu');
}

function isOneLetter(label: string): boolean {
  return label.length === 1 && label.toLowerCase().toUpperCase() === label;
}

/** Lower case is how a blank is written, so each letter needs one of its own. */
export function isLabel(label: string): boolean {
  const isCapital = label !== label.toLowerCase() && label === label.toUpperCase();
  return isCapital && (isOneLetter(label) || LONG_LABEL.test(label));
}

function requireLabels(labels: readonly string[]): void {
  if (labels.length === 0 || labels.length > MAX_LETTERS) {
    const message = `An alphabet has 1 to ${MAX_LETTERS} letters, not ${labels.length}.`;
    throw new GridwrightError('bad-option', message);
  }
  const lowered = labels.map((label) => label.toLowerCase());
  for (const [index, label] of labels.entries()) {
    if (!isLabel(label) || lowered.indexOf(label.toLowerCase()) < index) {
      const message = `An alphabet is different capital letters, up to four on a tile, so it cannot take ${quote(label)}.`;
      throw new GridwrightError('bad-option', message);
    }
  }
}
