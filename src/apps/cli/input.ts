import { descriptorChunks, fileChunks } from '../../node/files.js';
import { flush } from './terminal.js';

export const STANDARD_INPUT = '<stdin>';

/** What messages call the input at `path`. */
export function inputName(path: string): string {
  return path === '-' ? STANDARD_INPUT : path;
}

/** The chunks of a file, or of standard input for `-`. Output is sent before each wait for more. */
export function* inputChunks(path: string): Generator<Uint8Array> {
  for (const chunk of path === '-' ? descriptorChunks(0, STANDARD_INPUT) : fileChunks(path)) {
    yield chunk;
    flush();
  }
}
