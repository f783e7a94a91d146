/** The colours of a diagram in a terminal, as places in the palette of 256. */
import type { LoosePiece, SceneSquare } from '../../core/board/scene.js';

/** Pale enough for dark ink, so that a shaded board reads the same in a light and a dark terminal. */
const SHADES = {
  light: 223,
  dark: 137,
  cool: 153,
  cold: 75,
  warm: 217,
  hot: 209,
  good: 151,
  bad: 181,
};
const INKS_ON_SHADES: Readonly<Record<string, number>> = {
  white: 231,
  red: 124,
  yellow: 130,
  green: 22,
  blue: 19,
  purple: 54,
  orange: 166,
};
/** On the terminal's own background. Black would not show on a dark one. */
const INKS: Readonly<Record<string, number>> = {
  red: 1,
  green: 2,
  yellow: 3,
  blue: 6,
  black: 5,
  purple: 135,
  orange: 208,
};
const [BLACK, BOLD, DIM] = [16, 1, 2];

/** The `paint` of `drawScene`. */
export function paintSquare(text: string, piece?: LoosePiece, square?: SceneSquare): string {
  const isRed = piece?.suit === 'hearts' || piece?.suit === 'diamonds';
  const color = (piece ? (isRed ? 'red' : piece.color) : square?.owner) ?? '';
  const shade = square?.shade && SHADES[square.shade];
  const inks = shade ? INKS_ON_SHADES : INKS;
  const ink = Object.hasOwn(inks, color) ? inks[color] : shade && BLACK;
  const codes = [piece ? BOLD : !ink && DIM, ink && `38;5;${ink}`, shade && `48;5;${shade}`];
  return `\u001b[${codes.filter(Boolean).join(';')}m${text}\u001b[0m`;
}
