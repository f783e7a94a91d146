import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  crossword,
  formatGcg,
  Lexicon,
  readGcg,
  type GcgEvent,
  type GcgPragma,
} from '../../src/games/crossword/index.js';
import { englishWords } from '../build-lexicon.js';
import { compare, readTable, type CorpusResult } from './table.js';

/** Checks the move counts and the GCG verdicts under `folder`. */
export function* checkCrossword(folder: string): Iterable<CorpusResult> {
  yield* checkMoveCounts(join(folder, 'positions/crossword-moves.tsv'));
  yield* checkRecords(join(folder, 'records/gcg'));
}

function* checkMoveCounts(table: string): Iterable<CorpusResult> {
  const lexicon = Lexicon.fromWords(englishWords());
  for (const [index, row] of readTable(table).entries()) {
    const game = crossword({ lexicon, position: row('position') });
    const state = game.start();
    const plays = game.plays(state);
    const sum = plays.reduce((total, { score }) => total + score, 0);
    yield compare(
      `crossword-moves.tsv row ${index + 1}`,
      [plays.length, sum, plays[0]?.score, game.plays(state, 1)[0]?.score],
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
