import { badArgument } from '../../../core/arguments.js';
import type { Warning } from '../../../core/error.js';
import { limits, pastLimit } from '../../../core/limits.js';
import { isRefusal } from '../../../core/game/refusal.js';
import type { Line } from '../../../core/text/lines.js';
import { printable, quote } from '../../../core/text/wording.js';
import type { RecordFault } from '../../../records/format.js';
import { formatEvent, parseEvent } from './event-line.js';
import { ENCODING_PRAGMA, isOneLine, markOf, parsePragma } from './pragmas.js';
import type { GcgGame, GcgPragma, WrittenEvent } from './types.js';

export interface ParsedLines {
  /** Up to the first line that cannot be read. */
  readonly entries: readonly (GcgPragma | WrittenEvent)[];
  readonly warnings: readonly Warning[];
  readonly fault?: RecordFault;
}

const UNMARKED_EVENT = 'This looks like an event, but it does not start with ">".';

/** Turns a game's lines into entries, without judging them. */
export function parseGame(lines: readonly Line[]): ParsedLines {
  const entries: (GcgPragma | WrittenEvent)[] = [];
  const warnings: Warning[] = [];
  let previousLine = 0;
  for (const { text, number: line } of lines) {
    const mark = markOf(text);
    const last = entries.at(-1);
    if (mark === '#') {
      entries.push(parsePragma(text.trim(), line));
    } else if (mark === '>') {
      const event = parseEvent(text.trim(), line);
      if (isRefusal(event)) {
        return { entries, warnings, fault: { code: event.code, message: event.message, line } };
      }
      entries.push(event);
    } else if (last?.kind === 'pragma' && !isOneLine(last.name)) {
      entries[entries.length - 1] = continued(last, '\n'.repeat(line - previousLine) + text);
      const message = `${UNMARKED_EVENT} It is kept as part of the note above it.`;
      if (isUnmarkedEvent(text)) warnings.push({ code: 'stray-text', message, line });
    } else if (!isUnmarkedEvent(text)) {
      const message = `${quote(text)} is neither an event nor a pragma, so it is kept as a note.`;
      warnings.push({ code: 'stray-text', message, line });
      entries.push({ kind: 'pragma', name: 'note', text: text.trim(), line });
    } else {
      return { entries, warnings, fault: { code: 'bad-event', message: UNMARKED_EVENT, line } };
    }
    previousLine = line;
  }
  return { entries, warnings };
}

function isUnmarkedEvent(text: string): boolean {
  const event = text.includes(':') ? parseEvent(`>${text}`, 0) : undefined;
  return event !== undefined && !isRefusal(event) && event.total !== undefined;
}

function continued(pragma: GcgPragma, more: string): GcgPragma {
  const text = pragma.text + more.trimEnd();
  if (text.length <= limits.commentLength) return { ...pragma, text };
  throw pastLimit(limits.commentLength, 'characters in a note', { line: pragma.line });
}

/** Writes a game in standard form, as UTF-8, with all its notes and pragmas. */
export function formatGcg(game: Pick<GcgGame, 'entries'>): string {
  const { entries } = { ...game };
  if (entries?.length === undefined) {
    throw badArgument('A record has "entries"', game, 'formatGcg(gcgFromMatch(game, match))');
  }
  const lines = entries.flatMap((entry) => {
    if (entry.kind === 'event') return [formatEvent(entry)];
    return entry.name === ENCODING_PRAGMA ? [] : pragmaLines(entry);
  });
  return `${[`#${ENCODING_PRAGMA} UTF-8`, ...lines].join('\n')}\n`;
}

/** A later line that would be read as anything but more text starts a note of its own. */
function pragmaLines({ name, text }: GcgPragma): string[] {
  const [first = '', ...later] = text.trimEnd().split(/\r?\n/).map(printable);
  const more = later.map((line) =>
    markOf(line) || isOneLine(name) ? `#note ${line.trim()}` : line,
  );
  const heading = `#${printable(name).replace(/\s/g, '-')} ${first.trimStart()}`;
  return [heading, ...more].map((line) => line.trimEnd());
}
