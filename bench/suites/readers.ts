/** Each reader on a large file and on one ten times as large, through the command. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Match } from 'gridwright';
import { scrabbleRules } from 'gridwright/scrabble';
import { scratchFolder, timeCommand } from '../command.js';
import { report, secondsFor } from '../report.js';

const file = join(scratchFolder(), 'input');
const startUp = timeCommand(['perft', 'checkers', '0']);
const oneGame = readFileSync('examples/crossword.gcg', 'utf8');

function wordList(words: number): string {
  const letterOf = (digit: string) => String.fromCharCode(97 + parseInt(digit, 26));
  // Scattered, so that the words share few endings and the graph really grows.
  const word = (index: number) =>
    (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(26).replace(/./g, letterOf);
  return Array.from({ length: words }, (_, index) => `${word(index)}\n`).join('');
}

/** Tile placement is the one game that never ends. No command loads it, so this is in process. */
function loadSavedMatch(plies: number): string {
  const moves = Array.from({ length: plies }, () => 'horizontal 7 7 GRID');
  const text = JSON.stringify({ format: 'gridwright-match', version: 1, game: 'scrabble', moves });
  const seconds = secondsFor(() => Match.load(scrabbleRules, text));
  const peakMegabytes = process.resourceUsage().maxRSS / 1024;
  return `${plies.toLocaleString('en')} in ${seconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`;
}

const READERS = [
  {
    name: 'PDN, comments in one game',
    size: 20_000,
    args: ['format', file],
    make: (size: number) => `[GameType "21"]\n1. 11-15 ${'{a comment}\n'.repeat(size)}*`,
  },
  {
    name: 'GCG, games',
    size: 1000,
    args: ['check', file],
    make: (size: number) => `${oneGame}\n`.repeat(size),
  },
  {
    name: 'SGF, games',
    size: 1000,
    args: ['check', file],
    make: (size: number) => readFileSync('examples/go.sgf', 'utf8').repeat(size),
  },
  {
    name: 'word list, words',
    size: 100_000,
    args: ['moves', 'crossword', '--lexicon', file],
    make: wordList,
  },
];

report('start-up alone', `${startUp.seconds.toFixed(2)} s, ${startUp.peakMegabytes.toFixed(0)} MB`);
// First, so that the peak of this process is its own.
report('saved match, plies', [5000, 50_000].map(loadSavedMatch).join('; '));
for (const { name, size, args, make } of READERS) {
  const costs = [size, 10 * size].map((amount) => {
    writeFileSync(file, make(amount));
    const { seconds, peakMegabytes } = timeCommand(args);
    return `${amount.toLocaleString('en')} in ${seconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`;
  });
  report(name, costs.join('; '));
}
