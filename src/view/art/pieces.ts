/** Every piece is drawn in a box of 100 × 100, so it is sharp at any size. */
import { svg, type TemplateResult } from 'lit';
import type { LoosePiece, Scene, SceneDie, ScenePicture } from '../../core/board/scene.js';
import type { Point } from './geometry.js';

interface Look {
  readonly fill: string;
  readonly ink: string;
  /** The emblem and the dashes of the rim tell sides apart by more than colour, kings too. */
  readonly emblem?: string;
  readonly rim?: string;
}

/** A piece, with the way to its other end if it is a long one, in cells. */
export type DrawnPiece = LoosePiece & { readonly reach?: Point };

const LIGHT_INK = '#fff6e6';
const CROWN = 'M33 55l-4-20 12 9 9-15 9 15 12-9-4 20zM33 59h34v4H33z';
const LOOKS = new Map<string, Look>([
  ['black', { fill: '#2f3136', ink: '#c9cbd1', emblem: 'M50 36a11 11 0 1 0 .01 0z' }],
  [
    'white',
    { fill: '#f7f0e1', ink: '#5c4a2e', emblem: 'M50 34l4 9 9 4-9 4-4 9-4-9-9-4 9-4z', rim: '0 5' },
  ],
  ['red', { fill: '#c4372d', ink: LIGHT_INK, emblem: 'M50 34l13 13-13 13-13-13z', rim: '7 7' }],
  ['yellow', { fill: '#f2c230', ink: '#4a3410', emblem: 'M50 34l13 22H37z' }],
  ['blue', { fill: '#2b66c4', ink: LIGHT_INK, emblem: 'M40 37h20v20H40z', rim: '40 9' }],
  ['green', { fill: '#2a8a4a', ink: LIGHT_INK, emblem: 'M50 35v24M38 47h24' }],
  ['purple', { fill: '#8347b8', ink: LIGHT_INK }],
  ['orange', { fill: '#f08a24', ink: '#4a3410' }],
  ['gray', { fill: '#6b7480', ink: LIGHT_INK }],
]);
/** Each is 20 wide, around the origin. Fonts would draw them as emoji on some phones. */
const SUITS = {
  clubs: 'M-2-1a4.7 4.7 0 1 1 4 0 4.7 4.7 0 1 1-1 5l2 6h-6l2-6a4.7 4.7 0 1 1-1-5z',
  diamonds: 'M0-11 8.5 0 0 11-8.5 0z',
  hearts: 'M0 10C-16-3-6-15 0-5 6-15 16-3 0 10z',
  spades: 'M0-11C16 1 6 10 1 4l2 6h-6l2-6C-6 10-16 1 0-11z',
};
/** The pips of each face of a die, as places in a grid of three by three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

/** The style that gives `--fill` and `--ink` the values for a colour word. */
export function paintOf(color = 'gray'): string {
  // Only a plain word may go into a style. Any but our own is darkened, so that light ink shows.
  const word = /^[a-z]+$/i.test(color) ? color : 'gray';
  const isColor = globalThis.CSS?.supports('color', word) ?? true;
  const { fill, ink } = LOOKS.get(word) ?? {
    fill: `color-mix(in srgb,${isColor ? word : 'gray'} 65%,black)`,
    ink: LIGHT_INK,
  };
  return `--fill:var(--grid-piece-${word},${fill});--ink:var(--grid-piece-${word}-ink,${ink})`;
}

/** The classes and the style of the element that holds a piece's drawing. */
export function dressOf({ shape = 'disc', color, dead, reach, suit, faceDown }: DrawnPiece) {
  const isPlain = shape === 'tile' || (shape === 'card' && !color);
  const classes = ['piece', shape, dead && 'dead', reach && 'long', !faceDown && suit];
  return { classes: classes.filter(Boolean).join(' '), style: isPlain ? '' : paintOf(color) };
}

/** A piece that stands for several shows their number. */
export function drawPiece(piece: DrawnPiece, scene: Scene): TemplateResult {
  const { shape = 'disc', count = 1, faceDown, glyph, reach } = piece;
  const picture = faceDown ? undefined : scene.pictures?.[piece.type];
  const number = count > 1 ? String(count) : '';
  const badge =
    number &&
    svg`<g class="count"><circle cx="74" cy="78" r="20"/><text x="74" y="87">${number}</text></g>`;
  if (shape === 'card') return svg`${drawCard(piece, picture, number)}${faceDown ? '' : badge}`;
  if (picture?.body) return svg`${drawPicture(picture)}${badge}`;
  if (glyph && !faceDown) return svg`<text class="glyph" x="50" y="76">${glyph}</text>${badge}`;
  if (shape === 'tile') return svg`${drawTile(faceDown ? { type: '?' } : piece)}${badge}`;
  if (reach) return drawHull(reach);
  if (shape === 'peg') return svg`<circle class="body" cx="50" cy="50" r="24" stroke-width="3"/>`;
  if (shape === 'stone' || (shape === 'disc' && scene.crossings)) {
    return svg`<circle class="shadow" cx="52" cy="53" r="47"/><circle class="face rimmed" cx="50" cy="50" r="47"/>
      <path class="shine" d="M20 42A31 31 0 0 1 42 20"/>${drawInitial(number, 64)}`;
  }
  const look = LOOKS.get(piece.color ?? '');
  const isKing = shape === 'crowned' && !faceDown;
  return svg`<circle class="shadow" cx="50" cy="55" r="40"/>
    <circle class="edge" cx="50" cy="52" r="39"/>
    <circle class="face" cx="50" cy="47" r="38"/>
    <circle class="groove" cx="50" cy="47" r="31" stroke-dasharray="${look?.rim ?? 'none'}"/>
    ${isKing ? [svg`<path class="inked" d="${CROWN}"/>`, badge] : drawEmblem(piece, number, look)}`;
}

/** A die, in a box of 100 × 100. */
export function drawDie({ value, color = 'white', used }: SceneDie): TemplateResult {
  const pips = Array.from(PIPS[value - 1] ?? '', Number);
  const dots = pips.map((pip) => `M${(pip % 3) * 25 + 25} ${Math.floor(pip / 3) * 25 + 25}h0`);
  return svg`<g class="die" style="${paintOf(color)}" opacity="${used ? 0.4 : 1}">
    <rect x="2" y="2" width="96" height="96" rx="20"/><path d="${dots.join('')}"/>
    ${drawInitial(pips.length > 0 ? '' : String(value), 64)}</g>`;
}

/** A symbol that is only the colour's initial says nothing that the colour does not. */
function drawEmblem(piece: LoosePiece, number: string, look?: Look) {
  const { shape, color, type, symbol, faceDown } = piece;
  if (number || faceDown) return drawInitial(number, 61);
  const initial = (shape === 'token' ? type : (color ?? type)).charAt(0).toUpperCase();
  if (symbol && symbol.toUpperCase() !== initial) return drawInitial(symbol, 61);
  if (look?.emblem && shape !== 'token') return svg`<path class="emblem" d="${look.emblem}"/>`;
  return drawInitial(initial, 61);
}

function drawInitial(text: string, baseline: number) {
  const size = Math.min(42, 96 / text.length);
  return text && svg`<text x="50" y="${baseline}" font-size="${size}">${text}</text>`;
}

function drawPicture({ body, lines = '', spots = '', size = 100 }: ScenePicture): TemplateResult {
  return svg`<g transform="scale(${100 / size})" stroke-width="${size / 36}">
    ${body.map((path) => svg`<path class="body" d="${path}"/>`)}
    <path class="lines" d="${lines}"/><path class="inked" d="${spots}"/></g>`;
}

function drawTile({ type, points, blank }: LoosePiece): TemplateResult {
  const hasPoints = points !== undefined && !blank;
  const letter = type === '?' ? '' : type;
  const squeeze = letter.length > 1 ? 1.5 / letter.length : 1;
  return svg`<rect class="edge" x="3" y="7" width="94" height="91" rx="12"/>
    <rect class="face" x="3" y="2" width="94" height="89" rx="12"/>
    ${blank && letter ? svg`<circle class="ring" cx="50" cy="47" r="37"/>` : ''}
    <text class="letter ${blank ? 'blank' : ''}" y="67"
      transform="translate(${hasPoints ? 44 : 50}) scale(${squeeze} 1)">${letter}</text>
    ${hasPoints ? svg`<text class="points" x="92" y="84">${points}</text>` : ''}`;
}

/** The corner tells the card, since in a full hand that is all that shows. */
function drawCard(card: LoosePiece, picture: ScenePicture | undefined, number: string) {
  const { type, suit, glyph, faceDown } = card;
  const paper = svg`<rect class="paper" x="15.5" y="1" width="69" height="98" rx="6"/>`;
  if (faceDown) {
    return svg`${paper}<rect class="back" x="20" y="5.5" width="60" height="89" rx="3"/>
      <path class="weave" d="M50 12 74 50 50 88 26 50zM25 11h50v78H25z"/>
      <g class="count">${drawInitial(number, 64)}</g>`;
  }
  const pip = (x: number, y: number, size: number) =>
    suit
      ? svg`<path class="inked" transform="translate(${x} ${y}) scale(${size})" d="${SUITS[suit]}"/>`
      : '';
  const middle = picture?.body
    ? svg`<g transform="translate(22 36) scale(.56)">${drawPicture(picture)}</g>`
    : suit && !glyph
      ? pip(58, 69, 2)
      : drawInitial(glyph ?? type, 76);
  const index = type.length > 2 ? type.charAt(0).toUpperCase() : type;
  return svg`${paper}<text transform="translate(28 23) scale(${index.length > 1 ? 0.72 : 1} 1)" font-size="22">${index}</text>
    ${pip(28, 36, 0.8)}${middle}`;
}

/** A long piece has a bow at its far end. */
function drawHull({ x, y }: Point): TemplateResult {
  const length = Math.hypot(x, y) * 100;
  return svg`<g transform="translate(50 50) rotate(${(Math.atan2(y, x) * 180) / Math.PI})">
    <path class="body" stroke-width="3" d="M-8-36H${length - 30}q50 4 74 36-24 32-74 36H-8a34 36 0 0 1 0-72z"/>
    <path class="groove" d="M-4-18H${length - 20}q20 2 34 18-14 16-34 18H-4a18 18 0 0 1 0-36z"/></g>`;
}
