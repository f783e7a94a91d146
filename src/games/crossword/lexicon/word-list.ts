/** Finds the word on each line of a word list, as people really save them. */
import { GridwrightError } from '../../../base/error.js';
import { readLines, type TextInput, type TextOptions } from '../../../text/lines.js';
import { plainCharacters } from '../../../text/typed.js';

export interface Entry {
  readonly line: number;
  readonly text: string;
  /** Empty on a line that offers no word, such as a title. */
  readonly word: string;
  /** What follows the word: a definition or a number. */
  readonly rest: string;
}

const ONLY_LETTERS = /^[A-Za-z]+$/;
/** A line number may come before the word, and quotes or a spreadsheet's empty cells around it. */
const FIRST_FIELD = /^[\s"',;|]*(?:\d+[.)]?[\s"',;|]+)?([^\s",;:|=]*)[\s",;:|=]*/;
/** A closing quote, and the marks that study programs put on new words. */
const TRAILING_MARK = /['#$+*]$/;
const BLANK_ROW = /^[\s",;|]*$/;
const COLUMN_NAME = /^(?:words?|lemma|term|entry)$/i;
/** The lines that are looked at to tell a title from the words under it. */
const OPENING_LINES = 12;

/** An entry for each line that is not blank. */
export function* readWordList(input: TextInput, options: TextOptions): Generator<Entry> {
  let opening: Entry[] | undefined = [];
  for (const { number, text } of readLines(input, options)) {
    if (BLANK_ROW.test(text)) continue;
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

function withoutTitles(opening: readonly Entry[]): Entry[] {
  const [only] = opening;
  if (only && opening.length === 1 && /^\p{L}+["']?[\s,;]+["']?\p{L}/u.test(only.rest)) {
    const message = 'This word list is a single line of several words. Put one word on each line.';
    throw new GridwrightError('bad-lexicon', message, { line: only.line });
  }
  const firstWord = opening.findIndex((entry, index) => !isTitle(entry, opening.slice(index + 1)));
  return opening.map((entry, index) => (index < firstWord ? { ...entry, word: '' } : entry));
}

/** A title is a line at the top that is unlike the lines of words `below` it. */
function isTitle(entry: Entry, below: readonly Entry[]): boolean {
  const isWord = ({ word }: Entry) => /^\p{L}+$/u.test(word);
  if (!isWord(entry)) return true;
  // The nearer lines may be more of the title.
  const sample = below.slice(below.length >> 1).filter(isWord);
  if (sample.length === 0) return false;
  const standsOut = (trait: (one: Entry) => boolean) => trait(entry) && !sample.some(trait);
  const isCapitalised = standsOut(({ word }) => /^\p{Lu}.*\p{Ll}$/u.test(word));
  const isOutOfOrder = below.some(({ word }) => word.toUpperCase() < entry.word.toUpperCase());
  const isColumnName = COLUMN_NAME.test(entry.word);
  if (entry.rest === '') return isColumnName && isCapitalised;
  return isCapitalised || (isOutOfOrder && (isColumnName || standsOut(({ rest }) => rest !== '')));
}
