// Lists the moves of each CGP line on standard input and prints the peak memory in kilobytes.
// It is plain JavaScript so that the figure includes no TypeScript loader.
import { readFileSync } from 'node:fs';
import { crossword } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';

const lexicon = loadLexicon();
for (const position of readFileSync(0, 'utf8').split('\n')) {
  const game = crossword({ lexicon, position });
  game.legalMoves(game.start());
}
console.log(process.resourceUsage().maxRSS);
