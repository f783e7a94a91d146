/** Where tiles may go. Nothing here knows of racks or of a lexicon. */
import {
  directions,
  isInside,
  samePosition,
  step,
  type Position,
} from '../../../core/board/position.js';
import { isRefusal, refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Put } from '../../../core/game/rules.js';
import { count, listOf, quote } from '../../../core/text/wording.js';
import { RACK_SIZE, type Board, type Play } from '../types.js';
import {
  COLUMN_NAMES,
  EMPTY,
  isEmptyBoard,
  runThrough,
  spelling,
  squareName,
  squaresOf,
  STEPS,
  tileAt,
  tileOn,
  withTiles,
  type Direction,
  type PlacedTile,
} from './board.js';
import type { Equipment } from './equipment.js';
import { BLANK, blankFor, faceOf } from '../tiles/tiles.js';

/** A tile on its way to a square. `letter` is in upper case. */
export interface LaidTile extends Position {
  readonly letter: string;
  readonly blank?: boolean;
}

/** The tiles that a play adds to the board. */
export function newTiles(board: Board, play: Play): PlacedTile[] {
  const { row: down, col: across } = STEPS[play.direction];
  const tiles: PlacedTile[] = [];
  for (let at = 0; at < play.word.length; at++) {
    const row = play.row + at * down;
    const col = play.col + at * across;
    if (!tileOn(board, row, col)) tiles.push({ row, col, tile: play.word.charAt(at) });
  }
  return tiles;
}

/** The words that `tiles` make, the main word first. A single letter is not a word. */
export function wordsFormed(board: Board, tiles: readonly PlacedTile[]): PlacedTile[][] {
  const direction = directionOf(board, tiles);
  const crossing = direction === 'across' ? 'down' : 'across';
  const crossWords = tiles.map((tile) => runThrough(board, [tile], crossing));
  return [runThrough(board, tiles, direction), ...crossWords].filter((word) => word.length > 1);
}

export function checkPlacement(
  equipment: Equipment,
  board: Board,
  play: Play,
): Refusal | undefined {
  return checkFit(equipment, board, play) ?? checkJoin(equipment, board, newTiles(board, play));
}

/** The one way that we write a play: its whole main word. One that does not fit is left alone. */
export function inFull(equipment: Equipment, board: Board, play: Play): Play {
  if (checkFit(equipment, board, play)) return play;
  const tiles = newTiles(board, play);
  const direction = directionOf(board, tiles);
  const word = runThrough(board, tiles, direction);
  const [first, second] = word;
  if (!first || !second) return play;
  return { kind: 'play', row: first.row, col: first.col, direction, word: spelling(word) };
}

/** The play with a dot for each tile that it goes through, as records have it. */
export function withDots(board: Board, play: Play): Play {
  const { row, col, direction } = play;
  const { row: down, col: across } = STEPS[direction];
  let word = '';
  for (let at = 0; at < play.word.length; at++) {
    word += tileOn(board, row + at * down, col + at * across) ? EMPTY : play.word.charAt(at);
  }
  return { kind: 'play', row, col, direction, word };
}

/** Letter case means nothing in a command file, so there a blank is a `?` before its letter. */
export function playFromPut(equipment: Equipment, board: Board, put: Put): Play | Refusal {
  const word = equipment
    .upperCased(equipment.alphabet.readWord(put.tiles.normalize()))
    .replace(/\?([^?.])/g, (_, letter: string) => blankFor(letter));
  if (word.includes(BLANK)) {
    return refuse('bad-tile', 'A blank needs the letter that it stands for after it, as in ?E.');
  }
  const direction = put.direction === 'horizontal' ? 'across' : 'down';
  const { row, col } = put.start;
  return inFull(equipment, board, { kind: 'play', row, col, direction, word });
}

/** The play made by loose tiles, which may be in any order. */
export function playFromTiles(
  equipment: Equipment,
  board: Board,
  laid: readonly LaidTile[],
): Play | Refusal {
  const tiles = looseTiles(equipment, board, laid);
  if (isRefusal(tiles)) return tiles;
  const [first, last] = [tiles[0], tiles.at(-1)];
  if (!first || !last) return noTiles();
  const direction = first.row === last.row ? 'across' : 'down';
  if (direction === 'down' && tiles.some(({ col }) => col !== first.col)) {
    const message = 'The tiles of a play must all be in one row or in one column.';
    return refuse('not-in-one-line', message, squaresOf(tiles));
  }
  const after = withTiles(board, tiles);
  const length = last.row - first.row + (last.col - first.col) + 1;
  const squares = Array.from({ length }, (_, index) => step(first, STEPS[direction], index));
  const word = squares.map((square) => tileAt(after, square) ?? EMPTY).join('');
  const play: Play = { kind: 'play', row: first.row, col: first.col, direction, word };
  return checkFit(equipment, board, play) ?? inFull(equipment, board, play);
}

/** Laid tiles in row order, if each is a tile and has a free square to itself. */
function looseTiles(
  equipment: Equipment,
  board: Board,
  laid: readonly LaidTile[],
): PlacedTile[] | Refusal {
  const tiles: PlacedTile[] = [];
  for (const { row, col, letter, blank } of laid) {
    const square = { row, col };
    const tile = equipment.alphabet.readWord(letter);
    if (!equipment.isLetter(tile)) {
      return refuse('bad-tile', `${quote(letter)} is not a letter of the tile set.`, [square]);
    }
    if (!isInside(equipment, square)) return offBoard(equipment, square);
    if (tileAt(board, square) || tiles.some((other) => samePosition(other, square))) {
      return refuse('clash', `${squareName(square)} already holds a tile.`, [square]);
    }
    tiles.push({ row, col, tile: blank ? blankFor(tile) : faceOf(tile) });
  }
  return tiles.toSorted((first, second) => first.row - second.row || first.col - second.col);
}

export function tilesAlong({ row, col, direction, word }: Play, most = word.length): PlacedTile[] {
  const stride = STEPS[direction];
  const tiles: PlacedTile[] = [];
  for (let at = 0; at < Math.min(most, word.length); at++) {
    tiles.push({ row: row + at * stride.row, col: col + at * stride.col, tile: word.charAt(at) });
  }
  return tiles;
}

/** A single tile goes across if it makes a word that way. */
function directionOf(board: Board, tiles: readonly PlacedTile[]): Direction {
  const [first, second] = tiles;
  if (first && second) return first.row === second.row ? 'across' : 'down';
  return runThrough(board, tiles, 'across').length > 1 ? 'across' : 'down';
}

/** Whether the word can be written on the squares that it names. */
function checkFit(equipment: Equipment, board: Board, play: Play): Refusal | undefined {
  const { alphabet } = equipment;
  const foreign = equipment.foreignTilesMessage(play.word, EMPTY);
  if (foreign) return refuse('bad-tile', foreign);
  if (!isInside(equipment, play)) return offBoard(equipment, play);

  const room = play.direction === 'across' ? equipment.cols - play.col : equipment.rows - play.row;
  const tiles = tilesAlong(play, room);
  if (play.word.length > room) {
    const space = `there is room for ${room} ${play.direction} from ${squareName(play)}`;
    const message = `${quote(alphabet.write(play.word))} has ${play.word.length} letters, and ${space}.`;
    return refuse('does-not-fit', message, squaresOf(tiles));
  }
  const clashes = tiles.filter(({ row, col, tile }) => {
    const present = tileOn(board, row, col);
    return present && tile !== EMPTY && faceOf(present) !== faceOf(tile);
  });
  if (clashes.length > 0) {
    const facts = clashes.map(
      (clash) => `${squareName(clash)} holds ${tileAt(board, clash)}, not ${clash.tile}`,
    );
    return refuse('clash', alphabet.write(`${facts.join('; ')}.`), squaresOf(clashes));
  }
  const gaps = tiles.filter((square) => square.tile === EMPTY && !tileAt(board, square));
  if (gaps.length === 0) return undefined;
  const message = `The word has a gap: there is no tile on ${listOf(gaps.map(squareName), 'or')}.`;
  return refuse('gap', message, squaresOf(gaps));
}

/** Whether tiles that are in one unbroken line may join the board. */
function checkJoin(
  { layout: { centre } }: Equipment,
  board: Board,
  tiles: readonly PlacedTile[],
): Refusal | undefined {
  const squares = squaresOf(tiles);
  if (tiles.length === 0) return noTiles();
  if (tiles.length > RACK_SIZE) {
    const message = `This lays ${count(tiles.length, 'tile')}, and a rack holds only ${RACK_SIZE}.`;
    return refuse('too-many-tiles', message, squares);
  }
  if (!isEmptyBoard(board)) {
    const touches = (square: Position) =>
      directions.orthogonal.some((direction) => tileAt(board, step(square, direction)));
    if (tiles.some(touches)) return undefined;
    return refuse('not-connected', 'A play must touch a tile that is on the board.', squares);
  }
  if (!tiles.some((square) => samePosition(square, centre))) {
    const message = `The first word must cover the centre square, ${squareName(centre)}.`;
    return refuse('off-centre', message, squares);
  }
  if (tiles.length > 1) return undefined;
  return refuse('too-short', 'The first word must have at least two letters.', squares);
}

function noTiles(): Refusal {
  return refuse('no-tiles', 'A play must add at least one tile to the board.');
}

function offBoard({ rows, cols }: Equipment, { row, col }: Position): Refusal {
  const last = { row: rows - 1, col: cols - 1 };
  // A square with no name can only have come as a row and a column.
  const isNamed = row >= 0 && COLUMN_NAMES[col] !== undefined;
  const message = isNamed
    ? `${squareName({ row, col })} is off the board, which runs from A1 to ${squareName(last)}.`
    : `(${row},${col}) is off the board, which runs from (0,0) to (${last.row},${last.col}).`;
  return refuse('off-board', message, [{ row, col }]);
}
