/** From a file to the text of each game in it. */
import { limits, type TextInput } from '../../../index.js';
import { pastLimit, readLines } from '../../../records/index.js';
import { inUtf8 } from './encodings.js';

/** The text of one game, and where it starts. */
export interface GameText {
  readonly source: string;
  readonly line: number;
  readonly column: number;
  /** Whether the file's encoding has had to be guessed by now. */
  readonly isGuessed: boolean;
}

type OpenGame = Omit<GameText, 'source'> & { source: string };

/** A node with no game around it is taken too, so that it is reported and not skipped. */
const OPENING = /\(\s*(?:;|[A-Z]+\[|$)|;\s*[A-Z]+\[/y;
/** Only a root has these, so a game that lacks its end does not swallow the next. */
const ROOT_LINE = /^\s*\(\s*;\s*(?:GM|FF)\[\d+\]/;

/** Text between games, such as the header of a mail, is skipped. */
export function* splitGames(input: TextInput, encoding?: string): Generator<GameText> {
  let isGuessed = false;
  // Decoded before it is parsed, since half of a Shift-JIS or Big5 character can look like `]`.
  const chunks = encoding === undefined ? inUtf8(input, () => (isGuessed = true)) : input;
  const lines = readLines(chunks, { encoding, maxLineLength: limits.longLineLength });
  let game: OpenGame | undefined;
  let [depth, inValue] = [0, false];
  for (const { number: line, text } of lines) {
    if (game && ROOT_LINE.test(text)) {
      yield game;
      game = undefined;
    }
    let from = 0;
    for (let index = 0; index < text.length; index++) {
      const character = text[index];
      if (!game) {
        OPENING.lastIndex = index;
        if (!OPENING.test(text)) continue;
        game = { source: '', line, column: index + 1, isGuessed };
        [from, depth, inValue] = [index, 1, false];
      } else if (inValue) {
        if (character === '\\') index++;
        inValue = character !== ']';
      } else if (character === '[') inValue = true;
      else if (character === '(') depth++;
      else if (character === ')' && --depth === 0) {
        extend(game, text.slice(from, index + 1));
        yield game;
        game = undefined;
      }
    }
    if (game) extend(game, `${text.slice(from)}\n`);
  }
  if (game) yield game;
}

function extend(game: OpenGame, text: string): void {
  if (game.source.length + text.length > limits.recordLength) {
    throw pastLimit(limits.recordLength, 'characters in a game', { line: game.line });
  }
  game.source += text;
}
