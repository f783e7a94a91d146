/** The other half of src/games/draughts/data/packing.ts. */
import { constants, deflateRawSync } from 'node:zlib';

export const DATA_FOLDER = 'src/games/draughts/data';

export function packBytes(bytes: Uint8Array): string {
  const strategies = [constants.Z_DEFAULT_STRATEGY, constants.Z_FILTERED, constants.Z_RLE];
  return strategies
    .map((strategy) => deflateRawSync(bytes, { level: 9, strategy }).toString('base64'))
    .reduce((shortest, text) => (text.length < shortest.length ? text : shortest));
}

export function packNumbers(numbers: Int16Array): string {
  const bytes = new Uint8Array(2 * numbers.length);
  numbers.forEach((number, index) => {
    const folded = (number << 1) ^ (number >> 15);
    bytes[index] = folded;
    bytes[numbers.length + index] = folded >> 8;
  });
  return packBytes(bytes);
}
