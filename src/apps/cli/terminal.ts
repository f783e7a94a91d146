/** The command's input and output. Writes are synchronous, so a slow reader holds us back. */
import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { styleText } from 'node:util';
import type { Place, Warning } from '../../core/error.js';
import type { DiagramOptions } from '../../core/board/diagram.js';
import { printable } from '../../core/text/wording.js';
import { causeOf, descriptorChunks, fileChunks, systemCode, whenReady } from '../../node/files.js';
import { paintSquare } from '../../view/terminal/colors.js';

type Style = Parameters<typeof styleText>[0];

const BUFFER_LENGTH = 65_536;
/** What a shell reports for a program that a closed pipe ended. */
const CLOSED_PIPE = 141;
/** Standard input may never end. */
const VERDICT_WAIT_MS = 5000;

/** Text waits here for one stream at a time, which keeps the two in order when they are joined. */
let waiting: { channel: Channel; text: string } | undefined;
let beforeWrite: (() => void) | undefined;
let verdictWaitMs: number | undefined;

export const STANDARD_INPUT = '<stdin>';

class Channel {
  readonly #descriptor: 1 | 2;
  readonly isTerminal: boolean;
  /** Whether colour and progress bars are welcome. */
  readonly isFancy: boolean;
  #readerLeftAt: number | undefined;

  constructor(descriptor: 1 | 2) {
    this.#descriptor = descriptor;
    this.isTerminal = isatty(descriptor);
    this.isFancy = this.isTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  }

  /** Writes text as it is. Whatever came from a file must have been made printable. */
  write(text: string): void {
    if (waiting?.channel !== this) flush();
    waiting ??= { channel: this, text: '' };
    waiting.text += text;
    if (this.isTerminal || waiting.text.length >= BUFFER_LENGTH) flush();
  }

  /** Writes one line of any text. */
  line(text = '', style?: Style): void {
    const safe = printable(text);
    this.write(`${style ? this.paint(style, safe) : safe}\n`);
  }

  json(value: object): void {
    this.line(JSON.stringify(value));
  }

  paint(style: Style, text: string): string {
    return this.isFancy ? styleText(style, text, { validateStream: false }) : text;
  }

  get paintSquare(): DiagramOptions['paint'] {
    return this.isFancy ? paintSquare : undefined;
  }

  send(text: string): void {
    if (this.isTerminal) {
      beforeWrite?.();
      (this.#descriptor === 1 ? process.stdout : process.stderr).write(text);
      return;
    }
    const bytes = Buffer.from(text);
    try {
      for (let sent = 0; sent < bytes.length;) {
        sent += whenReady(() => writeSync(this.#descriptor, bytes, sent));
      }
    } catch (error) {
      // The reader has all it wants, as with `| head`.
      if (systemCode(error) === 'EPIPE') this.#loseReader();
      else this.#failToWrite(error);
    }
  }

  #failToWrite(error: unknown): never {
    if (this !== stderr) stderr.send(`gridwright: Cannot write the output: ${causeOf(error)}.\n`);
    process.exit(2);
  }

  #loseReader(): void {
    this.#readerLeftAt ??= performance.now();
    if (process.exitCode || verdictWaitMs === undefined) process.exit();
    if (performance.now() - this.#readerLeftAt > verdictWaitMs) process.exit(CLOSED_PIPE);
  }
}

export const stdout = new Channel(1);
export const stderr = new Channel(2);

/** Sends what is waiting. Call it before anything slow, so that results show as they arrive. */
export function flush(): void {
  const batch = waiting;
  waiting = undefined;
  batch?.channel.send(batch.text);
}

/** For a command whose exit code is its verdict on `inputs`: a closed pipe then ends only the output. */
export function outlastClosedPipe(inputs: readonly string[]): void {
  verdictWaitMs = inputs.includes('-') ? VERDICT_WAIT_MS : Infinity;
}

/** Lets a progress bar get out of the way of other output. */
export function setBeforeTerminalWrite(callback: (() => void) | undefined): void {
  beforeWrite = callback;
}

/** `file:line:column: message [code]` on standard error, with as much of the place as is known. */
export function complain(fault: Place & { code: string; message: string }, kind?: 'warning'): void {
  const { file = 'gridwright', line, column, code, message } = fault;
  const place = [file, line, line && column].filter((part) => part !== undefined).join(':');
  const label = kind ? `${stderr.paint('yellow', 'warning:')} ` : '';
  const where = stderr.paint(kind ? 'bold' : ['bold', 'red'], `${printable(place)}:`);
  stderr.write(
    `${where} ${label}${printable(message)} ${stderr.paint('dim', `[${printable(code)}]`)}\n`,
  );
}

export function warn(warning: Warning): void {
  complain(warning, 'warning');
}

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
