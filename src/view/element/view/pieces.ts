/** Every piece is drawn in a box of 100 × 100, so it is sharp at any size. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Scene, ScenePicture } from '../../../core/board/scene.js';
import type { LoosePiece } from '../scene-index.js';

interface Look {
  readonly fill: string;
  readonly ink: string;
  /** The emblem and the dashes of the rim tell sides apart by more than colour, kings too. */
  readonly emblem?: string;
  readonly rim?: string;
}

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
]);
const OTHER_LOOK: Look = { fill: '#5d6470', ink: LIGHT_INK };

/** `classes` say how the piece is there, such as `ghost`. Its parts let a page style it. */
export function renderPiece(piece: LoosePiece, scene: Scene, classes = ''): TemplateResult {
  const { shape = 'disc', color, type, dead } = piece;
  return html`<svg
    class="piece ${shape} ${classes} ${dead ? 'dead' : ''}"
    part="piece ${color} ${type}"
    style=${shape === 'tile' ? nothing : paintOf(color)}
    viewBox="0 0 100 100"
    aria-hidden="true"
  >
    ${draw(piece, scene)}
  </svg>`;
}

function draw(piece: LoosePiece, { pictures, crossings }: Scene): TemplateResult {
  const picture = pictures?.[piece.type];
  if (picture?.body) return drawPicture(picture);
  if (piece.glyph) return svg`<text class="glyph" x="50" y="76">${piece.glyph}</text>`;
  if (piece.shape === 'tile') return drawTile(piece);
  if (!crossings || (piece.shape ?? 'disc') !== 'disc') return drawDisc(piece);
  return svg`<circle class="shadow" cx="52" cy="53" r="47"/>
    <circle class="face" cx="50" cy="50" r="47"/><path class="shine" d="M20 42A31 31 0 0 1 42 20"/>`;
}

function drawPicture({ body, lines, spots, size = 100 }: ScenePicture): TemplateResult {
  return svg`<g transform="scale(${100 / size})" stroke-width=${size / 36}>
    ${body.map((path) => svg`<path class="body" d=${path}/>`)}
    <path class="lines" d=${lines ?? ''}/><path class="inked" d=${spots ?? ''}/></g>`;
}

/** The style that gives `--fill` and `--ink` the values for a colour word. */
export function paintOf(color = 'gray'): string {
  // Only a plain word may go into a style.
  const word = /^[a-z]+$/i.test(color) ? color : 'gray';
  const { fill, ink } = LOOKS.get(word) ?? { ...OTHER_LOOK, fill: cssColor(word) };
  return `--fill:var(--grid-piece-${word},${fill});--ink:var(--grid-piece-${word}-ink,${ink})`;
}

/** Darkened, so that light ink shows on it. */
function cssColor(word: string): string {
  return CSS.supports('color', word) ? `color-mix(in srgb,${word} 65%,black)` : OTHER_LOOK.fill;
}

function drawDisc(piece: LoosePiece): TemplateResult {
  const look = LOOKS.get(piece.color ?? '');
  return svg`<circle class="shadow" cx="50" cy="55" r="40"/>
    <circle class="edge" cx="50" cy="52" r="39"/>
    <circle class="face" cx="50" cy="47" r="38"/>
    <circle class="groove" cx="50" cy="47" r="31" stroke-dasharray=${look?.rim ?? nothing}/>
    ${drawEmblem(piece, look?.emblem)}`;
}

function drawEmblem({ shape, color, type }: LoosePiece, emblem?: string): TemplateResult {
  if (shape === 'crowned') return svg`<path class="inked" d=${CROWN}/>`;
  if (emblem && shape !== 'token') return svg`<path class="emblem" d=${emblem}/>`;
  const initial = (shape === 'token' ? type : (color ?? type)).charAt(0).toUpperCase();
  return svg`<text class="initial" x="50" y="61">${initial}</text>`;
}

function drawTile({ type, points, blank }: LoosePiece): TemplateResult {
  const hasPoints = points !== undefined && !blank;
  const letter = type === '?' ? '' : type;
  return svg`<rect class="edge" x="3" y="7" width="94" height="91" rx="12"/>
    <rect class="face" x="3" y="2" width="94" height="89" rx="12"/>
    ${blank && letter ? svg`<circle class="ring" cx="50" cy="47" r="37"/>` : nothing}
    <text class="letter ${blank ? 'blank' : ''}" x=${hasPoints ? 44 : 50} y="67"
      textLength=${letter.length > 1 ? 70 : nothing} lengthAdjust="spacingAndGlyphs">${letter}</text>
    ${hasPoints ? svg`<text class="points" x="92" y="84">${points}</text>` : nothing}`;
}
