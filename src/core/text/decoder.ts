import {
  CodePageGuesser,
  decoderFor,
  joinBytes,
  wideDecoderFor,
  type ChunkDecoder,
} from './encoding.js';

const UTF8_MARK = [0xef, 0xbb, 0xbf];
const LONGEST_MARK = 4;
const LONGEST_HELD_BACK = 65_536;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Decodes a stream whose encoding is named, or else works the encoding out as it goes. */
export class Decoder {
  #decoder: ChunkDecoder | undefined;
  #head: Uint8Array = new Uint8Array();

  constructor(encoding?: string) {
    if (encoding !== undefined) this.#decoder = decoderFor(encoding);
  }

  push(bytes: Uint8Array): string {
    if (this.#decoder) return this.#decoder.decode(bytes, { stream: true });
    this.#head = joinBytes([this.#head, bytes]);
    return this.#head.length < LONGEST_MARK ? '' : this.#decodeHead();
  }

  end(): string {
    const text = this.#decoder ? '' : this.#decodeHead();
    return text + (this.#decoder?.decode(new Uint8Array(), { stream: false }) ?? '');
  }

  #decodeHead(): string {
    this.#decoder = wideDecoderFor(this.#head) ?? new NarrowDecoder();
    return this.#decoder.decode(this.#head, { stream: true });
  }
}

/**
 * UTF-8 where a line is valid UTF-8, and a guessed code page where it is not. Deciding line by
 * line lets us stream, and reads archives that were pasted together from different sources.
 */
class NarrowDecoder implements ChunkDecoder {
  readonly #guesser = new CodePageGuesser();
  #heldBack: Uint8Array = new Uint8Array();

  decode(chunk: Uint8Array, { stream }: { stream: boolean }): string {
    const bytes = this.#heldBack.length > 0 ? joinBytes([this.#heldBack, chunk]) : chunk;
    const end = stream ? safeEnd(bytes) : bytes.length;
    this.#heldBack = new Uint8Array(bytes.subarray(end));
    const whole = bytes.subarray(0, end);
    return asUtf8(whole) ?? this.#decodeMixed(whole);
  }

  #decodeMixed(bytes: Uint8Array): string {
    const lines = splitAfterLineEnds(bytes).map((line) => asUtf8(line) ?? withoutUtf8Mark(line));
    for (const line of lines) if (typeof line !== 'string') this.#guesser.observe(line);
    const codePage = decoderFor(this.#guesser.encoding);
    // Without `stream`, some Node releases decode windows-1252 as plain Latin-1.
    const decode = (line: Uint8Array) => codePage.decode(line, { stream: true });
    return lines.map((line) => (typeof line === 'string' ? line : decode(line))).join('');
  }
}

/** A byte-order mark outlives the UTF-8 when a file is edited in a code page. */
function withoutUtf8Mark(line: Uint8Array): Uint8Array {
  const hasMark = UTF8_MARK.every((byte, index) => line[index] === byte);
  return hasMark ? line.subarray(UTF8_MARK.length) : line;
}

function isLineEnd(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d;
}

/** How much of `bytes` can be decoded now: whole lines, or whole characters of a very long line. */
function safeEnd(bytes: Uint8Array): number {
  const afterLastLine = bytes.findLastIndex(isLineEnd) + 1;
  if (bytes.length - afterLastLine < LONGEST_HELD_BACK) return afterLastLine;
  const tail = bytes.subarray(-4);
  const lastLeadByte = tail.findLastIndex((byte) => (byte & 0xc0) !== 0x80);
  return bytes.length - tail.length + Math.max(lastLeadByte, 0);
}

function splitAfterLineEnds(bytes: Uint8Array): Uint8Array[] {
  const lines: Uint8Array[] = [];
  let start = 0;
  bytes.forEach((byte, index) => {
    if (!isLineEnd(byte) && index < bytes.length - 1) return;
    lines.push(bytes.subarray(start, index + 1));
    start = index + 1;
  });
  return lines;
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}
