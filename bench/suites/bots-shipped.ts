/** The bots that ship, at 100 ms a move. It needs Debian's grhino and gnubg. */
import { createBot } from '../../dist/bots/roster.js';
import { open } from '../bots/games.js';
import { contender, isWanted, reportMatch } from '../bots/match.js';
import { gnubg, grhino } from '../bots/programs.js';

const ROWS = [
  ['Reversi, against GRhino level 3', 'reversi', 'program'],
  ['Backgammon, against gnubg at 0 ply', 'backgammon', 'program'],
  ['Backgammon, against mcts', 'backgammon', 'mcts'],
  ['Hex, against mcts', 'hex', 'mcts'],
  ['Morris, against mcts', 'morris', 'mcts'],
] as const;

for (const [label, name, against] of ROWS) {
  if (!isWanted(label)) continue;
  const opened = await open({ name });
  const { game } = opened;
  const bot = createBot(opened);
  await bot.warmUp?.();
  const program = () => (game.chances ? gnubg(game) : grhino(game, 3));
  const opponent = against === 'program' ? program() : contender(createBot(opened, against));
  await reportMatch(label, game, [contender(bot), opponent]);
}
