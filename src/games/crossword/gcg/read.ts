import { requireOptions } from '../../../core/arguments.js';
import type { Warning } from '../../../core/error.js';
import { isRefusal } from '../../../core/game/refusal.js';
import type { Line, TextInput, TextOptions } from '../../../core/text/lines.js';
import { quote } from '../../../core/text/wording.js';
import type { RecordFault } from '../../../records/format.js';
import { replayTree } from '../../../records/recorded-game.js';
import { MoveNode } from '../../../records/tree.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Equipment } from '../rules/equipment.js';
import type { EquipmentOptions, TileSet } from '../types.js';
import { parseGame, type ParsedLines } from './entries.js';
import { headingOf, type HeadingOptions } from './heading.js';
import { ENCODING_PRAGMA, eventsOf, playerOf, pragmasOf } from './pragmas.js';
import { progressAt, replayEvent, type ReplayStep } from './replay.js';
import { Roster } from './roster.js';
import { splitGames } from './split-games.js';
import type { GcgEvent, GcgGame, GcgPragma, Progress, WrittenEvent } from './types.js';
import { closingRacks, warningsAbout } from './warnings.js';

/** Options for `readGcg`. The board and the tiles are by default those that each record names. */
export interface GcgOptions extends EquipmentOptions, TextOptions {
  /** Words outside it are warnings. Without one, words are not judged. */
  readonly lexicon?: Lexicon;
}

export interface ReplayOptions extends HeadingOptions, TextOptions {
  readonly lexiconFor?: (tileSet: TileSet) => Lexicon | undefined;
}

export interface ReplayedGame {
  readonly game: GcgGame;
  readonly lines: readonly Line[];
  readonly equipment: Equipment;
  readonly nicknames: readonly string[];
  readonly start: Progress;
  readonly steps: readonly ReplayStep[];
}

/** The encodings that the text layer works out by itself. */
const USUAL_ENCODING = /^(?:utf\W?(?:8|16|32)|(?:iso\W?8859\W?1|latin\W?1)$|(?:us-)?ascii|.*1252)/i;

/** Replays and re-scores each game in a GCG file. A game that is refused has a `fault`. */
export function* readGcg(input: TextInput, options: GcgOptions = {}): Generator<GcgGame> {
  requireOptions(options, 'readGcg(text, { lexicon })');
  const { lexicon } = options;
  const all = { ...options, lexiconTiles: lexicon?.tileSet, lexiconFor: () => lexicon };
  for (const lines of splitGames(input, all)) yield replayGame(readGame(lines), all).game;
}

/** A game's lines and what they say, before any event is played. */
export function readGame(lines: readonly Line[]) {
  const parsed = parseGame(lines);
  return { lines, parsed, pragmas: pragmasOf(parsed.entries), roster: new Roster(parsed.entries) };
}

export function replayGame(
  { lines, parsed, pragmas, roster }: ReturnType<typeof readGame>,
  options: ReplayOptions,
): ReplayedGame {
  const { equipment, ...heading } = headingOf(pragmas, roster.names.length, options);
  const events = eventsOf(parsed.entries).map(equipment.read.event);
  const start = progressAt(equipment, heading.position);
  const earlyFault = heading.fault ?? foreignTilesFault(equipment, events);
  const lexicon = earlyFault ? undefined : options.lexiconFor?.(equipment.tileSet);
  const { steps, ...replayed } = replay(
    equipment,
    roster,
    lexicon,
    start,
    earlyFault ? [] : events,
  );
  const fault = earlyFault ?? replayed.fault ?? parsed.fault ?? noGameFault(parsed);

  const { state } = steps.at(-1)?.after ?? start;
  const lastLine = events.at(-1)?.line ?? 0;
  const closing = closingRacks(
    equipment,
    state,
    fault ? [] : pragmas.filter(({ line = 0 }) => line > lastLine),
  );
  const warnings = [
    options.encoding === undefined ? pragmas.flatMap(encodingWarning) : [],
    parsed.warnings,
    roster.warnings,
    replayed.warnings,
    closing.warnings,
  ].flat();
  const { board, scores, turn, scorelessTurns } = state;
  const game = {
    entries: standardEntries(equipment, parsed, steps),
    players: roster.names,
    position: equipment.write.state({ board, racks: closing.racks, scores, turn, scorelessTurns }),
    warnings: warnings.toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0)),
    fault,
  };
  return { game, lines, equipment, nicknames: roster.nicknames, start, steps };
}

/** Each node of the line holds the index of its event. */
function replay(
  equipment: Equipment,
  roster: Roster,
  lexicon: Lexicon | undefined,
  start: Progress,
  events: readonly WrittenEvent[],
) {
  const root = new MoveNode();
  events.reduce((node, { line }, index) => node.add({ line, data: index }), root);
  const steps: ReplayStep[] = [];
  const { fault, warnings } = replayTree(root, 0, {
    start,
    play(progress, { data }) {
      const event = typeof data === 'number' ? events[data] : undefined;
      if (!event) return { after: progress };
      const player = roster.ownerOf(event, progress);
      const step = isRefusal(player) ? player : replayEvent(equipment, progress, player, event);
      if (isRefusal(step)) return step;
      steps.push(step);
      return { after: step.after, move: event, warnings: warningsAbout(equipment, lexicon, step) };
    },
  });
  return { steps, fault, warnings };
}

/** Past a fault events stay as written, and a missing total follows from the nickname's last. */
function standardEntries(
  { write }: Equipment,
  { entries }: ParsedLines,
  steps: readonly ReplayStep[],
) {
  const replayed = new Map(steps.map(({ event }) => [event.line, write.event(event)]));
  const totals = new Map<string, number>();
  return entries.map((entry): GcgEvent | GcgPragma => {
    if (entry.kind === 'pragma') return entry;
    const { nickname, score, total = (totals.get(nickname) ?? 0) + score } = entry;
    totals.set(nickname, total);
    return replayed.get(entry.line) ?? { ...entry, total };
  });
}

/** Looked for first, since a game in another language would otherwise seem to be scored wrongly. */
function foreignTilesFault(
  equipment: Equipment,
  events: readonly WrittenEvent[],
): RecordFault | undefined {
  const lettersOf = ({ rack, action }: WrittenEvent) =>
    rack + ('word' in action ? action.word : '') + ('tiles' in action ? action.tiles : '');
  const foreignIn = (text: string) =>
    equipment.foreignTilesMessage(text.replace(/[^\p{L}[\]·]/gu, ''), '');
  const cause = foreignIn(events.map(lettersOf).join(''));
  if (!cause) return undefined;
  const line = events.find((event) => foreignIn(lettersOf(event)))?.line ?? 0;
  const advice =
    'For another language, name its tiles with the "tiles" option or a #tile-distribution line.';
  return { code: 'bad-tile', message: `${cause} ${advice}`, line };
}

function noGameFault({ entries }: ParsedLines): RecordFault | undefined {
  if (entries.some((entry) => entry.kind === 'event' || playerOf(entry, 'player') !== undefined))
    return undefined;
  const message = 'This is not a GCG record: it has no #player line and no event.';
  return { code: 'no-games', message, line: entries[0]?.line ?? 1 };
}

function encodingWarning({ name, text, line }: GcgPragma): Warning[] {
  if (name !== ENCODING_PRAGMA || USUAL_ENCODING.test(text)) return [];
  const message = `GCG is UTF-8 or Latin-1, so ${quote(text)} is ignored. If names look wrong, give the encoding as an option.`;
  return [{ code: 'unusual-encoding', message, line }];
}
