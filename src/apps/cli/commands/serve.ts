import { Command } from 'commander';
import { listOf, printable } from '../../../core/text/wording.js';
import { addExamples, jsonOption, portOption, type JsonFlag } from '../options.js';
import { flush, stdout } from '../terminal.js';

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the playground to this machine')
    .argument('[module...]', 'games of your own to add, in JavaScript or TypeScript')
    .addOption(portOption())
    .addOption(jsonOption());
  addExamples(command, 'serve', 'serve --port 8080', 'serve ./my-game.ts');
  return command.action(serve);
}

async function serve(
  files: readonly string[],
  { port, json }: JsonFlag & { readonly port: number },
): Promise<void> {
  // Loaded here, so that no other command pays for starting Node's HTTP module.
  const { loadGameModules, playgroundHandler } = await import('../site/site.js');
  const { serveLocally } = await import('../site/static-server.js');
  const modules = await loadGameModules(files);
  const { url } = await serveLocally(
    await playgroundHandler(modules, { followsEdits: true }),
    port,
  );
  const titles = modules.map(({ definition }) => printable(definition.title));
  if (json) stdout.json({ url });
  else {
    stdout.line(`The playground is at ${url} until you press Ctrl-C.`);
    if (titles.length > 0) stdout.line(`It has ${listOf(titles)}. Reload the page after an edit.`);
  }
  flush();
}
