import { createInterface } from 'node:readline';
import { printable } from '../../../core/text/wording.js';
import { flush, stdout } from '../terminal.js';

export interface LineHandler {
  readonly prompt: string;
  /** Whether a typed line may be a secret from the next person at the keyboard. */
  readonly hidesLines?: boolean;
  /** Acts on a typed line, and returns whether to go on. */
  handle(line: string): Promise<boolean>;
  /** Set here. Call it around output that no typed line asked for, such as a flag that falls. */
  interject?: (write: () => void) => void;
}

/** Hands each typed line to `handler`, until it says to stop or the input ends. */
export async function readTypedLines(handler: LineHandler): Promise<void> {
  const output = stdout.isTerminal ? process.stdout : undefined;
  const lines = createInterface({
    input: process.stdin,
    output,
    // The up arrow would bring it back.
    ...(handler.hidesLines && { historySize: 0 }),
  });
  let [isOpen, isAsking] = [true, false];
  let isInterrupted = false;
  lines.once('close', () => (isOpen = false));
  lines.once('SIGINT', () => {
    // Lines that were pasted ahead of Ctrl-C are dropped.
    isInterrupted = true;
    lines.close();
  });
  const ask = () => {
    flush();
    isAsking = true;
    lines.setPrompt(printable(handler.prompt));
    if (output && isOpen) lines.prompt(true);
  };
  const setRawMode = (isRaw: boolean) => {
    if (output && isOpen && process.stdin.isTTY) process.stdin.setRawMode(isRaw);
  };
  handler.interject = (write) => {
    if (isAsking && output) stdout.write('\n');
    write();
    if (isAsking) ask();
  };
  try {
    ask();
    for await (const line of lines) {
      isAsking = false;
      // In raw mode Ctrl-C is only a key, which nothing would read while a bot is thinking.
      setRawMode(false);
      if (isInterrupted || !(await handler.handle(line))) break;
      setRawMode(true);
      ask();
    }
  } finally {
    isAsking = false;
    lines.close();
    // A pipe that is left open would keep the process alive.
    process.stdin.destroy();
  }
}
