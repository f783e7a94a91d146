import { limits, pastLimit } from '../../core/limits.js';
import { readLines, type Line, type TextInput, type TextOptions } from '../../core/text/lines.js';

/** A place in a file. Both count from 1. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

/** Walks a text line by line, and keeps what it has passed until that is cut off. */
export class Cursor {
  /** The current line, and how far along it we are. */
  text = '';
  line = 0;
  index = 0;

  readonly #lines: Iterator<Line>;
  /** Lines to be read again, the next one last. */
  readonly #unread: string[] = [];
  #kept: string[] = [];
  #keptFrom: Spot = { line: 1, column: 1 };
  /** Characters from the start of the first kept line to the start of the current one. */
  #passed = 0;

  constructor(input: TextInput, { encoding }: TextOptions) {
    this.#lines = readLines(input, { encoding, maxLineLength: limits.longLineLength });
  }

  nextLine(): boolean {
    let text = this.#unread.pop();
    if (text === undefined) {
      const next = this.#lines.next();
      if (next.done) return false;
      text = next.value.text;
    }
    if (this.line > 0) this.#passed += this.text.length + 1;
    this.#kept.push(text);
    this.text = text;
    this.line++;
    this.moveTo(0);
    return true;
  }

  moveTo(index: number): void {
    this.index = index;
    if (this.#passed + index - this.#keptFrom.column >= limits.recordLength) {
      throw pastLimit(limits.recordLength, 'characters in a game', { line: this.line });
    }
  }

  /** The match of a sticky pattern, if there is one here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.index;
    return pattern.test(this.text) ? this.text.slice(this.index, pattern.lastIndex) : undefined;
  }

  /** Moves past what `peek` finds. */
  take(pattern: RegExp): string | undefined {
    const text = this.peek(pattern);
    if (text !== undefined) this.moveTo(this.index + text.length);
    return text;
  }

  /** `take` for text that is not wanted. Says whether there was any. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.index;
    if (!pattern.test(this.text)) return false;
    this.moveTo(pattern.lastIndex);
    return true;
  }

  /** Goes back to the end of an earlier line that has not been cut off. */
  rewindTo(line: number): void {
    for (; this.line > line; this.line--) {
      this.#unread.push(this.#kept.pop() ?? '');
      this.text = this.#kept.at(-1) ?? '';
      this.#passed -= this.text.length + 1;
    }
    this.index = this.text.length;
  }

  /** The text since the last cut, up to a spot or else up to the end of the current line. */
  cut(spot: Spot = { line: this.line, column: this.text.length + 1 }): string {
    const lines = this.#kept.slice(0, spot.line - this.#keptFrom.line + 1);
    this.#kept = this.#kept.slice(lines.length - 1);
    const last = lines.pop() ?? '';
    this.#passed -= lines.reduce((length, line) => length + line.length + 1, 0);
    lines.push(last.slice(0, spot.column - 1));
    const text = lines.join('\n').slice(this.#keptFrom.column - 1);
    this.#keptFrom = spot;
    return text;
  }

  /** Lets go of the input, which may hold a file open. */
  close(): void {
    this.#lines.return?.();
  }
}
