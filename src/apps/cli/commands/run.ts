import { isatty } from 'node:tty';
import { Command } from 'commander';
import { namingFile } from '../../../core/error.js';
import { printout, runScript, type CommandResult } from '../../../core/script/run.js';
import { count } from '../../../core/text/wording.js';
import { badUsage, raiseExitCode, REFUSED } from '../failure.js';
import { GAME_NAMES, openRules, refuseOtherFlags } from '../open-game.js';
import {
  addExamples,
  addGameOptions,
  encodingOption,
  jsonOption,
  type GameFlags,
} from '../options.js';
import { eenvgOptions, runEenvg, type EenvgFlags } from '../../../games/eenvg/cli/run.js';
import {
  complain,
  inputChunks,
  inputName,
  outlastClosedPipe,
  stderr,
  stdout,
} from '../terminal.js';

type RunFlags = GameFlags & EenvgFlags & { readonly encoding?: string };
type Result = CommandResult<unknown, unknown>;

const LONGEST_EXCERPT = 100;

export function runCommand(): Command {
  const command = new Command('run')
    .description('referee a command file, or play out an EENVG scenario (the default command)')
    .argument('<game>', GAME_NAMES)
    .argument('[file]', 'a command file, or - for standard input; for eenvg, a folder')
    .addOption(jsonOption())
    .option('--quiet', 'leave out accepted moves; for eenvg, show the result only');
  for (const option of eenvgOptions()) command.addOption(option);
  addGameOptions(command).addOption(encodingOption());
  addExamples(
    command,
    'checkers game.txt',
    'run scrabble - --json < game.txt',
    'run eenvg scenario --robot optimal',
  );
  return command.action(async (game: string, path: string | undefined, flags: RunFlags) => {
    const { json: _json, quiet: _quiet, ...gameFlags } = flags;
    if (game.toLowerCase() === 'eenvg') {
      refuseOtherFlags(game, gameFlags, ['target', 'robot', 'time']);
      await runEenvg(path ?? '.', flags);
    } else {
      await runFile(game, path, flags);
    }
  });
}

async function runFile(game: string, given: string | undefined, flags: RunFlags): Promise<void> {
  const rules = await openRules(game, flags);
  refuseOtherFlags(game, { target: flags.target, robot: flags.robot, time: flags.time }, []);
  if (given === undefined && isatty(0)) {
    throw badUsage('Name a command file, or - to type commands on standard input.');
  }
  const path = given ?? '-';
  outlastClosedPipe([path]);
  const file = inputName(path);
  const tally = { accepted: 0, refused: 0 };
  namingFile(file, () => {
    for (const result of runScript(rules, inputChunks(path), flags)) {
      tally[result.ok ? 'accepted' : 'refused']++;
      if (!result.ok) raiseExitCode(REFUSED);
      if (flags.json) stdout.json(toJson(result));
      else show(result, file, flags);
    }
  });
  if (flags.json) return;
  stdout.line(`${count(tally.accepted, 'command')} accepted, ${tally.refused} refused.`);
}

function toJson(result: Result): object {
  const { line, ok } = result;
  if (!result.ok) {
    const squares = result.squares.map(({ row, col }) => ({ row, col }));
    return { line, ok, code: result.code, message: result.message, squares };
  }
  if (result.command !== 'print') return { line, ok, ...result.details };
  const pieces = result.scene.pieces.map(({ row, col, color, type, blank }) => {
    return { row, col, color, type, blank: blank || undefined };
  });
  return { line, ok, pieces };
}

function show(result: Result, file: string, { quiet }: RunFlags): void {
  if (!result.ok) {
    complain({ file, line: result.line, code: result.code, message: result.message });
    const excerpt = result.source.trim().slice(0, LONGEST_EXCERPT);
    stderr.line(`${String(result.line).padStart(5)} | ${excerpt}`, 'dim');
  } else if (result.command === 'print') {
    stdout.write(`\n${printout(result.title, result.scene, { paint: stdout.paintSquare })}\n`);
  } else if (!quiet) {
    stdout.line(result.message);
  }
}
