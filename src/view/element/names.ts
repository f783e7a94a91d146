import type { ScenePanel } from '../../core/board/scene.js';
import type { SeatView } from '../../session/types.js';
import { reword } from '../../core/text/reword.js';
import type { SeatSource } from './bind-board.js';

/** `view` with the seats' names in its sentences, and a panel for each seat. */
export function namedView(view: SeatView, sides: readonly string[]): SeatView {
  const { scene, lastMove, outcome } = view;
  const panels = view.seats.map(({ name }, player): ScenePanel => {
    const side = sides[player] ?? name;
    const own = scene.panels?.[player];
    const color =
      own?.color ?? scene.pieces.find((piece) => piece.color === side.toLowerCase())?.color;
    const isTelling = side !== name && side.toLowerCase() !== color && !side.startsWith('Player ');
    const notes = [isTelling && side, own?.note];
    return {
      ...own,
      name,
      color,
      note: notes.filter(Boolean).join(' · '),
      active: player === view.turn,
    };
  });
  return {
    ...view,
    scene: {
      ...scene,
      panels: panels.length > 1 || view.clocks ? panels : scene.panels,
      caption: scene.caption && reword(scene.caption, sides, view),
    },
    lastMove: lastMove && { ...lastMove, message: reword(lastMove.message, sides, view) },
    outcome: outcome && { ...outcome, message: reword(outcome.message, sides, view) },
  };
}

/** `source`, with its views and its refusals named. */
export function named(source: SeatSource, sides: readonly string[]): SeatSource {
  return {
    ...source,
    view: () => namedView(source.view(), sides),
    async act(gesture) {
      const verdict = await source.act(gesture);
      return verdict.ok
        ? verdict
        : { ...verdict, message: reword(verdict.message, sides, source.view()) };
    },
  };
}
