import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isJsonArray, isJsonObject, type Json } from '../../src/core/json.js';
import { perft } from '../../src/core/game/perft.js';
import { draughts, formatPdn, readPdn } from '../../src/games/draughts/index.js';
import { variantNamed } from '../../src/games/draughts/rules/variants.js';
import { textSetting } from '../../src/core/json.js';
import { fileChunks } from '../../src/node/files.js';
import { compare, readTable, type CorpusResult } from './table.js';

/** The known move lists, and the verdict on every PDN file with no variant given. */
export function* checkDraughts(folder: string): Generator<CorpusResult> {
  yield* checkMoveLists(join(folder, 'positions/draughts-moves.json'));
  for (const row of readTable(join(folder, 'records/pdn/expected.tsv'))) {
    const file = row('file');
    const games = [...readPdn(fileChunks(join(folder, 'records/pdn', file)))];
    const refused = games.flatMap(({ fault }, index) => (fault ? [index + 1] : []));
    const found = {
      variant: [...new Set(games.map(({ variant }) => variant))].join(),
      records: String(games.length),
      refused: refused.join() || '-',
    };
    for (const [column, value] of Object.entries(found)) {
      if (row(column) !== '?') yield compare(`${file}: ${column}`, value, row(column));
    }

    const formatted = games.map((game) => formatPdn(game)).join('\n');
    const again = [...readPdn(formatted)];
    const [before, after] = [games, again].map((list) => list.map(({ moves }) => moves));
    const sameMoves = JSON.stringify(before) === JSON.stringify(after);
    const sameText = again.map((game) => formatPdn(game)).join('\n') === formatted;
    yield compare(`${file}: formatted and read again`, [sameMoves, sameText], [true, true]);
  }
}

/** Every published leaf count. The deepest run to a thousand million leaves. */
export function* checkPerft(folder: string): Generator<CorpusResult> {
  for (const row of readTable(join(folder, 'positions/perft.tsv'))) {
    const position = row('position') === 'start' ? undefined : row('position');
    const game = draughts({ variant: variantNamed(row('variant')).name, position });
    const options = { paths: row('counting') === 'paths' };
    for (const [index, expected] of row('counts').split(' ').entries()) {
      const name = `perft ${index + 1}, ${row('variant')}, ${row('counting')}, ${row('position')}`;
      yield compare(name, perft(game, game.start(), index + 1, options), Number(expected));
    }
  }
}

function* checkMoveLists(path: string): Generator<CorpusResult> {
  // oxlint-disable-next-line no-unsafe-type-assertion -- JSON.parse can return nothing else
  const cases = JSON.parse(readFileSync(path, 'utf8')) as Json;
  if (!isJsonArray(cases)) throw new Error(`${path} does not hold a list.`);
  for (const known of cases) {
    if (!isJsonObject(known) || !isJsonArray(known.moves)) throw new Error(`${path} is malformed.`);
    const variant = variantNamed(textSetting(known, 'variant')).name;
    const game = draughts({ variant, position: textSetting(known, 'fen') });
    const state = game.start();
    const moves = game.legalMoves(state).map((move) => game.describeMove(state, move).details);
    yield compare(`${variant}: ${textSetting(known, 'why')}`, moveSet(moves), moveSet(known.moves));
  }
}

/** The order of moves means nothing, and nor does the way round a circular capture goes. */
function moveSet(moves: readonly (Json | undefined)[]): string[] {
  return moves
    .filter(isJsonObject)
    .map(({ from, to, captures }) => {
      const taken = isJsonArray(captures) ? captures.map((name) => JSON.stringify(name)) : [];
      return JSON.stringify([from, to, taken.toSorted()]);
    })
    .toSorted();
}
