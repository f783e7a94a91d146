import { GridwrightError } from '../../base/error.js';
import type { JsonObject } from '../../base/json.js';
import { Random } from '../../game/random.js';
import type { MoveDescription } from '../../game/rules.js';
import { count } from '../../text/wording.js';
import { formatCgp, parseCgp } from './cgp.js';
import { Lexicon } from './lexicon/lexicon.js';
import { formatMove, parseMove } from './notation.js';
import { squaresOf } from './rules/board.js';
import { Equipment } from './rules/equipment.js';
import { newTiles, playFromPut, playFromTiles } from './rules/placement.js';
import { checkMove } from './rules/referee.js';
import { gameScene } from './rules/scene.js';
import { describePlay } from './rules/scoring.js';
import { dealHidden, emptyPosition, hideSecrets, viewOfPosition } from './rules/secrets.js';
import {
  englishTiles,
  EXCHANGE_MINIMUM,
  MAX_PLAYERS,
  MIN_PLAYERS,
  RACK_SIZE,
  standardLayout,
} from './rules/standard.js';
import { distinctSubsets, knownTiles, withoutTiles } from './rules/tiles.js';
import {
  applyMove,
  isOver,
  leadOf,
  outcomeOf,
  playerName,
  rackToMove,
  withScore,
} from './rules/turns.js';
import { PlayFinder } from './search/play-finder.js';
import type {
  CrosswordGame,
  CrosswordMove,
  CrosswordPosition,
  CrosswordState,
  EquipmentOptions,
} from './types.js';

/** Options for `crossword`. */
export interface CrosswordOptions extends EquipmentOptions {
  readonly lexicon: Lexicon;
  /** From 2 to 4. The default is 2, or as many as `position` has. */
  readonly players?: number;
  /** A CGP line to start from. Tiles that it does not give are dealt from the seed. */
  readonly position?: string;
}

const LARGEST_EVALUATION = 100_000;

/** The crossword game. It holds no secret: the order of the bag comes from `start(seed)`. */
export function crossword(options: CrosswordOptions): CrosswordGame {
  const { lexicon } = options;
  const equipment = new Equipment(options);
  requireLexiconFor(equipment, lexicon);
  const opening = openingPosition(equipment, options);
  const finder = new PlayFinder(equipment, lexicon);

  const plays = (state: CrosswordState, top = Infinity) => {
    if (!(top >= 0) || Math.floor(top) !== top) {
      throw new GridwrightError('bad-option', `"top" is a whole number from 0 up, not ${top}.`);
    }
    if (isOver(state) || top === 0) return [];
    const rack = knownTiles(rackToMove(state));
    if (top === Infinity) return finder.all(state.board, rack);
    return finder.best(state.board, rack, top).map(({ move }) => move);
  };

  return {
    name: 'crossword',
    settings: settingsOf(equipment, opening, options),
    players: opening.racks.map((_, player) => playerName(player)),
    lexicon,
    layout: equipment.layout,
    tileSet: equipment.tileSet,

    start: (seed = 0) =>
      dealHidden(equipment, viewOfPosition(equipment, opening), new Random(seed)),
    turn: (state) => state.turn,
    plays,
    legalMoves: (state) => (isOver(state) ? [] : [...plays(state), ...movesWithoutPlay(state)]),
    check: (state, move) => checkMove(equipment, lexicon, state, move),
    apply: (state, move) => applyMove(equipment, state, withScore(equipment, state, move)),
    outcome: outcomeOf,
    evaluate: ({ scores, turn }) =>
      Math.max(-LARGEST_EVALUATION, Math.min(LARGEST_EVALUATION, leadOf(scores, turn))),

    parseMove: (state, text) => parseMove(equipment, state.board, rackToMove(state), text),
    formatMove: ({ board }, move) => formatMove(equipment, board, move),
    moveFromPut: ({ board }, put) => playFromPut(equipment, board, put),
    moveFromTiles: ({ board }, tiles) => playFromTiles(equipment, board, tiles),
    pathOf: ({ board }, move) => (move.kind === 'play' ? squaresOf(newTiles(board, move)) : []),
    describeMove: (state, move) => describeMove(equipment, state, move),

    scene: (state, viewer) => gameScene(equipment, state, viewer),
    view: hideSecrets,
    resample: (view, viewer, random) => dealHidden(equipment, hideSecrets(view, viewer), random),
  };
}

function movesWithoutPlay(state: CrosswordState): CrosswordMove[] {
  const rack = state.bag.length >= EXCHANGE_MINIMUM ? knownTiles(rackToMove(state)) : '';
  const exchanges = distinctSubsets(rack).map((tiles) => ({ kind: 'exchange', tiles }) as const);
  return [...exchanges, { kind: 'pass' }];
}

/** An exchange is described as the other players see it: by how many tiles, not which. */
function describeMove(
  equipment: Equipment,
  { board }: CrosswordState,
  move: CrosswordMove,
): MoveDescription {
  if (move.kind === 'play') return describePlay(equipment, board, move);
  const message =
    move.kind === 'pass' ? 'Passes.' : `Exchanges ${count(move.tiles.length, 'tile')}.`;
  return { message, details: { score: 0, words: [], bonus: 0 } };
}

function requireLexiconFor({ letters }: Equipment, lexicon: unknown): void {
  if (!(lexicon instanceof Lexicon)) {
    const message = '"lexicon" must be a Lexicon, such as loadLexicon() or await fetchLexicon().';
    throw new GridwrightError('bad-option', message);
  }
  const unknown = withoutTiles(letters, lexicon.alphabet);
  if (unknown === '') return;
  const message = `The tile set has ${unknown}, which the lexicon's alphabet lacks. Build the lexicon with the "alphabet" option.`;
  throw new GridwrightError('bad-option', message);
}

function openingPosition(equipment: Equipment, options: CrosswordOptions): CrosswordPosition {
  const given = options.position === undefined ? undefined : parseCgp(options.position, equipment);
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

function settingsOf(
  { layout, tileSet }: Equipment,
  opening: CrosswordPosition,
  { position }: CrosswordOptions,
): JsonObject {
  const { rows, centre } = layout;
  return {
    players: opening.racks.length,
    ...(position !== undefined && { position: formatCgp(opening) }),
    ...(layout !== standardLayout && { layout: { rows, centre: { ...centre } } }),
    ...(tileSet !== englishTiles && { tileSet: { ...tileSet } }),
  };
}
