import { badArgument } from '../../../core/arguments.js';
import { printable } from '../../../core/text/wording.js';
import { formatEvent } from './event-line.js';
import { ENCODING_PRAGMA, isOneLine, markOf } from './pragmas.js';
import type { GcgGame, GcgPragma } from './types.js';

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
