import { refuse, type Refusal } from '../../../core/game/refusal.js';
import { plainCharacters } from '../../../core/text/typed.js';
import { quote } from '../../../core/text/wording.js';
import type { Board } from '../generator/board.js';
import type { Square } from '../generator/layout.js';
import { geometryOf } from './geometry.js';
import {
  endOf,
  legalRoutes,
  routesMatching,
  startOf,
  type Route,
  startBoard,
} from '../rules/routes.js';
import { oncePerVariant, type Variant } from '../rules/variants.js';

const LONGEST_MOVE = 400;
const MOST_REMEMBERED = 4000;
const SQUARE_NAME = /[a-j](?:10|\d)|\d+/g;
const BETWEEN_SQUARES = /^\s*[-x:×—]?\s*$/;
/** Cyrillic letters that a Russian keyboard puts in place of Latin ones. */
const LOOK_ALIKES: Readonly<Record<string, string>> = { а: 'a', с: 'c', е: 'e', х: 'x' };

/** An archive repeats the same few hundred moves. */
const knownPaths = oncePerVariant(() => new Map<string, readonly Square[]>());

/** The squares of a typed move. Which sign stands between them does not matter. */
export function parsePath(variant: Variant, text: string): readonly Square[] | Refusal {
  const known = knownPaths(variant);
  const remembered = known.get(text);
  if (remembered) return remembered;
  const names = text.length > LONGEST_MOVE ? undefined : squareNamesIn(text);
  if (!names)
    return refuse('bad-notation', `${quote(text)} is not a move. ${notationHelp(variant)}`);

  const geometry = geometryOf(variant);
  const path: Square[] = [];
  for (const name of names) {
    const square = geometry.squareNamed(name);
    if (square === undefined) {
      return refuse('off-board', `There is no square ${quote(name)}: ${geometry.extent}.`);
    }
    path.push(square);
  }
  if (path.length === 2 && known.size < MOST_REMEMBERED) known.set(text, path);
  return path;
}

function squareNamesIn(text: string): string[] | undefined {
  const plain = plainCharacters(text)
    .trim()
    .toLowerCase()
    .replace(/[асех]/g, (letter) => LOOK_ALIKES[letter] ?? letter);
  const [before, ...gaps] = plain.split(SQUARE_NAME);
  const after = gaps.pop() ?? '';
  const readable =
    before === '' &&
    /^[!?]*$/.test(after) &&
    gaps.length > 0 &&
    gaps.every((gap) => BETWEEN_SQUARES.test(gap));
  return readable ? (plain.match(SQUARE_NAME) ?? undefined) : undefined;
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
