import { GridwrightError, type Warning } from '../../../base/error.js';
import { limits, pastLimit } from '../../../base/limits.js';
import type { TextInput, TextOptions } from '../../../text/lines.js';
import { count, quote } from '../../../text/wording.js';
import { Alphabet, ENGLISH_LETTERS } from './alphabet.js';
import { decode, encode, isCompiled, type CompiledLexicon } from './binary.js';
import { buildGraph, countWords } from './build-graph.js';
import { canEnd, LONGEST_WORD, NOWHERE, tryFollow } from './graph.js';
import type { Entry } from './list-opening.js';
import { Spellings } from './spellings.js';
import { readWordList } from './word-list.js';

/** Options for making a `Lexicon`. */
export interface LexiconOptions extends TextOptions {
  /** Up to 31 capital letters. The default is A to Z. */
  readonly alphabet?: string;
  /** Told how many entries were skipped, and which was the first. */
  readonly onWarning?: (warning: Warning) => void;
}

/** How the move generator reaches the graph, which is no part of the public API. */
export let compiledOf: (lexicon: Lexicon) => CompiledLexicon;

/** The words that may be played, in a compact graph. */
export class Lexicon {
  readonly #compiled: CompiledLexicon;

  static {
    compiledOf = (lexicon) => lexicon.#compiled;
  }

  private constructor(compiled: CompiledLexicon) {
    this.#compiled = compiled;
  }

  /** Takes words in either case and any order, and skips those that could never be played. */
  static fromWords(words: Iterable<string>, options: LexiconOptions = {}): Lexicon {
    return new Lexicon(compile(entriesOf(words), options));
  }

  /** Reads a word list: one word a line, perhaps in quotes or followed by a definition. */
  static fromList(input: TextInput, options: LexiconOptions = {}): Lexicon {
    return new Lexicon(compile(readWordList(input, options), options));
  }

  /** Loads what `toBytes` wrote, far faster than a list can be compiled. */
  static fromBytes(bytes: Uint8Array): Lexicon {
    return new Lexicon(decode(bytes));
  }

  /** The number of words. */
  get size(): number {
    return this.#compiled.wordCount;
  }

  /** The letters that words may use, as capitals. */
  get alphabet(): string {
    return this.#compiled.alphabet.letters;
  }

  /** Whether `word`, in either case, is in the lexicon. */
  has(word: string): boolean {
    const { alphabet, graph } = this.#compiled;
    const { nodes, forwardRoot } = graph;
    const letters = alphabet.spell(word);
    const last = letters?.reduce((node, letter) => tryFollow(nodes, node, letter), forwardRoot);
    return canEnd(nodes, last ?? NOWHERE);
  }

  /** The compiled form, with a format version and a checksum. */
  toBytes(): Uint8Array {
    return encode(this.#compiled);
  }
}

/** The lexicon in a file that is either compiled or a word list. */
export function lexiconInFile(bytes: Uint8Array, options?: LexiconOptions): Lexicon {
  return isCompiled(bytes) ? Lexicon.fromBytes(bytes) : Lexicon.fromList(bytes, options);
}

function* entriesOf(words: Iterable<string>): Generator<Entry> {
  let line = 0;
  for (const word of words) yield { line: ++line, text: word, word, rest: '' };
}

function compile(entries: Iterable<Entry>, options: LexiconOptions): CompiledLexicon {
  const alphabet = new Alphabet(options.alphabet ?? ENGLISH_LETTERS);
  const words = new Spellings();
  let skipped = 0;
  let firstSkipped: Entry | undefined;
  for (const entry of entries) {
    const { word, line } = entry;
    if (words.count + skipped === limits.words) throw pastLimit(limits.words, 'words', { line });
    const letters = word.length > 1 && word.length <= LONGEST_WORD && alphabet.spell(word);
    if (letters) {
      words.add(letters, NOWHERE);
    } else {
      skipped++;
      firstSkipped ??= entry;
    }
  }

  const rule = `A word is 2 to ${LONGEST_WORD} of the letters ${alphabet.letters}, first on its line.`;
  const line = firstSkipped?.line;
  if (words.count === 0) {
    throw new GridwrightError('bad-lexicon', `This word list has no words. ${rule}`, { line });
  }
  if (firstSkipped) {
    const message = `Skipped ${count(skipped, 'line')}, starting with ${quote(firstSkipped.text)}. ${rule}`;
    options.onWarning?.({ code: 'skipped-lines', message, line });
  }
  const graph = buildGraph(words);
  return { alphabet, graph, wordCount: countWords(graph) };
}
