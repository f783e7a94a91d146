import { Command, Option } from 'commander';
import { listOf, printable } from '../../../core/text/wording.js';
import { addExamples, jsonOption, portOption, type JsonFlag } from '../options.js';
import { flush, stdout } from '../terminal.js';

interface ServeFlags extends JsonFlag {
  readonly port: number;
  readonly engine?: readonly string[] | false;
}

export function engineOption(): Option {
  const help = 'lend the page an engine, as uci:COMMAND or gtp:COMMAND; repeat it for several';
  return new Option('--engine <program>', help).argParser<string[] | false | undefined>(
    (name, earlier) => [...(earlier || []), name],
  );
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the playground to this machine')
    .argument('[module...]', 'games of your own to add, in JavaScript or TypeScript')
    .addOption(portOption())
    .addOption(engineOption())
    .option('--no-engine', 'lend none, not even an installed Stockfish')
    .addOption(jsonOption());
  addExamples(
    command,
    'serve',
    'serve --port 8080',
    'serve ./my-game.ts',
    'serve --engine "gtp:katago gtp -model net.bin.gz -config gtp.cfg"',
  );
  return command.action(serve);
}

async function serve(
  files: readonly string[],
  { port, json, engine = [] }: ServeFlags,
): Promise<void> {
  // Loaded here, so that no other command pays for starting Node's HTTP module.
  const { gamesOfSite, loadGameModules, playgroundHandler } = await import('../site/site.js');
  const { serveLocally } = await import('../site/static-server.js');
  const { lendEngines } = await import('../site/engines.js');
  const modules = await loadGameModules(files);
  const engines = engine
    ? await lendEngines(await gamesOfSite(modules), engine, { addsInstalled: true })
    : [];
  const { url } = await serveLocally(
    await playgroundHandler(modules, { followsEdits: true, engines }),
    port,
  );
  const titles = modules.map(({ definition }) => printable(definition.title));
  if (json) stdout.json({ url });
  else {
    stdout.line(`The playground is at ${url} until you press Ctrl-C.`);
    if (titles.length > 0) stdout.line(`It has ${listOf(titles)}. Reload the page after an edit.`);
    for (const { definition, title } of engines)
      stdout.line(`For ${printable(definition.title)} it lends ${printable(title)}.`);
  }
  flush();
}
