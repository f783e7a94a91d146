#!/usr/bin/env node
import { CommanderError } from 'commander';
import { GridwrightError } from '../../core/error.js';
import { capitalise } from '../../core/text/wording.js';
import { badUsage, FAILED, handleStrayError, raiseExitCode, reportFailure } from './failure.js';
import { createProgram } from './program.js';
import { flush } from './terminal.js';

const args = process.argv.slice(2);

// A user's module can throw from a timer, or return a promise that nothing will ever settle.
process.on('uncaughtException', (error) => handleStrayError(error, fail));
process.once('beforeExit', failAsStalled);

try {
  const program = await createProgram(args);
  if (args.length === 0) program.help({ error: true });
  await program.parseAsync(args, { from: 'user' });
} catch (error) {
  fail(error);
}
process.off('beforeExit', failAsStalled);
flush();

function fail(error: unknown): void {
  if (process.env.GRIDWRIGHT_DEBUG) console.error(error);
  if (!(error instanceof CommanderError)) reportFailure(error, args.includes('--json'));
  else if (error.code === 'commander.help' && error.exitCode !== 0) raiseExitCode(FAILED);
  else if (error.exitCode !== 0) reportFailure(usageFailure(error), args.includes('--json'));
  flush();
}

function failAsStalled(): void {
  fail(new GridwrightError('bad-module', 'A module gave a promise that will never be settled.'));
}

function usageFailure({ message }: CommanderError): Error {
  const sentence = capitalise(message.replace(/^error: /, '').replaceAll('\n', ' '));
  return badUsage(`${sentence.replace(/[^.?)]$/, '$&.')} See --help.`);
}
