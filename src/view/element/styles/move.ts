import { css } from 'lit';

/** The part that each cell and each piece has in a move. */
export const moveStyles = css`
  /* ::before washes a square under its piece, and ::after draws over it. */
  .square::before,
  .square::after {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .square::after {
    z-index: 3;
  }
  .in-graph .square::before {
    border-radius: 50%;
  }
  .in-hexagons .square {
    pointer-events: none;
  }
  .in-hexagons .square::before {
    content: '';
    inset: -7.7% 0;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
    pointer-events: auto;
  }
  .square.last::before {
    content: '';
    background: var(--last);
    opacity: 0.38;
  }
  .crossings .last::before {
    inset: 30%;
    z-index: 3;
    border: 2px solid var(--fault);
    border-radius: 50%;
    background: none;
    opacity: 1;
  }
  .in-points .square.last::before {
    background: linear-gradient(var(--way, 180deg), var(--last), #0000 60%);
    opacity: 0.55;
  }
  [data-inwards='-1'] {
    --way: 0deg;
  }
  .square.picked::before {
    content: '';
    background: var(--accent);
    opacity: 0.7;
  }
  :is(.on-felt, .on-water) .square.picked::before {
    background: #fff;
    opacity: 0.5;
  }
  .square.fault::before {
    content: '';
    background: var(--fault);
    opacity: 0.55;
  }
  .target {
    cursor: pointer;
  }
  .in-squares .fault:not(.target)::after {
    content: '';
    box-shadow: inset 0 0 0 max(2px, var(--cell) * 0.04) var(--fault);
  }
  .square.target::after {
    content: '';
    inset: calc(50% - var(--cell) * 0.16);
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 2px #fffc;
  }
  .square.target:has(.standing:not(.long))::after,
  .square.target:not(.light, .dark):has(.label)::after {
    inset: 12%;
    background: none;
    box-shadow:
      0 0 0 max(2px, var(--cell) * 0.06) var(--accent),
      inset 0 0 0 1px #fffc;
  }
  .in-points .square.square.target[data-inwards]::after {
    inset: 0;
    z-index: 1;
    border-radius: 4px;
    background: #fff4;
    box-shadow: inset 0 0 0 2px #fff;
  }
  .open .square.target:not(:hover)::after,
  .square.aimed.target::after {
    content: none;
  }
  @media (hover: none) {
    .open .square.target::after {
      content: none;
    }
  }
  .sights {
    position: absolute;
    inset: -22%;
    z-index: 4;
    border: 3px solid var(--accent);
    border-radius: 50%;
    box-shadow: 0 0 0 2px #fff;
    pointer-events: none;
  }
  /* The cross hairs show around the finger that hides the cell. */
  .sights::before,
  .sights::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) -100cqw;
    background: var(--accent);
    opacity: 0.7;
  }
  .sights::after {
    inset: -100cqw calc(50% - 1px);
  }
  .frame:has(.sights) {
    overflow: clip;
  }
  [data-typing]:focus::after {
    content: '→';
    display: grid;
    place-content: center;
    background: var(--accent);
    color: #fff;
    font-size: calc(var(--cell) * 0.6);
    line-height: 1;
  }
  [data-typing]:focus .label {
    display: none;
  }
  [data-typing='down']:focus::after {
    content: '↓';
  }
  .square:focus-visible {
    outline: 3px solid #fff;
    outline-offset: -5px;
    box-shadow: inset 0 0 0 2px #111;
  }
  :is(.in-hexagons, .in-graph) .square {
    border-radius: 50%;
  }
  .grips {
    cursor: grab;
  }
  .square.grips,
  .slot.grips,
  .drawing .square {
    touch-action: none;
  }

  .origin:not(.picked) .standing:last-of-type .shadow {
    fill: #fff9;
    r: 45px;
    cx: 50px;
    cy: 50px;
  }
  .origin:not(.picked) .stone.standing:last-of-type .shadow {
    fill: var(--accent);
    r: 55px;
  }
  .in-points .origin:not(.picked) .standing:last-of-type .shadow {
    fill: var(--last);
  }
  .last .tile .face {
    fill: color-mix(in srgb, var(--last) 70%, var(--fill));
  }
  .drafted .tile .face {
    fill: color-mix(in srgb, #fff 65%, var(--fill));
    stroke: var(--accent);
    stroke-width: 6;
  }
  .owned {
    position: absolute;
    inset: 32%;
    z-index: 3;
    background: var(--fill);
  }
  .square.lifted .standing:last-of-type,
  .lifted > .piece,
  .lifted > :last-child > .piece {
    opacity: 0.3;
  }
  .carried {
    --size: calc(112cqw / var(--across));
    position: absolute;
    top: calc(var(--size) / -2);
    left: calc(var(--size) / -2);
    z-index: 5;
    width: var(--size);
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
