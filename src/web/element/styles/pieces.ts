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
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .groove,
  .emblem {
    opacity: 0.55;
  }
  .crown,
  .piece text {
    fill: var(--ink);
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
