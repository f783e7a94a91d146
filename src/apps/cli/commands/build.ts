import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { checkTrainedBot } from '../../../bots/roster.js';
import { GridwrightError } from '../../../core/error.js';
import { openGame } from '../../../core/game/open.js';
import { listOf, printable } from '../../../core/text/wording.js';
import { fileHost, reading } from '../../../node/files.js';
import { addExamples, jsonOption, type JsonFlag } from '../options.js';
import { stdout } from '../terminal.js';

export function buildCommand(): Command {
  const command = new Command('build')
    .description('write a static site that plays your games')
    .argument('[module...]', 'your games; with none, the site has the built-in ones')
    .requiredOption('--out <folder>', 'where to write it: a new folder, or an earlier site')
    .addOption(jsonOption());
  addExamples(command, 'build ./game.ts --out site', 'build --out playground');
  return command.action(build);
}

async function build(
  files: readonly string[],
  { out, json }: JsonFlag & { readonly out: string },
): Promise<void> {
  const { loadGameModules, writeSite } = await import('../site/site.js');
  refuseToWriteOver(out);
  const modules = await loadGameModules(files);
  for (const { definition } of modules) {
    if (definition.trained) await checkTrainedBot(await openGame(definition, {}, fileHost));
  }
  await writeSite(modules, out);
  const titles = modules.map(({ definition }) => printable(definition.title));
  if (json) return stdout.json({ folder: out });
  const games = titles.length > 0 ? listOf(titles) : 'the built-in games';
  stdout.line(`Wrote a site that plays ${games} to ${printable(out)}.`);
  return stdout.line('Publish the folder on any static host, under any path.');
}

/** Hidden files, such as the `.git` of a folder that is published, do not count. */
function refuseToWriteOver(folder: string): void {
  if (!existsSync(folder) || existsSync(join(folder, 'library/element.js'))) return;
  if (reading(folder, () => readdirSync(folder)).every((name) => name.startsWith('.'))) return;
  const message = 'This folder holds files that are not a built site. Choose a new folder.';
  throw new GridwrightError('file-exists', message, { file: folder });
}
