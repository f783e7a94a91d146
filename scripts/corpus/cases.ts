/** Small records and online tables, each with what the built package must make of it. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hostTables } from 'gridwright/host';
import { joinTable, openTable } from 'gridwright/online';
import * as v from 'valibot';
import { scratchFolder } from '../../bench/command.js';
import { listenOn } from '../../src/apps/cli/site/static-server.js';
import { isRecord } from '../../src/core/json.js';
import { compare, type CorpusResult } from './table.js';

const COMMAND = join(import.meta.dirname, '../../dist/apps/cli/main.js');
const ACTIONS = ['resign', 'draw', 'take-back', 'decline'] as const;

const Fields = v.record(v.string(), v.unknown());
const Case = v.object({
  file: v.string(),
  status: v.optional(v.number()),
  /** Text that the output of `check --json` must hold. */
  includes: v.optional(v.array(v.string())),
  /** Fields of each line of that output. */
  check: v.optional(v.array(Fields)),
  formatLacks: v.optional(v.string()),
  table: v.optional(Fields),
});
const Table = v.object({
  game: v.string(),
  names: v.tupleWithRest([v.string()], v.string()),
  options: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  clock: v.optional(v.object({ initialMs: v.number() })),
  steps: v.array(
    v.union([v.tuple([v.number(), v.string()]), v.tuple([v.literal('wait'), v.number()])]),
  ),
});

export async function* checkCases(corpus: string): AsyncGenerator<CorpusResult> {
  for (const folder of ['records', 'chess-go-tables']) {
    const inFolder = (file: string) => join(corpus, 'examples', folder, file);
    for (const known of v.parse(v.array(Case), readJson(inFolder('cases.json')))) {
      const { file, status, includes, check, formatLacks, table } = known;
      const path = inFolder(file);
      if (!(table ?? formatLacks ?? includes ?? check))
        yield { name: file, mismatch: 'expects nothing' };
      if (table) yield compare(file, fieldsLike(await playTable(path), table), table);
      if (formatLacks !== undefined) {
        const run = gridwright('format', path);
        yield compare(file, [run.status, run.stdout.includes(formatLacks)], [0, false]);
      }
      if (!includes && !check) continue;
      const run = gridwright('check', path, '--json');
      const missing = includes?.filter((text) => !run.stdout.includes(text)) ?? [];
      yield compare(file, [run.status, missing], [status ?? 0, []]);
      if (!check) continue;
      const lines = run.stdout.trim().split('\n');
      const found = lines.map((line): unknown => JSON.parse(line)).filter(isRecord);
      const games = found.filter((line) => 'ok' in line);
      const picked = games.map((game, index) => fieldsLike(game, check[index]));
      yield compare(file, picked, check);
    }
  }
}

function gridwright(...args: string[]) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** `value` with only the fields that `model` has, at any depth. */
function fieldsLike(value: unknown, model: unknown): unknown {
  if (!isRecord(value) || !isRecord(model) || Array.isArray(model)) return value;
  return Object.fromEntries(
    Object.entries(model).map(([name, part]) => [name, fieldsLike(value[name], part)]),
  );
}

async function playTable(path: string) {
  const { names, steps, ...setup } = v.parse(Table, readJson(path));
  const server = createServer();
  const host = await hostTables(server, { data: join(scratchFolder(), 'tables.db') });
  const first = await openTable(await listenOn(server, 0, '127.0.0.1'), {
    ...setup,
    name: names[0],
  });
  const seats = [first];
  for (const name of names.slice(1)) seats.push(await joinTable(first.invitation, { name }));
  let last = first;
  for (const [seat, step] of steps) {
    if (seat === 'wait') {
      await setTimeout(step);
      continue;
    }
    // A player acts on what the one before has done, so that has to have arrived.
    const [table = first, { length }] = [seats[seat], last.moves];
    await table.until(() => table.moves.length === length);
    const type = ACTIONS.find((action) => action === step);
    await (type ? table.act({ type }) : table.playText(step));
    last = table;
  }
  const { outcome, turn } = last.status;
  for (const table of seats) table.close();
  await host.close();
  server.close();
  return { over: outcome !== undefined, winner: outcome?.winner ?? null, turn };
}
