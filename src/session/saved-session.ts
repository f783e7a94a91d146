/** The `session` of a saved match. */
import { isJsonArray, isJsonObject, type Json, type JsonObject } from '../core/json.js';
import type { Outcome, Player } from '../core/game/rules.js';
import { badField, type SavedMatch } from '../core/game/saved-match.js';
import type { Occupant, Proposal, TimeControl } from './types.js';

export interface SavedSession {
  readonly seats?: readonly Occupant[];
  readonly clock?: TimeControl & { readonly remainingMs: readonly number[] };
  readonly ending?: Outcome;
  readonly proposal?: Proposal;
}

export function sessionJson({ seats, clock, ending, proposal }: SavedSession): JsonObject {
  const { winner, loser, reason, message } = ending ?? {};
  return {
    seats: seats?.map(({ kind, name, id }) => ({ kind, name, id })),
    clock: clock && { ...clock },
    ending: ending && { winner, loser, reason, message },
    proposal: proposal && { ...proposal },
  };
}

/** Throws `bad-save` unless all that is there suits a game of this many players. */
export function sessionIn({ session = {} }: SavedMatch, players: number): SavedSession {
  const isPlayer = (value: Json | undefined): value is Player =>
    typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < players;
  const isMaybePlayer = (value: Json | undefined): value is Player | undefined =>
    value === undefined || isPlayer(value);

  const readSeats = (list: Json) => {
    const seats = isJsonArray(list) ? list.flatMap((seat) => occupantIn(seat) ?? []) : [];
    return seats.length === players ? seats : undefined;
  };
  const readClock = (json: Json) => {
    const { initialMs, incrementMs, remainingMs } = fieldsOf(json);
    const isWhole = isJsonArray(remainingMs) && remainingMs.length === players;
    if (!isTime(initialMs) || initialMs === 0 || !isTime(incrementMs) || !isWhole) return undefined;
    return remainingMs.every(isTime) ? { initialMs, incrementMs, remainingMs } : undefined;
  };
  const readEnding = (json: Json) => {
    const { winner, loser, reason, message } = fieldsOf(json);
    if (typeof reason !== 'string' || typeof message !== 'string') return undefined;
    return isMaybePlayer(winner) && isMaybePlayer(loser)
      ? { winner, loser, reason, message }
      : undefined;
  };
  const readProposal = (json: Json): Proposal | undefined => {
    const { type, by, agreed } = fieldsOf(json);
    if ((type !== 'draw' && type !== 'take-back') || !isPlayer(by)) return undefined;
    return isJsonArray(agreed) && agreed.every(isPlayer) ? { type, by, agreed } : undefined;
  };
  const field = <Value>(
    name: string,
    read: (json: Json) => Value | undefined,
    expected: string,
  ) => {
    const json = session[name];
    const value = json === undefined ? json : read(json);
    if (json !== undefined && value === undefined) throw badField(`session.${name}`, expected);
    return value;
  };
  return {
    seats: field('seats', readSeats, 'a seat for each player'),
    clock: field('clock', readClock, 'a time control with the time left to each player'),
    ending: field('ending', readEnding, 'an outcome'),
    proposal: field('proposal', readProposal, 'an offer of a draw or a take-back'),
  };
}

function occupantIn(json: Json): Occupant | undefined {
  const { kind, name, id } = fieldsOf(json);
  if (kind !== 'person' && kind !== 'remote' && kind !== 'bot') return undefined;
  return isMaybeText(name) && isMaybeText(id) ? { kind, name, id } : undefined;
}

function fieldsOf(json: Json): JsonObject {
  return isJsonObject(json) ? json : {};
}

function isTime(value: Json | undefined): value is number {
  return typeof value === 'number' && Number.isFinite(value) && value >= 0;
}

function isMaybeText(value: Json | undefined): value is string | undefined {
  return value === undefined || typeof value === 'string';
}
