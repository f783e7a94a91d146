import { EMPTY, Goban, NO_LIBERTY } from './goban.js';
import {
  at,
  GridwrightError,
  isInside,
  isRefusal,
  quote,
  refuse,
  type Position,
  type PositionEditor,
  type Refusal,
  type Size,
} from '../../index.js';
import { colorOf, type GoMove, type GoState } from './state.js';

/** There is no I, which would look like J and 1. */
export const COLUMNS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
export const WORDS = ['pass', 'accept', 'play on'] as const;

/** `D4`. Rows count from 1 at the bottom. */
export function pointName({ rows }: Size, { row, col }: Position): string {
  return `${COLUMNS.charAt(col)}${rows - row}`;
}

export function parsePoint({ rows }: Size, text: string): Position | Refusal {
  const [, letter, number] = /^([A-Z]) ?(\d{1,2})$/.exec(text.toUpperCase()) ?? [];
  if (letter === 'I') return refuse('bad-notation', 'There is no column I: H is followed by J.');
  if (letter) return at(rows - Number(number), COLUMNS.indexOf(letter));
  return refuse('bad-notation', `${quote(text)} is not a move. Type a point such as B2, or pass.`);
}

export function formatMove({ board, counting }: GoState, move: GoMove): string {
  if (typeof move === 'string') return move;
  const name = pointName(board, move);
  if (!counting) return name;
  return `${counting.dead.includes(board.pointAt(move)) && !move.confirms ? 'alive' : 'dead'} ${name}`;
}

export function parseMove({ board, counting }: GoState, typed: string): GoMove | Refusal {
  const text = typed.normalize('NFKC').trim().replace(/\s+/g, ' ');
  const word = WORDS.find((known) => known === text.toLowerCase());
  if (word) return word;
  const mark = /^(?:dead|alive) /.exec(text.toLowerCase())?.[0] ?? '';
  const point = parsePoint(board, text.slice(mark.length));
  if (isRefusal(point) || !mark) return point;
  if (!counting) return refuse('not-counting', 'Dead stones are marked after two passes.', [point]);
  const isDead = counting.dead.includes(board.pointAt(point));
  if (isDead === (mark === 'alive ')) return point;
  if (isDead && counting.proposed.includes(board.pointAt(point)))
    return { ...point, confirms: true };
  const name = pointName(board, point);
  return refuse('already-marked', `${name} is ${isDead ? 'already' : 'not'} marked dead.`, [point]);
}

const EXAMPLE = 'Write, for example: black D4 E5; white C3; white to play';

/** Reads a set-up position: `black D4 E5; white C3; white to play`. */
export function parsePosition(size: Size, text: string) {
  const bad = (cause: string) => new GridwrightError('bad-position', cause);
  const board = Goban.empty(size);
  let turn = 0;
  for (const part of text.split(';').filter((each) => each.trim() !== '')) {
    const [color = '', ...words] = part.toLowerCase().match(/[^\s,]+/g) ?? [];
    const player = ['black', 'white'].indexOf(color);
    if (player < 0) throw bad(`${quote(color)} is neither black nor white. ${EXAMPLE}`);
    if (words.join(' ') === 'to play') turn = player;
    else {
      for (const word of words) {
        const point = parsePoint(size, word);
        if (isRefusal(point) || !isInside(size, point)) {
          throw bad(
            `${quote(word)} is not a point of a ${size.cols} × ${size.rows} board. ${EXAMPLE}`,
          );
        }
        if (board.get(board.pointAt(point)) !== EMPTY)
          throw bad(`${pointName(size, point)} is named twice.`);
        board.set(board.pointAt(point), player);
      }
    }
  }
  const smothered = board.points.find(
    (point) => board.get(point) !== EMPTY && board.soleLiberty(point) === NO_LIBERTY,
  );
  if (smothered)
    throw bad(`The stone on ${pointName(size, board.positionOf(smothered))} has no liberty.`);
  return { board, turn };
}

export function editorFor(size: Size): PositionEditor {
  const colors = [0, 1].map(colorOf);
  return {
    pieces: colors.map((color) => ({ type: 'stone', color })),
    position(pieces, turn) {
      const pointsOf = (color: string) =>
        pieces.filter((piece) => piece.color === color).map((piece) => pointName(size, piece));
      const stones = colors.map((color) => [color, ...pointsOf(color)].join(' '));
      return [...stones, `${colorOf(turn)} to play`].join('; ');
    },
  };
}
