/** Finds the word on each line of a word list, as people really save them. */
import { readLines, type TextInput, type TextOptions } from '../../../core/text/lines.js';
import { plainCharacters, FIELD } from '../../../core/text/typed.js';
import { GridwrightError } from '../../../core/error.js';

const ONLY_LETTERS = /^[A-Za-z]+$/;
/** A line number may come before the word, and quotes or a spreadsheet's empty cells around it. */
const FIRST_FIELD = /^[\s"',;|]*(?:\d+[.)]?[\s"',;|]+)?([^\s",;:|=]*)[\s",;:|=]*/;
/** A closing quote, and the marks that study programs put on new words. */
const TRAILING_MARK = /['#$+*]$/;
const BLANK_ROW = /^[\s",;|]*$/;
/** The line by which a file tells a spreadsheet what parts its cells, as in `sep=;`. */
const SEPARATOR_HINT = /^"?sep=.?"?$/i;

/** An entry for each line that is not blank. */
export function* readWordList(input: TextInput, options: TextOptions): Generator<Entry> {
  let opening: Entry[] | undefined = [];
  for (const { number, text } of readLines(input, options)) {
    if (BLANK_ROW.test(text) || (number === 1 && SEPARATOR_HINT.test(text))) continue;
    const entry = entryOf(number, text);
    if (!opening) {
      yield entry;
    } else if (opening.push(entry) === OPENING_LINES) {
      yield* withoutTitles(opening);
      opening = undefined;
    }
  }
  if (opening) yield* withoutTitles(opening);
}

function entryOf(line: number, text: string): Entry {
  if (ONLY_LETTERS.test(text)) return { line, text, word: text, rest: '' };
  const plain = plainCharacters(text).normalize();
  const [taken = '', field = ''] = FIRST_FIELD.exec(plain) ?? [];
  return { line, text, word: field.replace(TRAILING_MARK, ''), rest: plain.slice(taken.length) };
}

export interface Entry {
  readonly line: number;
  readonly text: string;
  /** Empty on a line that offers no word, such as a title. */
  readonly word: string;
  /** What follows the word: a definition or a number. */
  readonly rest: string;
}

const OPENING_LINES = 12;
const COLUMN_NAME = /^(?:words?|lemma|term|entry)$/i;
/** Fewer words than this are too often in order by chance. */
const SHORTEST_SORTED_RUN = 5;

/** Takes the word from each title. Throws if the lines are rows of words, not a word each. */
function withoutTitles(opening: readonly Entry[]): Entry[] {
  const found = opening.findIndex((entry, index) => !isTitle(entry, opening.slice(index + 1)));
  const firstWord = found < 0 ? opening.length : found;
  const body = opening.slice(firstWord);
  if (areRowsOfWords(body)) {
    const message = 'This word list has several words on a line. Put one word on each line.';
    throw new GridwrightError('bad-lexicon', message, { line: body[0]?.line });
  }
  return opening.map((entry, index) => (index < firstWord ? { ...entry, word: '' } : entry));
}

/** A title is a line at the top that is unlike the lines of words `below` it. */
function isTitle(entry: Entry, below: readonly Entry[]): boolean {
  if (!isWord(entry.word)) return true;
  // The nearer lines may be more of the title.
  const sample = below.slice(below.length >> 1).filter(({ word }) => isWord(word));
  const isColumnName = COLUMN_NAME.test(entry.word);
  if (sample.length === 0) return isColumnName && /^\p{L}/u.test(entry.rest);
  const standsOut = (trait: (one: Entry) => boolean) => trait(entry) && !sample.some(trait);
  const isCapitalised = standsOut(({ word }) => /^\p{Lu}.*\p{Ll}$/u.test(word));
  const isOutOfOrder = below.some(({ word }) => !isInOrder([entry.word, word]));
  const isSetApart = standsOut((one) => isBeforeBlankRow(one, below));

  if (entry.rest === '') {
    // A lone word is more often a word, so it must also break the order of a sorted list.
    const breaksOrder = isOutOfOrder && isSorted(below.map(({ word }) => word));
    return breaksOrder
      ? isColumnName || isCapitalised || isSetApart
      : isColumnName && isCapitalised;
  }
  if ([entry, ...sample].every(({ rest }) => /^\d/.test(rest))) return false;
  const isUnnumbered = standsOut(({ text }) => !/^\W*\d/.test(text));
  const isAloneWithRest = standsOut(({ rest }) => rest !== '');
  return (
    isCapitalised ||
    isUnnumbered ||
    (isOutOfOrder && (isColumnName || isSetApart || isAloneWithRest))
  );
}

function isBeforeBlankRow({ line }: Entry, others: readonly Entry[]): boolean {
  const next = others.find((other) => other.line > line);
  return next !== undefined && next.line > line + 1;
}

/** Definitions are words too, but they do not carry on the order of the list. */
function areRowsOfWords(entries: readonly Entry[]): boolean {
  const fields = entries.flatMap(({ word, rest }) => [word, ...(rest.match(FIELD) ?? [])]);
  const words = fields.map((field) => field.replace(/^'|'$/g, ''));
  if (words.length <= 2 * entries.length) return false;
  if (entries.length === 1) return words.slice(1, 3).every(isWord);
  return words.every(isWord) && isSorted(words);
}

function isWord(text: string): boolean {
  return /^\p{L}+$/u.test(text);
}

function isSorted(words: readonly string[]): boolean {
  return words.length >= SHORTEST_SORTED_RUN && isInOrder(words);
}

function isInOrder(words: readonly string[]): boolean {
  return words.every((word, at) => (words[at - 1] ?? '').toUpperCase() <= word.toUpperCase());
}
