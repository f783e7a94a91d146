import { defineGame } from '../../definition/definition.js';
import { scrabbleRules } from './rules.js';

export default defineGame({
  name: 'scrabble',
  title: 'Scrabble',
  summary: 'Tile placement alone, from a command file',
  commandRules: () => scrabbleRules,
});
