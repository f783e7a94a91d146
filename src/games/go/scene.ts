import { samePosition, type Scene } from '../../index.js';
import { EMPTY } from './goban.js';
import { COLUMNS, pointName } from './notation.js';
import { handicapPoints } from './rule-sets.js';
import { scoreOf } from './score.js';
import { colorOf, nameOf, type GoState } from './state.js';

export function scene(state: GoState): Scene {
  const { board, counting, outcome, prisoners, terms } = state;
  const { size } = board;
  const score = counting || outcome?.scores ? scoreOf(state) : undefined;
  const stars = handicapPoints(size, size < 15 ? 5 : 9);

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
      name: pointName(size, position),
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
    rows: size,
    cols: size,
    crossings: true,
    rowLabels: Array.from({ length: size }, (_, row) => String(size - row)),
    colLabels: COLUMNS.slice(0, size).split(''),
    pieces,
    squares,
    panels,
    caption: outcome ? undefined : advice(state),
  };
}

/** What the player to move should know about how the game will end. */
function advice({ counting, disputed, passes, terms, turn }: GoState): string | undefined {
  const other = nameOf(1 - turn);
  if (counting?.marksLeft === 0) return 'The marks are final. Accept this count, or play on.';
  if (counting?.offered) return `${other} has accepted. Accept too, mark other stones, or play on.`;
  if (counting) return 'Both passed. Mark each dead group, then accept the count. Or play on.';
  if (passes === 0) return undefined;
  if (passes >= 2 && !disputed) return 'Both have passed.';
  if (passes === 2) return 'Play goes on. Capture any stones in dispute before you pass.';
  const isLast = passes === 3 || terms.scoredAsItStands;
  return `${other} passed. Another pass ${isLast ? 'ends the game, with every stone alive' : 'starts the count'}.`;
}
