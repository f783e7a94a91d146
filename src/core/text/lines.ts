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
  /** @internal */
  readonly lineEnd?: RegExp;
}

/** A line without its ending, numbered from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

const CHUNK_LENGTH = 65_536;
// CR CR LF is what a CRLF file becomes after one more text-mode copy.
const LINE_END = /\r\r\n|\r\n|[\n\r\u0085\u2028\u2029]/;
// oxlint-disable-next-line no-control-regex -- codes that no text file holds
const BINARY = /[\u0000-\u0006\u000E-\u0017]/;
const BYTE_ORDER_MARK = '\uFEFF';
const CONTROL_Z = '\u001A';

/**
 * Splits chunks into lines. Where the chunks were cut makes no difference, unless the encoding has
 * to be worked out: that is judged from the bytes that have arrived.
 */
export class LineReader {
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

  *push(chunk: string | Uint8Array): Generator<Line> {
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

  *end(): Generator<Line> {
    yield* this.#split(this.#trailingReturns + this.#decode(new Uint8Array(), true));
    if (this.#unfinished !== '') yield this.#finishLine();
  }

  *#split(text: string): Generator<Line> {
    const mayBeBinary = BINARY.test(text);
    const hasBadBytes = text.includes(UNDECODABLE);
    const parts = text.split(this.#lineEnd);
    let remaining = parts.length;
    for (const part of parts) {
      if (mayBeBinary && BINARY.test(part)) throw this.#binaryError();
      if (hasBadBytes && part.includes(UNDECODABLE)) {
        throw mayBeBinary ? this.#binaryError() : this.#encodingError();
      }
      this.#unfinished += part;
      if (this.#unfinished.length > this.#maxLineLength) {
        throw pastLimit(this.#maxLineLength, 'characters in a line', { line: this.#count + 1 });
      }
      if (--remaining > 0) yield this.#finishLine();
    }
  }

  #finishLine(): Line {
    const line = { number: ++this.#count, text: withoutFileMarks(this.#unfinished) };
    this.#unfinished = '';
    return line;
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

/** Any line may carry the marks that open and close a file, since files get joined together. */
function withoutFileMarks(text: string): string {
  let [start, end] = [0, text.length];
  while (text[start] === BYTE_ORDER_MARK || text[start] === CONTROL_Z) start++;
  while (end > start && text[end - 1] === CONTROL_Z) end--;
  return text.slice(start, end);
}

/** The lines of `input`, in any encoding and with any line ends, read only as they are needed. */
export function* readLines(input: TextInput, options?: LineOptions): Generator<Line> {
  const reader = new LineReader(options);
  const chunks = typeof input === 'string' || input instanceof Uint8Array ? [input] : input;
  if (!hasMethod(chunks, Symbol.iterator)) throw notText(input);
  for (const chunk of chunks) yield* reader.push(chunk);
  yield* reader.end();
}

/** `readLines` for chunks that arrive over time. */
export async function* streamLines(input: TextStream, options?: LineOptions): AsyncGenerator<Line> {
  const reader = new LineReader(options);
  if (!hasMethod(input, Symbol.asyncIterator) && !hasMethod(input, Symbol.iterator))
    throw notText(input);
  for await (const chunk of input) {
    if (chunk instanceof Uint8Array && !options?.encoding) await prepareToRead(chunk);
    yield* reader.push(chunk);
  }
  yield* reader.end();
}

function hasMethod(value: unknown, key: symbol): boolean {
  return typeof Reflect.get(Object(value), key) === 'function';
}

function notText(given: unknown): GridwrightError {
  const rule = 'The input is a string, a Uint8Array, or a list of either';
  return badArgument(rule, given, 'new Uint8Array(await file.arrayBuffer())');
}
