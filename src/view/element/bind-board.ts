/** Joins a board to one seat of a match, wherever that match is run. */
import { messageOf } from '../../core/error.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { LaidTile } from '../../core/game/rules.js';
import type { Gesture, MovePrompt, SeatView } from '../../session/types.js';
import type { GridBoard } from './grid-board.js';

type Verdict = { readonly ok: true } | Refusal;

/** One seat of a session on this page, or of a table on a server. */
export interface SeatSource {
  view(): SeatView;
  /** Calls `listener` whenever the view may have changed. Returns the way to stop that. */
  subscribe(listener: () => void): () => void;
  act(gesture: Gesture): Verdict | Promise<Verdict>;
  /** What laying these tiles would do, if they make a legal move. */
  preview?(tiles: readonly LaidTile[]): string | undefined | Promise<string | undefined>;
  /** Asks a bot that failed to try again. With this, the board offers a button for it. */
  retry?(): void;
  /** Why play cannot go on just now, which is said in place of whose turn it is. */
  holdUp?(): string | undefined;
}

const RETRY = { label: 'Try again', text: '' };

/** Keeps `board` showing the seat's view, and hands its gestures over. Returns the way to let go. */
export function bindBoard(board: GridBoard, source: SeatSource): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let view = source.view();
  let shownPosition: string | undefined;
  let drafted: readonly LaidTile[] = [];
  let preview: string | undefined;
  const offersRetry = () => !!view.fault && !!source.retry;

  const show = () => {
    view = source.view();
    const { scene, prompt, lastMove, fault, plies, outcome } = view;
    const position = JSON.stringify([plies, lastMove?.text, outcome, fault]);
    if (position !== shownPosition) {
      [shownPosition, preview, drafted] = [position, undefined, []];
      board.marks = board.choices = [];
      board.refusal =
        fault && refuse('bot-failed', `The opponent could not move. ${fault.message}`);
    }
    board.scene = scene;
    board.lastMove = lastMove?.squares ?? [];
    board.message = preview ?? statusOf(view, source.holdUp?.());
    offerMoves(board, offersRetry() ? { paths: [], buttons: [RETRY], canExchange: false } : prompt);
  };
  const showPreview = async (tiles: readonly LaidTile[]) => {
    drafted = tiles;
    const effect = tiles.length > 0 ? await source.preview?.(tiles) : undefined;
    if (signal.aborted || drafted !== tiles) return;
    preview = effect && `Ready to play. ${effect}`;
    board.message = preview ?? statusOf(view, source.holdUp?.());
  };

  answerGestures(board, signal, (gesture) => {
    if (!offersRetry() || gesture.type !== 'text') return source.act(gesture);
    source.retry?.();
    return { ok: true };
  });
  board.addEventListener('grid-draft', ({ detail }) => void showPreview(detail.tiles), { signal });
  const unsubscribe = source.subscribe(show);
  show();
  return () => {
    if (signal.aborted) return;
    listening.abort();
    unsubscribe();
    board.readonly = true;
    board.buttons = board.choices = [];
  };
}

/** Lets the board take the moves of `prompt`, or none. */
function offerMoves(board: GridBoard, prompt: MovePrompt | undefined): void {
  board.paths = prompt?.paths ?? [];
  board.buttons = prompt?.buttons ?? [];
  board.canExchange = prompt?.canExchange ?? false;
  board.readonly = !prompt;
}

/** Until `signal` aborts, hands each gesture to `act`, and shows a refusal or opens the chooser. */
function answerGestures(board: GridBoard, signal: AbortSignal, act: SeatSource['act']): void {
  let isWaiting = false;
  const send = async (gesture: Gesture) => {
    // A second gesture would be judged against a position that the player has not seen.
    if (isWaiting) return;
    isWaiting = true;
    try {
      const verdict = await act(gesture);
      if (verdict.ok || signal.aborted) return;
      board.choices = verdict.choices ?? [];
      board.refusal = verdict.choices ? undefined : verdict;
    } catch (error) {
      board.refusal = { message: messageOf(error), squares: [] };
    } finally {
      isWaiting = false;
    }
  };
  const on = <Type extends `grid-${'move' | 'tiles' | 'button' | 'exchange'}`>(
    type: Type,
    gestureOf: (event: HTMLElementEventMap[Type]) => Gesture,
  ) => board.addEventListener(type, (event) => void send(gestureOf(event)), { signal });

  on('grid-move', ({ detail: { path } }) => ({ type: 'path', path }));
  on('grid-tiles', ({ detail: { tiles } }) => ({ type: 'tiles', tiles }));
  on('grid-button', ({ detail: { text } }) => ({ type: 'text', text }));
  on('grid-exchange', ({ detail: { letters } }) => ({ type: 'exchange', letters }));
}

/** What just happened, and what comes next. */
function statusOf({ seats, turn, lastMove, outcome, fault }: SeatView, holdUp?: string): string {
  const seat = seats[turn ?? -1];
  const doing = seat?.kind === 'bot' && !fault ? 'is thinking…' : 'to move.';
  const prospect = seat?.name === 'You' ? 'Your turn.' : `${seat?.name} ${doing}`;
  return [lastMove?.message, outcome?.message ?? holdUp ?? prospect].filter(Boolean).join(' ');
}
