import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { Socket } from 'node:net';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import type { EngineProcess } from '../bots/bot.js';
import { GridwrightError } from '../core/error.js';
import { streamLines, type Line } from '../core/text/lines.js';
import { printable } from '../core/text/wording.js';
import { causeOf } from './files.js';

const HAS_PROCESS_GROUPS = process.platform !== 'win32';
const LONGEST_COMPLAINT = 200;
/** What a shell means by these exit codes. */
const FAILURES_TO_START: Readonly<Record<number, string>> = {
  126: 'cannot be run: it is not a program, or permission is denied.',
  127: 'was not found. Install it, or give its full path.',
};

/**
 * Starts a program, given as a path or a shell command, for `uciBot` or `gtpBot` to speak to. It
 * never keeps this process alive, and never outlives it.
 */
export function startEngine(command: string): EngineProcess {
  if (typeof command !== 'string' || command.trim() === '' || command.includes('\0')) {
    const message = 'An engine is named by the command that starts it, such as "stockfish".';
    throw new GridwrightError('bad-option', message);
  }
  return new ChildEngine(command);
}

/** The full path of an installed program. Debian keeps engines in a folder that is often off the PATH. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  // A relative entry would run whatever the current folder holds under that name.
  return folders
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, file))
    .find(canRun);
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

class ChildEngine implements EngineProcess {
  readonly command: string;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #guard: ChildProcess | undefined;
  /** Read only when asked, so that a program that never stops talking fills no memory. */
  readonly #lines: AsyncIterator<Line>;
  /** How the program ended, to follow its name in a sentence. */
  readonly #ending: Promise<string>;
  #complaint = '';
  #failure: GridwrightError | undefined;
  #isKilled = false;

  constructor(command: string) {
    this.command = command;
    // A bare name is looked for on the PATH, whatever the current folder holds.
    const isPath = basename(command) !== command && existsSync(command);
    // In a group of its own, so that one signal reaches whatever it starts.
    const child = spawn(command, { shell: !isPath, detached: HAS_PROCESS_GROUPS });
    this.#child = child;
    this.#guard = HAS_PROCESS_GROUPS && child.pid ? guardGroup(child.pid) : undefined;
    this.#lines = streamLines(child.stdout.setEncoding('utf8'));
    this.#ending = new Promise((resolve) => {
      child.on('error', (error) => resolve(`cannot be run: ${causeOf(error)}.`));
      child.on('close', (code, signal) => resolve(this.#describeEnd(code, signal)));
    });
    child.on('exit', () => this.#kill());
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#complaint = (this.#complaint + text).slice(-LONGEST_COMPLAINT);
    });
    // A program that has gone is reported when its answer is awaited.
    child.stdin.on('error', () => {});
    letGoOf(child);
  }

  send(line: string): void {
    if (!this.#failure) this.#child.stdin.write(`${line}\n`);
  }

  async nextLine(timeoutMs: number): Promise<string> {
    if (this.#failure) throw this.#failure;
    const late = () => this.#fail('did not answer in time.');
    if (!(timeoutMs > 0)) throw late();
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(late()), Math.min(timeoutMs, 2 ** 31 - 1));
    });
    try {
      return await Promise.race([this.#read(), timeUp]);
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.#fail('has been closed.');
  }

  async #read(): Promise<string> {
    const next = await this.#lines.next().catch(() => {
      throw this.#fail('wrote something other than lines of text.');
    });
    if (next.done) throw this.#fail(await this.#ending);
    return next.value.text;
  }

  #describeEnd(code: number | null, signal: string | null): string {
    const how = code === null ? `was killed by ${signal}` : `ended with exit code ${code}`;
    const lastWords = printable(this.#complaint.trim().split('\n').at(-1) ?? '');
    return FAILURES_TO_START[code ?? 0] ?? `${how}${lastWords ? `, saying: ${lastWords}` : '.'}`;
  }

  /** Ends the program. The first failure is the one that every later call reports. */
  #fail(what: string): GridwrightError {
    const message = `The engine "${printable(this.command)}" ${what}`;
    this.#failure ??= new GridwrightError('engine-failed', message);
    this.#kill();
    this.#child.stdout.destroy();
    return this.#failure;
  }

  #kill(): void {
    if (this.#isKilled) return;
    this.#isKilled = true;
    const { pid } = this.#child;
    try {
      if (pid) process.kill(HAS_PROCESS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // Nothing of it is left.
    }
    this.#guard?.kill('SIGKILL');
  }
}

/**
 * No handler of ours runs when this process is killed or its thread is terminated, but its pipes
 * always close. So a shell waits on one, and then ends the group.
 */
function guardGroup(leader: number): ChildProcess {
  const guard = spawn('/bin/sh', ['-c', `read line; kill -s KILL -- -${leader}`], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  letGoOf(guard.on('error', () => {}));
  return guard;
}

function letGoOf(child: ChildProcess): void {
  child.unref();
  for (const pipe of child.stdio) if (pipe instanceof Socket) pipe.unref();
}
