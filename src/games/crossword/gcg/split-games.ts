/** A GCG file holds one game, but people join files together. */
import { limits, pastLimit } from '../../../core/limits.js';
import {
  readLines,
  type Line,
  type TextInput,
  type TextOptions,
} from '../../../core/text/lines.js';
import { MIN_PLAYERS } from '../types.js';
import { ENCODING_PRAGMA, isHeading, markOf, parsePragma, playerOf } from './pragmas.js';

/** The lines of each game that are not blank. A game ends where its players are named again. */
export function* splitGames(input: TextInput, options: TextOptions): Generator<readonly Line[]> {
  let lines: Line[] = [];
  let length = 0;
  let hasEvents = false;
  const named = new Set<number>();
  for (const line of readLines(input, options)) {
    const player = playerNamedBy(line);
    if (player !== undefined && named.has(player) && (hasEvents || named.size >= MIN_PLAYERS)) {
      const nextHeading = lines.splice(headingStart(lines));
      yield lines;
      [lines, length, hasEvents] = [nextHeading, 0, false];
      named.clear();
    }
    length += line.text.length + 1;
    const place = { line: line.number };
    if (length > limits.recordLength) {
      throw pastLimit(limits.recordLength, 'characters in a game', place);
    }
    if (line.text.trim() === '') continue;
    if (lines.push(line) > limits.gameLength) {
      throw pastLimit(limits.gameLength, 'lines in a game', place);
    }
    if (player !== undefined) named.add(player);
    hasEvents ||= markOf(line.text) === '>';
  }
  if (lines.length > 0) yield lines;
}

function pragmaOn({ text, number }: Line) {
  return markOf(text) === '#' ? parsePragma(text.trim(), number) : undefined;
}

function playerNamedBy(line: Line): number | undefined {
  const pragma = pragmaOn(line);
  return pragma && playerOf(pragma, 'player');
}

/** Where the lines at the end of a game stop being its notes and start to head the next game. */
function headingStart(lines: readonly Line[]): number {
  const isOfGame = (line: Line) => markOf(line.text) === '>' || playerNamedBy(line) !== undefined;
  const afterGame = lines.findLastIndex(isOfGame) + 1;
  const names = lines.slice(afterGame).map((line) => pragmaOn(line)?.name ?? '');
  const encoding = names.lastIndexOf(ENCODING_PRAGMA);
  if (encoding >= 0) return afterGame + encoding;
  return afterGame + names.findLastIndex((name) => !isHeading(name)) + 1;
}
