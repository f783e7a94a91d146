/** Move generation and the lexicon, against the figures stated for scrabble-solver 2.18.1. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { crossword, formatCgp, Lexicon, type CrosswordState } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';
import { englishWords } from '../../scripts/build-lexicon.js';
import { positionsByBlanks } from '../crossword/boards.js';
import { medianSeconds, report, reportTarget, secondsFor } from '../report.js';

/** That peer cannot be installed as a library, so these were not measured in this run. */
const PEER = { msByBlanks: [1.8, 19, 139], peakMegabytes: 304 };
const RACKS = ['no blank', 'one blank', 'two blanks'];
/** A pass with no blank takes some 10 ms, so a few would measure one moment of the machine. */
const RUNS = 101;

// Both are timed cold, as a program that needs a lexicon meets them.
const loadSeconds = secondsFor(() => loadLexicon());
const words = englishWords();
const buildSeconds = secondsFor(() => Lexicon.fromWords(words));
const lexicon = loadLexicon();
const game = crossword({ lexicon });
const corpus = process.env.GRIDWRIGHT_CORPUS;
const positions = positionsByBlanks(lexicon, corpus);

report(
  'baseline',
  corpus === undefined
    ? 'stated figures for other boards than these self-play ones, so the ratios are only indicative (set GRIDWRIGHT_CORPUS for the same boards)'
    : 'stated figures for scrabble-solver 2.18.1 listing all moves on the same 30 boards',
);
// One untimed pass lets the compiler warm up.
for (const state of positions.flat()) {
  game.legalMoves(state);
  game.plays(state, 1);
}
for (const [blanks, states] of positions.entries()) {
  const peerMs = PEER.msByBlanks[blanks] ?? NaN;
  const compare = (label: string, work: (state: CrosswordState) => unknown, target?: number) => {
    const ms = (1000 * medianSeconds(RUNS, () => states.forEach(work))) / states.length;
    const figure = `${ms.toFixed(2)} ms a position, ${(peerMs / ms).toFixed(1)}× the baseline`;
    if (target === undefined) report(label, figure);
    else reportTarget(label, figure, `${target}×`, peerMs / ms >= target);
  };
  compare(`all moves, ${RACKS[blanks]}`, (state) => game.legalMoves(state), 4);
  compare(
    `best move, ${RACKS[blanks]}`,
    (state) => game.plays(state, 1),
    blanks > 0 ? 10 : undefined,
  );
}

const megabytes = lexicon.toBytes().length / 1e6;
reportTarget(
  'lexicon',
  `${lexicon.size} words in ${megabytes.toFixed(2)} MB`,
  '6 MB',
  megabytes <= 6,
);
reportTarget(
  'loading it',
  `${(1000 * loadSeconds).toFixed(0)} ms, against ${(1000 * buildSeconds).toFixed(0)} ms to build`,
  'a tenth',
  loadSeconds < buildSeconds / 10,
);

const peakKilobytes = execFileSync(
  process.execPath,
  [join(import.meta.dirname, '../crossword/solve-all.js')],
  { input: positions.flat().map(formatCgp).join('\n'), encoding: 'utf8' },
);
const [peak, most] = [Number(peakKilobytes) / 1024, PEER.peakMegabytes / 2];
reportTarget(
  'peak memory, all moves of all positions',
  `${peak.toFixed(0)} MB`,
  `${most} MB`,
  peak < most,
);
