/** Training on every core. Each thread opens the game for itself, so the game is given by name. */
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import {
  Trainer,
  type Helper,
  type TrainingProgress,
  type TrainOptions,
} from '../bots/training/train.js';
import { badArgument, requireOptions } from '../core/arguments.js';
import { GridwrightError, inFile } from '../core/error.js';
import { definitionOf, type AnyGame } from '../core/game/definition.js';
import { createGame } from '../core/game/open.js';
import type { JsonObject } from '../core/json.js';
import { quote } from '../core/text/wording.js';
import { builtInGames } from '../games/built-in.js';
import { fileHost, reading } from './files.js';
import { importDefault, isModulePath } from './user-module.js';
import { replaceFile, writing } from './write-file.js';

const EXAMPLE = "train('./game.js', { minutes: 2, out: 'game.bot' })";

/** Options for `train`. */
export interface TrainOnThreadsOptions extends Omit<TrainOptions, 'from'> {
  /** The game's own options. */
  readonly options?: JsonObject;
  /** A file to keep the best so far in. If it holds a bot already, training goes on from that. */
  readonly out?: string;
  /** How many threads to use. The default is one for each core. */
  readonly jobs?: number;
}

/** `trainBot` on all cores, for a built-in game's name or for the path or URL of a game's module. */
export async function train(
  game: string | URL,
  given: TrainOnThreadsOptions,
): Promise<TrainingProgress> {
  requireOptions(given, EXAMPLE);
  const { options = {}, out, jobs = availableParallelism(), onProgress, ...rest } = given ?? {};
  if (typeof game !== 'string' && !(game instanceof URL))
    throw badArgument(
      'Each thread opens the game, so it is given by its name or its path',
      game,
      EXAMPLE,
    );
  if (!Number.isInteger(jobs) || jobs < 1)
    throw badArgument('"jobs" is a whole number from 1 up', jobs, EXAMPLE);
  const name = typeof game === 'string' ? game : fileURLToPath(game);
  const opened = await openByName(name, options);
  const from =
    out !== undefined && existsSync(out) ? reading(out, () => readFileSync(out)) : undefined;
  const keep = (progress: TrainingProgress) => {
    if (out !== undefined) save(out, progress.text);
    onProgress?.(progress);
  };

  let trainer: Trainer;
  try {
    trainer = new Trainer(opened, {
      ...rest,
      from: from?.length ? from : undefined,
      onProgress: keep,
    });
  } catch (error) {
    const isOfFile =
      error instanceof GridwrightError &&
      !['not-trainable', 'bad-option'].includes(String(error.code));
    throw from?.length && isOfFile ? inFile(out ?? '', error) : error;
  }
  const workers = Array.from(
    { length: jobs - 1 },
    () =>
      new Worker(new URL('train-worker.js', import.meta.url), { workerData: { name, options } }),
  );
  const failure = new Promise<never>((_resolve, reject) => {
    for (const worker of workers) {
      worker.on('error', reject);
      worker.on('exit', () =>
        reject(new GridwrightError('broken-game', 'The game ended its thread.')),
      );
    }
  });
  try {
    return await Promise.race([
      trainer.run(workers.map((worker) => wrap<Helper>(nodeEndpoint(worker)))),
      failure,
    ]);
  } finally {
    trainer.stop();
    for (const worker of workers) void worker.terminate();
  }
}

export async function openByName(name: string, options: JsonObject): Promise<AnyGame> {
  const exported = isModulePath(name)
    ? await importDefault(name)
    : (await builtInGames.get(name.toLowerCase())?.())?.default;
  if (exported === undefined)
    throw new GridwrightError('unknown-game', `There is no game ${quote(name)}.`);
  return createGame(definitionOf(exported), options, fileHost);
}

function save(file: string, text: string): void {
  writing(file, () => replaceFile(file, text));
}
