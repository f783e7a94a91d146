/** Puts the names of the people at a table where the game speaks of its sides. */
import type { ScenePanel } from '../../core/board/scene.js';
import { withNames } from '../../core/text/wording.js';
import type { SeatView } from '../../session/types.js';
import { ownSeat, type SeatSource } from './bind-board.js';

/** `view` with the seats' names in its sentences, and a panel for each seat. */
export function namedView(view: SeatView, sides: readonly string[]): SeatView {
  const { scene, lastMove, outcome, seats } = view;
  const rename = (text: string) => withNames(text, sides, seats);
  const panels = seats.map(({ name }, player): ScenePanel => {
    const side = sides[player] ?? name;
    const own = scene.panels?.[player];
    const color =
      own?.color ??
      scene.pieces.find((piece) => piece.shape !== 'peg' && piece.color === side.toLowerCase())
        ?.color;
    const addsSide = side !== name && side.toLowerCase() !== color && !side.startsWith('Player ');
    return {
      ...own,
      name: player === ownSeat(view) ? `${name} (you)` : name,
      color,
      note: [addsSide && side, own?.note].filter(Boolean).join(' · '),
      active: view.due.includes(player),
    };
  });
  return {
    ...view,
    scene: {
      ...scene,
      panels: panels.length > 1 || view.clocks ? panels : scene.panels,
      caption: scene.caption && rename(scene.caption),
    },
    lastMove: lastMove && { ...lastMove, message: rename(lastMove.message) },
    outcome: outcome && { ...outcome, message: rename(outcome.message) },
  };
}

/** `source`, with its views and its refusals named. */
export function named(source: SeatSource, sides: readonly string[]): SeatSource {
  return {
    ...source,
    view: () => namedView(source.view(), sides),
    async act(action) {
      const verdict = await source.act(action);
      return verdict.ok
        ? verdict
        : { ...verdict, message: withNames(verdict.message, sides, source.view().seats) };
    },
  };
}
