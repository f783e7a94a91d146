import { css } from 'lit';

/**
 * The colours of the artwork. The `--grid-*` properties are public, and their defaults follow the
 * page's `color-scheme`.
 */
export const artStyles = css`
  .themed {
    --frame: var(--grid-frame, light-dark(#4b3527, #43342a));
    --accent: var(--grid-accent, #0d7a6b);
    --fault: var(--grid-fault, #d92d20);
    --last: var(--grid-last-move, #ffd43b);
  }
  .on-paper {
    --shade: var(--grid-square, light-dark(#f0e8d8, #3d3a36));
    --print: light-dark(#3a3024, #f4efe6);
    --seam: light-dark(#4b352744, #0009);
  }
  .on-wood {
    --shade: var(--grid-wood, light-dark(#e3bb72, #c9a15c));
    --print: #3a3024;
    --seam: #3a3024aa;
  }
  .on-felt {
    --shade: var(--grid-felt, light-dark(#277a4c, #266e47));
    --print: #fff;
    --seam: #0009;
  }
  .on-water {
    --shade: var(--grid-water, light-dark(#2a6fa8, #1d4d78));
    --print: #fff;
    --seam: #fff5;
  }
  .light {
    --shade: var(--grid-light, light-dark(#efdcbb, #c9b38f));
    --print: #3a3024;
  }
  .dark {
    --shade: var(--grid-dark, light-dark(#94663f, #7d5637));
  }
  .cool {
    --shade: var(--grid-cool, light-dark(#c2dfee, #37596c));
  }
  .cold {
    --shade: var(--grid-cold, #2c6fad);
  }
  .warm {
    --shade: var(--grid-warm, light-dark(#f5c6ba, #774a45));
  }
  .hot {
    --shade: var(--grid-hot, #bf4232);
  }
  .good {
    --shade: var(--grid-good, light-dark(#d3e8c4, #35533a));
  }
  .bad {
    --shade: var(--grid-bad, light-dark(#f5cfc4, #683a35));
  }
  .cool,
  .warm,
  .good,
  .bad {
    --print: light-dark(#3a3024, #f4efe6);
  }
  .dark,
  .cold,
  .hot {
    --print: #fff;
  }
  .in-points .dark {
    --shade: var(--grid-dark, #a3452f);
  }

  .rim {
    fill: var(--frame);
  }
  .cloth,
  .cells,
  .sign circle {
    fill: var(--shade);
  }
  .cells {
    stroke: var(--seam);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .in-squares :is(.light, .dark),
  .crossings .cells,
  .in-points .cells {
    stroke: none;
  }
  .in-points .cells.plain {
    fill: color-mix(in srgb, var(--frame) 72%, #000);
  }
  .in-graph .cells.plain {
    fill: #0002;
    stroke: none;
  }
  .labels {
    fill: var(--grid-frame-text, #eadbc5);
  }
  .in-hexagons .labels {
    fill: currentColor;
  }
  .in-hexagons .rim {
    stroke: var(--frame);
    stroke-width: 0.12;
  }
  .border {
    stroke: var(--fill);
    stroke-width: 0.18;
    stroke-linecap: round;
  }
  .in-hexagons .border {
    stroke-width: 0.44;
  }
  .ruling,
  .printed {
    fill: none;
    stroke: var(--print);
    stroke-linecap: square;
  }
  .ruling {
    vector-effect: non-scaling-stroke;
  }
  .printed {
    stroke-width: 0.045;
  }
  .star {
    fill: var(--print);
  }

  .links,
  .marks {
    fill: none;
  }
  .marks {
    color: var(--accent);
  }
  .on-felt .marks,
  .on-water .marks {
    color: var(--last);
  }
  .link {
    color: var(--fill);
    stroke: currentColor;
    stroke-width: 0.055;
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
    font-weight: 700;
  }
  .badge text {
    fill: #fff;
  }
  :is(.on-felt, .on-water) .badge[style=''] text {
    fill: #222;
  }
  .dashed,
  .route .shaft {
    stroke-dasharray: 6 4;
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
  .danger {
    fill: var(--fault);
    opacity: 0.4;
  }
  .sign {
    --ink: var(--print);
    fill: var(--ink);
    font-weight: 700;
  }
  .sign path {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.07;
  }

  .piece,
  .die {
    font-weight: 700;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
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
  .rimmed {
    stroke: color-mix(in srgb, var(--fill) 66%, #1d1206);
    stroke-width: 2;
  }
  .groove,
  .emblem,
  .ring {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }
  .groove,
  .emblem,
  .ghost,
  .dead {
    opacity: 0.55;
  }
  .body,
  .die rect {
    fill: var(--fill);
    stroke: #17140f;
  }
  .lines {
    fill: none;
    stroke: var(--ink);
  }
  .shine {
    fill: none;
    stroke: #fff4;
    stroke-width: 7;
  }
  .inked,
  :is(.piece, .die) text {
    fill: var(--ink);
  }
  .piece .glyph {
    fill: var(--fill);
    stroke: var(--ink);
    stroke-width: 3;
    paint-order: stroke;
    font-size: 74px;
  }
  .count {
    --ink: #fff;
    fill: #222;
    font-size: 24px;
  }
  .die path {
    stroke: var(--ink);
    stroke-width: 18;
  }
  .tile {
    --fill: var(--grid-tile, #f6dca4);
    --ink: var(--grid-tile-text, #35250f);
  }
  .tile.ghost {
    opacity: 0.75;
  }
  .letter {
    font-size: 60px;
  }
  .letter.blank {
    font-size: 52px;
  }
  .points {
    font-size: 25px;
    letter-spacing: -2px;
    text-anchor: end;
  }
  .card {
    --fill: var(--grid-card, #fffdf7);
    --ink: #1c1c22;
  }
  .hearts,
  .diamonds {
    --ink: #c81e1e;
  }
  .paper {
    fill: var(--fill);
    stroke: #0007;
  }
  .back {
    fill: var(--grid-card-back, #2d4f96);
  }
  .weave {
    fill: none;
    stroke: #fff4;
    stroke-width: 2;
  }
`;
