/** Moves and boards with the secrets of other seats left out. */
import type { Position } from '../core/board/position.js';
import type { Scene } from '../core/board/scene.js';
import type { Roll } from '../core/game/chance.js';
import type { Match } from '../core/game/match.js';
import type { Game, Player } from '../core/game/rules.js';
import { continuesTurn, startOfOpenRound } from './turns.js';
import type { SeenMove, SessionStatus } from './types.js';

const SEALED = 'a hidden choice';

/** The moves of a match as each player may see them now. */
export class MoveList<State, Move> {
  readonly #game: Game<State, Move>;
  readonly #match: Match<State, Move>;
  /** What others are told of each move that is still hidden, by its index. */
  readonly #hidden = new Map<number, string>();
  #checked = 0;

  constructor(game: Game<State, Move>, match: Match<State, Move>) {
    this.#game = game;
    this.#match = match;
  }

  /**
   * A move is told in full to the player who made it, and to everyone once the match is over. A secret
   * roll may be for any player, so until then it is told to none: its owner has it in the scene.
   */
  seen(viewer: Player | undefined, from: number, isOver: boolean): SeenMove[] {
    const game = this.#game;
    const { history, state } = this.#match;
    const sealedFrom = isOver ? Infinity : this.#sealedFrom;
    const told = (step: Roll<State, Move>) =>
      isOver ? step.text : (game.publicText?.(step.before, step.move, state) ?? step.text);
    let areas: Scene['areas'];
    // A card's place in a sorted hand tells a secret, and means nothing once the card has gone.
    const isOnBoard = ({ area }: Position) =>
      area === undefined ||
      (areas ??= game.scene(state).areas ?? []).some(
        ({ name, kind }) => name === area && kind === 'board',
      );
    const start = from < 0 ? Math.max(0, history.length + from) : from;

    return history.slice(start).map((ply, offset): SeenMove => {
      const { before, move, rolls } = ply;
      const player = game.turn(before);
      const name = game.players[player] ?? '';
      const row = continuesTurn(game, history, start + offset) && { continues: true };
      if (player !== viewer && start + offset >= sealedFrom) {
        return { player, text: SEALED, message: `${name} has chosen.`, squares: [], ...row };
      }
      const text = player === viewer ? ply.text : told(ply);
      const isOpen = text === ply.text;
      const { message: effect, details, number, aside } = game.describeMove?.(before, move) ?? {};
      const sentences = [
        effect === undefined
          ? `${name} ${text === 'pass' ? 'passes' : `plays ${text}`}.`
          : effect === '' || effect.includes(name)
            ? effect
            : `${name}: ${effect}`,
        ...(rolls ?? []).map(
          (roll) => game.describeMove?.(roll.before, roll.move).message ?? `Rolled: ${told(roll)}.`,
        ),
      ];
      const steps = isOpen
        ? [ply, ...(rolls ?? []).filter((roll) => told(roll) === roll.text)]
        : [];
      const paths = steps.map((step) => game.pathOf?.(step.before, step.move) ?? []);
      return {
        player,
        text,
        message: sentences.filter((sentence) => sentence !== '').join(' '),
        squares: (paths.find((path) => path.length > 0) ?? []).filter(isOnBoard),
        ...row,
        ...(number !== undefined && { number }),
        ...(aside && { aside }),
        ...(rolls && { rolls: rolls.map(told) }),
        ...(isOpen && details && { details }),
      };
    });
  }

  /**
   * The index of the first move that has gone or reads otherwise since the last call, if there is
   * one. `kept` is how many moves have stood throughout.
   */
  firstChanged(kept: number, isOver: boolean): number | undefined {
    const game = this.#game;
    const { history, state } = this.#match;
    const changed = kept < this.#checked ? [kept] : [];
    const unchecked = Math.min(kept, this.#checked);
    this.#checked = history.length;
    if (!game.publicText && !game.due) return changed[0];

    const sealedFrom = this.#sealedFrom;
    const recheck = (index: number) => {
      const ply = history[index];
      const steps = ply && !isOver ? [ply, ...(ply.rolls ?? [])] : [];
      const texts = steps.map(({ before, move, text }) =>
        index >= sealedFrom ? SEALED : (game.publicText?.(before, move, state) ?? text),
      );
      if (texts.some((text, at) => text !== steps[at]?.text)) this.#hidden.set(index, texts.join());
      else this.#hidden.delete(index);
    };
    for (const [index, earlier] of this.#hidden) {
      recheck(index);
      if (this.#hidden.get(index) !== earlier) changed.push(index);
    }
    for (let index = unchecked; index < history.length; index++) recheck(index);
    return changed.length > 0 ? Math.min(...changed) : undefined;
  }

  /** A game that does not say what others may see has choices sealed until all have made theirs. */
  get #sealedFrom(): number {
    const game = this.#game;
    return game.view && !game.publicText ? startOfOpenRound(game, this.#match) : Infinity;
  }
}

/** The scene with each player's name, turn and clock on their panel. */
export function withSeats(scene: Scene, { seats, due, clocks }: SessionStatus): Scene {
  if (!scene.panels && !clocks) return scene;
  const panels = seats.map(({ name }, player) => {
    const ms = clocks?.remainingMs[player];
    const clock = ms === undefined ? ms : { ms, running: !!clocks?.ticking.includes(player) };
    const active = due.includes(player);
    return { ...scene.panels?.[player], name, active, ...(clock && { clock }) };
  });
  return { ...scene, panels, ...(scene.shortCaption && { caption: scene.shortCaption }) };
}
