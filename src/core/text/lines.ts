import { badArgument } from '../arguments.js';
import { GridwrightError } from '../error.js';
import { limits, pastLimit } from '../limits.js';
import { streamDecoder } from './decoder.js';
import { prepareToRead, UNDECODABLE, type ChunkDecoder } from './encoding.js';

/** What every reader takes: text, a file's bytes, or either in chunks. */
export type TextInput = string | Uint8Array | Iterable<string | Uint8Array>;

/** Chunks that arrive over time, such as a Node stream or the body of a `fetch`. */
export type TextStream = AsyncIterable<string | Uint8Array>;

/** How to turn bytes into text. */
export interface TextOptions {
  /** A label such as `utf-8`, `latin1`, `cp1251` or `cp932`. Detected when left out. */
  readonly encoding?: string;
}

/** Options for `readLines`. A line may have `limits.lineLength` characters by default. */
export interface LineOptions extends TextOptions {
  readonly maxLineLength?: number;
  /** @internal A global pattern for every line end but a lone line feed. */
  readonly lineEnd?: RegExp;
}

/** A line without its ending, numbered from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Whole lines, each ended by a line feed, with the number of the first. */
export type LineBlock = Line;

const CHUNK_LENGTH = 65_536;
// CR CR LF is what a CRLF file becomes after one more text-mode copy.
const LINE_END = /\r\r\n|\r\n|[\r\u0085\u2028\u2029]/g;
/* oxlint-disable no-control-regex -- these patterns are about control codes */
/** Codes that no text file holds. */
const BINARY = /[\u0000-\u0006\u000E-\u0017]/;
const UNREADABLE = new RegExp(`${BINARY.source}|${UNDECODABLE}`);
/** Any line may carry the marks that open and close a file, since files get joined together. */
const FILE_MARKS = /(?<![^\n])[\uFEFF\u001A]+|(?<!\u001A)\u001A+(?=\n)/g;
const ANY_MARK = /[\uFEFF\u001A]/;

/**
 * Makes whole lines of chunks. Where the chunks were cut makes no difference, unless the encoding has
 * to be worked out: that is judged from the bytes that have arrived.
 */
class BlockReader {
  readonly #decode: ChunkDecoder;
  readonly #encoding: string | undefined;
  readonly #maxLineLength: number;
  readonly #lineEnd: RegExp;
  #count = 0;
  #unfinished = '';
  #trailingReturns = '';

  constructor(options: LineOptions = {}) {
    const { encoding, maxLineLength = limits.lineLength, lineEnd = LINE_END } = options;
    this.#lineEnd = lineEnd;
    this.#encoding = encoding;
    this.#decode = streamDecoder(encoding);
    this.#maxLineLength = maxLineLength;
  }

  *push(chunk: string | Uint8Array): Generator<LineBlock> {
    if (typeof chunk !== 'string' && !ArrayBuffer.isView(chunk)) throw notText(chunk);
    for (let start = 0; start < chunk.length; start += CHUNK_LENGTH) {
      const end = start + CHUNK_LENGTH;
      const text =
        this.#trailingReturns +
        (typeof chunk === 'string'
          ? chunk.slice(start, end)
          : this.#decode(chunk.subarray(start, end), false));
      // A line feed in the next chunk may belong to these.
      this.#trailingReturns = /\r{0,2}$/.exec(text.slice(-2))?.[0] ?? '';
      yield* this.#split(text.slice(0, text.length - this.#trailingReturns.length));
    }
  }

  *end(): Generator<LineBlock> {
    yield* this.#split(this.#trailingReturns + this.#decode(new Uint8Array(), true));
    if (this.#unfinished !== '') yield* this.#split('\n');
  }

  /** Gives the lines before a faulty one, and then throws. */
  *#split(decoded: string): Generator<LineBlock> {
    const text = decoded.replace(this.#lineEnd, '\n');
    const readable = UNREADABLE.exec(text)?.index ?? text.length;
    const number = this.#count + 1;
    let [start, end] = [0, text.indexOf('\n')];
    let room = this.#maxLineLength - this.#unfinished.length;
    while (end >= 0 && end < readable && end - start <= room) {
      this.#count++;
      start = end + 1;
      end = text.indexOf('\n', start);
      room = this.#maxLineLength;
    }
    if (start > 0) {
      const lines = this.#unfinished + text.slice(0, start);
      yield { number, text: ANY_MARK.test(lines) ? lines.replace(FILE_MARKS, '') : lines };
      this.#unfinished = '';
    }
    const rest = text.slice(start, end < 0 ? undefined : end);
    if (UNREADABLE.test(rest))
      throw BINARY.test(text) ? this.#binaryError() : this.#encodingError();
    if (rest.length > room) {
      throw pastLimit(this.#maxLineLength, 'characters in a line', { line: this.#count + 1 });
    }
    this.#unfinished += rest;
  }

  #encodingError(): GridwrightError {
    const encoding = this.#encoding ?? "the file's encoding";
    const advice = 'Name the right encoding, or save the file as UTF-8.';
    const message = `This line has bytes that are not text in ${encoding}. ${advice}`;
    return new GridwrightError('bad-encoding', message, { line: this.#count + 1 });
  }

  #binaryError(): GridwrightError {
    const message = 'This is binary data, not text. Save it as plain text and try again.';
    return new GridwrightError('binary-file', message, { line: this.#count + 1 });
  }
}

/** `readLines` with many lines at a time, which is quicker where lines are short. */
export function* readLineBlocks(input: TextInput, options?: LineOptions): Generator<LineBlock> {
  const reader = new BlockReader(options);
  const chunks = typeof input === 'string' || input instanceof Uint8Array ? [input] : input;
  if (!hasMethod(chunks, Symbol.iterator)) throw notText(input);
  for (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.end();
}

/** The lines of `input`, in any encoding and with any line ends, read only as they are needed. */
export function readLines(input: TextInput, options?: LineOptions): Generator<Line> {
  return linesIn(readLineBlocks(input, options));
}

/** `readLines` for chunks that arrive over time. */
export async function* streamLines(input: TextStream, options?: LineOptions): AsyncGenerator<Line> {
  const reader = new BlockReader(options);
  if (!hasMethod(input, Symbol.asyncIterator) && !hasMethod(input, Symbol.iterator))
    throw notText(input);
  for await (const chunk of input) {
    if (chunk instanceof Uint8Array && !options?.encoding) await prepareToRead(chunk);
    yield* linesIn(reader.push(chunk));
  }
  yield* linesIn(reader.end());
}

function* linesIn(blocks: Iterable<LineBlock>): Generator<Line> {
  for (const block of blocks) {
    let { number } = block;
    for (const text of block.text.slice(0, -1).split('\n')) yield { number: number++, text };
  }
}

function hasMethod(value: unknown, key: symbol): boolean {
  return typeof Reflect.get(Object(value), key) === 'function';
}

function notText(given: unknown): GridwrightError {
  const rule = 'The input is a string, a Uint8Array, or a list of either';
  return badArgument(rule, given, 'new Uint8Array(await file.arrayBuffer())');
}
