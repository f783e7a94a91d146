import { css } from 'lit';

/** A hand's pieces are `--size` high. Each takes `--pitch` of that, or less if the row is full. */
export const handStyles = css`
  .hands {
    display: flex;
    gap: 3cqw;
    justify-content: space-evenly;
  }
  [part='hand'] {
    --size: min(11cqw, 64px);
    --pitch: 0.3;
    min-width: 0;
    text-align: center;
  }
  .reserve {
    --size: min(8cqw, 44px);
    --pitch: 0.55;
    flex: 1;
  }
  .pile,
  .spread {
    --size: min(24cqw, 132px);
    --pitch: 1.05;
  }
  [part='hand'] small {
    display: block;
    overflow: hidden;
    line-height: 18px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .slots,
  .slot {
    display: flex;
    justify-content: center;
    min-width: 0;
    height: var(--size);
  }
  .spread .slots {
    margin-top: calc(var(--size) * 0.1);
  }
  .slot {
    --width: 1;
    position: relative;
    flex: 0 var(--copies) auto;
    border-radius: 6px;
    outline: none;
    transition: translate 0.1s;
    touch-action: manipulation;
  }
  .narrow {
    --width: 0.7;
  }
  .slot > span {
    position: relative;
    width: calc(var(--size) * min(var(--pitch), var(--width) + 0.04));
    min-width: 0;
  }
  /* The last piece is in full sight, and so is the one that tells the number of a run. */
  .slot:last-child,
  .slot:last-child > :last-child,
  .slot > span + :last-child {
    min-width: calc(var(--size) * var(--width));
  }
  .slot > span:not(:has(.piece)) {
    border: 2px dashed #8886;
    border-radius: 8px;
  }
  .reserve .slot > span {
    border-radius: 50%;
  }
  .slot .piece {
    top: 0;
    /* Or a raised card would go behind the one that it lies on. */
    z-index: auto;
    width: var(--size);
    margin: 0 0 0 calc(var(--size) * (var(--width) - 1) / 2);
    filter: drop-shadow(0 0 1px #888);
  }
  .slot:is(.picked, .aimed, .marked, :focus-visible) {
    translate: 0 calc(var(--size) * -0.1);
  }
  /* On a touch screen, whatever lies where the last tap fell counts as hovered. */
  @media (hover: hover) {
    .slot.target:hover {
      translate: 0 calc(var(--size) * -0.1);
    }
  }
  .slot:is(.picked, .aimed, .marked, :focus-visible) .piece,
  :not(.spread) > .slots > .target > span {
    filter: drop-shadow(0 0 2px var(--accent)) drop-shadow(0 0 1px var(--accent));
  }
  .slot.fault .piece {
    filter: drop-shadow(0 0 3px var(--fault));
  }
  .spread.hinted .slot:not(.target, .origin, .picked) .card {
    --fill: color-mix(in srgb, var(--grid-card, #fffdf7) 68%, #333);
  }

  .rack {
    --size: 46px;
    display: flex;
    gap: 3px;
    align-items: center;
    justify-content: center;
    min-width: min(100%, var(--size) * 7 + 34px);
    max-width: 100%;
    min-height: calc(var(--size) + 12px);
    padding: 6px 8px;
    border-radius: 10px;
    background: var(--frame);
    box-shadow: inset 0 -4px #0004;
  }
  .rack .place {
    position: relative;
    width: var(--size);
    min-height: 0;
    aspect-ratio: 1;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: #0003;
    touch-action: none;
  }
  .place[aria-pressed='true'] {
    translate: 0 -8px;
    box-shadow: 0 0 0 3px var(--accent);
  }
  .place:focus-visible {
    outline: 3px solid #fff;
  }
`;
