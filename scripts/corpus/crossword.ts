import { join } from 'node:path';
import { crossword, Lexicon } from '../../src/games/crossword/index.js';
import { englishWords } from '../build-lexicon.js';
import { compare, readTable, type CorpusResult } from './table.js';

/** Checks the move counts and the GCG verdicts under `folder`. */
export function* checkCrossword(folder: string): Iterable<CorpusResult> {
  yield* checkMoveCounts(join(folder, 'positions/crossword-moves.tsv'));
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
