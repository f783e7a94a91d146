/** One rule for every writer: it replaces only what it wrote itself, or else it refuses. */
import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GridwrightError } from '../core/error.js';
import { causeOf, systemCode } from './files.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const ANY_WRITE_PERMISSION = 0o222;
const RETRY_MS = 20;
/** A draft older than this is a dead writer's, whose process id has been used again. */
const LONGEST_WRITE_MS = 30_000;

/** Runs `write`, turning a system error into an `unwritable-file` error that names `file`. */
export function writing<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (error instanceof GridwrightError) throw error;
    throw new GridwrightError('unwritable-file', `Cannot be written: ${causeOf(error)}.`, { file });
  }
}

/** A rename would replace a read-only file, and root may write to one. Neither is what was meant. */
export function requireWritable(file: string): void {
  const stats = writing(file, () => statSync(file, { throwIfNoEntry: false }));
  if (!stats) return;
  if ((stats.mode & ANY_WRITE_PERMISSION) === 0) {
    throw new GridwrightError('unwritable-file', 'This file is read-only, so it is left alone.', {
      file,
    });
  }
  writing(file, () => accessSync(file, constants.W_OK));
}

/** A file that may be written again and again, so long as nothing else changes it. */
export class OwnedFile {
  readonly path: string;
  #content: Buffer;

  /**
   * Takes over a file that is missing or empty. For any other, `objection` gives the reason to leave
   * it alone, or `undefined` if it is an earlier output that may go. Throws `unwritable-file`.
   */
  constructor(path: string, objection: (content: Buffer) => string | undefined) {
    this.path = path;
    this.#content = contentOf(path);
    const message = this.#content.length > 0 ? objection(this.#content) : undefined;
    if (message !== undefined)
      throw new GridwrightError('unwritable-file', message, { file: path });
    requireWritable(path);
  }

  /** Replaces the file in one step, so that a crash or a full disk never leaves half of it. */
  write(text: string): void {
    const file = this.path;
    requireWritable(file);
    holdSignals();
    const isUnchanged = () => {
      const found = contentOf(file);
      return found.length === 0 || found.equals(this.#content);
    };
    if (!writing(file, () => replaceFile(file, text, isUnchanged))) {
      const message = 'Something else has changed this file, so it is left alone.';
      throw new GridwrightError('unwritable-file', message, { file });
    }
    this.#content = Buffer.from(text);
  }
}

let signalsHeld: Promise<void> | undefined;

/** Resolves once Ctrl-C ends the program at once again. Await it before work that may not yield. */
export async function signalsReleased(): Promise<void> {
  await signalsHeld;
}

/** With a listener, Ctrl-C waits for the event loop, and so cannot leave a draft behind. */
function holdSignals(): void {
  if (signalsHeld) return;
  const release = () => {
    for (const signal of SIGNALS) process.off(signal, passOn);
    signalsHeld = undefined;
  };
  const passOn = (signal: NodeJS.Signals) => {
    release();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  // Two turns of the loop, since signals are delivered between them.
  signalsHeld = setImmediate()
    .then(() => setImmediate())
    .then(release);
}

function contentOf(file: string): Buffer {
  return writing(file, () =>
    statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : Buffer.alloc(0),
  );
}

/**
 * Writes a draft and renames it, unless `isUnchanged` fails. The draft is also a lock: a writer goes
 * on only if, with its own in place, it sees no other. So of two at the same instant, the second
 * finds what the first wrote.
 */
export function replaceFile(file: string, text: string, isUnchanged = () => true): boolean {
  const existing = statSync(file, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would destroy it.
  if (existing && !existing.isFile()) {
    writeFileSync(file, text);
    return true;
  }
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  const announce = () => writeFileSync(draft, '', { mode: existing?.mode });
  try {
    for (announce(); hasRivalDraft(target); announce()) {
      rmSync(draft);
      // At random, or two writers would give way to each other for ever.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * RETRY_MS);
    }
    if (!isUnchanged()) return false;
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, target);
    return true;
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Whether another process is writing `target`. Drafts that killed ones left behind are deleted. */
function hasRivalDraft(target: string): boolean {
  const [folder, prefix] = [dirname(target), `${basename(target)}.`];
  const drafts = readdirSync(folder).filter((name) => name.startsWith(prefix));
  return drafts.some((name) => {
    const pid = Number(/^([1-9]\d{0,8})\.tmp$/.exec(name.slice(prefix.length))?.[1]);
    const path = join(folder, name);
    const stats = pid && pid !== process.pid && statSync(path, { throwIfNoEntry: false });
    if (!stats) return false;
    if (isRunning(pid) && Math.abs(Date.now() - stats.mtimeMs) < LONGEST_WRITE_MS) return true;
    rmSync(path, { force: true });
    return false;
  });
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) === 'EPERM';
  }
}

export function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}
