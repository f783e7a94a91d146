import { closeSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';
import { messageOf, UnreadableFileError } from '../core/error.js';
import type { Host } from '../core/game/host.js';
import { isRecord } from '../core/json.js';

const CHUNK_BYTES = 65_536;
const RETRY_MS = 5;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ELOOP: 'it is a link that leads in a circle',
  ENOSPC: 'the disk is full',
};

/** The `ENOENT`-style code of a system error. */
export function systemCode(error: unknown): string | undefined {
  return isRecord(error) && typeof error.code === 'string' ? error.code : undefined;
}

/** A system error in plain words, to end a sentence. */
export function causeOf(error: unknown): string {
  return CAUSES[systemCode(error) ?? ''] ?? messageOf(error);
}

/** Runs `read`, turning a system error into an `unreadable-file` error that names `file`. */
export function reading<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new UnreadableFileError(file, causeOf(error));
  }
}

/** Repeats a read or a write until a pipe that someone else made non-blocking is ready for it. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (systemCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** The chunks of an open file. `name` is only for errors. */
export function* descriptorChunks(descriptor: number, name: string): Generator<Uint8Array> {
  for (;;) {
    const chunk = new Uint8Array(CHUNK_BYTES);
    const length = reading(name, () => whenReady(() => readSync(descriptor, chunk)));
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}

/** A file's bytes, a chunk at a time, so that any reader can take a file of any size. */
export function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = reading(path, () => openSync(path, 'r'));
  try {
    yield* descriptorChunks(descriptor, path);
  } finally {
    closeSync(descriptor);
  }
}

/** Lets `createGame` read the files that options name, and those that ship with a game. */
export const fileHost: Host = {
  read: async (location) => reading(String(location), () => readFileSync(location)),
  list: async (folder) => reading(folder, () => readdirSync(folder)),
  warn: () => {},
};
