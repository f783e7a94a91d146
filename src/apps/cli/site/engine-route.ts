/** Answers a page's questions to the engines that it is lent. */
import type { IncomingMessage, RequestListener } from 'node:http';
import * as v from 'valibot';
import { GridwrightError, UnreadableFileError } from '../../../core/error.js';
import type { Host } from '../../../core/game/host.js';
import { Match } from '../../../core/game/match.js';
import { createGame, optionsAmong } from '../../../core/game/open.js';
import { parseSavedMatch } from '../../../core/game/saved-match.js';
import { pastLimit } from '../../../core/limits.js';
import { fileHost } from '../../../node/files.js';
import { engineRequest, type EngineRequest } from '../../../records/engine-request.js';
import { RecordLibrary } from '../../../records/library.js';
import { nodeAt } from '../../../records/study.js';
import { judgeOf, StudyJudge } from '../../../records/study-judge.js';
import { asFailure } from '../failure.js';
import { flush, warn } from '../terminal.js';
import type { LentEngine } from './engines.js';
import { send } from './static-server.js';

const LONGEST_REQUEST = 1_000_000;
const STATUSES = new Map([
  ['other-site', 403],
  ['limit-exceeded', 413],
  ['engine-busy', 429],
  ['engine-failed', 502],
]);

/** A record or an option may name a file, and a page must not have this machine read it. */
const sealedHost: Host = {
  async read(location) {
    if (typeof location !== 'string') return fileHost.read(location);
    throw new UnreadableFileError(location, 'an engine is sent positions, and no files');
  },
  warn: () => {},
};

/** With `isPublic`, the cause of an engine's failure is told only on the terminal: it holds paths. */
export function engineRoute(engines: readonly LentEngine[], isPublic: boolean): RequestListener {
  return (request, response) => {
    const abandoned = new AbortController();
    response.on('close', () => abandoned.abort());
    const reply = (status: number, body: unknown) =>
      send(response, status, JSON.stringify(body), 'application/json');
    const refuse = (error: unknown) => {
      if (abandoned.signal.aborted) return;
      const { code, message } = asFailure(error);
      const hasFailed = code === 'engine-failed';
      if (hasFailed) warn({ code, message });
      flush();
      const told = hasFailed && isPublic ? "The host's engine has stopped." : message;
      reply(STATUSES.get(code) ?? 400, { code, message: told });
    };
    readRequest(request)
      .then((asked) => answer(engines, asked, abandoned.signal))
      .then((result) => reply(200, result), refuse);
  };
}

async function readRequest(request: IncomingMessage): Promise<EngineRequest> {
  if (!isFromOwnPage(request))
    throw new GridwrightError('other-site', 'Only the page of this server may use its engines.');
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > LONGEST_REQUEST) throw pastLimit(LONGEST_REQUEST, 'bytes in a game for an engine');
    chunks.push(chunk);
  }
  const schema = v.pipe(v.string(), v.parseJson(), engineRequest);
  const read = v.safeParse(schema, Buffer.concat(chunks).toString());
  if (read.success) return read.output;
  const field = v.getDotPath(read.issues[0]) ?? 'the request';
  throw new GridwrightError(
    'bad-request',
    `An engine takes a position and a budget: see ${field}.`,
  );
}

/** Another site cannot post JSON without a preflight, which is refused, nor hide that it is another. */
function isFromOwnPage({ method, headers }: IncomingMessage): boolean {
  const { origin, host, 'sec-fetch-site': site, 'content-type': type } = headers;
  if (method !== 'POST' || type !== 'application/json') return false;
  if (site !== undefined) return site === 'same-origin';
  return origin === undefined || origin.replace(/^https?:\/\//, '') === host;
}

async function answer(engines: readonly LentEngine[], asked: EngineRequest, signal: AbortSignal) {
  const engine = engines.find(({ definition }) => definition.name === asked.game);
  if (!engine) throw new GridwrightError('unknown-bot', 'This server has no engine for that game.');
  const { definition } = engine;
  const choose = (game: Parameters<LentEngine['use']>[0], state: unknown, budget: object) => {
    if (game.outcome(state)) throw new GridwrightError('game-over', 'The game is over.');
    return engine.use(game, signal, async (bot) =>
      game.formatMove(state, (await bot.choose(state, { ...budget, signal })).move),
    );
  };
  if (asked.job === 'play') {
    const saved = parseSavedMatch(asked.match);
    const game = await createGame(definition, optionsAmong(definition, saved.settings), sealedHost);
    return choose(game, Match.load(game, saved).state, asked.budget);
  }

  const { name, text, settings } = asked.record;
  const library = new RecordLibrary([definition], { ...settings, encoding: 'utf-8' }, sealedHost);
  const [record] = (await library.read([Buffer.from(text)], name)).games;
  const study = await record?.study();
  if (!study) throw new GridwrightError('no-games', 'This game has no board to judge.');
  const { game } = study.rules;
  const node = nodeAt(study, asked.address);
  if (asked.job === 'reply') return choose(game, study.stepAt(node).after, asked.budget);
  return engine.use(game, signal, async (bot) => {
    const judge = new StudyJudge(study, await judgeOf(study, { definition }, bot));
    return asked.job === 'scale' ? judge.scale : judge[asked.job](node, asked.look, signal);
  });
}
