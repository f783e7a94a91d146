/** Helpers for the sentences that we show. */

const LONGEST_QUOTE = 40;
// Control codes, and the marks that reverse the direction of the text after them.
const UNPRINTABLE = /[^\P{Cc}\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** `text` on one line, with anything that a terminal would obey spelled out as `\u001b`. */
export function printable(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A user's text inside a message: quoted, printable and short. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(shown)}"`;
}

/** "1 game", "2 games". */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount} ${amount === 1 ? singular : plural}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Rows with each column padded to one width: on the left where it `isFigure`, else on the right. */
export function aligned(
  rows: readonly (readonly string[])[],
  isFigure = (_column: number) => false,
): string[][] {
  const widths = rows[0]?.map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number) =>
    cell[isFigure(column) ? 'padStart' : 'padEnd'](widths?.[column] ?? 0);
  return rows.map((row) => row.map(pad));
}

/** A game's sentence with each seat's name in place of the game's name for that side. */
export function withNames(
  text: string,
  sides: readonly string[],
  seats: readonly { readonly name: string }[],
): string {
  const patterns = sides
    .toSorted((first, second) => second.length - first.length)
    .map((side) => side.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  // After an article the word names a piece and not a player: "already has an X".
  const mention = `(?<![\\p{L}\\p{N}]|\\b(?:[Tt]he|[Aa]n?) )(?:${patterns.join('|')})(?![\\p{L}\\p{N}])`;
  return text.replaceAll(
    new RegExp(mention, 'gu'),
    (side) => seats[sides.indexOf(side)]?.name ?? side,
  );
}

/** `text` with a capital first letter. */
export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
