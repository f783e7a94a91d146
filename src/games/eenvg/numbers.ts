import type { Warning } from '../../core/error.js';
import { limits } from '../../core/limits.js';
import { readLines, type TextInput } from '../../core/text/lines.js';
import { FIELD, parseInteger, whyNotInteger, withoutComment } from '../../core/text/typed.js';
import { quote } from '../../core/text/wording.js';
import { NotAnIntegerError } from './errors.js';

const LABELLED_NUMBER = /-?\p{Nd}+/gu;
const DECIMAL = /\d(?:\.|e[+-])\d/i;

export interface NumberOptions {
  /** In the Robot's list, letters and punctuation only separate numbers. */
  readonly labelled?: boolean;
}

/** Calls `take` with each integer of a scenario file, its line and the character after it. */
export function readIntegers(
  input: TextInput,
  take: (value: number, line: number, next: string) => void,
  { labelled = false }: NumberOptions = {},
): Warning | undefined {
  let warning: Warning | undefined;
  let endMark: { word: string; line: number } | undefined;
  for (const { number: line, text } of readLines(input, { maxLineLength: limits.longLineLength })) {
    const data = withoutComment(text);
    if (labelled) warning ??= decimalWarning(data, line);
    for (const { 0: word, index } of data.matchAll(labelled ? LABELLED_NUMBER : FIELD)) {
      if (endMark) throw notAnInteger(endMark.word, endMark.line);
      const value = parseInteger(word);
      if (value !== undefined) take(value, line, data.charAt(index + word.length));
      else if (word.toUpperCase() === 'EOF') endMark = { word, line };
      else throw notAnInteger(word, line);
    }
  }
  return warning;
}

/** `1.0` is the cell (1,0) by the rules of the list, but a spreadsheet means 1 by it. */
function decimalWarning(data: string, line: number): Warning | undefined {
  const decimal = DECIMAL.exec(data)?.[0];
  if (decimal === undefined) return undefined;
  const message = `${quote(decimal)} was read as two integers. If it is one, write it in digits alone.`;
  return { code: 'odd-number', message, line };
}

function notAnInteger(word: string, line: number): NotAnIntegerError {
  const hint = /^\p{L}/u.test(word) ? ' Put # before a title or a comment.' : '';
  return new NotAnIntegerError(`${quote(word)} ${whyNotInteger(word)}.${hint}`, { line });
}

const NUMBERS_AN_ENTRY = 3;
const MARK = /[.:)]/;

/** Watches the integers of a list for entries that are numbered, as in `1. (0,1)`, `2. (0,2)`. */
export class NumberingWatch {
  #count = 0;
  #first = { value: 0, line: 0, next: '' };
  #lastLine = 0;
  #isRuledOut = false;

  /** `next` is the character after the integer. */
  see(value: number, line: number, next: string): void {
    if (this.#isRuledOut) return;
    const entry = this.#count++ / NUMBERS_AN_ENTRY;
    const startsLine = line !== this.#lastLine;
    this.#lastLine = line;
    if (entry === 0) this.#first = { value, line, next };
    this.#isRuledOut = Number.isInteger(entry)
      ? value !== this.#first.value + entry ||
        next !== this.#first.next ||
        !(startsLine || MARK.test(next))
      : startsLine;
  }

  get warning(): Warning | undefined {
    const entries = this.#count / NUMBERS_AN_ENTRY;
    const { value, line, next } = this.#first;
    if (this.#isRuledOut || !Number.isInteger(entries) || entries < (MARK.test(next) ? 1 : 2))
      return undefined;
    const fault = `The entries seem to be numbered from ${value}, and those numbers were read as rows and columns too`;
    return { code: 'numbered-list', message: `${fault}. Take them out.`, line };
  }
}
