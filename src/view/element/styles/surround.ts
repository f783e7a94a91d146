import { css } from 'lit';

/** The panels, the tray, the two lines of text and the dialogs. */
export const surroundStyles = css`
  [part~='panels'],
  [part='panel'],
  [part='tray'],
  .actions,
  .choices {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  [part~='panels'],
  [part='tray'],
  .actions,
  .choices {
    flex-wrap: wrap;
    justify-content: center;
  }
  [part='panel'] {
    flex: 1 8.5em;
    align-self: stretch;
    max-width: 100%;
    min-height: 38px;
    padding: 3px 10px;
    border-radius: 8px;
    background: #8882;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  [aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  i {
    flex: 0 0 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--fill);
    box-shadow: 0 0 0 1px #888;
  }
  .who {
    flex: auto;
    min-width: 0;
    overflow-wrap: break-word;
  }
  small {
    display: inline-block;
  }
  .held .piece {
    position: static;
    width: 22px;
    margin-left: -7px;
    vertical-align: middle;
    filter: drop-shadow(0 0 1px #fff);
  }
  .score,
  [role='timer'] {
    font-size: 1.15em;
  }
  [role='timer'] {
    padding: 3px 6px;
    border-radius: 5px;
  }
  [data-running] {
    background: var(--accent);
    color: #fff;
  }
  .short[data-running] {
    background: var(--fault);
  }
  [part='die'] {
    width: 44px;
    height: 44px;
    border-radius: 9px;
    background: var(--fill);
    color: var(--ink);
    box-shadow: 0 1px 3px #0008;
    font: 700 22px/44px sans-serif;
    text-align: center;
    stroke: currentColor;
    stroke-width: 0.72;
    stroke-linecap: round;
  }

  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  [part='caption'],
  dialog p {
    font-weight: 600;
  }
  [part='message'] {
    min-height: 1lh;
    align-content: center;
  }
  /* It sticks to the window's edge, so that a board taller than the window cannot hide it. */
  .refused {
    position: sticky;
    bottom: 0;
    z-index: 2;
    padding: 0.35em 0.7em;
    border-left: 4px solid var(--fault);
    border-radius: 4px;
    background: color-mix(in srgb, var(--fault) 13%, Canvas);
    color: CanvasText;
    pointer-events: none;
  }

  .rack {
    --slot: 46px;
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: min(100%, var(--slot) * 7 + 34px);
    max-width: 100%;
    min-height: calc(var(--slot) + 12px);
    padding: 6px 8px;
    border-radius: 10px;
    background: var(--frame);
    color: #fff;
    box-shadow: inset 0 -4px #0004;
  }
  .rack > button:not(.slot) {
    margin-left: 8px;
  }
  button {
    min-height: 40px;
    padding: 0 0.65em;
    border: 1px solid light-dark(#0003, #fff4);
    border-radius: 8px;
    background: light-dark(#fff, #2b2a28);
    color: light-dark(#222, #eee);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  button.primary {
    border-color: transparent;
    background: var(--accent);
    color: #fff;
  }
  .rack .slot {
    position: relative;
    width: var(--slot);
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: #0003;
    touch-action: none;
  }
  .slot[aria-pressed='true'] {
    translate: 0 -8px;
    box-shadow: 0 0 0 3px var(--accent);
  }
  .slot:focus-visible {
    outline: 3px solid #fff;
  }

  dialog {
    width: min(24rem, 92vw);
    border: 0;
    border-radius: 14px;
    box-shadow: 0 8px 40px #0006;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog > div {
    margin: 14px 0;
  }
  .choices button {
    flex: 1;
    padding: 6px;
  }
  .choices .piece {
    position: static;
    display: block;
    width: 56px;
    margin: auto;
    border-radius: 6px;
    background: #c9b38f;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(40px, 1fr));
    gap: 4px;
  }
  .letters button {
    padding: 0;
    background: var(--grid-tile, #f6dca4);
    color: var(--grid-tile-text, #35250f);
  }
`;
