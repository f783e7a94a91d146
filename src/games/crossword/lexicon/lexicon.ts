import { badArgument, requireOptions, requireText } from '../../../core/arguments.js';
import { GridwrightError, type Warning } from '../../../core/error.js';
import { limits, pastLimit } from '../../../core/limits.js';
import type { TextInput, TextOptions } from '../../../core/text/lines.js';
import { count, quote } from '../../../core/text/wording.js';
import { Alphabet } from '../tiles/alphabet.js';
import { alphabetOf } from '../tiles/tile-file.js';
import { englishTiles, isEnglish, nameOfTileSet, tileSetOfLexicon } from '../tiles/tile-sets.js';
import type { TileSet } from '../tiles/tiles.js';
import { LONGEST_WORD, WordSorter, type Anagrams } from './anagrams.js';
import { badLexicon, decode, encode, isCompiled, type CompiledLexicon } from './binary.js';
import { readKwg, requireBytes } from './kwg.js';
import { type Entry, readWordList } from './word-list.js';

/** Options for making a `Lexicon`. */
export interface LexiconOptions extends TextOptions {
  /**
   * The tiles that its words are for, which a game then plays with by default. In a list for any
   * but the English tiles, a letter with an accent that no tile has is the plain letter.
   */
  readonly tileSet?: TileSet;
  /** Up to 63 capital letters, with long ones in brackets. The default is those of the tile set. */
  readonly alphabet?: string;
  /** What records call it, such as `NWL23`. */
  readonly name?: string;
  /** Told how many entries were skipped, and which was the first. */
  readonly onWarning?: (warning: Warning) => void;
}

/** How the move generator reaches the words, which are no part of the public API. */
export let compiledOf: (lexicon: Lexicon) => CompiledLexicon;

const wholeLexicons = new WeakMap<Lexicon, CompiledLexicon>();

/** The words that may be played. */
export class Lexicon {
  /** What records call it, if it was given a name or its file has a well-known one. */
  readonly name?: string;
  /** The tiles that it was made for, if it was told. */
  readonly tileSet?: TileSet;
  readonly #compiled: CompiledLexicon;

  static {
    compiledOf = (lexicon) => lexicon.#compiled;
  }

  private constructor(compiled: CompiledLexicon, options: LexiconOptions) {
    const { name, tileSet } = { ...options };
    this.#compiled = compiled;
    this.name = name;
    this.tileSet = tileSet;
  }

  /** Takes words in either case and any order, and skips those that could never be played. */
  static fromWords(words: Iterable<string>, options: LexiconOptions = {}): Lexicon {
    return new Lexicon(compile(entriesOf(words), options), options);
  }

  /** Reads a word list: one word a line, perhaps in quotes or followed by a definition. */
  static fromList(input: TextInput, options: LexiconOptions = {}): Lexicon {
    return new Lexicon(compile(readWordList(input, options), options), options);
  }

  /** Reads a `.kwg` file. It numbers its letters, so give the `tileSet` unless that is English. */
  static fromKwg(bytes: Uint8Array, options: LexiconOptions = {}): Lexicon {
    requireBytes(bytes, "Lexicon.fromKwg(readFileSync('FRA20.kwg'), { tileSet: tileSets.french })");
    const alphabet = alphabetFor(options);
    requireLanguage(options.name, alphabet);
    const { letters } = options.tileSet ?? englishTiles;
    const onTiles = alphabet.labels.filter((label) => letters[label]?.count);
    return new Lexicon({ alphabet, words: readKwg(bytes, alphabet, onTiles) }, options);
  }

  /** Loads what `toBytes` wrote, far faster than a list. Only `options` can give a name and tiles. */
  static fromBytes(bytes: Uint8Array, options: LexiconOptions = {}): Lexicon {
    requireBytes(bytes, 'Lexicon.fromBytes(lexicon.toBytes())');
    return new Lexicon(decode(bytes), options);
  }

  /** The number of words. */
  get size(): number {
    const { words, avoided = [] } = this.#compiled;
    return [...words, ...avoided].reduce((sum, some) => sum + some.count, 0);
  }

  /** The letters that words may use, as capitals, with long ones in brackets. */
  get alphabet(): string {
    return String(this.#compiled.alphabet);
  }

  /** Whether `word`, in either case, is in the lexicon. */
  has(word: string): boolean {
    requireText(word, 'A word', "lexicon.has('JOKER')");
    const { alphabet, words, avoided } = this.#compiled;
    const spelling = alphabet.spell(word);
    return isIn(words, spelling) || isIn(avoided, spelling);
  }

  /** The compiled form, with a format version and a checksum. */
  toBytes(): Uint8Array {
    return encode(this.#compiled);
  }
}

function isIn(table: readonly Anagrams[] | undefined, spelling?: ArrayLike<number>): boolean {
  return spelling !== undefined && table?.[spelling.length]?.has(spelling) === true;
}

/** Whether `word` is valid, but one that the bots leave alone. */
export function isAvoided(lexicon: Lexicon, word: string): boolean {
  const { alphabet, avoided } = compiledOf(lexicon);
  return isIn(avoided, alphabet.spell(word));
}

/** Whether `word` could be played when matches were saved in format version 1. */
export function formerlyHad(lexicon: Lexicon, word: string): boolean {
  const { alphabet, changed } = compiledOf(lexicon);
  return lexicon.has(word) !== isIn(changed, alphabet.spell(word));
}

/** The words with those that the bots avoid, for listing every legal play. */
export function everyWordOf(lexicon: Lexicon): CompiledLexicon {
  const compiled = compiledOf(lexicon);
  const { alphabet, words, avoided } = compiled;
  if (!avoided) return compiled;
  const whole = wholeLexicons.get(lexicon) ?? {
    alphabet,
    words: words.map((some, length) => some.with(avoided[length])),
  };
  wholeLexicons.set(lexicon, whole);
  return whole;
}

export function emptyLexicon(tileSet: TileSet): Lexicon {
  return Lexicon.fromBytes(
    encode({ alphabet: alphabetOf(tileSet), words: new WordSorter().indexed() }),
  );
}

/** `FRA20`, from `lexica/FRA20.kwg` or from a second copy, `FRA20 (2).kwg`. */
export function stemOf(file: string): string {
  return file
    .replace(/[?#].*$/s, '')
    .replace(/^.*[/\\]|\.[^./\\]*$/gs, '')
    .replace(/ ?\(\d+\)$/, '');
}

function isKwg(file: string): boolean {
  return /\.kwg(?:$|[?#])/i.test(file);
}

/** The lexicon in a file that is compiled, a `.kwg` or a word list. */
export function lexiconInFile(file: string, bytes: Uint8Array, given?: LexiconOptions): Lexicon {
  const usualTiles = tileSetOfLexicon(stemOf(file));
  const options = { name: usualTiles && stemOf(file), ...given };
  if (isCompiled(bytes)) return Lexicon.fromBytes(bytes, options);
  if (!isKwg(file)) return Lexicon.fromList(bytes, options);
  return Lexicon.fromKwg(bytes, { ...options, tileSet: options.tileSet ?? usualTiles });
}

function alphabetFor(options: LexiconOptions): Alphabet {
  requireOptions(options, 'Lexicon.fromList(text, { tileSet: tileSets.french })');
  const { alphabet, tileSet = englishTiles } = options;
  if (alphabet === undefined) return alphabetOf(tileSet);
  requireText(alphabet, 'An alphabet', "{ alphabet: 'ABC[CH]DE' }");
  return Alphabet.parse(alphabet);
}

/** Two languages may have as many letters, and then only the name tells that words are garbled. */
function requireLanguage(name: string | undefined, alphabet: Alphabet): void {
  const usual = tileSetOfLexicon(name);
  if (!usual || String(alphabet).startsWith(String(alphabetOf(usual)))) return;
  throw badLexicon(`${name} is for the ${nameOfTileSet(usual)} tiles, and these are others.`);
}

function* entriesOf(words: Iterable<string>): Generator<Entry> {
  const call = "Lexicon.fromWords(['at', 'to'])";
  if (typeof words?.[Symbol.iterator] !== 'function')
    throw badArgument('The words are a list', words, call);
  let line = 0;
  for (const word of words) {
    requireText(word, 'A word', call);
    yield { line: ++line, text: word, word, rest: '' };
  }
}

function compile(entries: Iterable<Entry>, options: LexiconOptions): CompiledLexicon {
  const alphabet = alphabetFor(options);
  const folds = !isEnglish(options.tileSet ?? englishTiles);
  const words = new WordSorter();
  let skipped = 0;
  let firstSkipped: Entry | undefined;
  for (const entry of entries) {
    const { word, line } = entry;
    if (words.count + skipped === limits.words) throw pastLimit(limits.words, 'words', { line });
    const spelling = alphabet.spell(word) ?? (folds ? alphabet.spell(folded(word, alphabet)) : []);
    if (spelling && spelling.length > 1 && spelling.length <= LONGEST_WORD) {
      words.add(spelling, spelling.length);
    } else {
      skipped++;
      firstSkipped ??= entry;
    }
  }

  const rule = `A word is 2 to ${LONGEST_WORD} of the letters ${String(alphabet)}, first on its line.`;
  const line = firstSkipped?.line;
  if (words.count === 0) {
    throw new GridwrightError('bad-lexicon', `This word list has no words. ${rule}`, { line });
  }
  const indexed = words.indexed();
  if (firstSkipped) {
    const loaded = indexed.reduce((sum, some) => sum + some.count, 0);
    const isForeign = !folds && /[^\P{L}A-Za-z]/u.test(firstSkipped.word);
    const hint = isForeign ? ' For a list in another language, choose its tile set.' : '';
    const message = `Loaded ${count(loaded, 'word')} and skipped ${count(skipped, 'line')}, starting with ${quote(firstSkipped.text)}. ${rule}${hint}`;
    options.onWarning?.({ code: 'skipped-lines', message, line });
  }
  return { alphabet, words: indexed };
}

/** `word` in capitals, without the accents and ligatures that no tile has. */
function folded(word: string, { labels }: Alphabet): string {
  const plain = (letter: string) =>
    letter.replace('Œ', 'OE').replace('Æ', 'AE').normalize('NFKD').replace(/\p{M}/gu, '');
  return word
    .normalize()
    .toUpperCase()
    .replace(/[^A-Z]/g, (letter) => (labels.includes(letter) ? letter : plain(letter)));
}
