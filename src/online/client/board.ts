/// <reference lib="dom" preserve="true" />
import { badArgument } from '../../core/arguments.js';
import { squareName } from '../../core/board/scene-words.js';
import { count, listOf } from '../../core/text/wording.js';
import type { SeatView } from '../../session/types.js';
import { bindBoard } from '../../view/element/bind-board.js';
import type { GridBoard } from '../../view/element/grid-board.js';
import { named, namedView } from '../../view/element/names.js';
import { OnlineTable } from './table.js';
import type { TableAction } from './types.js';

const EXAMPLE = "await playOnline(document.querySelector('grid-board'), await joinTable(link))";
/** An action that has had no answer for this long is shown as waiting. */
const SLOW_MS = 400;
const LONGEST_SHOWN_NAME = 20;
const ACTIONS: Partial<Record<TableAction['type'], string>> = {
  resign: 'resignation',
  draw: 'offer of a draw',
  'take-back': 'take-back',
  decline: 'answer',
  rematch: 'offer of a rematch',
  claim: 'claim',
  leave: 'leaving',
  'seat-bot': 'choice of bot',
};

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
  let isSlow = false;
  const subscribe = (listener: () => void) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const turnSlow = () => {
      isSlow = true;
      listener();
    };
    const unsubscribe = table.subscribe(() => {
      if (table.pending.length > 0) timer ??= setTimeout(turnSlow, SLOW_MS);
      else {
        clearTimeout(timer);
        [timer, isSlow] = [undefined, false];
      }
      listener();
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  };
  const view = () => withShortNames(table.view ?? first);
  const source = named(
    {
      view,
      subscribe,
      act: (action) => table.act(action),
      preview: (transfers) => table.preview(transfers),
      holdUp: () => holdUpAt(table, isSlow),
    },
    setup.sides,
  );
  return bindBoard(board, {
    ...source,
    view() {
      const shown = withPresence(namedView(view(), setup.sides), table);
      return table.isConnected && !isSlow ? shown : { ...shown, prompt: undefined };
    },
  });
}

/** Why play cannot go on just now, if it cannot. With `isSlow`, that may be an action on its way. */
export function holdUpAt(table: OnlineTable, isSlow = false): string | undefined {
  const { ending, isConnected, status, pending } = table;
  if (status.outcome) return undefined;
  if (ending) return ending.message;
  const waiting = listOf(pending.map((action) => describeAction(action, table.view)));
  if (!isConnected) {
    const kept = waiting && ` Waiting to send your ${waiting}.`;
    return `The connection is lost. Trying to get it back…${kept}`;
  }
  if (isSlow && waiting) return `Sending your ${waiting}. The host is slow to answer…`;
  if (status.free.length > 0) return `Waiting for ${count(status.free.length, 'more player')}.`;
  return undefined;
}

/** A name may have 60 characters, which beside a board would leave it no room. */
export function shortName(name: string): string {
  if (name.length <= LONGEST_SHOWN_NAME) return name;
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= LONGEST_SHOWN_NAME) return name;
  const start = letters.slice(0, LONGEST_SHOWN_NAME - 1).join('');
  return `${start.trimEnd()}…`;
}

export function withShortNames<Status extends Pick<SeatView, 'seats'>>(status: Status): Status {
  return {
    ...status,
    seats: status.seats.map((seat) => ({ ...seat, name: shortName(seat.name) })),
  };
}

function describeAction(action: TableAction, view: SeatView | undefined): string {
  if (action.type === 'text') return `move ${action.text}`;
  if (action.type === 'path' && view && action.path.every(({ area }) => area === undefined))
    return `move ${action.path.map((square) => squareName(view.scene, square)).join(' to ')}`;
  return ACTIONS[action.type] ?? 'move';
}

function withPresence(view: SeatView, { status }: OnlineTable): SeatView {
  const { free, connected, awaited, leavers = [], seats } = status;
  const noteOn = (player: number) => {
    const isBot = seats[player]?.kind === 'bot';
    if (free.includes(player)) return 'free seat';
    if (leavers.includes(player)) return isBot ? 'now a bot' : 'left';
    if (awaited.includes(player)) return 'not here yet';
    return isBot || connected.includes(player) ? '' : 'away';
  };
  const panels = view.scene.panels?.map((panel, player) => ({
    ...panel,
    note: [...new Set([panel.note, noteOn(player)])].filter(Boolean).join(' · '),
  }));
  return { ...view, scene: { ...view.scene, panels } };
}
