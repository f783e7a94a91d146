/** A set-up position as text: `black D4 E5; white C3; white to play`. */
import {
  GridwrightError,
  isInside,
  isRefusal,
  quote,
  type PositionEditor,
  type Size,
} from '../../index.js';
import { EMPTY, Goban, NO_LIBERTY } from './goban.js';
import { parsePoint, pointName } from './notation.js';
import { colorOf } from './state.js';

const EXAMPLE = 'Write, for example: black D4 E5; white C3; white to play';

export function parsePosition(size: Size, text: string) {
  const bad = (cause: string) => new GridwrightError('bad-position', cause);
  const board = Goban.empty(size);
  let turn = 0;
  for (const part of text.split(';').filter((each) => each.trim() !== '')) {
    const [color = '', ...words] = part.toLowerCase().match(/[^\s,]+/g) ?? [];
    const player = ['black', 'white'].indexOf(color);
    if (player < 0) throw bad(`${quote(color)} is neither black nor white. ${EXAMPLE}`);
    if (words.join(' ') === 'to play') turn = player;
    else {
      for (const word of words) {
        const point = parsePoint(size, word);
        if (isRefusal(point) || !isInside(size, point)) {
          throw bad(
            `${quote(word)} is not a point of a ${size.cols} × ${size.rows} board. ${EXAMPLE}`,
          );
        }
        if (board.get(board.pointAt(point)) !== EMPTY)
          throw bad(`${pointName(size, point)} is named twice.`);
        board.set(board.pointAt(point), player);
      }
    }
  }
  const smothered = board.points.find(
    (point) => board.get(point) !== EMPTY && board.soleLiberty(point) === NO_LIBERTY,
  );
  if (smothered)
    throw bad(`The stone on ${pointName(size, board.positionOf(smothered))} has no liberty.`);
  return { board, turn };
}

export function editorFor(size: Size): PositionEditor {
  const colors = [0, 1].map(colorOf);
  return {
    pieces: colors.map((color) => ({ type: 'stone', color })),
    position(pieces, turn) {
      const pointsOf = (color: string) =>
        pieces.filter((piece) => piece.color === color).map((piece) => pointName(size, piece));
      const stones = colors.map((color) => [color, ...pointsOf(color)].join(' '));
      return [...stones, `${colorOf(turn)} to play`].join('; ');
    },
  };
}
