import {
  asUtf8,
  decoderFor,
  detectCodePage,
  detectWide,
  joinBytes,
  type ChunkDecoder,
} from './encoding.js';

const UTF8_MARK = [0xef, 0xbb, 0xbf];
const LONGEST_MARK = 4;
const LONGEST_HELD_BACK = 65_536;
const LONGEST_SAMPLE = 16_384;

/** Decodes a stream whose encoding is named, or else detects the encoding as it goes. */
export function streamDecoder(encoding?: string): ChunkDecoder {
  let decode = encoding === undefined ? undefined : decoderFor(encoding);
  let head: Uint8Array = new Uint8Array();
  return (bytes, isLast) => {
    if (decode) return decode(bytes, isLast);
    head = joinBytes([head, bytes]);
    if (head.length < LONGEST_MARK && !isLast) return '';
    const wide = detectWide(head);
    decode = wide === undefined ? lineByLineDecoder() : decoderFor(wide);
    return decode(head, isLast);
  };
}

/**
 * UTF-8 where a line is valid UTF-8, and the detected code page where it is not. Deciding line by
 * line lets us stream, and reads archives that were pasted together from different sources.
 */
function lineByLineDecoder(): ChunkDecoder {
  let heldBack: Uint8Array = new Uint8Array();
  let sample: Uint8Array = new Uint8Array();
  let codePage = '';

  function decodeMixed(bytes: Uint8Array): string {
    const lines = splitAfterLineEnds(bytes).map((line) => asUtf8(line) ?? withoutUtf8Mark(line));
    if (sample.length < LONGEST_SAMPLE) {
      sample = joinBytes([sample, ...lines.filter((line) => typeof line !== 'string')]);
      codePage = detectCodePage(sample);
    }
    const decode = decoderFor(codePage);
    return lines.map((line) => (typeof line === 'string' ? line : decode(line, true))).join('');
  }

  return (chunk, isLast) => {
    const bytes = heldBack.length > 0 ? joinBytes([heldBack, chunk]) : chunk;
    const end = isLast ? bytes.length : safeEnd(bytes);
    heldBack = new Uint8Array(bytes.subarray(end));
    const whole = bytes.subarray(0, end);
    return asUtf8(whole) ?? decodeMixed(whole);
  };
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
  // In no encoding is a byte below "0" part of a longer character.
  const afterSeparator = bytes.findLastIndex((byte) => byte < 0x30) + 1;
  if (afterSeparator > afterLastLine) return afterSeparator;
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
