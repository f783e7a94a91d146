/** The pieces, each drawn in a square of 100. */
import type { ScenePicture } from '../../index.js';

const BASE = 'M24 88v-5q0-6 7-6h38q7 0 7 6v5z';
const ball = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;

export const PICTURES: Readonly<Record<string, ScenePicture>> = {
  king: {
    body: [
      'M46.5 7h7v7h7v7h-7v13h-7V21h-7v-7h7z',
      'M50 56C42 47 39 39 42 34q8-9 16 0c3 5 0 13-8 22z',
      'M31 77C31 67 13 59 14 46c1-13 24-17 36 6c12-23 35-19 36-6c1 13-17 21-17 31z',
      BASE,
    ],
    lines: 'M50 54v11M31 69q19-6 38 0',
  },
  queen: {
    body: [
      'M31 77 15 32l18 22-1-33 13 30 5-34 5 34 13-30-1 33 18-22-16 45z',
      [ball(14, 29, 5), ball(31, 19, 5), ball(50, 14, 5), ball(69, 19, 5), ball(86, 29, 5)].join(
        '',
      ),
      BASE,
    ],
    lines: 'M32 68q18-6 36 0',
  },
  rook: {
    body: ['M32 77l4-37-9-7V15h11v8h6.5v-8h11v8H62v-8h11v18l-9 7 4 37z', BASE],
    lines: 'M39 40h22M37 68h26',
  },
  bishop: {
    body: [ball(50, 14, 6), 'M35 77l5-13C25 54 30 34 50 19c20 15 25 35 10 45l5 13z', BASE],
    lines: 'M50 36v16M42 44h16M42 64h16',
  },
  knight: {
    body: [
      'M32 77c0-14 15-19 17-31-5 5-12 5-17 8-3 2-4 6-8 6-5 0-10-4-9-9l12-22 6-6-1-12 9 8 6-9 3 10c19 3 27 23 22 57z',
      BASE,
    ],
    lines: 'M54 29c9 6 12 20 10 39',
    spots: `${ball(36, 33, 2.8)}${ball(22, 52, 1.6)}`,
  },
  pawn: {
    body: [
      'M33 77q10-9 10-24h14q0 15 10 24z',
      ball(50, 34, 12),
      'M39 45h22a4 4 0 0 1 0 8H39a4 4 0 0 1 0-8z',
      'M27 88v-5q0-6 7-6h32q7 0 7 6v5z',
    ],
  },
};
