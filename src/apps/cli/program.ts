import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { isRecord } from '../../core/json.js';
import { builtInGames } from '../../games/built-in.js';
import { didYouMean } from '../../core/text/suggest.js';
import { quote } from '../../core/text/wording.js';
import { analyzeCommand } from './commands/analyze.js';
import { arenaCommand } from './commands/arena.js';
import { bestCommand } from './commands/best.js';
import { buildCommand } from './commands/build.js';
import { checkCommand } from './commands/check.js';
import { formatCommand } from './commands/format.js';
import { describeGame, gamesCommand } from './commands/games.js';
import { hostCommand } from './commands/host.js';
import { movesCommand } from './commands/moves.js';
import { newCommand } from './commands/new.js';
import { perftCommand } from './commands/perft.js';
import { playCommand } from './commands/play.js';
import { runCommand } from './commands/run.js';
import { serveCommand } from './commands/serve.js';
import { trainCommand } from './commands/train.js';
import { loadDefinition } from './open-game.js';
import { addExamples } from './options.js';
import { stderr, stdout } from './terminal.js';
import { isModulePath } from '../../node/user-module.js';

/** The whole command line. It throws where commander would exit, and prints no errors itself. */
export function createProgram(): Command {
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
  const commands = [
    runCommand(),
    gamesCommand(),
    checkCommand(),
    formatCommand(),
    movesCommand(),
    perftCommand(),
    bestCommand(),
    analyzeCommand(),
    arenaCommand(),
    trainCommand(),
    playCommand(),
    newCommand(),
    serveCommand(),
    buildCommand(),
    hostCommand(),
  ];
  for (const command of commands) {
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
  return program.addHelpText(
    'after',
    '\nExit codes: 0 done, 1 something was refused, 2 could not run.',
  );
}

/** Ends the help of `play go --help` with that game's options and bots. */
export async function addGameHelp(program: Command, args: readonly string[]): Promise<void> {
  if (!args.includes('--help') && !args.includes('-h')) return;
  const name = args
    .slice(0, 2)
    .find((word) => builtInGames.has(word.toLowerCase()) || /\.[cm]?[jt]s$/.test(word));
  if (name !== undefined)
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
