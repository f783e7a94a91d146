/** How tags are written, and what they say about their game. */
import { GridwrightError } from '../../core/error.js';
import { capitalise } from '../../core/text/wording.js';
import type { MatchFacts, RecordFacts, RecordFault } from '../format.js';
import { winnerOf } from './result.js';
import type { Tags, WrittenGame, WrittenRecord } from './items.js';

const STANDARD_NAMES = new Map(
  'Event Site Date Round White Black Result FEN SetUp GameType Variant PlyCount'
    .split(' ')
    .flatMap((name) => [name, name.toLowerCase()].map((spelling) => [spelling, name] as const)),
);

/** The Italian, Dutch, French, German, Spanish and Russian for the tags that we look at. */
const TRANSLATIONS: Record<'White' | 'Black' | 'Result' | 'Event' | 'Date', readonly string[]> = {
  White: ['Bianco', 'Wit', 'Blancs', 'Weiss', 'Blancas', 'Белые'],
  Black: ['Nero', 'Zwart', 'Noirs', 'Schwarz', 'Negras', 'Черные'],
  Result: ['Risultato', 'Uitslag', 'Résultat', 'Ergebnis', 'Resultado', 'Результат'],
  Event: ['Dati'],
  Date: [],
};

export const TAG_START = /\[\s*(\p{L}[\p{L}\p{N}_+#=:?-]{0,99})\s*(["“”„])/uy;
/** A tag as the standard has it, which nearly all are. */
const PLAIN_TAG = /\[([A-Z]\w{0,99}) "([^"\\]*)"\]/y;
const CLOSING = /\\[\\"]|"\s*\]/g;
const CURLY_CLOSING = /["“”]\s*\]/g;
const TAG_LINE = /^\s*\[\s*\p{L}+\s+["“”„]/u;
const UNQUOTED_LINE = /^\s*\[(\p{L}[\p{L}\p{N}_]{0,99})\s([^"[\]]*)\]\s*$/u;

export interface TagText {
  readonly name: string;
  /** Left out where the value has no end. */
  readonly value?: string;
  /** The index in the line after the tag. */
  readonly end: number;
}

/** Reads the tag that starts at an index of a line, if one does. */
export function parseTag(line: string, start: number): TagText | undefined {
  PLAIN_TAG.lastIndex = start;
  const plain = PLAIN_TAG.exec(line);
  if (plain)
    return { name: standardName(plain[1] ?? ''), value: plain[2], end: PLAIN_TAG.lastIndex };
  TAG_START.lastIndex = start;
  const [, written, opening] = TAG_START.exec(line) ?? [];
  if (written === undefined) {
    const [, name, value] = (start === 0 ? UNQUOTED_LINE.exec(line) : null) ?? [];
    if (name === undefined) return undefined;
    return { name: standardName(name), value: value?.trim(), end: line.length };
  }
  const name = standardName(written.replace(/[+#=:?-]/g, '_'));
  const valueStart = TAG_START.lastIndex;
  // Only a quote before a bracket ends the value, since few programs escape the ones inside it.
  const closing = opening === '"' ? CLOSING : CURLY_CLOSING;
  closing.lastIndex = valueStart;
  for (let found = closing.exec(line); found; found = closing.exec(line)) {
    if (found[0].startsWith('\\')) continue;
    return { name, value: unescaped(line.slice(valueStart, found.index)), end: closing.lastIndex };
  }
  const rest = line.slice(valueStart).trimEnd();
  const looseEnd = /["“”]\]?$/.exec(rest);
  const value = looseEnd ? unescaped(rest.slice(0, looseEnd.index)) : undefined;
  return { name, value, end: line.length };
}

/** A tag's name in the letter case of the standard. */
export function standardName(name: string): string {
  return STANDARD_NAMES.get(name) ?? STANDARD_NAMES.get(name.toLowerCase()) ?? capitalise(name);
}

/** A tag's value under its English name or a translation, unless it is blank. */
export function tagValue(tags: Tags, name: keyof typeof TRANSLATIONS): string | undefined {
  const isKnown = (alias: string) => /[^\s?.]/.test(tags[alias] ?? '');
  const alias = isKnown(name) ? name : TRANSLATIONS[name].find(isKnown);
  return alias && tags[alias]?.trim();
}

/** A backslash that escapes nothing shows that the writer doubled none: `\\server\share`. */
function unescaped(value: string): string {
  if (!value.includes('\\')) return value;
  const isLiteral = value.replace(/\\[\\"]/g, '').includes('\\');
  return value.replace(isLiteral ? /\\(")/g : /\\([\\"])/g, '$1');
}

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

/** The fault of a game that one of its tags rules out, unless its text has a worse one. */
export function tagFault(written: WrittenGame, tagName: string, error: unknown): RecordFault {
  if (!(error instanceof GridwrightError)) throw error;
  const line = written.tagLines.get(tagName) ?? written.line;
  return written.fault ?? { code: String(error.code), message: error.message, line, column: 1 };
}
