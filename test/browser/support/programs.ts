import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that the environment's `variable` names, or else the first of `names` on `PATH`. */
export function findProgram(variable: string, names: readonly string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const program = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (program !== undefined) return program;
  throw new Error(`These tests need ${names[0]}. Put it on PATH, or set ${variable} to its path.`);
}
