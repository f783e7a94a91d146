import { once } from 'node:events';
import { Command, InvalidArgumentError, Option } from 'commander';
import { GridwrightError } from '../../../core/error.js';
import type { JsonObject } from '../../../core/json.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import { defaultLimits, type HostLimits } from '../../../online/server/limits.js';
import { DEFAULT_DATA_FILE } from '../../../online/server/stores/store.js';
import { listOf, quote } from '../../../core/text/wording.js';
import { surviveStrayErrors } from '../failure.js';
import {
  addExamples,
  addSetting,
  jsonOption,
  portOption,
  settingsFrom,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { flush, stdout, warn } from '../terminal.js';
import { engineOption } from './serve.js';

interface HostFlags extends JsonFlag, GameFlags {
  readonly port: number;
  readonly listen: string;
  readonly data?: string;
  readonly redis?: string;
  readonly trustProxy?: boolean;
  readonly list: boolean;
  readonly engine?: readonly string[];
  readonly limit?: Partial<HostLimits>;
}

export function hostCommand(): Command {
  const limits = Object.entries(defaultLimits).map(([name, value]) => `${name}=${value}`);
  const command = new Command('host')
    .description('serve the playground, with tables for playing online')
    .argument('[module...]', 'games of your own to add, in JavaScript or TypeScript')
    .addOption(portOption())
    .option(
      '--listen <address>',
      'the address to listen on; 0.0.0.0 lets other machines in',
      '127.0.0.1',
    )
    .option(
      '--data <file>',
      `the SQLite file that keeps the tables (default: ${DEFAULT_DATA_FILE})`,
    )
    .addOption(
      new Option(
        '--redis <url>',
        'keep them in Redis, which several processes may share',
      ).conflicts('data'),
    )
    .option('--set <[game.]name=value>', 'an option that holds for every table', addSetting)
    .option('--lexicon <file>', 'short for --set lexicon=…')
    .option('--trust-proxy', 'tell clients apart by the X-Forwarded-For of a proxy in front')
    .option('--no-list', 'keep no list of open tables, so that each is found only by its link')
    .option('--limit <name=value>', `change a limit: ${limits.join(', ')}`, addLimit)
    .addOption(engineOption())
    .addOption(jsonOption());
  addExamples(
    command,
    'host',
    'host ./my-game.ts --listen 0.0.0.0',
    'host --redis redis://127.0.0.1:6379 --set crossword.lexicon=words.txt',
  );
  return command.action(host);
}

async function host(files: readonly string[], flags: HostFlags): Promise<void> {
  const { port, listen, data, redis, trustProxy, list, limit: limits } = flags;
  // Loaded here, so that no other command pays for them.
  const { createServer } = await import('node:http');
  const { hostTables } = await import('../../../online/server/index.js');
  const { gamesOfSite, loadGameModules, playgroundHandler } = await import('../site/site.js');
  const { lendEngines } = await import('../site/engines.js');
  const { listenOn } = await import('../site/static-server.js');

  const modules = await loadGameModules(files);
  const games = (await gamesOfSite(modules)).filter((game) => 'create' in game);
  const options = optionsByGame(games, settingsFrom(flags));
  const engines = await lendEngines(games, flags.engine ?? []);
  const playground = await playgroundHandler(modules, { hasTables: true, engines });
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/health') return playground(request, response);
    const answer = (ok: boolean) =>
      response
        .writeHead(ok ? 200 : 503, {
          'Content-Type': 'application/json',
          'Cache-Control': 'no-store',
        })
        .end(`${JSON.stringify({ ok })}\n`);
    return void tables.isHealthy().then(answer);
  });
  const onWarning: typeof warn = (warning) => {
    warn(warning);
    flush();
  };
  const tables = await hostTables(server, {
    // By its path, a module runs on a thread of its own.
    games: games.map((game) => modules.find(({ definition }) => definition === game)?.file ?? game),
    options,
    data,
    redis,
    trustProxy,
    list,
    limits,
    onWarning,
  });
  try {
    const url = await listenOn(server, port, listen);
    surviveStrayErrors();
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    if (flags.json) stdout.json({ url });
    else greet(url, flags);
    flush();
    await stopped;
  } finally {
    await tables.close();
    server.close().closeAllConnections();
  }
}

function greet(url: string, { listen, redis, data = DEFAULT_DATA_FILE }: HostFlags): void {
  stdout.line(`Open a table at ${url}#online and send its link. Ctrl-C stops the host.`);
  stdout.line(
    `Games are kept in ${redis === undefined ? data : 'Redis'}, and go on after a restart.`,
  );
  if (/^(127\.|localhost$|::1$)/.test(listen))
    stdout.line('Only this machine can reach it. To let others in, add --listen 0.0.0.0.');
  else if (/^(0\.0\.0\.0|::)$/.test(listen))
    stdout.line(
      "For links that work on other machines, open it by this machine's name or address on the network.",
    );
}

/** `game.name` is for one game, and a bare name for each game that has such an option. */
function optionsByGame(
  games: readonly GameDefinition[],
  settings: JsonObject,
): Record<string, JsonObject> {
  const byGame: Record<string, JsonObject> = {};
  for (const [key, value] of Object.entries(settings)) {
    const name = key.slice(key.lastIndexOf('.') + 1);
    const takers = games.filter(
      (game) =>
        Object.hasOwn(game.options ?? {}, name) && [name, `${game.name}.${name}`].includes(key),
    );
    if (takers.length === 0)
      throw new GridwrightError(
        'bad-option',
        `No hosted game has the option ${quote(key)}. "gridwright games" lists them.`,
      );
    for (const game of takers) byGame[game.name] = { ...byGame[game.name], [name]: value };
  }
  return byGame;
}

function addLimit(text: string, earlier: Partial<HostLimits> | undefined): Partial<HostLimits> {
  const [name = '', value] = text.split('=');
  if (Object.hasOwn(defaultLimits, name) && Number(value) > 0)
    return { ...earlier, [name]: Number(value) };
  throw new InvalidArgumentError(
    `Write name=number, with ${listOf(Object.keys(defaultLimits), 'or')}.`,
  );
}
