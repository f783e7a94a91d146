import {
  at,
  isRefusal,
  quote,
  refuse,
  type Position,
  type Refusal,
  type Size,
} from '../../index.js';
import type { GoMove, GoState } from './state.js';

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
