/** What people type, and what word processors and spreadsheets turn it into. */

const NOT_ASCII = /[^\t -~]/;
const SPACES = /[\p{Zs}\u200B\u2060]/gu;
const MINUSES = /[\u2010-\u2013\u2212]/g;
const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

/** Plain spaces, minuses, quotes and digits in place of their look-alikes. Columns do not move. */
export function plainCharacters(text: string): string {
  if (!NOT_ASCII.test(text)) return text;
  return text
    .replace(SPACES, ' ')
    .replace(MINUSES, '-')
    .replace(/[\u201C\u201D\u201E]/g, '"')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}

/** A typed line in plain characters, without its `#` comment. */
export function withoutComment(text: string): string {
  const plain = plainCharacters(text);
  const hash = plain.indexOf('#');
  return hash < 0 ? plain : plain.slice(0, hash);
}

/** Matches each field between spaces, tabs, commas, semicolons and a spreadsheet's quotes. */
export const FIELD = /[^\s,;"]+/g;

/** The value of an optional sign and digits, if that is all `text` is and it is held exactly. */
export function parseInteger(text: string): number | undefined {
  if (!/^[+-]?\d+$/.test(text)) return undefined;
  // Adding 0 turns -0 into 0.
  const value = Number(text) + 0;
  return Number.isSafeInteger(value) ? value : undefined;
}

/** Why `parseInteger` refused `text`, to follow the quoted text in a sentence. */
export function whyNotInteger(text: string): string {
  return /^[+-]?\d+$/.test(text)
    ? `is too large: integers go up to ±${Number.MAX_SAFE_INTEGER}`
    : 'is not an integer';
}
