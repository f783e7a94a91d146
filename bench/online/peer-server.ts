/** boardgame.io's server, with its games in memory. It prints its address. */
import { createRequire } from 'node:module';
import { peerGame } from '../peer-connect-four.js';

const require = createRequire(import.meta.url);
/* oxlint-disable no-unsafe-type-assertion -- it loads only through `require`, which has no types */
const { Server } =
  require('boardgame.io/server') as typeof import('boardgame.io/dist/types/packages/server.js');
/* oxlint-enable no-unsafe-type-assertion */

// Its own `run` would listen on every address.
const server = Server({ games: [peerGame], origins: false }).app.listen(0, '127.0.0.1', () => {
  const address = server.address();
  console.log(`http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/`);
});
