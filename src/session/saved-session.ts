/** The `session` of a saved match. */
import * as v from 'valibot';
import type { JsonObject } from '../core/json.js';
import type { Outcome, Player } from '../core/game/rules.js';
import { parseFields, wholeNumber, type SavedMatch } from '../core/game/saved-match.js';
import type { Occupant, Proposal, TimeControl } from './types.js';

export interface SavedSession {
  /** As they were before anyone left. */
  readonly seats?: readonly Occupant[];
  readonly clock?: TimeControl & { readonly remainingMs: readonly number[] };
  readonly ending?: Outcome;
  readonly proposals?: readonly Proposal[];
  readonly leavers?: readonly Player[];
  /** How many plies there were when the last of the leavers left. They can no longer be undone. */
  readonly finalPlies?: number;
}

const EXPECTED = {
  seats: 'a seat for each player',
  clock: 'a time control with the time left to each player',
  ending: 'an outcome',
  proposals: 'a list of offers of a draw or a take-back',
  leavers: 'a list of players',
  finalPlies: 'a whole number',
};

export function sessionJson(session: SavedSession): JsonObject {
  const { seats, clock, ending, proposals = [], leavers = [], finalPlies } = session;
  const { winner, winners, ranks, scores, loser, reason, message } = ending ?? {};
  return {
    seats: seats?.map(({ kind, name, id }) => ({ kind, name, id })),
    clock: clock && { ...clock },
    ending: ending && { winner, winners, ranks, scores, loser, reason, message },
    proposals: proposals.length > 0 ? proposals.map((offer) => ({ ...offer })) : undefined,
    ...(leavers.length > 0 && { leavers, finalPlies }),
  };
}

/** Throws `bad-save` unless all that is there suits a game of this many players. */
export function sessionIn({ session = {} }: SavedMatch, players: number): SavedSession {
  const player = v.pipe(wholeNumber, v.maxValue(players - 1));
  const figure = v.pipe(v.number(), v.finite());
  const time = v.pipe(figure, v.minValue(0));
  const text = v.optional(v.string());
  const forEach = <Item>(item: v.GenericSchema<Item>) => v.pipe(v.array(item), v.length(players));

  const seat = v.object({ kind: v.picklist(['person', 'remote', 'bot']), name: text, id: text });
  const clock = v.object({
    initialMs: v.pipe(figure, v.gtValue(0)),
    incrementMs: time,
    remainingMs: forEach(time),
  });
  const ending = v.object({
    winner: v.optional(player),
    winners: v.optional(v.array(player)),
    ranks: v.optional(forEach(figure)),
    scores: v.optional(v.array(figure)),
    loser: v.optional(player),
    reason: v.string(),
    message: v.string(),
  });
  const proposal = v.object({
    type: v.picklist(['draw', 'take-back']),
    by: player,
    agreed: v.array(player),
    from: v.optional(wholeNumber),
  });
  const schema = v.object({
    seats: v.optional(forEach(seat)),
    clock: v.optional(clock),
    ending: v.optional(ending),
    proposals: v.optional(v.array(proposal)),
    leavers: v.optional(v.array(player)),
    finalPlies: v.optional(wholeNumber),
  });
  return parseFields(schema, session, EXPECTED, 'session.');
}
