/** One rule for every writer: it replaces only what it wrote itself, or else it refuses. */
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { GridwrightError } from '../../core/error.js';
import { causeOf } from '../../node/files.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const ANY_WRITE_PERMISSION = 0o222;

/** Runs `write`, turning a system error into an `unwritable-file` error that names `file`. */
export function writing<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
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
    const found = contentOf(file);
    if (found.length > 0 && !found.equals(this.#content)) {
      const message = 'Something else has changed this file, so it is left alone.';
      throw new GridwrightError('unwritable-file', message, { file });
    }
    requireWritable(file);
    holdSignals();
    writing(file, () => replace(file, text));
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

function replace(file: string, text: string): void {
  const existing = statSync(file, { throwIfNoEntry: false });
  // Renaming over a device or a pipe would destroy it.
  if (existing && !existing.isFile()) return writeFileSync(file, text);
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode: existing?.mode });
    return renameSync(draft, target);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

export function isSameFile(first: string, second: string): boolean {
  return existsSync(first) && existsSync(second) && realpathSync(first) === realpathSync(second);
}
