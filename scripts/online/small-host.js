/** The server of `gridwright host` with a few small games and no playground, so that it restarts quickly. */
import { createServer } from 'node:http';
import chutesDefinition from 'gridwright/chutes-and-ladders';
import { hostTables } from 'gridwright/host';

const [port, store = ''] = process.argv.slice(2);
const server = createServer();
await hostTables(server, {
  games: [
    new URL('tally.js', import.meta.url),
    new URL('../../examples/connect-four.js', import.meta.url),
    chutesDefinition,
  ],
  [store.startsWith('redis:') ? 'redis' : 'data']: store,
  limits: { messages: 1e6, newTables: 1e6, botThreads: 1 },
});
server.listen(Number(port), '127.0.0.1', () => {
  const address = server.address();
  console.log(`http://127.0.0.1:${typeof address === 'object' ? address?.port : port}/`);
});
