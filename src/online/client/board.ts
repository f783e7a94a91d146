/// <reference lib="dom" preserve="true" />
import { badArgument } from '../../core/arguments.js';
import type { Player } from '../../core/game/rules.js';
import type { SeatView } from '../../session/types.js';
import { count } from '../../core/text/wording.js';
import { bindBoard } from '../../view/element/bind-board.js';
import type { GridBoard } from '../../view/element/grid-board.js';
import { YOU } from '../../core/text/reword.js';
import { named, namedView } from '../../view/element/names.js';
import { OnlineTable } from './table.js';

const EXAMPLE = "await playOnline(document.querySelector('grid-board'), await joinTable(link))";

/**
 * Keeps a `<grid-board>` showing a table, turned to face its seat, and sends the moves that are
 * made on it. Resolves to the function that lets go of the board.
 */
export async function playOnline(board: GridBoard, table: OnlineTable): Promise<() => void> {
  if (board?.localName !== 'grid-board')
    throw badArgument('The board is a <grid-board>', board, EXAMPLE);
  if (!(table instanceof OnlineTable))
    throw badArgument('The table comes from openTable or joinTable', table, EXAMPLE);
  const first = await table.requestBoard();
  const { seat, setup } = table;
  board.flipped = first.scene.bottom !== undefined && (seat ?? 0) !== first.scene.bottom;
  const view = () => asYou(table.view ?? first, table);
  const source = named(
    {
      view,
      subscribe: (listener) => table.subscribe(listener),
      act: (gesture) => table.act(gesture),
      holdUp: () => holdUpAt(table),
    },
    setup.sides,
  );
  return bindBoard(board, {
    ...source,
    view: () => withPresence(namedView(view(), setup.sides), table),
  });
}

/** Why play cannot go on just now, if it cannot. */
export function holdUpAt({
  ending,
  isConnected,
  status: { free, outcome },
}: OnlineTable): string | undefined {
  if (outcome) return undefined;
  if (!isConnected) return ending?.message ?? 'The connection is lost. Trying to get it back…';
  return free.length > 0 ? `Waiting for ${count(free.length, 'more player')}.` : undefined;
}

/** The reader's own seat is called "You", and nobody else's may be. */
export function asYou<Status extends Pick<SeatView, 'seats'>>(
  status: Status,
  { seat, setup }: OnlineTable,
): Status {
  const nameOf = (name: string, player: Player) =>
    player === seat ? YOU : name === YOU ? (setup.sides[player] ?? name) : name;
  return {
    ...status,
    seats: status.seats.map((each, player) => ({ ...each, name: nameOf(each.name, player) })),
  };
}

function withPresence(
  view: SeatView,
  { status: { free, connected }, isConnected }: OnlineTable,
): SeatView {
  const panels = view.scene.panels?.map((panel, player) => {
    const absence = free.includes(player) ? 'free seat' : !connected.includes(player) && 'away';
    return { ...panel, note: [panel.note, absence].filter(Boolean).join(' · ') };
  });
  return {
    ...view,
    scene: { ...view.scene, panels },
    prompt: isConnected ? view.prompt : undefined,
  };
}
