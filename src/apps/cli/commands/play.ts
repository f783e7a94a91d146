import { Command } from 'commander';
import type { Budget } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import { namingFile } from '../../../core/error.js';
import type { OpenedGame } from '../../../core/game/open.js';
import { guardGame } from '../../../core/game/guard.js';
import { Match } from '../../../core/game/match.js';
import { Session } from '../../../session/session.js';
import type { TimeControl } from '../../../session/types.js';
import { badUsage, FAILED, raiseExitCode, surviveStrayErrors } from '../failure.js';
import { BOT_NAMES } from '../open-bot.js';
import { GAME_NAMES, openGame } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  clockOption,
  settingsFrom,
  type BudgetFlags,
  type GameFlags,
} from '../options.js';
import { claimSaveFile, LocalTable, readSave, type ResumedFile } from '../play/local-table.js';
import { PlayLoop } from '../play/play-loop.js';
import { seatPlayers, type SeatFlags } from '../play/seating.js';
import { readTypedLines } from '../play/typed-lines.js';
import { isModulePath } from '../../../node/user-module.js';
import { stdout } from '../terminal.js';
import { isSameFile } from '../../../node/write-file.js';

const DEFAULT_TIME_MS = 500;

interface PlayFlags extends GameFlags, BudgetFlags, SeatFlags {
  readonly clock?: TimeControl;
  readonly save?: string;
  readonly resume?: string;
}

interface JoinFlags {
  readonly join?: string;
  readonly name?: string;
  readonly watch?: boolean;
}

export function playCommand(): Command {
  const command = new Command('play')
    .description('play in the terminal, against bots or people')
    .argument('[game]', GAME_NAMES)
    .option(
      '--against <who>',
      `person, ${BOT_NAMES}; repeat it for each other seat (default: the strongest bot)`,
      (who: string, earlier: readonly string[] | undefined) => [...(earlier ?? []), who],
    )
    .option('--side <player>', 'your side, by name or by number from 1 (default: the side to move)')
    .addOption(clockOption())
    .option('--save <file>', 'keep the match in this file after every move')
    .option('--resume <file>', 'go on with a saved match, and keep saving it')
    .option('--join <link>', 'take a seat at an online table, in place of naming a game')
    .option('--name <name>', 'what the others at that table call you')
    .option('--watch', 'only watch that table');
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS));
  addExamples(
    command,
    'play draughts --side white --against casual --save match.json',
    'play draughts --resume match.json',
    'play ./my-game.ts --against person --clock 5+3',
    "play --join 'https://example.com/#table/…' --name 'Player B'",
  );
  return command.action(async (game: string | undefined, flags: PlayFlags & JoinFlags) => {
    const { join, name, watch, ...local } = flags;
    if (join === undefined) {
      if (name !== undefined || watch) throw badUsage('--name and --watch go with --join.');
      if (game === undefined) throw badUsage("Missing required argument 'game'. See --help.");
      return play(game, local);
    }
    const given = Object.keys(local).filter((flag) => command.getOptionValueSource(flag) === 'cli');
    if (game !== undefined || given.length > 0) {
      throw badUsage(
        'The table has its game and options already: --join takes only --name and --watch.',
      );
    }
    const { playRemotely } = await import('../play/remote-table.js');
    return playRemotely(join, { name, watch });
  });
}

async function play(name: string, flags: PlayFlags): Promise<void> {
  const resumed = flags.resume === undefined ? undefined : readSave(flags.resume);
  const savePath = flags.save ?? flags.resume;
  const replaced =
    resumed && isSameFile(savePath ?? '', resumed.path) ? resumed.content : undefined;
  const saveFile = savePath === undefined ? undefined : claimSaveFile(savePath, replaced);

  const { definition, game, host } = await openGame(name, flags, { saved: resumed?.saved });
  const opened = { definition, host, game: isModulePath(name) ? guardGame(game, name) : game };
  const { seed: _seed, ...budget } = budgetFrom(flags, DEFAULT_TIME_MS);
  const session = await openSession(opened, flags, budget, resumed);
  const table = new LocalTable(opened, session, { budget, saveFile });
  for (const line of game.howToPlay ?? definition.howToPlay ?? []) stdout.line(line, 'dim');
  const loop = new PlayLoop(table);
  surviveStrayErrors();
  try {
    session.start();
    await loop.awaitPerson();
    await readTypedLines(loop);
    if (table.hasFailed) raiseExitCode(FAILED);
  } finally {
    table.close();
  }
}

async function openSession(
  opened: OpenedGame,
  flags: PlayFlags,
  budget: Budget,
  resumed?: ResumedFile,
) {
  const { game } = opened;
  const { clock, seed } = flags;
  const standIn = () => ({ kind: 'bot', bot: createBot(opened), budget }) as const;
  if (!resumed) {
    const match = new Match(game, { seed, secure: seed === undefined });
    const seats = await seatPlayers(opened, game.turn(match.state), flags, budget);
    return new Session(game, { match, seats, clock, seed, standIn });
  }
  // A file may have moved since. Replaying shows whether it still allows the moves played.
  const moved = Object.entries(settingsFrom(flags)).filter(
    ([option]) =>
      opened.definition.options?.[option]?.type === 'file' && game.settings?.[option] !== undefined,
  );
  const saved = {
    ...resumed.saved,
    settings: { ...resumed.saved.settings, ...Object.fromEntries(moved) },
  };
  const toMove = game.turn(namingFile(resumed.path, () => Match.load(game, saved)).state);
  const seats = await seatPlayers(opened, toMove, flags, budget, saved);
  return namingFile(resumed.path, () => Session.load(game, saved, { seats, clock, seed, standIn }));
}
