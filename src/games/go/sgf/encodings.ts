/** Each game of a file names its own encoding in `CA`, so a file is brought to UTF-8 game by game. */
import { GridwrightError, type TextInput } from '../../../index.js';
import { decoderFor } from '../../../records/index.js';

const BLOCK_BYTES = 65_536;
const UTF8_MARK = '\u00EF\u00BB\u00BF';
/** A node that opens with one of these is the root of a game. No encoding hides "(" in a character. */
const GAME_START = /\(\s{0,9};\s{0,9}(?:GM|FF|CA|AP|SZ|ST|EV|GN|PB|PW|DT|KM|RU|HA|US|SO)\[/g;
/** A `CA` that reads as ASCII is not in UTF-16. */
const DECLARED = /(?<![A-Z])CA\s{0,9}\[\s{0,9}(?!UTF-?16)([\w-]{1,40})\s{0,9}\]/;
const latin1 = new TextDecoder('latin1');
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * The same chunks, with each game that names an encoding in UTF-8. One that names none, and is not
 * UTF-8, is taken to be like the last that did. Failing that it is left as it is, after `onGuess`.
 */
export function* inUtf8(input: TextInput, onGuess: () => void) {
  let [named, hasMark]: [string | undefined, boolean] = [undefined, false];
  let decode: ReturnType<typeof decoderFor> | undefined;
  let isNewGame = true;
  for (const piece of piecesOf(input)) {
    if (typeof piece === 'string') {
      yield piece;
      continue;
    }
    const { bytes, text, endsGame } = piece;
    if (isNewGame) {
      const declared = DECLARED.exec(text)?.[1];
      hasMark ||= text.startsWith(UTF8_MARK);
      named = /^utf-?8$/i.test(declared ?? '') ? undefined : (declared ?? named);
      // A byte-order mark shows that the file was saved anew, and `CA` left as it was.
      const isAsSaved = endsGame ? (hasMark || !declared) && isUtf8(bytes) : hasMark;
      decode = named === undefined || isAsSaved ? undefined : decoderFor(named);
      if (!decode && endsGame && !isUtf8(bytes)) onGuess();
    }
    yield decode ? new TextEncoder().encode(decode(bytes, endsGame)) : bytes;
    isNewGame = endsGame;
  }
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictUtf8.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Some bytes of one game, and the same as text of a character for each byte. */
interface Piece {
  readonly bytes: Uint8Array;
  readonly text: string;
  readonly endsGame: boolean;
}

/** Bytes are cut where games start, and where a game is very long. Text is passed on. */
function* piecesOf(input: TextInput): Generator<Piece | string> {
  const chunks = typeof input === 'string' || input instanceof Uint8Array ? [input] : input;
  if (typeof chunks?.[Symbol.iterator] !== 'function') throw notSgfInput();
  let held: Uint8Array[] = [];
  let length = 0;
  function* cut(isLast: boolean): Generator<Piece> {
    const all = new Uint8Array(length);
    let offset = 0;
    for (const part of held) {
      all.set(part, offset);
      offset += part.length;
    }
    const text = latin1.decode(all);
    const starts = Array.from(text.matchAll(GAME_START), ({ index }) => index);
    // What comes before the first game, such as a byte-order mark, goes with it.
    const ends = starts.filter((start) => text.lastIndexOf(')', start) >= 0);
    let from = 0;
    for (const end of isLast ? [...ends, length] : ends) {
      yield { bytes: all.subarray(from, end), text: text.slice(from, end), endsGame: true };
      from = end;
    }
    if (length - from > 2 * BLOCK_BYTES) {
      const end = length - BLOCK_BYTES;
      yield { bytes: all.subarray(from, end), text: text.slice(from, end), endsGame: false };
      from = end;
    }
    [held, length] = [[all.subarray(from)], length - from];
  }
  let unseen = 0;
  for (const chunk of chunks) {
    if (typeof chunk === 'string') {
      if (length > 0) yield* cut(true);
      yield chunk;
      continue;
    }
    if (!(chunk instanceof Uint8Array)) throw notSgfInput();
    for (let start = 0; start < chunk.length; start += BLOCK_BYTES) {
      // Copied, since a reader may fill the same buffer again.
      const part = new Uint8Array(chunk.subarray(start, start + BLOCK_BYTES));
      held.push(part);
      length += part.length;
      unseen += part.length;
      if (unseen < BLOCK_BYTES) continue;
      unseen = 0;
      yield* cut(false);
    }
  }
  if (length > 0) yield* cut(true);
}

function notSgfInput(): GridwrightError {
  const message = "SGF is read from text, bytes or chunks. Write: readSgf('(;B[dd])')";
  return new GridwrightError('bad-option', message);
}
