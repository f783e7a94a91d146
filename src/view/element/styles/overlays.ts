import { css } from 'lit';

export const overlayStyles = css`
  .links,
  .marks {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    pointer-events: none;
  }
  .marks {
    z-index: 4;
    color: var(--accent);
    filter: drop-shadow(0 0 1px #fff);
  }
  .links > g {
    color: var(--fill);
    stroke: currentColor;
    stroke-width: 0.055;
    filter: drop-shadow(0 0 0.02px #fff);
  }
  .marks rect,
  .shaft {
    stroke: currentColor;
    stroke-width: clamp(2px, var(--cell) * 0.07, 5px);
    vector-effect: non-scaling-stroke;
  }
  .head,
  .badge {
    fill: currentColor;
    stroke: none;
  }
  .badge text {
    fill: #fff;
    font-size: 34px;
    font-weight: 700;
    text-anchor: middle;
  }
  .dashed,
  .route .shaft {
    stroke-dasharray: 6 4;
  }
  .ruling {
    stroke: #3a3024;
    vector-effect: non-scaling-stroke;
  }
  .star {
    fill: #3a3024;
  }
  .rungs {
    stroke-width: 0.28;
    stroke-dasharray: 0.055 0.2;
  }
  .chute path {
    stroke-width: 0.24;
    stroke-linecap: round;
  }
  .chute .bed {
    stroke: #fff7;
    stroke-width: 0.11;
  }
`;
