import { css } from 'lit';

/** Where the boards lie, with their labels, pieces and dice. Their colours are the artwork's. */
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
