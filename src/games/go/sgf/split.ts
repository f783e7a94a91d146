/** From a file to the text of each game in it. */
import { limits, type TextInput } from '../../../index.js';
import { pastLimit, readLineBlocks } from '../../../records/index.js';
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
const OPENING = /\([^\S\n]*(?:[;\n]|[A-Z]+\[)|;[^\S\n]*[A-Z]+\[/y;
/** Only a root has these, so a game that lacks its end does not swallow the next. */
const ROOT_LINE = /[^\S\n]*\([^\S\n]*;[^\S\n]*(?:GM|FF)\[\d+\]/y;
/** Properties with no bracket or escape to attend to. It is bounded, to spare the stack. */
const PLAIN = /(?:[^[()]{0,20}\[[^\]\\(]{0,20}\]){1,100}/y;

/** Text between games, such as the header of a mail, is skipped. */
export function* splitGames(input: TextInput, encoding?: string): Generator<GameText> {
  let isGuessed = false;
  // Decoded before it is parsed, since half of a Shift-JIS or Big5 character can look like `]`.
  const chunks = encoding === undefined ? inUtf8(input, () => (isGuessed = true)) : input;
  const blocks = readLineBlocks(chunks, { encoding, maxLineLength: limits.longLineLength });
  let game: OpenGame | undefined;
  let [depth, inValue] = [0, false];
  for (const { number, text } of blocks) {
    let [line, lineStart, lineEnd, from] = [number, 0, text.indexOf('\n'), 0];
    for (let index = 0; index < text.length; index++) {
      const character = text[index];
      const opensLine = index === 0 || text[index - 1] === '\n';
      if (game && opensLine && isAt(ROOT_LINE, text, index)) {
        yield extended(game, text.slice(from, index));
        game = undefined;
      }
      if (!game) {
        if (!isAt(OPENING, text, index)) continue;
        for (; lineEnd < index; lineEnd = text.indexOf('\n', lineStart)) {
          line++;
          lineStart = lineEnd + 1;
        }
        game = { source: '', line, column: index - lineStart + 1, isGuessed };
        [from, depth, inValue] = [index, 1, false];
      } else if (inValue) {
        if (character === '\\' && text[index + 1] !== '\n') index++;
        inValue = character !== ']';
      } else if (isAt(PLAIN, text, index)) index = PLAIN.lastIndex - 1;
      else if (character === '[') inValue = true;
      else if (character === '(') depth++;
      else if (character === ')' && --depth === 0) {
        yield extended(game, text.slice(from, index + 1));
        game = undefined;
      }
    }
    if (game) extended(game, text.slice(from));
  }
  if (game) yield game;
}

function isAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

function extended(game: OpenGame, text: string): GameText {
  if (game.source.length + text.length > limits.recordLength) {
    throw pastLimit(limits.recordLength, 'characters in a game', { line: game.line });
  }
  game.source += text;
  return game;
}
