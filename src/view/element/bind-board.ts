/** Joins a board to one seat of a match, wherever that match is run. */
import { messageOf } from '../../core/error.js';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import type { Player, Transfer } from '../../core/game/rules.js';
import { listOf } from '../../core/text/wording.js';
import type { Gesture, SeatView, TurnAction } from '../../session/types.js';
import type { BoardButton } from './events.js';
import type { GridBoard } from './grid-board.js';

type Verdict = { readonly ok: true } | Refusal;

/** One seat of a session on this page, or of a table on a server. */
export interface SeatSource {
  view(): SeatView;
  /** Calls `listener` whenever the view may have changed. Returns the way to stop that. */
  subscribe(listener: () => void): () => void;
  act(action: Gesture | TurnAction): Verdict | Promise<Verdict>;
  /** What these transfers would do, if they make a legal move. */
  preview?(transfers: readonly Transfer[]): string | undefined | Promise<string | undefined>;
  /** Asks a bot that failed to try again. With this, the board offers a button for it. */
  retry?(): void;
  /** Why play cannot go on just now, which is said in place of whose turn it is. */
  holdUp?(): string | undefined;
  /** There while a shared screen waits for the next player to take it. */
  curtain?(): Curtain | undefined;
}

/** What hides a player's secrets until they ask for them, by a button with this `label`. */
export interface Curtain {
  readonly player: Player;
  readonly label: string;
  lift(): void;
}

/** Buttons that make no move of the game. */
const RETRY: BoardButton = { label: 'Try again', text: '' };
const TURN_BUTTONS: Record<TurnAction['type'], BoardButton> = {
  'undo-step': { label: 'Undo step', text: '', secondary: true },
  confirm: { label: 'End turn', text: '' },
};

/** Keeps `board` showing the seat's view, and hands its gestures over. Returns the way to let go. */
export function bindBoard(board: GridBoard, source: SeatSource): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let view = source.view();
  let shownPosition: string | undefined;
  let drafted: readonly Transfer[] = [];
  let preview: string | undefined;
  let isWaiting = false;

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
    const curtain = source.curtain?.();
    // Enter presses a button that stands out, and a second Enter must not lift the curtain.
    const only =
      fault && source.retry
        ? RETRY
        : curtain && { label: curtain.label, text: '', secondary: true };
    const turnButtons = prompt?.turnActions?.map((type) => TURN_BUTTONS[type]) ?? [];
    board.scene = scene;
    board.lastMove = lastMove?.squares ?? [];
    board.message = preview ?? statusOf(view, source);
    board.paths = (!only && prompt?.paths) || [];
    board.buttons = only ? [only] : [...turnButtons, ...(prompt?.buttons ?? [])];
    board.readonly = !only && !prompt;
  };
  const showPreview = async (transfers: readonly Transfer[]) => {
    drafted = transfers;
    const effect = transfers.length > 0 ? await source.preview?.(transfers) : undefined;
    if (signal.aborted || drafted !== transfers) return;
    preview = effect && `Ready to play. ${effect}`;
    board.message = preview ?? statusOf(view, source);
  };
  const send = async (action: Gesture | TurnAction) => {
    // A second gesture would be judged against a position that the player has not seen.
    if (isWaiting || source.curtain?.()) return;
    isWaiting = true;
    try {
      const verdict = await source.act(action);
      if (verdict.ok || signal.aborted) return;
      board.choices = verdict.choices ?? [];
      board.refusal = verdict.choices ? undefined : verdict;
    } catch (error) {
      board.refusal = { message: messageOf(error), squares: [] };
    } finally {
      isWaiting = false;
    }
  };
  const press = (button: BoardButton) => {
    const curtain = source.curtain?.();
    const type = view.prompt?.turnActions?.find((each) => TURN_BUTTONS[each] === button);
    if (button === RETRY) source.retry?.();
    else if (curtain) curtain.lift();
    else void send(type ? { type } : { type: 'text', text: button.text });
  };

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
  ) => board.addEventListener(type, listener, { signal });
  on('grid-move', ({ detail }) => send({ type: 'path', ...detail }));
  on('grid-transfers', ({ detail }) => send({ type: 'transfers', ...detail }));
  on('grid-button', ({ detail }) => press(detail));
  on('grid-draft', ({ detail }) => showPreview(detail.transfers));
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

/** The seat of the one who looks at the screen, unless several people share it. */
export function ownSeat({ seats, viewer }: SeatView): Player | undefined {
  const people = [...seats.keys()].filter((player) => seats[player]?.kind === 'person');
  return people.length > 1 || seats.length === 1 ? undefined : (viewer ?? people[0]);
}

/** What just happened, and what comes next. */
function statusOf(view: SeatView, source: SeatSource): string {
  const { lastMove, outcome } = view;
  const next = outcome?.message ?? source.holdUp?.() ?? prospectOf(view, source);
  return [lastMove?.message, next].filter(Boolean).join(' ');
}

function prospectOf(view: SeatView, source: SeatSource): string {
  const { seats, due, fault, prompt, viewer = -1 } = view;
  const curtain = source.curtain?.();
  if (curtain) return `${seats[curtain.player]?.name} to move. Pass the screen.`;
  if (prompt?.turnActions?.includes('confirm')) return 'End your turn, or undo a step.';
  if (due.includes(ownSeat(view) ?? -1)) return 'Your turn.';
  const movers = (due.includes(viewer) ? [viewer] : due).flatMap((player) => seats[player] ?? []);
  const areThinking = !fault && movers.every(({ kind }) => kind === 'bot');
  const doing = areThinking ? `${movers.length > 1 ? 'are' : 'is'} thinking…` : 'to move.';
  return `${listOf(movers.map(({ name }) => name))} ${doing}`;
}
