import { Command } from 'commander';
import type { ListedMove } from '../../../core/game/definition.js';
import { listMoves } from '../../../core/game/open.js';
import { Match } from '../../../core/game/match.js';
import { aligned } from '../../../core/text/wording.js';
import { blaming, GAME_NAMES, openGame } from '../open-game.js';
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
    .option('--top <n>', 'only the first n, which are the best where moves have scores', integer(1))
    .addOption(jsonOption());
  addExamples(
    addPlayOptions(command),
    'moves draughts --position "W:W11:B6,7"',
    'moves crossword --seed 7 --top 5',
  );
  return command.action(async (name: string, flags: MovesFlags) => {
    const opened = await openGame(name, flags);
    const { state } = await blaming(name, () => new Match(opened.game, { seed: flags.seed ?? 0 }));
    const moves = await blaming(name, () => listMoves(opened, state, flags.top));
    if (flags.json) for (const { move, details } of moves) stdout.json({ move, ...details });
    else showMoves(moves);
    if (moves.length > 0) return;
    stderr.line(`There is no move to list. ${opened.game.outcome(state)?.message ?? ''}`.trim());
  });
}

export function showMoves(moves: readonly ListedMove[]): void {
  const rows = moves.map(({ move, note = '' }) => [move, note]);
  for (const cells of aligned(rows)) stdout.line(cells.join('  ').trimEnd());
}
