import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandPath, scratchFolder } from '../../bench/command.js';
import { isRecord } from '../../src/core/json.js';
import { createProgram } from '../../src/apps/cli/program.js';

/** Runs that between them write every kind of JSON line. */
const SAMPLE_RUNS = [
  'run checkers examples/checkers.txt',
  'run checkers examples/checkers-mistakes.txt',
  'run scrabble examples/scrabble.txt',
  'run draughts examples/draughts.txt',
  'run crossword examples/crossword.txt',
  'run eenvg examples/eenvg --robot optimal',
  'check test/fixtures/samples',
  'check dist/english.lexicon',
  'moves draughts --position W:W11:B6,7',
  'moves crossword --top 1',
  'perft draughts 2 --divide',
  'games',
  'best draughts --depth 2 --lines 2',
  'analyze test/fixtures/samples/quirks.pdn --depth 2',
  'arena crossword greedy greedy --games 1',
];

/** Objects whose keys come from the user's data, not from us. */
const OPEN_OBJECTS = new Set(['tags', 'match.settings']);

export async function describeFlags(): Promise<string> {
  const program = await createProgram([]);
  const commands = program.commands.map((command) => {
    const names = [command.name(), ...command.aliases()].join('|');
    const flags = command.options.map((option) => `  ${option.flags}`).toSorted();
    return [`${names} ${command.usage()}`, ...flags].join('\n');
  });
  return `## Commands and flags\n\n\`\`\`text\n${commands.join('\n')}\n\`\`\``;
}

export function describeJsonFields(): string {
  const out = join(scratchFolder(), 'arena.jsonl');
  const outputs = new Map<string, string>();
  for (const args of SAMPLE_RUNS.map((run) => run.split(' '))) {
    const [name = ''] = args;
    const flags = name === 'arena' ? ['--json', '--out', out] : ['--json'];
    const { stdout } = spawnSync(process.execPath, [commandPath, ...args, ...flags], {
      encoding: 'utf8',
    });
    outputs.set(`${name} --json`, (outputs.get(`${name} --json`) ?? '') + stdout);
  }
  outputs.set('arena --out', readFileSync(out, 'utf8'));

  const lists = Array.from(outputs, ([title, text]) => {
    const fields = text
      .trim()
      .split('\n')
      .flatMap((line) => fieldsOf(JSON.parse(line), ''));
    return [title, ...[...new Set(fields)].toSorted()].join('\n  ');
  });
  return `## JSON fields\n\n\`\`\`text\n${lists.join('\n')}\n\`\`\``;
}

function fieldsOf(value: unknown, path: string): string[] {
  if (Array.isArray(value))
    return [`${path}: array`, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (!isRecord(value) || OPEN_OBJECTS.has(path))
    return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, member]) =>
    fieldsOf(member, path ? `${path}.${key}` : key),
  );
}
