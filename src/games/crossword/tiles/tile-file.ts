import { GridwrightError } from '../../../core/error.js';
import { readLines, type TextInput } from '../../../core/text/lines.js';
import { FIELD, parseInteger, withoutComment } from '../../../core/text/typed.js';
import { quote } from '../../../core/text/wording.js';
import { type TileSet, BLANK } from './tiles.js';
import { Alphabet, isLabel, MAX_LETTERS } from './alphabet.js';

/** The most of one tile, and the most points on one. */
const LARGEST_FIGURE = 100;
const EXAMPLE =
  'A line is a letter, its count and its points, as in "A,9,1", and "?" is the blank.';

/**
 * Reads a line for each tile: its letter, how many there are, and its points. The CSV files of
 * MAGPIE and Macondo are of this kind. Throws `bad-tile-set`, with a line.
 */
export function parseTileSet(input: TextInput): TileSet {
  const tiles = new Map<string, { count: number; points: number }>();
  let isFirst = true;
  for (const { text, number: line } of readLines(input)) {
    const [first, ...rest] = withoutComment(text).normalize().match(FIELD) ?? [];
    if (first === undefined) continue;
    const label = first.replace(/^\[(.+)]$/, '$1').toUpperCase();
    // MAGPIE gives the letter again in lower case.
    const figures = rest.slice(rest[0]?.toUpperCase() === first.toUpperCase() ? 1 : 0);
    const isHeading = isFirst && label.length > 2 && !/\d/.test(text);
    isFirst = false;
    if (isHeading) continue;
    const [count, points] = figures.map(parseInteger);
    if (!isFigure(count) || !isFigure(points)) {
      const cause = `${quote(text)} lacks a count and points from 0 to ${LARGEST_FIGURE}.`;
      throw badTileSet(`${cause} ${EXAMPLE}`, line);
    }
    if (tiles.has(label)) throw badTileSet(`${quote(first)} is listed twice.`, line);
    if (label !== BLANK && !isLabel(label)) {
      throw badTileSet(`${quote(first)} is not one to four letters that have capitals.`, line);
    }
    tiles.set(label, { count, points });
    if (tiles.size - Number(tiles.has(BLANK)) > MAX_LETTERS) {
      throw badTileSet(`A tile set has up to ${MAX_LETTERS} letters.`, line);
    }
  }
  const blanks = tiles.get(BLANK)?.count ?? 0;
  tiles.delete(BLANK);
  if (tiles.size === 0) throw badTileSet(`This tile set has no letters. ${EXAMPLE}`);
  return { letters: Object.fromEntries(tiles), blanks };
}

/** The letters of a tile set, once all of it is checked. Throws `bad-option`. */
export function alphabetOf(tileSet: TileSet): Alphabet {
  const { letters, blanks, exchangeMinimum = 0 }: Partial<TileSet> = { ...tileSet };
  if (typeof letters !== 'object' || letters === null) {
    const message = '"tileSet" has "letters" and "blanks", as tileSets.french does.';
    throw new GridwrightError('bad-option', message);
  }
  const figures = Object.values(letters).flatMap((tile) => [tile?.count, tile?.points]);
  if (![blanks, exchangeMinimum, ...figures].every(isFigure)) {
    const message = `The counts and points of a tile set are whole numbers from 0 to ${LARGEST_FIGURE}.`;
    throw new GridwrightError('bad-option', message);
  }
  return new Alphabet(Object.keys(letters));
}

function isFigure(figure: number | undefined): figure is number {
  return (
    figure !== undefined && Number.isInteger(figure) && figure >= 0 && figure <= LARGEST_FIGURE
  );
}

function badTileSet(message: string, line?: number): GridwrightError {
  return new GridwrightError('bad-tile-set', message, { line });
}
