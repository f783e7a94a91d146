import { defineGame } from '../../core/game/definition.js';
import { scrabbleRules } from './rules.js';

const COMMAND_EXAMPLE = `# put direction row col …
put horizontal 7 5 BOARD
put vertical 4 8 SQUARE

# These two are refused
put horizontal 1 1 LOST
put horizontal 9 8 ELEPHANT

put horizontal 9 8 EDGE
print
`;

export default defineGame({
  name: 'scrabble',
  title: 'Scrabble',
  summary: 'Tile placement alone, from a command file',
  commandRules: () => scrabbleRules,
  commandExample: COMMAND_EXAMPLE,
});
