import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { addExamples, integer, jsonOption, type JsonFlag } from '../options.js';
import { flush, stdout } from '../terminal.js';

const DEFAULT_PORT = 4747;
const HIGHEST_PORT = 65_535;
/** The path is the same from src/ and from dist/. */
const PLAYGROUND = new URL('../../../dist/playground', import.meta.url);

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the playground to this machine')
    .option('--port <n>', 'the port, or 0 for any free one', integer(0, HIGHEST_PORT), DEFAULT_PORT)
    .addOption(jsonOption());
  addExamples(command, 'serve', 'serve --port 8080');
  return command.action(async ({ port, json }: JsonFlag & { readonly port: number }) => {
    // Loaded here, so that no other command pays for starting Node's HTTP module.
    const { serveFolder } = await import('../static-server.js');
    const { url } = await serveFolder(fileURLToPath(PLAYGROUND), port);
    if (json) stdout.json({ url });
    else stdout.line(`The playground is at ${url} until you press Ctrl-C.`);
    flush();
  });
}
