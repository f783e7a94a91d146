import { GridwrightError, type Warning } from '../../../base/error.js';
import type { Line, TextInput, TextOptions } from '../../../text/lines.js';
import { quote } from '../../../text/wording.js';
import { parseCgp } from '../cgp.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { Equipment } from '../rules/equipment.js';
import { emptyPosition } from '../rules/secrets.js';
import { RACK_SIZE } from '../rules/standard.js';
import { BLANK, HIDDEN, sortTiles } from '../rules/tiles.js';
import type { CrosswordPosition, EquipmentOptions } from '../types.js';
import { parseGame, type ParsedGame } from './parse-game.js';
import { ENCODING_PRAGMA, eventsOf, playerOf, POSITION_PRAGMA, pragmasOf } from './pragmas.js';
import { Replay } from './replay.js';
import { Roster } from './roster.js';
import { splitGames } from './split-games.js';
import type { GcgEvent, GcgFault, GcgGame, GcgPragma } from './types.js';

/** Options for `readGcg`. */
export interface GcgOptions extends EquipmentOptions, TextOptions {
  /** Words outside it are warnings. Without one, words are not judged. */
  readonly lexicon?: Lexicon;
}

export interface ReplayedGame {
  readonly game: GcgGame;
  readonly lines: readonly Line[];
  readonly replay: Replay;
}

/** The encodings that the text layer works out by itself. */
const USUAL_ENCODING = /^(?:utf\W?(?:8|16|32)|(?:iso\W?8859\W?1|latin\W?1)$|(?:us-)?ascii|.*1252)/i;

/** Replays and re-scores each game in a GCG file. A game that is refused has a `fault`. */
export function* readGcg(input: TextInput, options: GcgOptions = {}): Generator<GcgGame> {
  for (const { game } of replayGames(input, options)) yield game;
}

export function* replayGames(input: TextInput, options: GcgOptions): Generator<ReplayedGame> {
  const equipment = new Equipment(options);
  for (const lines of splitGames(input, options)) yield replayGame(equipment, lines, options);
}

function replayGame(
  equipment: Equipment,
  lines: readonly Line[],
  options: GcgOptions,
): ReplayedGame {
  const parsed = parseGame(lines);
  const pragmas = pragmasOf(parsed.entries);
  const events = eventsOf(parsed.entries);
  const roster = new Roster(parsed.entries);
  const opening = openingOf(equipment, pragmas, roster.names.length);
  const replay = new Replay(equipment, options.lexicon, roster, opening.position);
  const fault =
    opening.fault ??
    foreignTilesFault(equipment, events) ??
    firstRefusal(replay, events) ??
    parsed.fault ??
    noGameFault(parsed);

  const standardEvents = new Map(replay.steps.map(({ event }) => [event.line, event]));
  const encodingWarnings = options.encoding === undefined ? pragmas.flatMap(encodingWarning) : [];
  const warnings = [encodingWarnings, parsed.warnings, roster.warnings, replay.warnings].flat();
  const game = {
    entries: parsed.entries.map((entry) => standardEvents.get(entry.line) ?? entry),
    players: roster.names,
    position: fault ? replay.position : withLastRacks(equipment, replay.position, parsed),
    warnings: warnings.toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0)),
    fault,
  };
  return { game, lines, replay };
}

function firstRefusal(replay: Replay, events: readonly GcgEvent[]): GcgFault | undefined {
  for (const [index, event] of events.entries()) {
    const refusal = replay.play(event);
    if (!refusal) continue;
    const { code, message, squares } = refusal;
    return { code, message, line: event.line ?? 0, ply: index + 1, squares };
  }
  return undefined;
}

function openingOf(
  equipment: Equipment,
  pragmas: readonly GcgPragma[],
  players: number,
): { position: CrosswordPosition; fault?: GcgFault } {
  const position = emptyPosition(equipment, players);
  const { text = '', line = 0 } = pragmas.find(({ name }) => name === POSITION_PRAGMA) ?? {};
  // Another program may mean something else by a pragma of this name.
  if (!text.includes('/')) return { position };
  try {
    const given = parseCgp(text, equipment);
    if (given.racks.length === players) return { position: { ...given, racks: position.racks } };
    const message = `The position is for ${given.racks.length} players, not ${players}.`;
    return { position, fault: { code: 'bad-position', message, line } };
  } catch (error) {
    if (!(error instanceof GridwrightError)) throw error;
    return { position, fault: { code: String(error.code), message: error.message, line } };
  }
}

/** Looked for first, since a game in another language would otherwise seem to be scored wrongly. */
function foreignTilesFault(
  equipment: Equipment,
  events: readonly GcgEvent[],
): GcgFault | undefined {
  const lettersOf = ({ rack, action }: GcgEvent) =>
    rack + ('word' in action ? action.word : '') + ('tiles' in action ? action.tiles : '');
  const foreignIn = (text: string) =>
    equipment.foreignTilesMessage(text.replace(/\P{L}/gu, ''), '');
  const first = events.find((event) => foreignIn(lettersOf(event)));
  const message = foreignIn(events.map(lettersOf).join(''));
  return first && message ? { code: 'bad-tile', message, line: first.line ?? 0 } : undefined;
}

function noGameFault({ entries }: ParsedGame): GcgFault | undefined {
  const isOfGame = (entry: GcgEvent | GcgPragma) =>
    entry.kind === 'event' || playerOf(entry, 'player') !== undefined;
  if (entries.some(isOfGame)) return undefined;
  const message = 'This is not a GCG record: it has no #player line and no event.';
  return { code: 'no-games', message, line: entries[0]?.line ?? 1 };
}

function encodingWarning({ name, text, line }: GcgPragma): Warning[] {
  if (name !== ENCODING_PRAGMA || USUAL_ENCODING.test(text)) return [];
  const message = `GCG is UTF-8 or Latin-1, so ${quote(text)} is ignored. If names look wrong, give the encoding as an option.`;
  return [{ code: 'unusual-encoding', message, line }];
}

/** `#rack` lines after the last event give the racks of an unfinished game. */
function withLastRacks(
  equipment: Equipment,
  position: CrosswordPosition,
  { entries }: ParsedGame,
): CrosswordPosition {
  const closing = pragmasOf(
    entries.slice(entries.findLastIndex(({ kind }) => kind === 'event') + 1),
  );
  const racks = position.racks.map((_, player) => {
    const rack = closing.findLast((pragma) => playerOf(pragma, 'rack') === player)?.text ?? '';
    const isRack = rack.length <= RACK_SIZE && !equipment.foreignTilesMessage(rack, BLANK + HIDDEN);
    return isRack ? sortTiles(equipment.upperCased(rack)) : '';
  });
  return { ...position, racks };
}
