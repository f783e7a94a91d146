/**
 * Cuts a long file into pieces that can be checked apart. Text between two games may belong to
 * either, so pieces overlap by a game, and each reports only the games that it has whole.
 */
import { GridwrightError, type Place } from '../../../core/error.js';
import type { Line } from '../../../core/text/lines.js';
import type { RecordReader } from '../../../records/format.js';
import type { RecordVerdict } from '../../../records/recorded-game.js';

const PIECE_LENGTH = 300_000;
/** Where no game is seen to start for this long, the rest of the file is one piece. */
const LONGEST_PIECE = 4_000_000;

/** Lines are numbered as in the file. */
export interface Piece<Text = string> {
  readonly text: Text;
  readonly firstLine: number;
  /** It reports the games that start after one line, and on or before the other. */
  readonly after: number;
  readonly upTo: number;
}

/** The last piece is read only as it is used, and throws whatever reading the file throws. */
export function* piecesOf(
  source: Iterator<Line>,
  firstTag: RegExp,
): Generator<Piece, Piece<Iterable<string>>> {
  let lines: string[] = [];
  let [firstLine, after, length] = [1, 0, 0];
  let cut: number | undefined;
  let [isAfterGap, isInComment] = [false, false];
  let failure: { error: unknown } | undefined;
  while (length < LONGEST_PIECE) {
    let next: IteratorResult<Line>;
    try {
      next = source.next();
    } catch (error) {
      failure = { error };
      break;
    }
    if (next.done) break;
    const { text, number } = next.value;
    lines.push(text);
    length += text.length + 1;
    if (length > PIECE_LENGTH && isAfterGap && !isInComment && firstTag.test(text)) {
      if (cut === undefined) {
        cut = number;
      } else {
        yield { text: lines.join('\n'), firstLine, after, upTo: cut };
        lines = lines.slice(cut - firstLine);
        [firstLine, after, length, cut] = [cut, cut, 0, undefined];
      }
    }
    isAfterGap = text === '';
    if (isInComment || text.includes('{')) {
      const [open, close] = [text.lastIndexOf('{'), text.lastIndexOf('}')];
      if (open !== close) isInComment = open > close;
    }
  }

  function* rest(): Generator<string> {
    if (lines.length > 0) yield `${lines.join('\n')}\n`;
    if (failure) throw failure.error;
    for (let next = source.next(); !next.done; next = source.next()) yield `${next.value.text}\n`;
  }
  return { text: rest(), firstLine, after, upTo: Infinity };
}

export function* verdictsIn(
  reader: RecordReader,
  { text, firstLine, after, upTo }: Piece<string | Iterable<string>>,
): Generator<RecordVerdict> {
  const inFile = <Found extends Place>(found: Found): Found =>
    found.line === undefined ? found : { ...found, line: found.line + firstLine - 1 };
  // An error from the file itself has its true line already.
  let fileError: unknown;
  function* chunks(): Generator<string> {
    try {
      yield* typeof text === 'string' ? [text] : text;
    } catch (error) {
      throw (fileError = error);
    }
  }
  try {
    for (const game of reader.read(chunks())) {
      const line = game.line + firstLine - 1;
      if (line > upTo) return;
      if (line <= after) continue;
      const { fault, warnings, details } = game;
      yield { fault: fault && inFile(fault), warnings: warnings.map(inFile), details };
    }
  } catch (error) {
    if (error === fileError || !(error instanceof GridwrightError)) throw error;
    const { line, column } = error;
    throw new GridwrightError(String(error.code), error.message, inFile({ line, column }));
  }
}
