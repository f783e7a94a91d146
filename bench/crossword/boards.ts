/** The positions that move generation is timed on. */
import { join } from 'node:path';
import { Random } from 'gridwright';
import { crossword, formatCgp, type CrosswordState, type Lexicon } from 'gridwright/crossword';
import { readTable } from '../../scripts/corpus/table.js';

const BOARDS = 30;
const EARLIEST_TURN = 4;
const TURN_RANGE = 16;

/** Thirty positions each for a rack with no blank, one blank and two. */
export function positionsByBlanks(
  lexicon: Lexicon,
  corpus: string | undefined,
): CrosswordState[][] {
  const lines = corpus === undefined ? selfPlayLines(lexicon) : corpusLines(corpus);
  const states = lines.map((position) => crossword({ lexicon, position }).start());
  return [0, 1, 2].map((blanks) =>
    states.filter(({ racks: [rack = ''] }) => rack.split('?').length - 1 === blanks),
  );
}

function corpusLines(corpus: string): string[] {
  return readTable(join(corpus, 'positions/crossword-moves.tsv')).map((row) => row('position'));
}

function selfPlayLines(lexicon: Lexicon): string[] {
  const game = crossword({ lexicon });
  const lines: string[] = [];
  for (let seed = 0; lines.length < 3 * BOARDS; seed++) {
    let state = game.start(seed);
    for (let turns = EARLIEST_TURN + new Random(seed).below(TURN_RANGE); turns > 0; turns--) {
      state = game.apply(state, game.plays(state, 1)[0] ?? { kind: 'pass' });
    }
    const rack = state.racks[state.turn] ?? '';
    // Both blanks must still be free for the rack.
    if (state.bag === '' || /[?a-z]/.test(rack + state.board.join(''))) continue;
    for (const blanks of ['', '?', '??']) {
      const racks = [blanks + new Random(seed).shuffled(rack).slice(blanks.length).join(''), ''];
      lines.push(formatCgp({ ...state, racks, turn: 0 }));
    }
  }
  return lines;
}
