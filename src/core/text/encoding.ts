/** Which encoding some bytes are in, and the decoder for it. */
import type * as Jschardet from 'jschardet';
import { GridwrightError } from '../error.js';

/** Stands in the text where the bytes had no meaning. No text holds this noncharacter. */
export const UNDECODABLE = '\uFFFE';

/** Turns chunks of bytes into text, holding back a character that a chunk cuts in two. */
export type ChunkDecoder = (bytes: Uint8Array, isLast: boolean) => string;

/** Windows' names for encodings that `TextDecoder` knows by another. */
const ALIASES = new Map([
  ['cp932', 'shift_jis'],
  ['cp936', 'gbk'],
  ['cp949', 'euc-kr'],
  ['cp950', 'big5'],
]);
const WESTERN = 'Windows-1252';
/** Left to choose among all that it knows, jschardet misreads a short text. */
const LATIN = [WESTERN, 'cp1250'];
const ANY_SCRIPT = [...LATIN, 'cp1251', 'cp866', 'cp932', 'gb18030', 'cp949', 'big5'];
const MARKS = [
  ['utf-32le', [0xff, 0xfe, 0, 0]],
  ['utf-32be', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
] as const;
const strictUtf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

// The readers are synchronous, and few files need the detector, so Node loads it on first use.
const nodeModules = () => globalThis.process?.getBuiltinModule?.('module');
let detector: typeof Jschardet | undefined;

/**
 * In a browser, fetches the detector of encodings (700 kB) if `bytes` need it. Await this before
 * giving a reader a file whose encoding is not named. Node needs no such step.
 */
export async function prepareToRead(bytes: Uint8Array): Promise<void> {
  if (nodeModules() || detectWide(bytes) || asUtf8(bytes) !== undefined) return;
  detector ??= await import('jschardet');
}

export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** UTF-16 or UTF-32, if a byte-order mark or the zero bytes in `head` show it. */
export function detectWide(head: Uint8Array): string | undefined {
  const marked = MARKS.find(([, mark]) => mark.every((byte, index) => head[index] === byte));
  const zeros = Array.from(head.subarray(0, 4), (byte) => (byte === 0 ? '0' : 'x')).join('');
  if (/^(x0)+$/.test(zeros)) return marked?.[0] ?? 'utf-16le';
  return /^(0x)+$/.test(zeros) ? 'utf-16be' : marked?.[0];
}

export function detectCodePage(sample: Uint8Array): string {
  // Words in other scripts are runs of high bytes. A lone "à" is French, not Russian.
  const high = (index: number) => (sample[index] ?? 0) >= 0x80;
  const hasRuns = sample.some((_, index) => high(index) && (high(index + 1) || high(index + 2)));
  const ranked = rank(sample, hasRuns ? ANY_SCRIPT : LATIN);
  const western = ranked.find(({ encoding }) => encoding === WESTERN)?.confidence ?? 0;
  const [best] = ranked;
  // A name such as Núñez fits Windows-1250 about as well, but Western files are far more common.
  return best?.encoding && best.confidence > 2 * western + 0.005 ? best.encoding : WESTERN;
}

function rank(bytes: Uint8Array, detectEncodings: string[]) {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `require` is untyped
  detector ??= nodeModules()?.createRequire(import.meta.url)('jschardet') as
    typeof Jschardet | undefined;
  if (detector) return detector.detectAll(bytes, { detectEncodings, minimumThreshold: 0 });
  const advice = 'Name its encoding, or call `await prepareToRead(bytes)` first.';
  throw new GridwrightError('bad-encoding', `This file is not in UTF-8. ${advice}`);
}

/** The decoder for a label such as `latin1`, `cp1251` or `cp932`. */
export function decoderFor(label: string): ChunkDecoder {
  const name = ALIASES.get(label.toLowerCase()) ?? label.toLowerCase();
  if (/^utf-32[lb]e$/.test(name)) return utf32Decoder(name.endsWith('le'));
  const lenient = textDecoder(name);
  const strict = new TextDecoder(name, { fatal: true });
  const isUnicode = lenient.encoding.startsWith('utf-');
  return (bytes, isLast) => {
    // Without `stream`, some Node releases decode Windows-1252 as plain Latin-1.
    const decode = (decoder: TextDecoder) =>
      decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : '');
    const text = decode(lenient);
    try {
      decode(strict);
    } catch {
      return text.replace('\uFFFD', UNDECODABLE);
    }
    // A byte that a code page leaves undefined comes out as a control code.
    return isUnicode ? text : text.replace(/[\u0080-\u0084\u0086-\u009F]/, UNDECODABLE);
  };
}

function textDecoder(label: string): TextDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    throw new GridwrightError(
      'unknown-encoding',
      `There is no encoding called ${JSON.stringify(label)}. Try utf-8, latin1, cp1251 or cp932.`,
    );
  }
}

/** `TextDecoder` has no UTF-32, though PowerShell can write it. */
function utf32Decoder(isLittleEndian: boolean): ChunkDecoder {
  let heldBack: Uint8Array = new Uint8Array();
  return (chunk, isLast) => {
    const bytes = joinBytes([heldBack, chunk]);
    const units = new DataView(bytes.buffer);
    const characters = Array.from({ length: bytes.length >> 2 }, (_, index) => {
      const codePoint = units.getUint32(4 * index, isLittleEndian);
      return codePoint > 0x10ffff ? UNDECODABLE : String.fromCodePoint(codePoint);
    });
    heldBack = bytes.slice(4 * characters.length);
    return characters.join('') + (isLast && heldBack.length > 0 ? UNDECODABLE : '');
  };
}

/** A fresh array holding all of `parts`. */
export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}
