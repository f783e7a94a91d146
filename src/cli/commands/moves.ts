import { Command } from 'commander';
import type { PlayableKit } from '../../kit/bots.js';
import type { ListedMove } from '../../kit/game-kit.js';
import { GAME_NAMES, openGame, settingsFrom } from '../open-game.js';
import {
  addExamples,
  addPlayOptions,
  integer,
  jsonOption,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { stderr, stdout } from '../terminal.js';

interface MovesFlags extends GameFlags, JsonFlag {
  readonly top?: number;
  readonly seed?: number;
}

export function movesCommand(): Command {
  const command = new Command('moves')
    .description('list the legal moves')
    .argument('<game>', GAME_NAMES)
    .option('--top <n>', 'only the first n; crossword lists the best first', integer(1))
    .addOption(jsonOption());
  addExamples(
    addPlayOptions(command),
    'moves draughts --position "W:W11:B6,7"',
    'moves crossword --seed 7 --top 5',
  );
  return command.action(async (name: string, flags: MovesFlags) => {
    const kit = await openGame(name, settingsFrom(flags));
    const state = kit.game.start(flags.seed ?? 0);
    const moves = listMoves(kit, state, flags.top);
    if (flags.json) for (const { move, details } of moves) stdout.json({ move, ...details });
    else showMoves(moves);
    if (moves.length > 0) return;
    stderr.line(`There is no move to list. ${kit.game.outcome(state)?.message ?? ''}`.trim());
  });
}

export function listMoves(kit: PlayableKit, state: unknown, top?: number): readonly ListedMove[] {
  if (kit.listMoves) return kit.listMoves(state, top);
  const moves = kit.game.legalMoves(state).slice(0, top);
  return moves.map((move) => ({ move: kit.game.formatMove(state, move) }));
}

export function showMoves(moves: readonly ListedMove[]): void {
  const width = moves.reduce((widest, { move }) => Math.max(widest, move.length), 0);
  for (const { move, note = '' } of moves) stdout.line(`${move.padEnd(width)}  ${note}`.trimEnd());
}
