import { samePosition, type Player, type Scene } from '../../index.js';
import { advice } from './counting.js';
import { EMPTY } from './goban.js';
import { COLUMNS, pointName } from './notation.js';
import { handicapPoints } from './rule-sets.js';
import { scoreOf } from './score.js';
import { colorOf, nameOf, type GoState } from './state.js';

export function scene(state: GoState, viewer?: Player): Scene {
  const { board, counting, outcome, prisoners, terms } = state;
  const { rows, cols } = board;
  const score = counting || outcome?.scores ? scoreOf(state) : undefined;
  const stars = handicapPoints(board, Math.min(rows, cols) < 15 ? 5 : 9);

  const pieces = board.points.flatMap((point) => {
    const player = board.get(point);
    if (player === EMPTY) return [];
    const dead = counting?.dead.includes(point) || undefined;
    const symbol = (dead ? 'xo' : 'XO').charAt(player);
    const { row, col } = board.positionOf(point);
    return { row, col, type: 'stone', color: colorOf(player), symbol, dead };
  });
  const squares = board.points.map((point) => {
    const position = board.positionOf(point);
    const owner = score?.territory.get(point);
    return {
      row: position.row,
      col: position.col,
      name: pointName(board, position),
      star: stars.some((star) => samePosition(star, position)) || undefined,
      owner: owner === undefined ? undefined : colorOf(owner),
    };
  });
  const panels = prisoners.map((held, player) => ({
    name: nameOf(player),
    color: colorOf(player),
    score: score?.totals[player],
    note: `${held} taken` + (player === 1 ? `, komi ${terms.komi}` : ''),
  }));
  return {
    rows,
    cols,
    crossings: true,
    rowLabels: Array.from({ length: rows }, (_, row) => String(rows - row)),
    colLabels: COLUMNS.slice(0, cols).split(''),
    pieces,
    squares,
    panels,
    caption: outcome ? undefined : advice(state, viewer),
  };
}
