import { chess, pieceAt } from 'gridwright/chess';

const HILL = ['d4', 'e4', 'd5', 'e5'];

/** Chess in which a king that reaches the centre wins. */
export default {
  ...chess({
    ending(state, usual) {
      const king = HILL.map((name) => pieceAt(state, name)).find((one) => one?.type === 'king');
      if (king) return { winner: king.player, reason: 'hill', message: 'A king is on the hill.' };
      // Even a bare king can still walk there.
      return ['insufficient-material', 'dead-position'].includes(usual?.reason ?? '')
        ? undefined
        : usual;
    },
  }),
  name: 'king-of-the-hill',
};
