import { isRefusal, refuse, type Refusal } from '../../game/refusal.js';
import { plainCharacters } from '../../text/typed.js';
import { quote } from '../../text/wording.js';
import type { Board } from './generator/board.js';
import type { Square } from './generator/layout.js';
import { geometryOf } from './geometry.js';
import { endOf, legalRoutes, routesMatching, startOf, type Route } from './routes.js';
import { startBoard } from './setup.js';
import type { Variant } from './variants.js';

const LONGEST_MOVE = 400;
const SQUARE_NAME = /[a-j](?:10|\d)|\d+/gi;
const BETWEEN_SQUARES = /^ *[-x:×х—]? *$/i;

/** The squares of a typed move. Which sign stands between them does not matter. */
export function parsePath(variant: Variant, text: string): Square[] | Refusal {
  const plain = plainCharacters(text).trim();
  const gaps = plain.length > LONGEST_MOVE ? [] : plain.split(SQUARE_NAME);
  const readable =
    gaps.length > 2 &&
    gaps[0] === '' &&
    /^[!?]*$/.test(gaps.at(-1) ?? '') &&
    gaps.slice(1, -1).every((gap) => BETWEEN_SQUARES.test(gap));
  if (readable) return squaresNamed(variant, plain.match(SQUARE_NAME) ?? []);
  return refuse('bad-notation', `${quote(text)} is not a move. ${notationHelp(variant)}`);
}

export function squaresNamed(variant: Variant, names: readonly string[]): Square[] | Refusal {
  const squares: Square[] = [];
  for (const name of names) {
    const square = squareNamed(variant, name);
    if (isRefusal(square)) return square;
    squares.push(square);
  }
  return squares;
}

function squareNamed(variant: Variant, name: string): Square | Refusal {
  const geometry = geometryOf(variant);
  return (
    geometry.squareNamed(name) ??
    refuse('off-board', `There is no square ${quote(name)}: ${geometry.extent}.`)
  );
}

/** A move by its two ends, or in full where those do not tell it from another. */
export function formatRoute(variant: Variant, board: Board, route: Route): string {
  if (route.squares.length > 2) {
    const ends = [startOf(route), endOf(route)];
    const alone = routesMatching(variant, board, ends).length === 1;
    if (alone) return formatInFull(variant, { squares: ends, victims: route.victims });
  }
  return formatInFull(variant, route);
}

export function formatInFull(variant: Variant, { squares, victims }: Route): string {
  const geometry = geometryOf(variant);
  const sign = victims.length > 0 ? variant.captureSign : '-';
  return squares.map((square) => geometry.nameOf(square)).join(sign);
}

export function notationHelp(variant: Variant): string {
  const [example] = legalRoutes(variant, startBoard(variant));
  const step = example ? `, as in ${formatInFull(variant, example)}` : '';
  return `Give the square to leave and the square to reach${step}. A capture may list every square it lands on.`;
}
