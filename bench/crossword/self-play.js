// Plays `equity` against itself, and prints the whole process's processor seconds and peak megabytes.
// It is plain JavaScript so that neither figure includes a TypeScript loader.
import { playGame } from 'gridwright/bots';
import { crossword, equityBot } from 'gridwright/crossword';
import { loadLexicon } from 'gridwright/node';

const [file, games] = process.argv.slice(2);
const game = crossword({ lexicon: loadLexicon(file) });
const bots = [equityBot(game), equityBot(game)];
for (let seed = 0; seed < Number(games); seed++) await playGame(game, bots, { seed });
const { user, system } = process.cpuUsage();
const megabytes = process.resourceUsage().maxRSS / 1024;
console.log(`${(user + system) / 1e6} ${megabytes}`);
