import { Command } from 'commander';
import { limits } from '../../base/limits.js';
import { perft } from '../../game/perft.js';
import { GAME_NAMES, openGame, settingsFrom } from '../open-game.js';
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
  return command.action(async (name: string, depth: number, flags: PerftFlags) => {
    const kit = await openGame(name, settingsFrom(flags));
    const { game } = kit;
    const state = game.start(flags.seed ?? 0);
    const options = { paths: flags.paths };

    let total = 0;
    if (!flags.divide || depth === 0) total = perft(game, state, depth, options);
    else {
      for (const first of game.legalMoves(state)) {
        const routes = flags.paths ? (kit.countRoutes?.(state, first) ?? 1) : 1;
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
  });
}
