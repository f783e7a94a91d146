import { readFileSync } from 'node:fs';

/** One known answer, and how ours differs from it if it does. */
export interface CorpusResult {
  readonly name: string;
  readonly mismatch?: string;
}

/** The rows of a tab-separated file with a heading, each as a look-up by column name. */
export function readTable(path: string): ((column: string) => string)[] {
  const [heading = [], ...rows] = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .filter((line) => line !== '')
    .map((line) => line.split('\t'));
  return rows.map((cells) => (column) => cells[heading.indexOf(column)] ?? '');
}

/** Compares two values by their JSON. */
export function compare(name: string, actual: unknown, expected: unknown): CorpusResult {
  const [ours, theirs] = [JSON.stringify(actual), JSON.stringify(expected)];
  return ours === theirs ? { name } : { name, mismatch: `expected ${theirs}, got ${ours}` };
}
