import { randomInt } from 'node:crypto';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { inFile } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import { Match } from '../../game/match.js';
import type { Player } from '../../game/rules.js';
import type { SavedMatch } from '../../game/saved-match.js';
import type { PlayableKit } from '../../kit/bots.js';
import { textSetting } from '../../kit/game-kit.js';
import { listOf, printable, quote } from '../../text/wording.js';
import { badUsage } from '../failure.js';
import { BOT_NAMES, openBot } from '../open-bot.js';
import { GAME_NAMES, openGame, settingsFrom } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addPlayOptions,
  budgetFrom,
  type BudgetFlags,
  type GameFlags,
} from '../options.js';
import { readSave, requireFreeForSave } from '../play/save-file.js';
import { Table, type Seating } from '../play/table.js';
import { flush, stdout } from '../terminal.js';
import { isModulePath } from '../user-module.js';
import { isSameFile } from '../write-file.js';

const DEFAULT_TIME_MS = 500;

interface PlayFlags extends GameFlags, BudgetFlags {
  readonly against?: string;
  readonly side?: string;
  readonly save?: string;
  readonly resume?: string;
}

export function playCommand(): Command {
  const command = new Command('play')
    .description('play in the terminal, against a bot or a person')
    .argument('<game>', GAME_NAMES)
    .option('--against <who>', `person, or ${BOT_NAMES} (default: the strongest bot)`)
    .option('--side <player>', 'your side, by name or by number from 1 (default: the side to move)')
    .option('--save <file>', 'keep the match in this file after every move')
    .option('--resume <file>', 'go on with a saved match, and keep saving it');
  addPlayOptions(addBudgetOptions(command, DEFAULT_TIME_MS));
  addExamples(
    command,
    'play draughts --side white --save match.json',
    'play draughts --resume match.json',
    'play eenvg --scenario folder',
  );
  return command.action(play);
}

async function play(name: string, flags: PlayFlags): Promise<void> {
  const saved = flags.resume === undefined ? undefined : readSave(flags.resume);
  if (flags.save !== undefined) {
    const replacing = flags.resume !== undefined && isSameFile(flags.save, flags.resume);
    requireFreeForSave(flags.save, { replacing });
  }
  const kit = await openGame(name, settingsFor(name, flags, saved));
  const match = saved
    ? resume(kit, saved, flags)
    : new Match(kit.game, { seed: flags.seed ?? randomInt(2 ** 31) });
  const seating = await seat(kit, match, flags, saved?.extra ?? {});
  const table = new Table(kit, match, seating, flags.save ?? flags.resume);
  await table.open();
  await takeLines(table);
}

/** Hands each typed line to the table, until it says to stop or the input ends. */
async function takeLines(table: Table): Promise<void> {
  const output = stdout.isTerminal ? process.stdout : undefined;
  const lines = createInterface({ input: process.stdin, output });
  let isOpen = true;
  lines.once('close', () => (isOpen = false));
  const ask = () => {
    flush();
    lines.setPrompt(printable(table.prompt));
    if (output && isOpen) lines.prompt();
  };
  const setRawMode = (isRaw: boolean) => {
    if (output && isOpen && process.stdin.isTTY) process.stdin.setRawMode(isRaw);
  };
  try {
    ask();
    for await (const line of lines) {
      // In raw mode Ctrl-C is only a key, which nothing would read while a bot is thinking.
      setRawMode(false);
      if (!(await table.obey(line))) break;
      setRawMode(true);
      ask();
    }
  } finally {
    lines.close();
    // A pipe that is left open would keep the process alive.
    process.stdin.destroy();
  }
}

/** A built-in game resumes with the settings it was saved with, unless a flag says otherwise. */
function settingsFor(name: string, flags: PlayFlags, saved: SavedMatch | undefined): JsonObject {
  const given = Object.entries(settingsFrom(flags)).filter(([, value]) => value !== undefined);
  return {
    ...(saved?.game === name.toLowerCase() && saved.settings),
    ...Object.fromEntries(given),
  };
}

function resume(
  { game }: PlayableKit,
  saved: SavedMatch,
  flags: PlayFlags,
): Match<unknown, unknown> {
  // A word list may have moved since. Replaying shows whether it still allows the words played.
  const moved = flags.lexicon === undefined ? {} : { lexicon: flags.lexicon };
  try {
    return Match.load(game, { ...saved, settings: { ...saved.settings, ...moved } });
  } catch (error) {
    throw inFile(flags.resume ?? '', error);
  }
}

async function seat(
  kit: PlayableKit,
  match: Match<unknown, unknown>,
  flags: PlayFlags,
  earlier: JsonObject,
): Promise<Seating> {
  const { players } = kit.game;
  const savedOpponent = textSetting(earlier, 'against');
  if (flags.against === undefined && savedOpponent !== undefined && isModulePath(savedOpponent)) {
    // Opening a file must never run code that the file names.
    throw badUsage(
      `This match was against the module ${quote(savedOpponent)}. Name it with --against.`,
    );
  }
  const against = flags.against ?? savedOpponent;
  const side = flags.side ?? textSetting(earlier, 'side');
  const person = side === undefined ? kit.game.turn(match.state) : playerNamed(players, side);
  return {
    bot: against?.toLowerCase() === 'person' ? undefined : await openBot(kit, against),
    person,
    budget: budgetFrom(flags, DEFAULT_TIME_MS),
    extra: { ...earlier, against, side: String(person + 1) },
  };
}

function playerNamed(players: readonly string[], side: string): Player {
  const player = players.findIndex(
    (name, index) => name.toLowerCase() === side.toLowerCase() || String(index + 1) === side,
  );
  if (player < 0)
    throw badUsage(`There is no side ${quote(side)}. Choose ${listOf(players, 'or')}.`);
  return player;
}
