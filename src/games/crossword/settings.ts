/** From the options of a game to its rules, and to the settings that a save records. */
import { badArgument } from '../../core/arguments.js';
import { GridwrightError } from '../../core/error.js';
import type { JsonObject } from '../../core/json.js';
import { count, listOf } from '../../core/text/wording.js';
import { equipmentInCgp, formatCgp, readCgp } from './cgp.js';
import { Leaves, tableOf } from './lexicon/leaves.js';
import { compiledOf, Lexicon } from './lexicon/lexicon.js';
import { CHALLENGE_RULES } from './rules/challenge.js';
import { Equipment, onBoard } from './rules/equipment.js';
import { layoutAsJson, nameOfLayout } from './rules/layouts.js';
import type { Ruleset } from './rules/referee.js';
import { emptyPosition } from './rules/secrets.js';
import type { Alphabet } from './tiles/alphabet.js';
import { nameOfTileSet } from './tiles/tile-sets.js';
import {
  MAX_PLAYERS,
  MIN_PLAYERS,
  RACK_SIZE,
  type ChallengeRule,
  type CrosswordOptions,
  type CrosswordPosition,
} from './types.js';

export type AnyOptions = CrosswordOptions & { readonly challenge?: ChallengeRule };

export interface Setup {
  readonly rules: Ruleset;
  readonly opening: CrosswordPosition;
  readonly settings: JsonObject;
}

export function setUp(options: AnyOptions): Setup {
  const { lexicon, leaves, position, challenge = 'void', ending = 'standard' } = options ?? {};
  if (!(lexicon instanceof Lexicon)) {
    const example = 'crossword({ lexicon: loadLexicon() }), or await fetchLexicon() in a browser';
    throw badArgument('"lexicon" must be a Lexicon', lexicon, example);
  }
  requireOneOf('challenge', challenge, CHALLENGE_RULES);
  requireOneOf('ending', ending, ['standard', 'tournament']);
  const { layout, tileSet = lexicon.tileSet && onBoard(lexicon.tileSet, layout) } =
    position === undefined ? options : equipmentInCgp(position, options);
  const equipment = new Equipment({ layout, tileSet });
  requireLetters(equipment, compiledOf(lexicon).alphabet, 'the lexicon');
  if (leaves instanceof Leaves)
    requireLetters(equipment, tableOf(leaves).alphabet, 'the leave values');
  else if (leaves !== undefined)
    throw badArgument('"leaves" must be Leaves', leaves, 'Leaves.fromKlv(bytes)');

  const opening = openingPosition(equipment, options);
  const players = opening.racks.length;
  // Twice one rack is no fair count among three players.
  const rules = { equipment, lexicon, challenge, ending: players === 2 ? ending : 'standard' };
  // A board or a tile set that equals one of ours goes by its name.
  const board = nameOfLayout(layoutAsJson(equipment.layout));
  const tiles = nameOfTileSet(equipment.tileSet);
  const settings = {
    players,
    ...(position !== undefined && { position: formatCgp(equipment.write.state(opening)) }),
    ...(challenge !== 'void' && { challenge }),
    ...(rules.ending !== 'standard' && { ending }),
    ...(board ? board !== 'standard' && { board } : { layout: layoutAsJson(equipment.layout) }),
    ...(tiles ? { tiles } : { tileSet: { ...equipment.tileSet } }),
  };
  return { rules, opening, settings };
}

function requireOneOf(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  const example = `crossword({ lexicon, ${name}: '${choices[1]}' })`;
  throw badArgument(`"${name}" is ${listOf(choices, 'or')}`, value, example);
}

function requireLetters({ alphabet }: Equipment, known: Alphabet, owner: string): void {
  const unknown = alphabet.labels.filter((label) => !known.labels.includes(label));
  if (unknown.length === 0) return;
  const message = `The tile set has ${listOf(unknown)}, which the alphabet of ${owner} lacks. Read ${owner} with the same "tileSet".`;
  throw new GridwrightError('bad-option', message);
}

function openingPosition(equipment: Equipment, options: CrosswordOptions): CrosswordPosition {
  const given = options.position === undefined ? undefined : readCgp(equipment, options.position);
  const { players = given?.racks.length ?? MIN_PLAYERS } = options;
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    const message = `Crossword is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`;
    throw new GridwrightError('bad-option', message);
  }
  if (given && given.racks.length !== players) {
    const message = `The position is for ${given.racks.length} players, not ${players}.`;
    throw new GridwrightError('bad-option', message);
  }
  if (equipment.allTiles.length < players * RACK_SIZE) {
    const message = `A set of ${count(equipment.allTiles.length, 'tile')} cannot fill ${players} racks.`;
    throw new GridwrightError('bad-option', message);
  }
  return given ?? emptyPosition(equipment, players);
}
