import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { isRecord } from '../../core/json.js';
import { builtInGames } from '../../games/built-in.js';
import { didYouMean } from '../../core/text/suggest.js';
import { quote } from '../../core/text/wording.js';
import { addExamples } from './options.js';
import { stderr, stdout } from './terminal.js';
import { isModulePath } from '../../node/user-module.js';

/** In the order of the help. Loading them all would take longer than most of them run. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['run', async () => (await import('./commands/run.js')).runCommand()],
  ['games', async () => (await import('./commands/games.js')).gamesCommand()],
  ['check', async () => (await import('./commands/check.js')).checkCommand()],
  ['format', async () => (await import('./commands/format.js')).formatCommand()],
  ['moves', async () => (await import('./commands/moves.js')).movesCommand()],
  ['perft', async () => (await import('./commands/perft.js')).perftCommand()],
  ['best', async () => (await import('./commands/best.js')).bestCommand()],
  ['analyze', async () => (await import('./commands/analyze.js')).analyzeCommand()],
  ['arena', async () => (await import('./commands/arena.js')).arenaCommand()],
  ['train', async () => (await import('./commands/train.js')).trainCommand()],
  ['play', async () => (await import('./commands/play.js')).playCommand()],
  ['new', async () => (await import('./commands/new.js')).newCommand()],
  ['serve', async () => (await import('./commands/serve.js')).serveCommand()],
  ['build', async () => (await import('./commands/build.js')).buildCommand()],
  ['host', async () => (await import('./commands/host.js')).hostCommand()],
]);

/** The command line for `args`. It throws where commander would exit, and prints no errors itself. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command('gridwright')
    .description('A referee, bots and a board for any board game.')
    .version(packageVersion())
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      outputError: () => {},
    });
  const [word = ''] = args;
  const only = COMMANDS.get(builtInGames.has(word) ? 'run' : word);
  const loaders = only && !asksForHelp(args) ? [only] : [...COMMANDS.values()];
  for (const command of await Promise.all(loaders.map((load) => load()))) {
    program.addCommand(command.copyInheritedSettings(program), {
      isDefault: command.name() === 'run',
    });
  }
  program.helpCommand(true).hook('preSubcommand', () => refuseUnknownWord(program));
  addExamples(
    program,
    'checkers game.txt',
    'eenvg scenario --robot optimal',
    'check games.pdn',
    'play draughts --variant international',
    'arena crossword equity greedy --games 100',
  );
  program.addHelpText('after', '\nExit codes: 0 done, 1 something was refused, 2 could not run.');
  if (asksForHelp(args)) await addGameHelp(program, args);
  return program;
}

function asksForHelp(args: readonly string[]): boolean {
  return args.includes('--help') || args.includes('-h');
}

/** Ends the help of `play go --help` with that game's options and bots. */
async function addGameHelp(program: Command, args: readonly string[]): Promise<void> {
  const name = args
    .slice(0, 2)
    .find((word) => builtInGames.has(word.toLowerCase()) || /\.[cm]?[jt]s$/.test(word));
  if (name === undefined) return;
  const { describeGame } = await import('./commands/games.js');
  const { loadDefinition } = await import('./open-game.js');
  program.addHelpText('afterAll', `\n${describeGame(await loadDefinition(name))}`);
}

/** A mistyped command would otherwise go to `run`, and be reported as a game or as extra arguments. */
function refuseUnknownWord(program: Command): void {
  const [word] = program.args;
  const commands = program.commands.flatMap((command) => [command.name(), ...command.aliases()]);
  if (word?.startsWith('-')) {
    const next = program.args.find((argument) => !argument.startsWith('-')) ?? '';
    if (commands.includes(next)) program.error(`Put ${word} after the command, "${next}".`);
    return;
  }
  if (word === undefined || isModulePath(word)) return;
  if (commands.includes(word) || builtInGames.has(word.toLowerCase())) return;
  const suggestion = didYouMean(word, [...commands, ...builtInGames.keys()]);
  program.error(`${quote(word)} is not a command or a game. ${suggestion}`);
}

function packageVersion(): string {
  const manifest: unknown = JSON.parse(
    readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'),
  );
  return isRecord(manifest) ? String(manifest.version) : 'unknown';
}
