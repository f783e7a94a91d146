import type { Warning } from '../../../core/error.js';
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { listOf, quote } from '../../../core/text/wording.js';
import { playerName } from '../rules/turns.js';
import { MAX_PLAYERS, MIN_PLAYERS } from '../types.js';
import { eventsOf, playerOf, pragmasOf } from './pragmas.js';
import type { GcgPragma, WrittenEvent, Progress } from './types.js';

interface Seat {
  readonly nickname: string;
  readonly name: string;
}

/** Who plays in a record, and whose each event is. */
export class Roster {
  readonly names: readonly string[];
  readonly nicknames: readonly string[];
  readonly warnings: Warning[] = [];
  readonly #seats: readonly Seat[];
  readonly #byNickname = new Map<string, readonly Player[]>();

  constructor(entries: readonly (GcgPragma | WrittenEvent)[]) {
    const seats: (Seat | undefined)[] = Array.from({ length: MIN_PLAYERS });
    for (const pragma of pragmasOf(entries)) {
      const player = playerOf(pragma, 'player');
      if (player !== undefined && pragma.text !== '') seats[player] = this.#declared(pragma, seats);
    }
    const mostSeats = seats.some(Boolean) ? seats.length : MAX_PLAYERS;
    for (const { nickname, line } of eventsOf(entries)) {
      if (seats.some((seat) => seat?.nickname === nickname)) continue;
      const free = [...seats, undefined].indexOf(undefined);
      if (free >= mostSeats || matching(seats, nickname).length > 0) continue;
      seats[free] = { nickname, name: nickname };
      const message = `There is no #player${free + 1} line, so that is taken to be ${quote(nickname)}.`;
      this.warnings.push({ code: 'missing-player', message, line });
    }
    this.#seats = Array.from(seats, (seat, at) => seat ?? { nickname: '', name: playerName(at) });
    this.nicknames = this.#seats.map(({ nickname }, at) => nickname || `Player_${at + 1}`);
    this.names = this.#seats.map(({ name }) => name);
  }

  /** Players who share a nickname are told apart by turn or, between turns, by their totals. */
  ownerOf(
    event: WrittenEvent,
    { state: { turn, scores }, lastToPlay }: Progress,
  ): Player | Refusal {
    const players = this.#named(event.nickname);
    const [only] = players;
    if (only !== undefined && players.length === 1) return only;
    const fitsTotal = (player: Player) =>
      event.total === undefined
        ? player === lastToPlay
        : (scores[player] ?? 0) + event.score === event.total;
    const lastFirst = players.toSorted(
      (one, other) => Number(other === lastToPlay) - Number(one === lastToPlay),
    );
    const likeliest = lastFirst.find(isTurn(event) ? (player) => player === turn : fitsTotal);
    const owner = likeliest ?? players[0];
    if (owner !== undefined) return owner;
    const known = listOf(this.#seats.map(({ nickname }) => quote(nickname)));
    return refuse('unknown-player', `${quote(event.nickname)} is not a player: they are ${known}.`);
  }

  /** The totals as they are written. Players who share a nickname are taken to alternate. */
  totalsAfter(events: readonly WrittenEvent[]): number[] {
    const totals = this.names.map(() => 0);
    let last = -1;
    for (const event of events) {
      const { nickname, score, total } = event;
      const players = this.#named(nickname);
      const fitting = players.filter((player) => (totals[player] ?? 0) + score === total);
      const likely = fitting.length > 0 ? fitting : players;
      const player = likely.find((one) => (one === last) !== isTurn(event)) ?? likely[0];
      if (player === undefined) continue;
      totals[player] = total ?? (totals[player] ?? 0) + score;
      last = player;
    }
    return totals;
  }

  #named(nickname: string): readonly Player[] {
    const players = this.#byNickname.get(nickname) ?? matching(this.#seats, nickname);
    this.#byNickname.set(nickname, players);
    return players;
  }

  #declared({ text, line }: GcgPragma, seats: readonly (Seat | undefined)[]): Seat {
    const [nickname = ''] = text.split(/\s/, 1);
    if (seats.some((seat) => seat?.nickname === nickname)) {
      const message = `The players share the nickname ${quote(nickname)}, so they are told apart by turn.`;
      this.warnings.push({ code: 'shared-nickname', message, line });
    }
    return { nickname, name: text.slice(nickname.length).trim() || nickname };
  }
}

export function isTurn({ action: { kind } }: WrittenEvent): boolean {
  return kind === 'play' || kind === 'exchange' || kind === 'pass';
}

/** The players with this nickname, or failing that with this name in any letter case. */
function matching(seats: readonly (Seat | undefined)[], nickname: string): Player[] {
  const where = (test: (seat: Seat) => boolean) =>
    seats.flatMap((seat, player) => (seat && test(seat) ? [player] : []));
  const isLike = (text: string) =>
    text.length === nickname.length && text.toLowerCase() === nickname.toLowerCase();
  const exact = where((seat) => seat.nickname === nickname);
  return exact.length > 0 ? exact : where((seat) => isLike(seat.nickname) || isLike(seat.name));
}
