import type { Warning } from '../../core/error.js';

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
