import { GridwrightError, messageOf, type Place } from '../../../base/error.js';

/** `file:line:column: message`, as the command line writes it. */
export function describeProblem({
  file,
  line,
  column,
  message,
}: Place & { message: string }): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place === '' ? message : `${place}: ${message}`;
}

export function describeError(error: unknown): string {
  return error instanceof GridwrightError ? describeProblem(error) : messageOf(error);
}
