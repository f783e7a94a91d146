import { css } from 'lit';

/** The boards, and the part that each cell has in a move. Their colours are the artwork's. */
export const boardStyles = css`
  :host {
    display: block;
    width: 100%;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  [part='surface'],
  [part='board'] {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    -webkit-tap-highlight-color: transparent;
  }
  [part='board'] {
    z-index: 1;
    align-content: start;
    container-type: inline-size;
    user-select: none;
    -webkit-user-select: none;
  }
  [part='board']:has(.aim) {
    z-index: 3;
  }
  .areas {
    display: flex;
    gap: 8px 2cqw;
    align-items: start;
  }
  .area {
    flex: calc(var(--aspect) * 10) 0;
    min-width: 0;
    text-align: center;
  }
  /* Where room is short, the board in play is the large one. On a phone it is the upper one too. */
  @container (width < 800px) {
    .several .active {
      flex-grow: calc(var(--aspect) * 17);
    }
  }
  @media (orientation: portrait) {
    @container (width < 600px) {
      .several {
        flex-direction: column;
        align-items: center;
      }
      .several .area {
        flex: none;
        width: 42%;
      }
      .several .active {
        flex: none;
        order: -1;
        width: 100%;
      }
    }
  }
  .frame {
    position: relative;
    aspect-ratio: var(--aspect);
    container-type: inline-size;
    isolation: isolate;
  }
  .frame:not(.in-hexagons) {
    border-radius: 1.8%;
    box-shadow: 0 2px 10px #0004;
  }
  .under,
  .over {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .over {
    z-index: 5;
  }
  .link,
  .marks {
    filter: drop-shadow(0 0 0.02px #fff);
  }
  :is(.on-felt, .on-water) .marks {
    filter: drop-shadow(0 0 0.03px #000);
  }
  [role='grid'],
  .square {
    position: absolute;
    outline: none;
    touch-action: manipulation;
  }
  .label {
    position: absolute;
    inset: 0;
    z-index: 5;
    display: grid;
    place-content: center;
    overflow: hidden;
    text-shadow:
      0 0 3px var(--shade),
      0 0 3px var(--shade),
      0 0 3px var(--shade);
    font-size: calc(var(--cell) * 0.34);
    color: var(--print);
    font-weight: 600;
    pointer-events: none;
    line-height: 1;
  }
  /* Where labels are worths, they matter more than the paths that cross them. */
  .frame:has(.good, .bad) .label {
    background: radial-gradient(var(--shade) 33%, #0000 37%);
  }
  .faint .label {
    color: light-dark(#766c5c, #a8a297);
    font-weight: 300;
    font-size: calc(var(--cell) * 0.24);
  }
  :is(.light, .dark) .label {
    inset: 0 auto auto 0;
    z-index: 3;
    padding: 1px 2px;
    border-radius: 0 0 4px;
    background: var(--shade);
    text-shadow: none;
    font-size: max(var(--cell) * 0.14, 8px);
    font-weight: 500;
  }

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

  .piece {
    position: absolute;
    top: 50%;
    left: 0;
    z-index: 2;
    width: 100%;
    margin-top: -50%;
    aspect-ratio: 1;
    overflow: visible;
    pointer-events: none;
  }
  .long {
    z-index: 1;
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
  .thrown {
    position: absolute;
    inset: 46% 14% 46% 56%;
    z-index: 5;
    display: flex;
    gap: 3%;
    justify-content: center;
    pointer-events: none;
  }
  .thrown [part='die'] {
    width: auto;
    height: 100%;
  }

  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media (forced-colors: active) {
    .frame,
    .slots,
    .rack {
      forced-color-adjust: none;
    }
  }
`;
