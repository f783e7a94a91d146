import { GridwrightError, messageOf, plainError } from '../../core/error.js';
import { complain, stdout } from './terminal.js';

/** The input was read, and something in it was refused. */
export const REFUSED = 1;
/** The command could not run. */
export const FAILED = 2;

/** Raises the exit code to `code`, so that a failure is not hidden by a later refusal. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}

export function badUsage(message: string): GridwrightError {
  return new GridwrightError('bad-usage', message);
}

/** Anything that was thrown, as an error of ours. The rest comes from a user's module, or is a bug. */
export function asFailure(error: unknown): GridwrightError {
  if (isOurs(error)) return error;
  const hint = 'Set GRIDWRIGHT_DEBUG=1 to see where.';
  const failure = new GridwrightError('unexpected-error', `${messageOf(error)} (${hint})`);
  return Object.assign(failure, { cause: error });
}

function isOurs(error: unknown): error is GridwrightError {
  return error instanceof GridwrightError;
}

/** The line that ends `--json` output when the exit code is 2. */
export function printFailureJson(failure: GridwrightError): void {
  stdout.json({ ok: false, ...plainError(failure) });
}

export function reportFailure(error: unknown, asJson: boolean): void {
  const failure = asFailure(error);
  raiseExitCode(FAILED);
  complain(failure);
  if (asJson) printFailureJson(failure);
}

let survivesStrayErrors = false;

/** From now on, an error from a module's timer or promise is shown and ends nothing. */
export function surviveStrayErrors(): void {
  survivesStrayErrors = true;
}

export function handleStrayError(error: unknown, fail: (error: unknown) => void): void {
  if (survivesStrayErrors) complain(asFailure(error));
  else {
    fail(error);
    process.exit();
  }
}
