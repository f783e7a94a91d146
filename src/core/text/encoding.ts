import { GridwrightError } from '../error.js';

/** Turns chunks of bytes into text, holding back a character that a chunk cuts in two. */
export interface ChunkDecoder {
  decode(bytes: Uint8Array, options: { stream: boolean }): string;
}

/** The decoder for a label such as `utf-8`, `latin1`, `cp1251` or `cp866`. */
export function decoderFor(label: string): ChunkDecoder {
  try {
    return new TextDecoder(label);
  } catch {
    throw new GridwrightError(
      'unknown-encoding',
      `There is no encoding called ${JSON.stringify(label)}. Try utf-8, latin1, cp1251 or cp866.`,
    );
  }
}

/** The decoder for UTF-16 or UTF-32, if a byte-order mark or the zero bytes in `head` show it. */
export function wideDecoderFor(head: Uint8Array): ChunkDecoder | undefined {
  const startsWith = (...bytes: number[]) => bytes.every((byte, index) => head[index] === byte);
  if (startsWith(0xff, 0xfe, 0, 0)) return new Utf32Decoder(true);
  if (startsWith(0, 0, 0xfe, 0xff)) return new Utf32Decoder(false);
  if (startsWith(0xff, 0xfe)) return new TextDecoder('utf-16le');
  if (startsWith(0xfe, 0xff)) return new TextDecoder('utf-16be');

  const sample = head.subarray(0, 256);
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  const dominates = (zeros: number, others: number) => zeros > sample.length / 8 + 4 * others;
  if (dominates(odd, even)) return new TextDecoder('utf-16le');
  if (dominates(even, odd)) return new TextDecoder('utf-16be');
  return undefined;
}

/** `TextDecoder` has no UTF-32, though PowerShell can write it. */
class Utf32Decoder implements ChunkDecoder {
  readonly #littleEndian: boolean;
  #heldBack: Uint8Array = new Uint8Array();

  constructor(littleEndian: boolean) {
    this.#littleEndian = littleEndian;
  }

  decode(chunk: Uint8Array): string {
    const bytes = joinBytes([this.#heldBack, chunk]);
    const units = new DataView(bytes.buffer);
    const end = bytes.length - (bytes.length % 4);
    const characters: string[] = [];
    for (let offset = 0; offset < end; offset += 4) {
      const codePoint = units.getUint32(offset, this.#littleEndian);
      characters.push(codePoint > 0x10ffff ? '\uFFFD' : String.fromCodePoint(codePoint));
    }
    this.#heldBack = bytes.slice(end);
    return characters.join('');
  }
}

/**
 * Tells Western from Cyrillic text in an 8-bit code page. Accented letters stand alone among
 * ASCII ones, while Cyrillic words are runs of high bytes.
 */
export class CodePageGuesser {
  #alone = 0;
  #inRuns = 0;
  #onlyLettersInCp866 = 0;
  #onlyLettersInCp1251 = 0;

  observe(bytes: Uint8Array): void {
    let [beforePrevious, previous] = [0, 0];
    for (const byte of bytes) {
      if (byte >= 0x80 && byte !== previous) {
        if (previous < 0x80) this.#alone++;
        else if (beforePrevious >= 0x80) this.#inRuns++;
        if (byte < 0xb0) this.#onlyLettersInCp866++;
        else if (byte >= 0xc0 && (byte < 0xe0 || byte >= 0xf2)) this.#onlyLettersInCp1251++;
      }
      [beforePrevious, previous] = [previous, byte];
    }
  }

  get encoding(): string {
    if (this.#inRuns * 2 <= this.#alone) return 'windows-1252';
    return this.#onlyLettersInCp866 > this.#onlyLettersInCp1251 ? 'ibm866' : 'windows-1251';
  }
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
