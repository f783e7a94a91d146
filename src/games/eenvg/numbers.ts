import { limits } from '../../base/limits.js';
import { readLines, type TextInput } from '../../text/lines.js';
import { FIELD, parseInteger, whyNotInteger, withoutComment } from '../../text/typed.js';
import { quote } from '../../text/wording.js';
import { NotAnIntegerError } from './errors.js';

/** In the Robot's list, letters and punctuation only separate numbers. */
export const LABELLED_NUMBER = /-?\p{Nd}+/gu;

/** Calls `take` with each integer of a scenario file and its line. */
export function readIntegers(
  input: TextInput,
  take: (value: number, line: number) => void,
  field = FIELD,
): void {
  let endMark: { word: string; line: number } | undefined;
  for (const { number: line, text } of readLines(input, { maxLineLength: limits.longLineLength })) {
    for (const [word] of withoutComment(text).matchAll(field)) {
      if (endMark) throw notAnInteger(endMark.word, endMark.line);
      const value = parseInteger(word);
      if (value !== undefined) take(value, line);
      else if (word.toUpperCase() === 'EOF') endMark = { word, line };
      else throw notAnInteger(word, line);
    }
  }
}

function notAnInteger(word: string, line: number): NotAnIntegerError {
  const hint = /^\p{L}/u.test(word) ? ' Put # before a title or a comment.' : '';
  return new NotAnIntegerError(`${quote(word)} ${whyNotInteger(word)}.${hint}`, { line });
}
