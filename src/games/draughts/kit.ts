import { textSetting, type GameDefinition, type GameKit } from '../../kit/game-kit.js';
import { draughtsEngine } from './engine/engine.js';
import { parseSetup } from './notation/fen.js';
import { draughts } from './game.js';
import { routeOf, type DraughtsMove } from './rules/move.js';
import { notationHelp } from './notation/moves.js';
import { formatPdn } from './pdn/pdn.js';
import { pdnFormat } from './pdn/record-format.js';
import { countRoutes } from './rules/routes.js';
import type { DraughtsState } from './rules/state.js';
import { variantNamed } from './rules/variants.js';

const definition: GameDefinition = {
  settings: ['variant', 'position'],
  records: pdnFormat,

  async open(settings, host): Promise<GameKit<DraughtsState, DraughtsMove>> {
    const variant = variantNamed(textSetting(settings, 'variant'));
    const position = textSetting(settings, 'position');
    const game = draughts({ variant: variant.name, position });
    if (position !== undefined) {
      for (const warning of parseSetup(variant, position).warnings) host.warn(warning);
    }
    return {
      game,
      scriptRules: game,
      bots: { alphabeta: () => draughtsEngine(game) },
      strongestBot: 'alphabeta',
      countRoutes: ({ board }, move) => countRoutes(variant, board, routeOf(variant, move)),
      writeRecord(match, names) {
        const players = game.players.map((color, player) => [color, names[player] ?? '?'] as const);
        return formatPdn(match, Object.fromEntries(players));
      },
      notationHelp: notationHelp(variant),
      listMoves: (state, top) =>
        game
          .legalMoves(state)
          .slice(0, top)
          .map((move) => {
            const { message, details } = game.describeMove(state, move);
            const note = move.captures.length > 0 ? message : undefined;
            return { move: game.formatMove(state, move), note, details };
          }),
    };
  },
};

export default definition;
