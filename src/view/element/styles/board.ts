import { css } from 'lit';

/** The `--grid-*` properties are public. Their defaults follow the page's `color-scheme`. */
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
  [part='surface'] {
    --frame: var(--grid-frame, light-dark(#4b3527, #43342a));
    --accent: var(--grid-accent, #0d7a6b);
    --fault: var(--grid-fault, #d92d20);
    --last: var(--grid-last-move, #ffd43b);
    --cell: calc(94cqw / var(--cols));
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    -webkit-tap-highlight-color: transparent;
  }
  [part='board'] {
    position: relative;
    z-index: 1;
    container-type: inline-size;
  }

  .frame {
    --margin: 2cqw;
    display: grid;
    grid-template: var(--margin) auto var(--margin) / var(--margin) minmax(0, 1fr) var(--margin);
    border-radius: 1.8cqw;
    background: var(--frame);
    box-shadow:
      inset 0 1px #fff3,
      0 2px 10px #0004;
    user-select: none;
    -webkit-user-select: none;
  }
  .frame.labelled {
    grid-template: max(3.8cqw, 15px) auto var(--margin) / max(3.8cqw, 15px) 1fr var(--margin);
  }
  .labels {
    display: grid;
    place-items: center;
    color: var(--grid-frame-text, #eadbc5);
    font-size: min(max(2cqw, 9px), var(--cell) * 0.5);
    line-height: 0;
  }
  .cols {
    grid-area: 1 / 2;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }
  .rows {
    grid-area: 2 / 1;
    grid-auto-rows: minmax(0, 1fr);
  }
  .field {
    grid-area: 2 / 2;
    position: relative;
    isolation: isolate;
  }
  [role='row'] {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(var(--cols), minmax(0, 1fr));
    aspect-ratio: var(--cols);
    min-height: 0;
  }

  .square {
    position: relative;
    outline: none;
    --shade: var(--grid-square, light-dark(#f0e8d8, #3d3a36));
    background: var(--shade);
    color: light-dark(#3a3024, #f4efe6);
    box-shadow: inset 0 0 0 0.5px light-dark(#4b352733, #0008);
    touch-action: manipulation;
  }
  .light {
    --shade: var(--grid-light, light-dark(#efdcbb, #c9b38f));
    color: #3a3024;
    box-shadow: none;
  }
  .dark {
    --shade: var(--grid-dark, light-dark(#94663f, #7d5637));
    color: #fff;
    box-shadow: none;
  }
  .cool {
    --shade: var(--grid-cool, light-dark(#c2dfee, #37596c));
  }
  .cold {
    --shade: var(--grid-cold, #2c6fad);
    color: #fff;
  }
  .warm {
    --shade: var(--grid-warm, light-dark(#f5c6ba, #774a45));
  }
  .hot {
    --shade: var(--grid-hot, #bf4232);
    color: #fff;
  }
  .good {
    --shade: var(--grid-good, light-dark(#d3e8c4, #35533a));
  }
  .bad {
    --shade: var(--grid-bad, light-dark(#f5cfc4, #683a35));
  }
  .crossings .square {
    --shade: var(--grid-wood, light-dark(#e3bb72, #c9a15c));
    color: #3a3024;
    box-shadow: none;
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
    font-weight: 600;
    line-height: 1;
  }
  /* Where labels are worths, they matter more than the paths that cross them. */
  .field:has(.good, .bad) .label {
    background: radial-gradient(var(--shade) 33%, #0000 37%);
  }
  .faint .label {
    color: light-dark(#766c5c, #a8a297);
    font-weight: 300;
    font-size: calc(var(--cell) * 0.24);
  }
  :is(.light, .dark) .label {
    inset: 0 auto auto 0;
    z-index: 2;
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
    z-index: 2;
  }
  .last::before {
    content: '';
    background: var(--last);
    opacity: 0.38;
  }
  .crossings .last::before {
    inset: 30%;
    z-index: 2;
    border: 2px solid var(--fault);
    border-radius: 50%;
    background: none;
    opacity: 1;
  }
  .picked::before {
    content: '';
    background: var(--accent);
    opacity: 0.7;
  }
  .fault::before {
    content: '';
    background: var(--fault);
    opacity: 0.55;
  }
  .target {
    cursor: pointer;
  }
  .fault:not(.target)::after {
    content: '';
    box-shadow: inset 0 0 0 max(2px, var(--cell) * 0.04) var(--fault);
  }
  .fault .label {
    z-index: 3;
  }
  .square.target::after {
    content: '';
    inset: 34%;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 2px #fffc;
  }
  .square.target:has(.standing)::after,
  .square.target:not(.light, .dark):has(.label)::after {
    inset: 12%;
    background: none;
    box-shadow:
      0 0 0 max(2px, var(--cell) * 0.04) var(--accent),
      inset 0 0 0 1px #fffc;
  }
  .open .square.target:not(:hover)::after {
    content: none;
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
  .grips {
    cursor: grab;
  }
  .grips,
  .drawing .square {
    touch-action: none;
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
    .rack {
      forced-color-adjust: none;
    }
  }
`;
