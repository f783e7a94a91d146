/** A UCI engine that greets well, and at its first search `dies`, `stalls` or `plays` 1. e4. */
import { createInterface } from 'node:readline';

const [, , manner] = process.argv;
const ANSWERS = { uci: 'id name Fake 1\nuciok', isready: 'readyok' };

for await (const line of createInterface(process.stdin)) {
  if (line in ANSWERS) console.log(ANSWERS[line]);
  if (!line.startsWith('go')) continue;
  if (manner === 'dies') process.exit(3);
  if (manner === 'plays') console.log('info depth 9 score cp 30 pv e2e4\nbestmove e2e4');
}
