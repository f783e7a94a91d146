/** CGP, a crossword position on one line: `board racks scores zeroTurns [opcode args;]…`. */
import { badArgument, requireText } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import { limits, pastLimit } from '../../core/limits.js';
import { parseInteger, plainCharacters, whyNotInteger } from '../../core/text/typed.js';
import { count, quote } from '../../core/text/wording.js';
import { boardTiles, EMPTY } from './rules/board.js';
import { Equipment, onBoard } from './rules/equipment.js';
import { layoutAsJson, layoutNamed, nameOfLayout } from './rules/layouts.js';
import { nameOfTileSet, tileSetNamed, tileSetOfLexicon } from './tiles/tile-sets.js';
import { asRackTiles, BLANK, knownTiles, sortTiles, withoutTiles } from './tiles/tiles.js';
import {
  BINGO_BONUS,
  MAX_PLAYERS,
  MIN_PLAYERS,
  RACK_SIZE,
  SCORELESS_LIMIT,
  type CrosswordPosition,
  type EquipmentOptions,
} from './types.js';

/** A part of the line, and the column that it starts in. */
interface Field {
  readonly text: string;
  readonly column: number;
}

interface Operation extends Field {
  readonly opcode: string;
  readonly operand: string;
}

/** Scores leave room for a game to be played on from them, and for a bot to compare them. */
const LARGEST_SCORE = 1_000_000;

/**
 * Reads a CGP line, in which player 0 is to move. What `options` leave open, its `ld`, `lex` and
 * `bdn` settle. Throws `bad-position`, with a column.
 */
export function parseCgp(text: string, options?: EquipmentOptions): CrosswordPosition {
  const equipment = new Equipment(equipmentInCgp(text, options));
  return equipment.write.state(readCgp(equipment, text));
}

/** The board and the tiles that are `given`, or else those that the line names. */
export function equipmentInCgp(text: string, given: EquipmentOptions = {}): EquipmentOptions {
  requireText(text, 'A position', "parseCgp('15/15/…/15 AEINRST/ 0/0 0')");
  if (text.length > limits.lineLength) throw pastLimit(limits.lineLength, 'characters in a line');
  const operands = new Map(
    operationsIn(plainCharacters(text)).map(({ opcode, operand }) => [opcode, operand]),
  );
  const layout = given?.layout ?? layoutNamed(operands.get('bdn') ?? '');
  const ofLexicon = tileSetOfLexicon(operands.get('lex'));
  const named = tileSetNamed(operands.get('ld') ?? '') ?? (ofLexicon && onBoard(ofLexicon, layout));
  return { layout, tileSet: given?.tileSet ?? named };
}

export function readCgp(equipment: Equipment, text: string): CrosswordPosition {
  const line = plainCharacters(text);
  const [board, racks, scores, zeroTurns] = fieldsOf(line, /\S+/g, 1);
  if (!board || !racks || !scores || !zeroTurns) {
    const message =
      'A position has a board, racks, scores and a count of scoreless turns, as in "15/15/…/15 AEINRST/ 0/0 0".';
    throw badPosition(message, { text, column: line.trimEnd().length + 1 });
  }
  for (const operation of operationsIn(line)) requireOurRules(equipment, operation);
  const position = {
    board: parseBoard(equipment, board),
    racks: parseRacks(equipment, racks),
    scores: partsOf(scores).map((score) => parseNumber(score, 'score', -LARGEST_SCORE)),
    turn: 0,
    scorelessTurns: parseNumber(zeroTurns, 'count of scoreless turns', 0),
  };
  if (position.scores.length !== position.racks.length) {
    const message = `There are ${position.racks.length} racks but ${count(position.scores.length, 'score')}.`;
    throw badPosition(message, scores);
  }
  const laid = asRackTiles(boardTiles(position.board));
  requireInSet(equipment, laid, board);
  requireInSet(equipment, laid + position.racks.join(''), racks);
  return position;
}

/** Writes a position as a CGP line, starting with the player to move. Hidden tiles are left out. */
export function formatCgp(position: CrosswordPosition): string {
  if (![position?.board, position?.racks, position?.scores].every(Array.isArray)) {
    throw badArgument(
      'A position has a board, racks and scores',
      position,
      'formatCgp(match.state)',
    );
  }
  const { board, racks, scores, turn, scorelessTurns } = position;
  const fromMover = (items: readonly (string | number)[]) =>
    [...items.slice(turn), ...items.slice(0, turn)].join('/');
  const rows = board.map((row) => row.replace(/\.+/g, (run) => String(run.length)));
  return `${rows.join('/')} ${fromMover(racks.map(knownTiles))} ${fromMover(scores)} ${scorelessTurns}`;
}

function* fieldsOf(text: string, pattern: RegExp, firstColumn: number): Generator<Field> {
  for (const found of text.matchAll(pattern)) {
    yield { text: found[0], column: firstColumn + found.index };
  }
}

function operationsIn(line: string): Operation[] {
  const start = /^\s*(?:\S+\s+){4}/.exec(line)?.[0].length ?? line.length;
  return Array.from(fieldsOf(line.slice(start), /[^;\s][^;]*/g, start + 1), (field) => {
    const [opcode = '', operand = ''] = field.text.split(/\s+/, 2);
    return { ...field, opcode: opcode.toLowerCase(), operand };
  });
}

function partsOf({ text, column }: Field): Field[] {
  let next = column;
  return text.split('/').map((part) => {
    const field = { text: part, column: next };
    next += part.length + 1;
    return field;
  });
}

function parseBoard(equipment: Equipment, field: Field): string[] {
  const rows = partsOf(field);
  if (rows.length !== equipment.rows) {
    throw badPosition(`The board has ${count(rows.length, 'row')}, not ${equipment.rows}.`, field);
  }
  return rows.map((row, index) => {
    const tiles = equipment.alphabet.read(row.text.normalize());
    const foreign = equipment.foreignTilesMessage(tiles, '0123456789');
    if (foreign) throw badPosition(`In row ${index + 1}, ${foreign}`, row);
    let length = 0;
    for (const [, run] of tiles.matchAll(/(\d+)|./g)) length += Number(run ?? 1);
    if (length !== equipment.cols) {
      const message = `Row ${index + 1} has ${count(length, 'square')}, not ${equipment.cols}.`;
      throw badPosition(message, row);
    }
    return tiles.replace(/\d+/g, (run) => EMPTY.repeat(Number(run)));
  });
}

function parseRacks(equipment: Equipment, field: Field): string[] {
  const racks = partsOf(field);
  if (racks.length < MIN_PLAYERS || racks.length > MAX_PLAYERS) {
    const rule = `${MIN_PLAYERS} to ${MAX_PLAYERS} racks joined by "/", of which any may be empty`;
    throw badPosition(`A position has ${rule}, and this has ${racks.length}.`, field);
  }
  return racks.map((rack) => {
    const tiles = equipment.alphabet.read(rack.text.normalize());
    const foreign = equipment.foreignTilesMessage(tiles, BLANK);
    if (foreign) throw badPosition(`On the rack ${quote(rack.text)}, ${foreign}`, rack);
    if (tiles.length > RACK_SIZE) {
      const message = `The rack ${quote(rack.text)} has ${tiles.length} tiles, and a rack holds ${RACK_SIZE}.`;
      throw badPosition(message, rack);
    }
    return sortTiles(equipment.upperCased(tiles));
  });
}

function parseNumber(field: Field, what: string, least: number): number {
  const value = parseInteger(field.text);
  if (value !== undefined && value >= least && value <= LARGEST_SCORE) return value;
  const fault =
    value === undefined ? whyNotInteger(field.text) : `is not from ${least} to ${LARGEST_SCORE}`;
  throw badPosition(`The ${what} ${quote(field.text)} ${fault}.`, field);
}

function requireInSet({ allTiles, alphabet }: Equipment, tiles: string, field: Field): void {
  const [excess] = withoutTiles(tiles, allTiles);
  if (excess === undefined) return;
  const countIn = (some: string) => some.split(excess).length - 1;
  const used = count(
    countIn(tiles),
    excess === BLANK ? 'blank' : `${alphabet.labelOf(excess)} tile`,
  );
  throw badPosition(`The position has ${used}, and the set has ${countIn(allTiles)}.`, field);
}

/** Most operations are only information. One that changes the rules would make our answers wrong. */
function requireOurRules(
  { layout, tileSet, exchangeMinimum }: Equipment,
  operation: Operation,
): void {
  const { opcode, operand } = operation;
  const board = layoutNamed(operand);
  const tiles = tileSetNamed(operand);
  // A board or a tile set of the user's own may go by any name.
  const [ours, theirs = operand.toLowerCase()] =
    new Map([
      ['bb', [String(BINGO_BONUS)]],
      ['etl', [String(exchangeMinimum)]],
      ['mcnz', [String(SCORELESS_LIMIT)]],
      ['var', ['classic', operand.toLowerCase().replace(/_super$/, '')]],
      ['ld', [nameOfTileSet(tileSet), tiles && nameOfTileSet(tiles)]],
      ['bdn', [nameOfLayout(layoutAsJson(layout)), board && nameOfLayout(layoutAsJson(board))]],
    ]).get(opcode) ?? [];
  if (ours === undefined || ours === theirs) return;
  const message = `${quote(operation.text)} asks for other rules than ours, which are "${opcode} ${ours}".`;
  throw badPosition(message, operation);
}

function badPosition(message: string, { column }: Field): GridwrightError {
  return new GridwrightError('bad-position', message, { column });
}
