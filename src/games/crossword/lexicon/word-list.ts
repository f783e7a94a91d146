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
  const sample = opening.slice(opening.length >> 1).filter(({ word }) => word !== '');
  const firstWord = opening.findIndex((entry) => !isTitle(entry, sample));
  return opening.map((entry, index) => (index < firstWord ? { ...entry, word: '' } : entry));
}

/** A title is a line at the top that is unlike the lines of words further down. */
function isTitle(entry: Entry, sample: readonly Entry[]): boolean {
  if (!/^\p{L}+$/u.test(entry.word)) return true;
  if (sample.length === 0 || sample.includes(entry)) return false;
  const standsOut = (trait: (entry: Entry) => boolean) => trait(entry) && !sample.some(trait);
  const outOfOrder = sample.every(({ word }) => word.toUpperCase() < entry.word.toUpperCase());
  const isCapitalised = standsOut(({ word }) => /^\p{Lu}.*\p{Ll}$/u.test(word));
  return (
    (entry.rest !== '' && isCapitalised) ||
    (standsOut(({ rest }) => rest !== '') && (outOfOrder || !isEntryWithNote(entry, sample))) ||
    (COLUMN_NAME.test(entry.word) && (isCapitalised || (entry.rest !== '' && outOfOrder)))
  );
}

/** Whether a line that says more than the others still starts as they do, in the same case. */
function isEntryWithNote({ word }: Entry, sample: readonly Entry[]): boolean {
  const isUpper = (text: string) => text === text.toUpperCase();
  return sample.some((other) => isUpper(other.word) === isUpper(word));
}
