// oxlint-disable no-non-null-assertion -- indexes are below the number of weights
/** The file of a trained bot: JSON, with the weights rounded, deflated and in base 64. */
import { unzlibSync, zlibSync } from 'fflate';
import * as v from 'valibot';
import { GridwrightError } from '../../core/error.js';
import type { Game } from '../../core/game/rules.js';
import { isRecord, type JsonObject } from '../../core/json.js';
import { quote } from '../../core/text/wording.js';
import { mix } from '../move-ids.js';
import { featuresOf } from './features.js';
import { splitOf, VALUES, weightCount, type Layout, type Network } from './network.js';
import { finalShare } from './self-play.js';

const FORMAT = 'gridwright-bot';
const VERSION = 1;
/** Weights are stored in whole steps of this size. */
const STEP = 1 / 96;
/** Far more than `train` makes, so that a file cannot ask for all the memory there is. */
const [MOST_WEIGHTS, MOST_FEATURES, MOST_PLACES] = [2 ** 23, 2 ** 14, 2 ** 16];
const [PROBE_GAMES, LONGEST_PROBE] = [3, 200];

/** What training has made, and what it was made for. */
export interface Training extends Network {
  readonly game: string;
  readonly settings: JsonObject;
  /** Tells these rules from others of the same name and settings. */
  readonly fingerprint: number;
  /** What each feature's value stands for, where features are read from the scene. */
  readonly contents?: readonly string[];
  /** The stages that the network is yet to be split into. */
  readonly laterStages: readonly number[];
  /** The search that did better with this network. */
  readonly search: 'alphabeta' | 'mcts';
  readonly games: number;
  readonly positions: number;
}

const below = (bound: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(bound - 1));
const count = below(Number.MAX_SAFE_INTEGER);
const byValue = v.pipe(v.array(below(VALUES)), v.length(VALUES));
const stages = v.pipe(v.array(count), v.maxLength(16));
const FILE = v.object({
  game: v.string(),
  settings: v.custom<JsonObject>(isRecord),
  fingerprint: v.number(),
  contents: v.optional(v.array(v.string())),
  laterStages: stages,
  search: v.picklist(['alphabeta', 'mcts']),
  games: count,
  positions: count,
  layout: v.object({
    features: below(MOST_FEATURES),
    squares: below(MOST_FEATURES),
    codings: v.array(byValue),
    tuples: v.array(
      v.object({
        codings: v.pipe(v.array(count), v.maxLength(32)),
        places: v.array(v.array(count)),
      }),
    ),
    mirror: v.optional(v.object({ features: v.array(count), values: byValue })),
    bySeat: v.optional(v.boolean()),
    stages,
  }),
  weights: v.string(),
});

export function writeTraining({ layout, weights, ...facts }: Training): string {
  // Low bytes and then high ones, with the sign in the lowest bit, so that the second half is bare.
  const bytes = new Uint8Array(2 * weights.length);
  for (let at = 0; at < weights.length; at++) {
    const steps = Math.max(-32_767, Math.min(32_767, Math.round(weights[at]! / STEP)));
    const folded = (steps << 1) ^ (steps >> 31);
    bytes[at] = folded;
    bytes[weights.length + at] = folded >> 8;
  }
  const packed = btoa(
    Array.from(zlibSync(bytes, { level: 1 }), (byte) => String.fromCharCode(byte)).join(''),
  );
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...facts, layout, weights: packed })}\n`;
}

/** Throws `not-a-bot`, `newer-version` or `damaged-file`. */
export function readTraining(file: string | Uint8Array): Training {
  const text =
    typeof file === 'string' ? file.replace(/^\uFEFF/, '') : new TextDecoder().decode(file);
  const damaged = (cause: string) =>
    new GridwrightError('damaged-file', `This trained bot is damaged: ${cause}.`);
  const json = attempt((): unknown => JSON.parse(text));
  if (json === undefined && text.slice(0, 100).includes(FORMAT))
    throw damaged('it is cut short, or is not JSON');
  if (!isRecord(json) || json.format !== FORMAT)
    throw new GridwrightError('not-a-bot', 'This is not a bot that "gridwright train" wrote.');
  if (typeof json.version === 'number' && json.version > VERSION) {
    const message = `This bot has format ${json.version}, and this gridwright reads ${VERSION}. Upgrade it.`;
    throw new GridwrightError('newer-version', message);
  }
  const parsed = v.safeParse(FILE, json);
  if (!parsed.success) throw damaged(`${quote(v.getDotPath(parsed.issues[0]) ?? '')} is wrong`);
  const { layout, laterStages, weights: packed } = parsed.output;
  if (!isSound(layout) || !isSound(splitOf(layout, laterStages)))
    throw damaged('its patterns do not fit its board');

  const weights = new Float32Array(weightCount(layout));
  // One byte of room to spare, which stays unused unless there are too many.
  const out = new Uint8Array(2 * weights.length + 1);
  const bytes = attempt(() =>
    unzlibSync(
      Uint8Array.from(atob(packed), (char) => char.charCodeAt(0)),
      { out },
    ),
  );
  if (bytes?.length !== 2 * weights.length) throw damaged('its weights cannot be unpacked');
  for (let at = 0; at < weights.length; at++) {
    const folded = bytes[at]! | (bytes[weights.length + at]! << 8);
    weights[at] = ((folded >> 1) ^ -(folded & 1)) * STEP;
  }
  return { ...parsed.output, weights };
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isSound(layout: Layout): boolean {
  const { features, squares, codings, tuples, mirror } = layout;
  const exist = (list: readonly number[]) => list.every((feature) => feature < features);
  const fits = (tuple: Layout['tuples'][number]) =>
    tuple.codings.every((coding) => coding < codings.length) &&
    tuple.places.every((place) => place.length === tuple.codings.length && exist(place));
  return (
    squares <= features &&
    tuples.every(fits) &&
    exist(mirror?.features ?? []) &&
    tuples.flatMap(({ places }) => places).length <= MOST_PLACES &&
    weightCount(layout) <= MOST_WEIGHTS
  );
}

/** The settings that change how a game is played. Where it starts does not. */
export function settingsOf({ settings = {} }: Game<unknown, unknown>): JsonObject {
  const { position: _, ...others } = settings;
  return others;
}

/** Throws `other-game`, `other-options` or `other-rules` unless `training` was made for `game`. */
export function requireFit(game: Game<unknown, unknown>, training: Training): void {
  if (training.game !== game.name) {
    const message = `This bot was trained for ${quote(training.game)}, not for ${quote(game.name)}.`;
    throw new GridwrightError('other-game', message);
  }
  const [then, now] = [training.settings, settingsOf(game)];
  for (const name of Object.keys({ ...then, ...now })) {
    const [was, is] = [then[name], now[name]].map(
      (value) => JSON.stringify(value) ?? 'left as it comes',
    );
    if (was === is) continue;
    const message = `This bot was trained with ${quote(name)} ${was}, but here it is ${is}. Train another for these options.`;
    throw new GridwrightError('other-options', message);
  }
  const isSame = game.settings?.position
    ? featuresOf(game, training.contents)(game.start(0)).length === training.layout.features
    : fingerprintOf(game, training.contents) === training.fingerprint;
  if (isSame) return;
  const message =
    `This bot was trained under other rules of ${quote(game.name)}: ` +
    'its moves, endings or features have changed since. Train it again, into a new file.';
  throw new GridwrightError('other-rules', message);
}

/** A hash of where every move leads in a few games. Neither notation nor the order of moves counts. */
export function fingerprintOf<State>(
  game: Game<State, unknown>,
  contents: Training['contents'],
): number {
  const read = featuresOf(game, contents);
  const hashOf = (state: State, salt: number) => {
    const share = finalShare(game, state);
    let hash = mix(salt, share === undefined ? game.turn(state) : 10 + 100 * share);
    const features = read(state);
    for (let at = 0; at < features.length; at++) hash = mix(hash, features[at]!);
    return hash;
  };
  let fingerprint = 0;
  for (let seed = 0; seed < PROBE_GAMES; seed++) {
    let state = game.start(seed);
    for (let ply = 0; ply < LONGEST_PROBE; ply++) {
      const chances = game.chances?.(state);
      const moves = chances
        ? [chances[(fingerprint >>> 0) % chances.length]!.move]
        : game.legalMoves(state);
      if (moves.length === 0) break;
      const [before, salt] = [state, fingerprint + seed];
      const states = moves.map((move) => game.apply(before, move));
      const hashes = states.map((next) => hashOf(next, salt));
      state = states[hashes.indexOf(hashes.reduce((least, hash) => Math.min(least, hash)))]!;
      fingerprint = hashes.reduce((sum, hash) => (sum + hash) | 0, 0);
    }
  }
  return fingerprint >>> 0;
}
