/** From a file to the text of each game in it. */
import { GridwrightError, limits, type TextInput } from '../../../index.js';
import { pastLimit, readLines } from '../../../records/index.js';

/** The text of one game, and where it starts. */
export interface GameText {
  readonly source: string;
  readonly line: number;
  readonly column: number;
}

const HEAD_BYTES = 65_536;
const UTF8_MARK = '\u00EF\u00BB\u00BF';
/** A node with no game around it is taken too, so that it is reported and not skipped. */
const OPENING = /\(\s*(?:;|[A-Z]+\[|$)|;\s*[A-Z]+\[/y;
/** Only a root has these, so a game that lacks its end does not swallow the next. */
const ROOT_LINE = /^\s*\(\s*;\s*(?:GM|FF)\[\d+\]/;

/** Text between games, such as the header of a mail, is skipped. */
export function* splitGames(input: TextInput, encoding?: string): Generator<GameText> {
  let game: { source: string; line: number; column: number } | undefined;
  let [depth, inValue] = [0, false];
  for (const { number: line, text } of linesOf(input, encoding)) {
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
        game = { source: '', line, column: index + 1 };
        [from, depth, inValue] = [index, 1, false];
      } else if (inValue) {
        if (character === '\\') index++;
        inValue = character !== ']';
      } else if (character === '[') inValue = true;
      else if (character === '(') depth++;
      else if (character === ')' && --depth === 0) {
        yield extended(game, text.slice(from, index + 1));
        game = undefined;
      }
    }
    if (game) game = extended(game, `${text.slice(from)}\n`);
  }
  if (game) yield game;
}

function extended(game: GameText, text: string): GameText {
  if (game.source.length + text.length > limits.recordLength) {
    throw pastLimit(limits.recordLength, 'characters in a game', { line: game.line });
  }
  return { ...game, source: game.source + text };
}

/** Decoded before it is parsed, since half of a Shift-JIS or Big5 character can look like `]`. */
function* linesOf(input: TextInput, encoding?: string) {
  const chunks = typeof input === 'string' || input instanceof Uint8Array ? [input] : input;
  if (typeof chunks?.[Symbol.iterator] !== 'function') {
    const message = "SGF is read from text, bytes or chunks. Write: readSgf('(;B[dd])')";
    throw new GridwrightError('bad-option', message);
  }
  const rest = chunks[Symbol.iterator]();
  const taken: (string | Uint8Array)[] = [];
  let head = '';
  for (let next; head.length < HEAD_BYTES && !(next = rest.next()).done;) {
    taken.push(next.value);
    if (!(next.value instanceof Uint8Array)) break;
    head += new TextDecoder('latin1').decode(next.value.subarray(0, HEAD_BYTES));
  }
  // A byte-order mark is newer than `CA`, and a `CA` that reads as ASCII is not in UTF-16.
  const declared = head.startsWith(UTF8_MARK)
    ? undefined
    : /(?<![A-Z])CA\s*\[\s*(?!UTF-?16)([\w-]+)\s*\]/.exec(head)?.[1];
  function* resumed() {
    yield* taken;
    yield* { [Symbol.iterator]: () => rest };
  }
  yield* readLines(resumed(), {
    encoding: encoding ?? declared,
    maxLineLength: limits.longLineLength,
  });
}
