import type { Warning } from '../../../core/error.js';
import { limits, pastLimit } from '../../../core/limits.js';
import { isRefusal } from '../../../core/game/refusal.js';
import type { Line } from '../../../core/text/lines.js';
import { quote } from '../../../core/text/wording.js';
import { parseEvent } from './event-line.js';
import { isOneLine, markOf, parsePragma } from './pragmas.js';
import type { GcgFault, GcgPragma, WrittenEvent } from './types.js';

export interface ParsedGame {
  /** Up to the first line that cannot be read. */
  readonly entries: readonly (GcgPragma | WrittenEvent)[];
  readonly warnings: readonly Warning[];
  readonly fault?: GcgFault;
}

const UNMARKED_EVENT = 'This looks like an event, but it does not start with ">".';

/** Turns a game's lines into entries, without judging them. */
export function parseGame(lines: readonly Line[]): ParsedGame {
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
