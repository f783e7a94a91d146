import { existsSync, readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { GridwrightError, inFile } from '../../../core/error.js';
import type { RecordLibrary } from '../../../records/library.js';
import { limits } from '../../../core/limits.js';
import { readLines } from '../../../core/text/lines.js';
import { fileChunks, reading } from '../../../node/files.js';
import { count, listOf } from '../../../core/text/wording.js';
import { checkOnThreads, type ThreadPlan } from '../check/threads.js';
import { asFailure, printFailureJson, raiseExitCode, REFUSED, reportFailure } from '../failure.js';
import {
  addExamples,
  addRecordOptions,
  jsonOption,
  type JsonFlag,
  type RecordFlags,
} from '../options.js';
import { Progress } from '../progress.js';
import { gamesIn, openRecords, showFault, showWarnings, type NumberedVerdict } from '../records.js';
import { inputChunks, outlastClosedPipe, stdout } from '../terminal.js';

/** Starting threads costs about as much as checking this many bytes. */
const BYTES_PER_THREAD = 1_000_000;
const MOST_THREADS = 8;

export function checkCommand(): Command {
  const command = new Command('check')
    .description('replay records and saved matches, and say what is wrong with them')
    .argument('<file...>', 'records, folders of records, or - for standard input')
    .addOption(jsonOption());
  addExamples(
    addRecordOptions(command),
    'check games.pdn',
    'check archive --variant russian --json',
  );
  return command.action(check);
}

async function check(paths: readonly string[], flags: RecordFlags & JsonFlag): Promise<void> {
  outlastClosedPipe(paths);
  const library = await openRecords(flags);
  // One unreadable file must not keep the others from being checked.
  const failures: GridwrightError[] = [];
  const attempt = async (work: () => unknown) => {
    try {
      await work();
    } catch (error) {
      failures.push(asFailure(error));
      reportFailure(error, false);
    }
  };

  let files: ReturnType<typeof recordFiles> = [];
  for (const path of paths) await attempt(() => (files = files.concat(recordFiles(library, path))));
  const progress = new Progress(files.reduce((total, { size }) => total + size, 0));
  const tally = { games: 0, refused: 0, warnings: 0, bytes: 0 };
  function* counted(path: string): Generator<Uint8Array> {
    for (const chunk of inputChunks(path)) {
      progress.update((tally.bytes += chunk.length), count(tally.games, 'game'));
      yield chunk;
    }
  }
  const note = (found: NumberedVerdict) => {
    tally.games++;
    tally.warnings += found.game.warnings.length;
    if (found.game.fault) tally.refused++;
    report(found, flags);
  };
  for (const { path, size } of files) {
    await attempt(async () => {
      const plan = await threadPlanFor(library, path, size, flags);
      if (!plan) {
        for await (const found of gamesIn(library, path, counted(path))) note(found);
        return;
      }
      const options = { encoding: flags.encoding, maxLineLength: limits.longLineLength };
      let number = 0;
      try {
        for await (const games of checkOnThreads(readLines(counted(path), options), plan)) {
          for (const game of games) note({ file: path, number: ++number, game });
        }
      } catch (error) {
        throw inFile(path, error);
      }
    });
  }
  progress.hide();

  if (flags.json) {
    for (const failure of failures) printFailureJson(failure);
    return;
  }
  const { games, refused, warnings } = tally;
  const unread = failures.length > 0 ? ` ${count(failures.length, 'file')} could not be read.` : '';
  const verdicts = `${games - refused} ok, ${refused} refused, ${count(warnings, 'warning')}`;
  stdout.line(`Checked ${count(games, 'game')}: ${verdicts}.${unread}`);
}

/** Threads are for a long file of a built-in game, in a format whose games stand alone. */
async function threadPlanFor(
  library: RecordLibrary,
  path: string,
  size: number,
  flags: RecordFlags & JsonFlag,
): Promise<ThreadPlan | undefined> {
  const jobs = Math.min(availableParallelism(), MOST_THREADS, Math.floor(size / BYTES_PER_THREAD));
  if (jobs < 2 || flags.module !== undefined) return undefined;
  const [head = new Uint8Array()] = fileChunks(path);
  // Whatever is wrong with the file is met again, and reported, when it is read in the usual way.
  const opened = await library.read([head], path).catch(() => undefined);
  const format = opened?.definition.records;
  if (!opened || !format?.firstTag) return undefined;
  const { name } = opened.definition;
  return { name, format, firstTag: format.firstTag, jobs, withDetails: flags.json === true };
}

function report(found: NumberedVerdict, { json }: JsonFlag): void {
  const { fault, details, warnings } = found.game;
  if (fault) raiseExitCode(REFUSED);
  if (json) {
    const { code, message, ply, line, column, squares } = fault ?? {};
    const verdict = { file: found.file, game: found.number, ok: !fault };
    stdout.json({ ...verdict, ...details, code, message, ply, line, column, squares, warnings });
    return;
  }
  showWarnings(found);
  if (fault) showFault(found, fault);
}

/** The file at `path`, or every record in and below the folder there, in name order. */
function recordFiles(library: RecordLibrary, path: string): { path: string; size: number }[] {
  if (path === '-') return [{ path, size: 0 }];
  const stats = reading(path, () => statSync(path));
  if (!stats.isDirectory()) return [{ path, size: stats.size }];
  const endings = library.extensions.map((extension) => `.${extension}`);
  const files = reading(path, () => readdirSync(path, { recursive: true, encoding: 'utf8' }))
    .filter((name) => endings.some((ending) => name.toLowerCase().endsWith(ending)))
    .toSorted()
    .map((name) => join(path, name))
    .flatMap((file) => {
      // A broken link is listed all the same, and gets its own error when it is read.
      const entry = existsSync(file) ? statSync(file) : undefined;
      return entry?.isDirectory() ? [] : { path: file, size: entry?.size ?? 0 };
    });
  if (files.length > 0) return files;
  throw new GridwrightError('no-games', `This folder holds no ${listOf(endings, 'or')} file.`, {
    file: path,
  });
}
