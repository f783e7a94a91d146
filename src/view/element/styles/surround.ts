import { css } from 'lit';

/** The panels, the tray, the two lines of text and the dialogs. */
export const surroundStyles = css`
  [part~='panels'],
  [part='panel'],
  [part='tray'],
  .figures,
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
    min-width: 0;
    min-height: 38px;
    padding: 3px 10px;
    border-radius: 8px;
    background: #8882;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  [part~='panels']:has(> :nth-child(4):last-child) > * {
    flex-basis: 40%;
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
  }
  .who b {
    display: inline-block;
    max-width: 100%;
    overflow: clip;
    text-overflow: ellipsis;
    white-space: nowrap;
    vertical-align: bottom;
  }
  [part~='panels']:has(> :nth-child(3)) {
    font-size: 0.875em;
  }
  /* Side by side, a score and a clock go below the name if they would leave it too little room. */
  [part='panel']:not(:only-child):has([role='timer']) {
    flex-wrap: wrap;
    row-gap: 0;
    justify-content: end;
    .who {
      flex-basis: 6em;
    }
  }
  small {
    display: inline-block;
  }
  /* The pieces give way before the name does. */
  .held {
    flex-shrink: 9999;
    min-width: 37px;
    padding-left: 7px;
    text-align: end;
  }
  .held .piece {
    position: static;
    width: 22px;
    margin: 0 0 0 -7px;
    vertical-align: middle;
    filter: drop-shadow(0 0 1px #fff);
  }
  .figures {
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
    filter: drop-shadow(0 1px 2px #0008);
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
  /* It lies over what is under the board, so that the board stays where the finger found it. */
  .aim {
    position: absolute;
    inset: calc(100% + 4px) 0 auto;
    z-index: 6;
    display: flex;
    gap: 5px;
    padding: 4px;
    border-radius: 12px;
    background: Canvas;
    box-shadow: 0 2px 10px #0008;
  }
  .aim button {
    min-width: 40px;
    min-height: 44px;
    padding: 0;
  }
  .aim .primary {
    flex: 1;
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
