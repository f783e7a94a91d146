import { css } from 'lit';

export const pieceStyles = css`
  .piece {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    font-weight: 700;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .shadow {
    fill: #0004;
  }
  .edge {
    fill: color-mix(in srgb, var(--fill) 66%, #1d1206);
  }
  .face {
    fill: var(--fill);
  }
  .groove,
  .emblem,
  .ring {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }
  .groove,
  .emblem {
    opacity: 0.55;
  }
  .body {
    fill: var(--fill);
    stroke: #17140f;
  }
  .lines {
    fill: none;
    stroke: var(--ink);
  }
  .shine {
    fill: none;
    stroke: #fff4;
    stroke-width: 7;
  }
  .inked,
  .piece text {
    fill: var(--ink);
  }
  .piece .glyph {
    fill: var(--fill);
    stroke: var(--ink);
    stroke-width: 3;
    paint-order: stroke;
    font-size: 74px;
  }
  .initial {
    font-size: 40px;
  }
  .origin:not(.picked) .shadow {
    fill: #fff9;
    r: 45px;
    cy: 50px;
  }

  .tile {
    --fill: var(--grid-tile, #f6dca4);
    --ink: var(--grid-tile-text, #35250f);
  }
  .last .tile .face {
    fill: color-mix(in srgb, var(--last) 70%, var(--fill));
  }
  .drafted .tile .face {
    fill: color-mix(in srgb, #fff 65%, var(--fill));
    stroke: var(--accent);
    stroke-width: 6;
  }
  .letter {
    font-size: 60px;
  }
  .letter.blank {
    font-size: 52px;
    translate: 0 -1px;
  }
  .points {
    font-size: 25px;
    letter-spacing: -2px;
    text-anchor: end;
  }

  .crowded {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
  }
  .crowded .standing {
    position: relative;
    width: calc(99% / var(--abreast));
    height: auto;
    scale: 1.25;
  }
  .owned {
    position: absolute;
    inset: 32%;
    z-index: 2;
    background: var(--fill);
  }
  .ghost,
  .dead {
    opacity: 0.55;
  }
  .tile.ghost {
    opacity: 0.75;
  }
  .lifted .piece {
    opacity: 0.3;
  }
  .carried {
    position: absolute;
    top: calc(var(--cell) * -0.6);
    left: calc(var(--cell) * -0.6);
    z-index: 5;
    width: calc(var(--cell) * 1.2);
    aspect-ratio: 1;
    filter: drop-shadow(0 4px 4px #0006);
    pointer-events: none;
  }
  .carried:not(:has(.piece)) {
    display: none;
  }
  .taken {
    opacity: 0;
  }
`;
