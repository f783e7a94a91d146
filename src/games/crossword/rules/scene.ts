import type { Scene, ScenePiece, SceneSquare } from '../../../core/board/scene.js';
import type { Player } from '../../../core/game/rules.js';
import { count } from '../../../core/text/wording.js';
import type { Board, CrosswordState } from '../types.js';
import { columnName, squareName, tileAt } from './board.js';
import { isPlayedOut } from './ending.js';
import type { Equipment } from './equipment.js';
import { faceOf, isBlank, knownTiles } from '../tiles/tiles.js';
import { playerName } from './turns.js';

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
    const note = bag === '' && held > 0 ? count(held, 'tile') : undefined;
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
  return rack === undefined ? scene : withRack(equipment, scene, rack);
}

function withRack(equipment: Equipment, scene: Scene, tiles: string): Scene {
  const rack = Array.from(knownTiles(tiles), (tile) => ({
    letter: equipment.alphabet.labelOf(tile),
    points: equipment.pointsOf(tile),
  }));
  return { ...scene, rack };
}
