/** `8D JOKER` goes across and `D8 JOKER` down, `-ABC` is an exchange and `-` a pass. */
import { refuse, type Refusal } from '../../core/game/refusal.js';
import { plainCharacters } from '../../core/text/typed.js';
import { quote } from '../../core/text/wording.js';
import { COLUMN_NAMES, columnName, EMPTY } from './rules/board.js';
import type { Equipment } from './rules/equipment.js';
import { inFull, newTiles } from './rules/placement.js';
import { BLANK, isBlank, sortTiles } from './tiles/tiles.js';
import type { Board, ChallengeGame, ChallengeMove, Play } from './types.js';

const NOTATION_HELP =
  'Write 8D JOKER to play across from row 8, column D, and D8 JOKER to play down. ' +
  'A lower-case letter is a blank. -ABC exchanges those tiles, and - passes.';

export function notationHelp({ challenge, tileSet }: ChallengeGame): string {
  const long = Object.keys(tileSet.letters).find((label) => label.length > 1);
  return [
    NOTATION_HELP,
    ...(long ? [`[${long}] is one tile, and in a word it needs no brackets.`] : []),
    ...(challenge === 'void' ? [] : ['Write challenge to challenge the last play.']),
  ].join(' ');
}

const COORDINATE = /^(?:(\d{1,3})([A-Z])|([A-Z])(\d{1,3}))$/i;
const EXCHANGE = /^(?:-\s*|exchange\s+)([^\s-]+)$/i;
/** Far longer than any move, and short enough to need no care. */
const LONGEST_MOVE = 200;

/** The play at a coordinate, or `undefined` if that is not a coordinate. */
export function playAt(coordinate: string, letters: string): Play | undefined {
  const [found, rowFirst, colLast, colFirst, rowLast] = COORDINATE.exec(coordinate) ?? [];
  if (!found) return undefined;
  return {
    kind: 'play',
    row: Number(rowFirst ?? rowLast) - 1,
    col: COLUMN_NAMES.indexOf((colFirst ?? colLast ?? '').toUpperCase()),
    direction: rowFirst ? 'across' : 'down',
    // Books put the tiles that are played through in brackets.
    word: letters.replace(/[()]/g, ''),
  };
}

function formatCoordinate({ row, col, direction }: Play): string {
  return direction === 'across' ? `${row + 1}${columnName(col)}` : `${columnName(col)}${row + 1}`;
}

export function parseMove(
  equipment: Equipment,
  board: Board,
  rack: string,
  text: string,
): ChallengeMove | Refusal {
  const { alphabet } = equipment;
  const typed = text.length > LONGEST_MOVE ? '' : plainCharacters(text).normalize().trim();
  if (/^(?:-|pass)$/i.test(typed)) return { kind: 'pass' };
  if (/^challenge$/i.test(typed)) return { kind: 'challenge' };
  const exchanged = EXCHANGE.exec(typed)?.[1];
  if (exchanged)
    return { kind: 'exchange', tiles: sortTiles(equipment.upperCased(alphabet.read(exchanged))) };

  const [coordinate = '', word, ...extra] = typed.split(/\s+/);
  const play = word && extra.length === 0 ? playAt(coordinate, alphabet.readWord(word)) : undefined;
  if (!play?.word) return refuse('bad-notation', `${quote(text)} is not a move. ${NOTATION_HELP}`);
  const meant = isTypedWithoutShift(board, rack, play)
    ? { ...play, word: equipment.upperCased(play.word) }
    : play;
  return inFull(equipment, board, meant);
}

/** A word with no capital cannot mean blanks if the rack has too few of them. */
function isTypedWithoutShift(board: Board, rack: string, play: Play): boolean {
  const blanks = rack.split(BLANK).length - 1;
  const isLowerCase = Array.from(play.word).every((tile) => tile === EMPTY || isBlank(tile));
  return isLowerCase && newTiles(board, play).length > blanks;
}

export function formatMove(equipment: Equipment, board: Board, move: ChallengeMove): string {
  if (move.kind === 'play') return formatPlay(equipment.write.move(inFull(equipment, board, move)));
  if (move.kind === 'exchange') return `-${equipment.alphabet.write(sortTiles(move.tiles))}`;
  return move.kind === 'pass' ? '-' : 'challenge';
}

/** Of a play in its public form. */
export function formatPlay(play: Play): string {
  return `${formatCoordinate(play)} ${play.word}`;
}
