/** A thread of `train`. */
import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { Learner } from '../bots/training/learner.js';
import type { JsonObject } from '../core/json.js';
import { openByName } from './train.js';

// oxlint-disable-next-line no-unsafe-type-assertion -- train.ts passes this
const { name, options } = workerData as { readonly name: string; readonly options: JsonObject };

expose(new Learner(await openByName(name, options)), nodeEndpoint(parentPort));
