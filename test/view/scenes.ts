/** A small scene of each kind, for the tests of every view. */
import { at, type LoosePiece, type Scene } from '../../src/index.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);
const stone = (color: string) => ({ type: 'stone', color, shape: 'stone' }) as const;
const card = (type: string, suit: LoosePiece['suit']) => ({ type, suit, shape: 'card' }) as const;
const backs = (count: number) => ({ type: 'card', shape: 'card', faceDown: true, count }) as const;

/** Named `a1` in the upper left. */
function lettered(size: number) {
  const letters = range(size).map((col) => String.fromCodePoint(97 + col));
  return {
    rows: size,
    cols: size,
    colLabels: letters,
    rowLabels: range(size).map((row) => String(row + 1)),
    squares: range(size).flatMap((row) =>
      letters.map((letter, col) => ({ row, col, name: `${letter}${row + 1}` })),
    ),
  };
}

export function rhombus(size: number): Scene {
  const ends = [0, size - 1];
  return {
    ...lettered(size),
    layout: 'hexagons',
    pieces: [
      { ...at(0, 1), ...stone('red') },
      { ...at(1, 1), ...stone('blue') },
    ],
    edges: [
      ...ends.map((row) => ({ color: 'red', squares: range(size).map((col) => at(row, col)) })),
      ...ends.map((col) => ({ color: 'blue', squares: range(size).map((row) => at(row, col)) })),
    ],
  };
}

export const hexagon: Scene = { ...rhombus(3), edges: [], holes: [at(0, 0), at(2, 2)] };

const corners = [at(0, 0), at(0, 2), at(2, 2), at(2, 0)];
export const graph: Scene = {
  ...lettered(3),
  layout: 'graph',
  squares: lettered(3).squares.filter(({ row, col }) => (row + col) % 2 === 0),
  lines: [
    [...corners, at(0, 0)],
    [at(0, 0), at(1, 1)],
  ],
  pieces: [{ ...at(0, 0), ...stone('white') }],
  panels: [{ name: 'White' }, { name: 'Black' }],
  areas: [
    { kind: 'reserve', name: 'white', player: 0, pieces: [{ ...stone('white'), count: 8 }] },
    { kind: 'reserve', name: 'black', player: 1, pieces: [{ ...stone('black'), count: 9 }] },
  ],
};

export const points: Scene = {
  rows: 2,
  cols: 3,
  layout: 'points',
  squares: [
    { ...at(0, 0), name: '3', label: '3', shade: 'dark' },
    { ...at(0, 1), name: 'bar' },
    { ...at(0, 2), name: '4', label: '4', shade: 'light' },
    { ...at(1, 0), name: '2', label: '2', shade: 'light' },
    { ...at(1, 2), name: '1', label: '1', shade: 'dark' },
  ],
  pieces: [
    { ...at(0, 0), type: 'man', color: 'white', count: 7 },
    { ...at(1, 2), type: 'man', color: 'black', count: 2 },
  ],
  dice: [{ value: 3, used: true }, { value: 1 }],
};

export const seas: Scene = {
  ...lettered(3),
  title: 'Their sea',
  surface: 'water',
  pieces: [{ ...at(2, 2), type: 'miss', color: 'white', shape: 'peg', symbol: 'o' }],
  areas: [
    {
      ...lettered(3),
      kind: 'board',
      name: 'home',
      title: 'Your sea',
      surface: 'water',
      pieces: [
        { ...at(0, 0), end: at(0, 2), type: 'cruiser' },
        { ...at(0, 1), type: 'hit', color: 'red', shape: 'peg', symbol: 'X' },
      ],
    },
  ],
};

export const cards: Scene = {
  rows: 0,
  cols: 0,
  pieces: [],
  panels: [{ name: 'South' }, { name: 'North' }],
  areas: [
    { kind: 'hand', name: 'north', player: 1, pieces: [backs(5)] },
    { kind: 'pile', name: 'stock', pieces: [backs(30)] },
    { kind: 'pile', name: 'discards', pieces: [card('2', 'clubs'), card('7', 'diamonds')] },
    {
      kind: 'hand',
      name: 'south',
      player: 0,
      pieces: [card('Q', 'spades'), card('10', 'hearts'), card('A', 'clubs')],
    },
  ],
};

export const marked: Scene = {
  ...lettered(3),
  crossings: true,
  stacks: true,
  pieces: [
    { ...at(0, 0), type: 'stone', color: 'black' },
    { ...at(2, 2), type: 'man', color: 'white', count: 3 },
  ],
  annotations: [
    { ...at(0, 0), shape: 'triangle' },
    { ...at(0, 1), text: 'A' },
    { ...at(1, 1), shape: 'cross', description: 'a weak point' },
  ],
};
