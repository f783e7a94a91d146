/** Move generation and the lexicon, in this machine's own time. `crossword-speed` has the peer. */
import { crossword, Lexicon, type CrosswordState } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { englishWords } from '../../scripts/build-lexicon.js';
import { positionsByBlanks } from '../crossword/boards.js';
import { medianSeconds, report, secondsFor } from '../report.js';

const RACKS = ['no blank', 'one blank', 'two blanks'];
const RUNS = 21;

// Both are timed cold, as a program that needs a lexicon meets them.
const loadMs = 1000 * secondsFor(() => loadLexicon());
const words = englishWords();
const buildMs = 1000 * secondsFor(() => Lexicon.fromWords(words));
const lexicon = loadLexicon();
const game = crossword({ lexicon });
const positions = positionsByBlanks(lexicon, process.env.GRIDWRIGHT_CORPUS);

// One untimed pass lets the compiler warm up.
for (const state of positions.flat()) {
  game.legalMoves(state);
  game.plays(state, 1);
}
for (const [blanks, states] of positions.entries()) {
  const msFor = (work: (state: CrosswordState) => unknown) =>
    ((1000 * medianSeconds(RUNS, () => states.forEach(work))) / states.length).toFixed(2);
  const [all, best] = [
    msFor((state) => game.legalMoves(state)),
    msFor((state) => game.plays(state, 1)),
  ];
  report(RACKS[blanks] ?? '', `all moves ${all} ms, the best ${best} ms`);
}

const size = `${lexicon.size} words in ${(lexicon.toBytes().length / 1e6).toFixed(2)} MB`;
report('lexicon', `${size}, ${loadMs.toFixed(0)} ms to load and ${buildMs.toFixed(0)} ms to build`);
