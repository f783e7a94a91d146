import type { Budget } from '../../bots/bot.js';
import { GridwrightError } from '../../core/error.js';
import { fetchBytes } from '../../core/game/host.js';
import { isRecord } from '../../core/json.js';
import { loadOnce } from '../../core/load-once.js';
import type { EngineRequest } from '../../records/engine-request.js';
import { LoadError } from './shell/problem.js';

/** What the server adds to the playground. On a static host, public/site.json says: nothing. */
export interface Site {
  /** Users' games. Each `url` is relative to the page. */
  readonly modules: readonly {
    readonly name: string;
    readonly file: string;
    readonly url: string;
  }[];
  /** Whether it hosts tables for online play. */
  readonly hasTables: boolean;
  /** It was built to publish users' games, so it lists no others. */
  readonly onlyModules?: boolean;
  /** The names of the engines that it lends, by game. */
  readonly engines?: Readonly<Record<string, string>>;
}

export const loadSite: () => Promise<Site> = loadOnce(fetchSite);

/** The address of a file of the site. The page and its worker stand in the same folder. */
export function siteUrl(path: string): URL {
  return new URL(path, location.href);
}

async function fetchSite(): Promise<Site> {
  try {
    const text = new TextDecoder().decode(await fetchBytes(siteUrl('site.json')));
    // oxlint-disable-next-line no-unsafe-return -- it comes from the same server as this code
    return { hasTables: false, ...JSON.parse(text) };
  } catch {
    throw new LoadError('The list of games', 'the server did not send it');
  }
}

/** How long an engine thinks over a move, unless it is told. */
const MOVE_MS = 1000;

/** What the engine for the game of this name calls itself, or `undefined` if there is none. */
export async function lentEngine(game: string): Promise<string | undefined> {
  const { engines = {} } = await loadSite();
  return Object.hasOwn(engines, game) ? engines[game] : undefined;
}

/** The engine's move in a saved match, in notation. Rejects with `engine-failed`. */
export function engineMove(
  game: string,
  savedMatch: string,
  { timeMs = MOVE_MS, clock, signal }: Pick<Budget, 'timeMs' | 'clock' | 'signal'> = {},
): Promise<string> {
  return askEngine({ job: 'play', game, match: savedMatch, budget: { timeMs, clock } }, signal);
}

/** Whatever goes wrong, it rejects with `engine-failed` and a sentence that says what. */
export async function askEngine<Answer>(
  request: EngineRequest,
  signal?: AbortSignal,
): Promise<Answer> {
  let message = 'The server that lends the engine does not answer.';
  try {
    const response = await fetch(siteUrl('engine'), {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(request),
      signal,
    });
    const body: unknown = await response.json();
    // oxlint-disable-next-line no-unsafe-type-assertion -- it comes from the same server as this code
    if (response.ok) return body as Answer;
    if (isRecord(body) && typeof body.message === 'string') message = body.message;
  } catch {
    signal?.throwIfAborted();
  }
  throw new GridwrightError('engine-failed', message);
}
