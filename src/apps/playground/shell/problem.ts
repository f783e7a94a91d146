import { GridwrightError, messageOf, type Place } from '../../../core/error.js';

/** A part of the playground did not arrive from the server. */
export class LoadError extends GridwrightError<'not-loaded' | 'module-not-loaded'> {
  /** `part` starts a sentence, and `cause` ends it. */
  constructor(part: string, cause: string, { isModule = false } = {}) {
    const message = `${part} could not be loaded: ${cause.replace(/\.$/, '')}.`;
    super(isModule ? 'module-not-loaded' : 'not-loaded', message);
  }
}

/** Loads a module, as in `loadPart('Chess', () => import(…))`. If that fails, the error names it. */
export async function loadPart<Module>(part: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    throw new LoadError(part, messageOf(error), { isModule: true });
  }
}

/** Whether something was not at hand, as opposed to being wrong. */
export function isMissingPart(error: unknown): boolean {
  const codes = ['not-loaded', 'module-not-loaded', 'unreadable-file', 'unknown-game'];
  return codes.includes(codeOf(error) ?? '');
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof GridwrightError ? String(error.code) : undefined;
}

/** `file:line:column: message`, as the command line writes it. */
export function describeProblem({
  file,
  line,
  column,
  message,
}: Place & { message: string }): string {
  if (file !== undefined) {
    return `${[file, line, column].filter((part) => part !== undefined).join(':')}: ${message}`;
  }
  // Text that was typed or pasted has no name, and bare numbers would say nothing.
  if (line !== undefined) return `Line ${line}: ${message}`;
  return column === undefined ? message : `At character ${column}: ${message}`;
}

export function describeError(error: unknown): string {
  return error instanceof GridwrightError ? describeProblem(error) : messageOf(error);
}
