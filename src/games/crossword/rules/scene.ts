import type { Scene, ScenePiece, SceneSquare } from '../../../board/scene.js';
import type { Player } from '../../../game/rules.js';
import { count } from '../../../text/wording.js';
import type { Board, CrosswordState } from '../types.js';
import { columnName, squareName, tileAt } from './board.js';
import type { Equipment } from './equipment.js';
import { isBlank, knownTiles } from './tiles.js';
import { playerName } from './turns.js';

export function boardScene(equipment: Equipment, board: Board, caption: string): Scene {
  const { rows, cols } = equipment;
  const squares: SceneSquare[] = [];
  const pieces: ScenePiece[] = [];
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      squares.push(sceneSquare(equipment, row, col));
      const tile = tileAt(board, { row, col });
      if (!tile) continue;
      const [type, points, blank] = [tile.toUpperCase(), equipment.pointsOf(tile), isBlank(tile)];
      pieces.push({ row, col, type, shape: 'tile', symbol: tile, points, blank });
    }
  }
  return {
    rows,
    cols,
    pieces,
    squares,
    rowLabels: Array.from({ length: rows }, (_, row) => String(row + 1)),
    colLabels: Array.from({ length: cols }, (_, col) => columnName(col)),
    alphabet: equipment.letters.split(''),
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

export function gameScene(equipment: Equipment, state: CrosswordState, viewer?: Player): Scene {
  const scores = state.scores.map((score, player) => `${playerName(player)}: ${score}`);
  const caption = `${scores.join(', ')}. ${count(state.bag.length, 'tile')} in the bag.`;
  const scene = boardScene(equipment, state.board, caption);
  const rack = viewer === undefined ? undefined : state.racks[viewer];
  return rack === undefined ? scene : withRack(equipment, scene, rack);
}

function withRack(equipment: Equipment, scene: Scene, tiles: string): Scene {
  const rack = Array.from(knownTiles(tiles), (letter) => ({
    letter,
    points: equipment.pointsOf(letter),
  }));
  return { ...scene, rack };
}
