import { css } from 'lit';

export const rackStyles = css`
  .tray {
    --slot: clamp(40px, 8cqw, 52px);
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
    justify-content: center;
    margin-top: 12px;
  }
  .rack {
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
    box-shadow: inset 0 -4px #0004;
  }
  .actions {
    display: flex;
    gap: 8px;
  }
  button {
    min-height: 40px;
    padding: 0 1em;
    border: 1px solid light-dark(#0003, #fff4);
    border-radius: 8px;
    background: light-dark(#fff, #2b2a28);
    color: light-dark(#222, #eee);
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  button:disabled {
    cursor: default;
  }
  .actions button:disabled {
    opacity: 0.45;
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
    width: min(22rem, 92vw);
    border: 0;
    border-radius: 14px;
    box-shadow: 0 8px 40px #0006;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog p {
    margin: 0;
    font-weight: 600;
  }
  .letters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(40px, 1fr));
    gap: 4px;
    margin: 12px 0;
  }
  .letters button {
    padding: 0;
    background: var(--grid-tile, #f6dca4);
    color: var(--grid-tile-text, #35250f);
  }
`;
