import type { Budget } from '../../bots/bot.js';
import { draftingHand, handsOf } from '../../core/board/scene-parts.js';
import type { Scene } from '../../core/board/scene.js';
import { messageOf } from '../../core/error.js';
import { isRefusal } from '../../core/game/refusal.js';
import { actingAs, viewOf, type Player } from '../../core/game/rules.js';
import type { Session } from '../../session/session.js';
import type { SeatView } from '../../session/types.js';
import type { Curtain, SeatSource } from './bind-board.js';

/** An instant reply would hide the move that it answers. */
const LEAST_THOUGHT_MS = 350;

/** Anything that can pick a move. */
export interface Opponent<State, Move> {
  choose(state: State, budget?: Budget): Promise<{ readonly move: Move }>;
}

/** The people at this screen, as one seat. */
export interface LocalSeat extends SeatSource {
  /** The person who has the screen, and whose secrets it shows. */
  viewer(): Player | undefined;
  curtain(): Curtain | undefined;
}

/**
 * Where people share a screen in a game with secrets, it shows only what everyone may see until the
 * next of them lifts the curtain. `onReveal` is called when one does.
 */
export function localSeat<State, Move>(
  session: Session<State, Move>,
  onReveal?: () => void,
): LocalSeat {
  const { game, match } = session;
  const listeners = new Set<() => void>();
  let holder: Player | undefined;

  const people = () =>
    [...session.seats.keys()].filter((seat) => session.seats[seat]?.kind === 'person');
  /** Whoever has the screen keeps it for as long as they are due. */
  const next = () => {
    const due = people().filter((person) => session.status.due.includes(person));
    return due.find((person) => person === holder) ?? due[0];
  };
  const viewer = () => {
    const [only, another] = people();
    if (another === undefined) return only;
    const person = next();
    return !game.view || person === holder ? person : undefined;
  };
  const curtain = (): Curtain | undefined => {
    const player = next();
    if (player === undefined || viewer() !== undefined) return undefined;
    const shape = handsOf(session.view(player).scene).find((hand) => hand.player === player)
      ?.pieces[0]?.shape;
    const lift = () => {
      holder = player;
      onReveal?.();
      for (const listener of listeners) listener();
    };
    return {
      player,
      label: `Show my ${shape === 'tile' || shape === 'card' ? shape : 'piece'}s`,
      lift,
    };
  };

  return {
    viewer,
    curtain,
    view() {
      const player = viewer();
      const view =
        player === undefined && people().length > 1
          ? sharedView(session, next())
          : session.view(player);
      const thrown = thrownByBot(session);
      return view.fault && thrown
        ? { ...view, fault: { ...view.fault, message: messageOf(thrown) } }
        : view;
    },
    subscribe(listener) {
      const unsubscribe = session.subscribe(listener);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        unsubscribe();
      };
    },
    act: (action) => session.act(viewer() ?? next() ?? 0, action),
    retry: () => session.retry(),
    preview(transfers) {
      const state = actingAs(game, match.state, viewer() ?? 0);
      const move = game.moveFromTransfers?.(state, transfers);
      if (move === undefined || isRefusal(move) || game.check(state, move)) return undefined;
      return game.describeMove?.(state, move).message;
    },
  };
}

/** What all who share a screen may see, while it passes to `player`. */
function sharedView<State, Move>(session: Session<State, Move>, player?: Player): SeatView {
  const { game, match } = session;
  const view = session.view(undefined);
  if (!game.view || view.outcome) return view;
  // A game may draw whatever its state holds, and leave all of the hiding to `view`.
  const drawn = (state: State) => JSON.stringify(game.scene(state));
  const isPublic = game.players.every(
    (_, other) => drawn(viewOf(game, match.state, other)) === drawn(match.state),
  );
  const { rows, cols, panels } = view.scene;
  const bare = panels?.map(({ name, color, active, clock }) => ({ name, color, active, clock }));
  const scene: Scene = isPublic ? view.scene : { rows, cols, pieces: [], panels: bare };

  // The rack stays where it is, face down, so that the board does not move.
  const hand = player === undefined ? undefined : draftingHand(session.view(player).scene);
  const backs = hand?.pieces.map(({ shape }) => ({ type: 'back', shape, faceDown: true })) ?? [];
  const others = scene.areas?.filter(({ name }) => name !== hand?.name) ?? [];
  return {
    ...view,
    scene: hand ? { ...scene, areas: [...others, { ...hand, pieces: backs }] } : scene,
  };
}

/** What a bot that failed threw, which tells a player more than that it threw. */
export function thrownByBot({ fault }: Session<unknown, unknown>): unknown {
  return fault?.code === 'bot-error' && fault.cause instanceof Error
    ? fault.cause.cause
    : undefined;
}

/** `opponent`, made to take long enough over each move for a person to follow the game. */
export function unhurried<State, Move>(
  opponent: Opponent<State, Move>,
  leastMs = LEAST_THOUGHT_MS,
): Opponent<State, Move> {
  return {
    async choose(state, budget) {
      // On a clock, the pause must not lose the game.
      const pauseMs = Math.min(leastMs, (budget?.clock?.remainingMs ?? Infinity) / 100);
      const pause = new Promise((resolve) => setTimeout(resolve, pauseMs));
      const answer = await opponent.choose(state, budget);
      await pause;
      return answer;
    },
  };
}
