/** Where something stands in an input. Lines and columns count from 1. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** A remark about an input that was read all the same. */
export interface Warning extends Place {
  readonly code: string;
  readonly message: string;
  /** The game's option that it is about, so that a form can show it beside that field. */
  readonly option?: string;
}

/**
 * Thrown for misuse and for input that cannot be read. An illegal move is an expected answer,
 * so it is returned as a `Refusal` instead.
 */
export class GridwrightError<Code extends string = string> extends Error implements Place {
  /** Stable across releases, unlike the message. */
  readonly code: Code;
  /** Readers see only text, so whoever opened the file may fill this in later. */
  file?: string;
  readonly line?: number;
  readonly column?: number;

  constructor(code: Code, message: string, place: Place = {}) {
    super(message);
    this.name = new.target.name;
    this.code = code;
    this.file = place.file;
    this.line = place.line;
    this.column = place.column;
  }
}

/** A file is missing or cannot be opened. */
export class UnreadableFileError extends GridwrightError<'unreadable-file'> {
  /** `cause` ends a sentence: "permission is denied". */
  constructor(file: string, cause: string) {
    super('unreadable-file', `Cannot be read: ${cause}.`, { file });
  }
}

/** Names `file` in an error of ours that names none yet, and returns the error to be rethrown. */
export function inFile(file: string, error: unknown): unknown {
  if (error instanceof GridwrightError) error.file ??= file;
  return error;
}

/** Runs `read`, naming `file` in any error of ours that it throws. */
export function namingFile<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw inFile(file, error);
  }
}

/** An error of ours as plain data, for another thread or for `--json`. */
export function plainError({
  code,
  message,
  file,
  line,
  column,
}: Place & Pick<GridwrightError, 'code' | 'message'>) {
  return { code, message, file, line, column };
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
