import { plainCharacters } from '../../../core/text/typed.js';
import type { GcgPragma, WrittenEvent } from './types.js';

export const ENCODING_PRAGMA = 'character-encoding';
/** Our own addition, for a game that starts from a CGP position. */
export const POSITION_PRAGMA = 'position';

/** Ours too: how a game ended off the board, and each player's place, as in `#result resignation 2 1`. */
export const RESULT_NOTE = /(?:^|\s)#result ([a-z-]{1,40}) ([1-4](?: [1-4]){1,3})$/;

export const TILES_PRAGMA = 'tile-distribution';
export const LAYOUT_PRAGMA = 'board-layout';

const ONE_LINE =
  /^(?:player\d|rack\d|character-encoding|lexicon|tile-distribution|board-layout|incomplete|position)$/i;
const HEADING = /^(?:title|description|id|lexicon|game-type|tile-distribution|board-layout)$/i;

/** `>` for an event, `#` for a pragma, and `undefined` for a line that is neither. */
export function markOf(line: string): '>' | '#' | undefined {
  const mark = plainCharacters(line.trimStart().charAt(0));
  return mark === '>' || mark === '#' ? mark : undefined;
}

/** `text` starts with the `#`. A pragma that we do not know keeps its letter case. */
export function parsePragma(text: string, line: number): GcgPragma {
  const [name = ''] = text.slice(1).split(/\s/, 1);
  const isKnown = isOneLine(name) || isHeading(name) || name.toLowerCase() === 'note';
  const rest = text.slice(1 + name.length).trim();
  return {
    kind: 'pragma',
    name: isKnown ? name.toLowerCase() : name,
    text: isOneLine(name) ? rest.replace(/\s+/g, ' ') : rest,
    line,
  };
}

/** Whether the bare lines after such a pragma are no part of it. */
export function isOneLine(name: string): boolean {
  return ONE_LINE.test(name);
}

/** Whether programs write such a pragma above the `#player` lines. */
export function isHeading(name: string): boolean {
  return HEADING.test(name);
}

/** The player, from 0, that a `#player2` or a `#rack2` is about. */
export function playerOf({ name }: GcgPragma, prefix: 'player' | 'rack'): number | undefined {
  const digit = name.startsWith(prefix) ? name.slice(prefix.length) : '';
  return /^[1-4]$/.test(digit) ? Number(digit) - 1 : undefined;
}

export function pragma(name: string, text: string): GcgPragma {
  return { kind: 'pragma', name, text };
}

/** The first with this name that says anything. */
export function pragmaNamed(pragmas: readonly GcgPragma[], name: string): GcgPragma | undefined {
  return pragmas.find((one) => one.name === name && one.text !== '');
}

export function pragmasOf(entries: readonly (GcgPragma | WrittenEvent)[]): GcgPragma[] {
  return entries.filter((entry) => entry.kind === 'pragma');
}

export function eventsOf(entries: readonly (GcgPragma | WrittenEvent)[]): WrittenEvent[] {
  return entries.filter((entry) => entry.kind === 'event');
}
