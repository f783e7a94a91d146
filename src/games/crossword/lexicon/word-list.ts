/** Finds the word on each line of a word list, as people really save them. */
import { readLines, type TextInput, type TextOptions } from '../../../core/text/lines.js';
import { plainCharacters } from '../../../core/text/typed.js';
import { OPENING_LINES, withoutTitles, type Entry } from './list-opening.js';

const ONLY_LETTERS = /^[A-Za-z]+$/;
/** A line number may come before the word, and quotes or a spreadsheet's empty cells around it. */
const FIRST_FIELD = /^[\s"',;|]*(?:\d+[.)]?[\s"',;|]+)?([^\s",;:|=]*)[\s",;:|=]*/;
/** A closing quote, and the marks that study programs put on new words. */
const TRAILING_MARK = /['#$+*]$/;
const BLANK_ROW = /^[\s",;|]*$/;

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
