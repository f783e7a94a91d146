import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  crossword,
  formatGcg,
  Lexicon,
  readGcg,
  tileSets,
  type GcgEvent,
  type GcgPragma,
} from '../../src/games/crossword/index.js';
import { loadLexicon } from '../../src/node/index.js';
import { wordListWords } from '../build-lexicon.js';
import { compare, readTable, type CorpusResult } from './table.js';

interface LanguageRow {
  readonly lexicon: string;
  readonly position: string;
  readonly plays: number;
  readonly sum: number;
  readonly best: number;
}

/** Checks the move counts and the GCG verdicts under `folder`. */
export function* checkCrossword(folder: string): Iterable<CorpusResult> {
  yield* checkMoveCounts(join(folder, 'positions/crossword-moves.tsv'));
  yield* checkLanguages(join(folder, 'positions/crossword-languages.json'));
  yield* checkRecords(join(folder, 'records/gcg'));
  yield* checkPolish(join(folder, 'records/gcg/macondo/polish_endgame.gcg'));
}

/** Tournament lexicons are not in the corpus. `MAGPIE` names a folder whose data/lexica has them. */
function* checkLanguages(file: string): Iterable<CorpusResult> {
  const home = process.env.MAGPIE;
  if (home === undefined) {
    console.error('Skipped crossword-languages.json: MAGPIE is not set.');
    return;
  }
  // oxlint-disable-next-line no-unsafe-type-assertion -- a wrong shape fails the comparison
  const rows = JSON.parse(readFileSync(file, 'utf8')) as LanguageRow[];
  for (const [index, { lexicon: name, position, plays, sum, best }] of rows.entries()) {
    const lexicon = loadLexicon(join(home, 'data/lexica', `${name}.kwg`));
    yield compare(`crossword-languages.json row ${index + 1}`, countPlays(lexicon, position), [
      plays,
      sum,
      best,
      best,
    ]);
  }
}

/** The number of plays, their score sum, and the best score both from all and from the top one. */
function countPlays(lexicon: Lexicon, position: string) {
  const game = crossword({ lexicon, position });
  const state = game.start();
  const plays = game.plays(state);
  const sum = plays.reduce((total, { score }) => total + score, 0);
  return [plays.length, sum, plays[0]?.score, game.plays(state, 1)[0]?.score];
}

function* checkPolish(file: string): Iterable<CorpusResult> {
  const games = [...readGcg(readFileSync(file), { tileSet: tileSets.polish })];
  yield compare(
    'polish_endgame.gcg with the Polish tiles',
    games.map(({ fault }) => fault?.message ?? 'ok'),
    ['ok'],
  );
}

function* checkMoveCounts(table: string): Iterable<CorpusResult> {
  // The known counts are for that list alone.
  const lexicon = Lexicon.fromWords(wordListWords());
  for (const [index, row] of readTable(table).entries()) {
    yield compare(
      `crossword-moves.tsv row ${index + 1}`,
      countPlays(lexicon, row('position')),
      ['moves', 'score_sum', 'best', 'best'].map((column) => Number(row(column))),
    );
  }
}

function* checkRecords(folder: string): Iterable<CorpusResult> {
  for (const row of readTable(join(folder, 'expected.tsv'))) {
    const games = [...readGcg(readFileSync(join(folder, row('file'))))];
    const actual: Record<string, string> = {
      verdict: games.map(({ fault }) => (fault ? 'refused' : 'ok')).join(),
      plays: games.map(({ entries }) => entries.filter(isPlay).length).join(),
      totals: games.map(({ position }) => position.scores).join(),
      warns: String(games.some(({ warnings }) => warnings.length > 0)),
    };
    const expected = (column: string) => {
      if (column !== 'warns') return row(column);
      return /\bwarn\b/.test(row('note')) ? 'true' : '?';
    };
    const fixed = Object.keys(actual).filter((column) => expected(column) !== '?');
    yield compare(
      row('file'),
      fixed.map((column) => actual[column]),
      fixed.map(expected),
    );

    for (const game of games.filter(({ fault }) => !fault)) {
      const written = formatGcg(game);
      const again = [...readGcg(written)].map((copy) => [formatGcg(copy), copy.position]);
      yield compare(`${row('file')} written and read back`, again, [[written, game.position]]);
    }
  }
}

function isPlay(entry: GcgEvent | GcgPragma): boolean {
  return entry.kind === 'event' && entry.action.kind === 'play';
}
