import { GridwrightError } from '../../../base/error.js';
import { quote } from '../../../text/wording.js';
import { MAX_LETTERS } from './graph.js';

export const ENGLISH_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** Numbers the letters of a language from 1, in either case. */
export class Alphabet {
  readonly letters: string;
  readonly #symbolByCode: Uint8Array;

  constructor(letters: string) {
    requireAlphabet(letters);
    this.letters = letters;
    const bothCases = (letters + lowerCased(letters)).split('');
    const codes = bothCases.map((letter) => letter.charCodeAt(0));
    this.#symbolByCode = new Uint8Array(Math.max(...codes) + 1);
    for (const [index, code] of codes.entries()) {
      this.#symbolByCode[code] = (index % letters.length) + 1;
    }
  }

  /** The symbol of the character at `index`, or 0 if it is not a letter. */
  symbolAt(text: string, index: number): number {
    return this.#symbolByCode[text.charCodeAt(index)] ?? 0;
  }

  /** The symbols of a word, or `undefined` if it holds anything but letters. */
  spell(word: string): number[] | undefined {
    const symbols: number[] = [];
    for (let index = 0; index < word.length; index++) {
      const symbol = this.symbolAt(word, index);
      if (symbol === 0) return undefined;
      symbols.push(symbol);
    }
    return symbols;
  }
}

/** Letter by letter, since a Greek sigma would change at the end of a word. */
export function lowerCased(letters: string): string {
  return Array.from(letters, (letter) => letter.toLowerCase()).join('');
}

/** Lower case is how a blank is written, so each letter needs one of its own. */
export function requireAlphabet(letters: string): void {
  if (letters.length === 0 || letters.length > MAX_LETTERS) {
    const message = `An alphabet has 1 to ${MAX_LETTERS} letters, not ${letters.length}.`;
    throw new GridwrightError('bad-option', message);
  }
  for (const [index, letter] of letters.split('').entries()) {
    const lower = letter.toLowerCase();
    if (lower === letter || lower.toUpperCase() !== letter || letters.indexOf(letter) < index) {
      const message = `An alphabet is different capital letters, so it cannot take ${quote(letter)}.`;
      throw new GridwrightError('bad-option', message);
    }
  }
}
