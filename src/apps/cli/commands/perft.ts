import { Command } from 'commander';
import { limits } from '../../../core/limits.js';
import { Match } from '../../../core/game/match.js';
import { perft } from '../../../core/game/perft.js';
import { blaming, GAME_NAMES, openGame } from '../open-game.js';
import {
  addExamples,
  addPlayOptions,
  integer,
  jsonOption,
  type GameFlags,
  type JsonFlag,
} from '../options.js';
import { flush, stdout } from '../terminal.js';

interface PerftFlags extends GameFlags, JsonFlag {
  readonly divide?: boolean;
  readonly paths?: boolean;
  readonly seed?: number;
}

export function perftCommand(): Command {
  const command = new Command('perft')
    .description('count the move sequences of a given length')
    .argument('<game>', GAME_NAMES)
    .argument('<depth>', 'plies', integer(0, limits.nesting))
    .option('--divide', 'give the count after each first move too')
    .option('--paths', 'count each route of a capture, not each distinct capture')
    .addOption(jsonOption());
  addExamples(
    addPlayOptions(command),
    'perft draughts 9',
    'perft draughts 5 --variant russian --divide',
  );
  return command.action((name: string, depth: number, flags: PerftFlags) =>
    blaming(name, () => count(name, depth, flags)),
  );
}

async function count(name: string, depth: number, flags: PerftFlags): Promise<void> {
  const { definition, game } = await openGame(name, flags);
  const { state } = new Match(game, { seed: flags.seed ?? 0 });
  const options = { paths: flags.paths };

  let total = 0;
  if (!flags.divide || depth === 0) total = perft(game, state, depth, options);
  else {
    for (const first of game.legalMoves(state)) {
      const routes = flags.paths ? (definition.countRoutes?.(game, state, first) ?? 1) : 1;
      const leaves = routes * perft(game, game.apply(state, first), depth - 1, options);
      const move = game.formatMove(state, first);
      total += leaves;
      if (flags.json) stdout.json({ move, leaves });
      else stdout.line(`${move} ${leaves}`);
      flush();
    }
  }
  if (flags.json) stdout.json({ depth, leaves: total });
  else stdout.line(String(total));
}
