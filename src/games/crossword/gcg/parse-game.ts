import type { Warning } from '../../../base/error.js';
import { limits, pastLimit } from '../../../base/limits.js';
import { isRefusal } from '../../../game/refusal.js';
import type { Line } from '../../../text/lines.js';
import { quote } from '../../../text/wording.js';
import { parseEvent } from './event-line.js';
import { isOneLine, markOf, parsePragma } from './pragmas.js';
import type { GcgEvent, GcgFault, GcgPragma } from './types.js';

export interface ParsedGame {
  /** Up to the first line that cannot be read. */
  readonly entries: readonly (GcgPragma | GcgEvent)[];
  readonly warnings: readonly Warning[];
  readonly fault?: GcgFault;
}

/** Turns a game's lines into entries, without judging them. */
export function parseGame(lines: readonly Line[]): ParsedGame {
  const entries: (GcgPragma | GcgEvent)[] = [];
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
    } else if (isRefusal(parseEvent(`>${text}`, line))) {
      const message = `${quote(text)} is neither an event nor a pragma, so it is kept as a note.`;
      warnings.push({ code: 'stray-text', message, line });
      entries.push({ kind: 'pragma', name: 'note', text: text.trim(), line });
    } else {
      const message = 'This looks like an event, but it does not start with ">".';
      return { entries, warnings, fault: { code: 'bad-event', message, line } };
    }
    previousLine = line;
  }
  return { entries, warnings };
}

function continued(pragma: GcgPragma, more: string): GcgPragma {
  const text = pragma.text + more.trimEnd();
  if (text.length <= limits.commentLength) return { ...pragma, text };
  throw pastLimit(limits.commentLength, 'characters in a note', { line: pragma.line });
}
