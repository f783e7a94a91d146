/** What the tags of a record say about its game, in both directions. */
import type { MatchFacts, RecordFacts } from '../format.js';
import type { Tags, WrittenRecord } from './items.js';
import { winnerOf } from './result.js';
import { tagValue } from './tags.js';

const TAG_LINE = /^\s*\[\s*\p{L}+\s+["“”„]/u;

export function isTagLine(line: string): boolean {
  return TAG_LINE.test(line);
}

/** `sides` are `White` and `Black`, in the order of their turns. */
export function factsOf(record: WrittenRecord, sides: readonly string[]): RecordFacts {
  const { tags } = record;
  const result = resultOf(record);
  return {
    players: sides.map(
      // PlayStrategy numbers the players.
      (side, player) =>
        tagValue(tags, side === 'White' ? side : 'Black') ?? (tags[`P${player + 1}`] || side),
    ),
    event: tagValue(tags, 'Event'),
    date: tagValue(tags, 'Date'),
    result,
    winner: winnerOf(result),
  };
}

/** The Result tag, or else what ends the moves, unless neither says anything. */
export function resultOf({ tags, result }: WrittenRecord): string | undefined {
  return [tagValue(tags, 'Result'), result].find((text) => text !== undefined && text !== '*');
}

export function tagsOf({ players, event, date }: MatchFacts, sides: readonly string[]): Tags {
  return {
    ...(event !== undefined && { Event: event }),
    // Swedish is the shortest way to the local date with the year first.
    Date: (date ?? new Date().toLocaleDateString('sv')).replaceAll('-', '.'),
    ...Object.fromEntries(sides.map((side, player) => [side, players[player] ?? '?'])),
  };
}
