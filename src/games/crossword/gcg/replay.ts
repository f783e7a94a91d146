import type { Warning } from '../../../base/error.js';
import { isRefusal, refuse, type Refusal } from '../../../game/refusal.js';
import type { Player } from '../../../game/rules.js';
import { quote } from '../../../text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { formatPlay } from '../notation.js';
import { squaresOf, withTiles } from '../rules/board.js';
import type { Equipment } from '../rules/equipment.js';
import { checkPlacement, inFull, newTiles, withDots } from '../rules/placement.js';
import { explainScore, scorePlay } from '../rules/scoring.js';
import { isBlank } from '../rules/tiles.js';
import type { CrosswordPosition, Play } from '../types.js';
import { doubtsAbout } from './doubts.js';
import { isTurn, type Roster } from './roster.js';
import type { GcgEvent } from './types.js';

/** An event in standard form, with the positions around it. No rack is known in either. */
export interface ReplayStep {
  readonly player: Player;
  readonly event: GcgEvent;
  readonly before: CrosswordPosition;
  readonly after: CrosswordPosition;
}

/** Plays events one by one, and works out every score and total again. */
export class Replay {
  readonly steps: ReplayStep[] = [];
  readonly warnings: Warning[] = [];
  readonly start: CrosswordPosition;
  readonly #equipment: Equipment;
  readonly #lexicon: Lexicon | undefined;
  readonly #roster: Roster;
  /** The play that a challenge could still take off the board. */
  #challengeable: ReplayStep | undefined;

  constructor(
    equipment: Equipment,
    lexicon: Lexicon | undefined,
    roster: Roster,
    start: CrosswordPosition,
  ) {
    this.#equipment = equipment;
    this.#lexicon = lexicon;
    this.#roster = roster;
    this.start = start;
  }

  get position(): CrosswordPosition {
    return this.steps.at(-1)?.after ?? this.start;
  }

  /** A refused event changes nothing. */
  play(written: GcgEvent): Refusal | undefined {
    const before = this.position;
    const player = this.#roster.ownerOf(written, before);
    if (isRefusal(player)) return player;
    const event = this.#verified(written, player);
    if (isRefusal(event)) return event;
    const previous = before.scores[player] ?? 0;
    if (previous + event.score !== event.total) {
      const sum = `${previous} ${event.score < 0 ? '-' : '+'} ${Math.abs(event.score)}`;
      const message = `The total should be ${sum} = ${previous + event.score}, not ${event.total}.`;
      return refuse('wrong-total', message);
    }

    this.warnings.push(...doubtsAbout(this.#equipment, this.#lexicon, before, event));
    const step = { player, event, before, after: this.#after(event, player) };
    if (event.action.kind === 'play') this.#challengeable = step;
    else if (event.action.kind === 'withdrawal' || isTurn(event)) this.#challengeable = undefined;
    this.steps.push(step);
    return undefined;
  }

  #after(event: GcgEvent, player: Player): CrosswordPosition {
    const { action, score, total } = event;
    const { board, racks, scorelessTurns } = this.position;
    const scored = { ...this.position, scores: this.position.scores.with(player, total) };
    if (action.kind === 'withdrawal' && this.#challengeable) {
      const { before } = this.#challengeable;
      return { ...scored, board: before.board, scorelessTurns: before.scorelessTurns + 1 };
    }
    if (!isTurn(event)) return scored;
    return {
      ...scored,
      board: action.kind === 'play' ? withTiles(board, newTiles(board, action)) : board,
      turn: (player + 1) % racks.length,
      scorelessTurns: score === 0 ? scorelessTurns + 1 : 0,
    };
  }

  /** The event in standard form, if its score is right. */
  #verified(event: GcgEvent, player: Player): GcgEvent | Refusal {
    const { action, score } = event;
    if (action.kind === 'play') return this.#verifiedPlay(event, action);
    if (action.kind === 'withdrawal') return this.#verifiedWithdrawal(event, player);
    if (action.kind === 'end-rack') return this.#verifiedEndRack(event, action.tiles);
    // Bonuses and penalties differ from club to club, so they are taken as they are written.
    if (score === 0 || !isTurn(event)) return event;
    return refuse('wrong-score', `A pass or an exchange scores 0, not ${score}.`);
  }

  #verifiedPlay(event: GcgEvent, written: Play): GcgEvent | Refusal {
    const { board } = this.position;
    const refusal = checkPlacement(this.#equipment, board, written);
    if (refusal) return refusal;
    const play = inFull(this.#equipment, board, written);
    const score = scorePlay(this.#equipment, board, play);
    if (score.total === event.score) return { ...event, action: withDots(board, play) };
    const message = `${formatPlay(play)} scores ${score.total}, not ${event.score}: ${explainScore(score)}.`;
    const tiles = newTiles(board, play);
    const isAllBlanks = tiles.every(({ tile }) => isBlank(tile));
    const hint = isAllBlanks ? ' Lower case means a blank, so write other tiles as capitals.' : '';
    return refuse('wrong-score', message + hint, squaresOf(tiles));
  }

  #verifiedWithdrawal(event: GcgEvent, player: Player): GcgEvent | Refusal {
    if (this.#challengeable?.player !== player) {
      const message = `${quote(event.nickname)} has not just made a play that could be withdrawn.`;
      return refuse('nothing-to-withdraw', message);
    }
    const score = 0 - this.#challengeable.event.score;
    if (event.score === score) return event;
    const message = `Withdrawing the play scores ${score}, not ${event.score}.`;
    // Some programs leave out the minus, or write 0, and still take the points off the total.
    const isOnlyMiswritten = event.score === 0 || event.score === -score;
    if (!isOnlyMiswritten || event.total !== (this.position.scores[player] ?? 0) + score) {
      return refuse('wrong-score', message);
    }
    this.warnings.push({ code: 'miswritten-withdrawal', message, line: event.line });
    return { ...event, score };
  }

  #verifiedEndRack(event: GcgEvent, tiles: string): GcgEvent | Refusal {
    const points = this.#equipment.pointsOf(tiles);
    if ([2 * points, points, -points].includes(event.score)) return event;
    const right = event.score < 0 ? -points : `${2 * points} (or ${points} undoubled)`;
    const message = `The tiles ${quote(tiles)} are worth ${points}, so this scores ${right}, not ${event.score}.`;
    return refuse('wrong-score', message);
  }
}
