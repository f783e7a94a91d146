import { defineGame } from '../../core/game/definition.js';
import { bots, judge, levels } from './engine/on-demand.js';
import { draughts } from './game.js';
import { parseSetup } from './notation/fen.js';
import { notationHelp } from './notation/moves.js';
import { pdnFormat } from './pdn/record-format.js';
import { routeOf } from './rules/move.js';
import { countRoutes } from './rules/routes.js';
import { variantNamed, variants } from './rules/variants.js';

const COMMAND_EXAMPLE = `# move row col row col …
move 2 5 3 4
move 5 2 4 3

# A capture is compulsory
move 2 1 3 0
move 3 4 5 2
print
`;

export default defineGame({
  name: 'draughts',
  title: 'Draughts',
  summary: 'The full game, in eight variants',
  options: {
    variant: {
      type: 'choice',
      help: 'whose rules and board',
      choices: variants.map(({ name }) => name),
      default: 'english',
      read: (name) => variantNamed(name).name,
    },
    position: { type: 'text', help: 'a FEN to start from' },
  },
  create({ variant, position }, host) {
    const game = draughts({ variant, position });
    const setup = position === undefined ? position : parseSetup(variantNamed(variant), position);
    for (const warning of setup?.warnings ?? []) host.warn(warning);
    return game;
  },
  bots,
  levels,
  judge,
  records: pdnFormat,
  commandExample: COMMAND_EXAMPLE,
  notationHelp: ({ settings }) => notationHelp(variantNamed(settings.variant)),
  countRoutes({ settings }, { board }, move) {
    const variant = variantNamed(settings.variant);
    return countRoutes(variant, board, routeOf(variant, move));
  },
  listMoves: (game, state, top) =>
    game
      .legalMoves(state)
      .slice(0, top)
      .map((move) => {
        const { message, details } = game.describeMove(state, move);
        const note = move.captures.length > 0 ? message : undefined;
        return { move: game.formatMove(state, move), note, details };
      }),
});
