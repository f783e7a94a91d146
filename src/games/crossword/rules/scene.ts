import { at } from '../../../core/board/position.js';
import type { LoosePiece, Scene, ScenePiece, SceneSquare } from '../../../core/board/scene.js';
import type { Player } from '../../../core/game/rules.js';
import { count } from '../../../core/text/wording.js';
import type { Board, CrosswordState } from '../types.js';
import { columnName, squareName, tileAt } from './board.js';
import { isPlayedOut } from './ending.js';
import type { Equipment } from './equipment.js';
import { BLANK, faceOf, isBlank, knownTiles } from '../tiles/tiles.js';
import { playerName } from './turns.js';

const EXCHANGE = { label: 'Exchange', to: at(0, 0, 'bag') };

export function boardScene(equipment: Equipment, board: Board, caption: string): Scene {
  const { rows, cols, alphabet } = equipment;
  const squares: SceneSquare[] = [];
  const pieces: ScenePiece[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      squares.push(sceneSquare(equipment, row, col));
      const tile = tileAt(board, { row, col });
      if (!tile) continue;
      const [type, symbol] = [alphabet.labelOf(faceOf(tile)), alphabet.labelOf(tile)];
      const [points, blank] = [equipment.pointsOf(tile), isBlank(tile)];
      pieces.push({ row, col, type, shape: 'tile', symbol, points, blank });
    }
  }
  return {
    rows,
    cols,
    pieces,
    squares,
    rowLabels: Array.from({ length: rows }, (_, row) => String(row + 1)),
    colLabels: Array.from({ length: cols }, (_, col) => columnName(col)),
    alphabet: alphabet.labels,
    caption,
  };
}

function sceneSquare(equipment: Equipment, row: number, col: number): SceneSquare {
  const name = squareName({ row, col });
  const premium = equipment.premiumAt({ row, col });
  if (!premium) return { row, col, name };
  const { label, description, shade } = premium;
  return { row, col, name, label, description, shade };
}

export function gameScene(
  equipment: Equipment,
  state: CrosswordState,
  viewer?: Player,
  names: readonly string[] = [],
): Scene {
  const { board, racks, scores, bag, lastPlay } = state;
  const panels = scores.map((score, player) => {
    const held = racks[player]?.length ?? 0;
    const left = state.left?.includes(player) && 'left';
    const note = left ? left : bag === '' && held > 0 ? count(held, 'tile') : undefined;
    return { name: names[player] ?? playerName(player), score, ...(note && { note }) };
  });
  const shortCaption =
    lastPlay && isPlayedOut(state)
      ? 'That was the last play. It may be challenged, or accepted with a pass.'
      : `${count(bag.length, 'tile')} in the bag.`;
  const totals = panels.map(({ name, score }) => `${name}: ${score}`).join(', ');
  const scene = {
    ...boardScene(equipment, board, `${totals}. ${shortCaption}`),
    panels,
    shortCaption,
  };
  const rack = viewer === undefined ? undefined : racks[viewer];
  if (rack === undefined) return scene;

  const pieces = Array.from(knownTiles(rack), (tile): LoosePiece => {
    const type = equipment.alphabet.labelOf(tile);
    return { type, shape: 'tile', points: equipment.pointsOf(tile), blank: tile === BLANK };
  });
  const canExchange = bag.length >= equipment.exchangeMinimum && !isPlayedOut(state);
  const hand = { kind: 'hand', name: 'rack', title: 'Rack', player: viewer, drafts: true } as const;
  return {
    ...scene,

    areas: [{ ...hand, pieces, ...(canExchange && { discard: EXCHANGE }) }],
  };
}
