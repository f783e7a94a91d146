import { SCORE } from '../../../records/portable/result.js';
import type { PortableSyntax } from '../../../records/portable/items.js';

// So that matching stays linear, repetitions are bounded and alternatives never overlap.
const SIGN = String.raw`[-\u2010-\u2014\u2212x×х:]`;
const COORDINATES = String.raw`[a-jасе](?:10|\d)`;
const SQUARE = String.raw`(?:${COORDINATES}|\d\d?)(?!\d)`;
const SPACED_SIGN = String.raw`(?:\s{1,3}${SIGN}\s{0,3}|${SIGN}\s{1,3})`;
// In "32-28 - 42. 19-23" the 42 is a move number.
const HOP = String.raw`(?:${SIGN}${SQUARE}|${SPACED_SIGN}${SQUARE}(?!\.))`;
/** The file that a piece leaves and the square that it reaches: `cd4`, `c:e5`. */
const SHORT_MOVE = String.raw`[a-hасе]${SIGN}?[a-hасе][1-8](?![a-z])`;
const MOVE = String.raw`(?:${SQUARE}${HOP}{1,50}|(?:${COORDINATES}){2,50}|${SHORT_MOVE})(?!${SIGN}?\d)`;

export const PDN: PortableSyntax = {
  name: 'PDN',
  move: new RegExp(MOVE),
  garbledMove: new RegExp(String.raw`[a-j]?\d\w{0,2}${SIGN}[^\s(){}[\]]*`),
  score: new RegExp(String.raw`${SCORE}(?!${SIGN}?\d)`),
  ignored: /;/,
  // Old books mark the only move with an asterisk.
  symbols: { '*': 7 },
};
