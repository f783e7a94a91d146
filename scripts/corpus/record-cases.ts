import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, type CorpusResult } from './table.js';

interface RecordCase {
  readonly file: string;
  readonly status: number;
  /** Text that the output of `check --json` must hold. */
  readonly includes: readonly string[];
}

const COMMAND = join(import.meta.dirname, '../../dist/apps/cli/main.js');

/** Small records of any format, each with what the built `check` must say of it. */
export function* checkRecordCases(corpus: string): Generator<CorpusResult> {
  const folder = join(corpus, 'examples/records');
  // oxlint-disable-next-line no-unsafe-type-assertion -- a case of another shape fails below
  const cases = JSON.parse(readFileSync(join(folder, 'cases.json'), 'utf8')) as RecordCase[];
  for (const { file, status, includes } of cases) {
    const args = [COMMAND, 'check', join(folder, file), '--json'];
    const run = spawnSync(process.execPath, args, { encoding: 'utf8' });
    const missing = includes.filter((text) => !run.stdout.includes(text));
    yield compare(file, { status: run.status, missing }, { status, missing: [] });
  }
}
