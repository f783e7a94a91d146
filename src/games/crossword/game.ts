import { GridwrightError } from '../../core/error.js';
import { Random } from '../../core/game/random.js';
import { isRefusal, refuse, refuseAsOver, type Refusal } from '../../core/game/refusal.js';
import type { MoveDescription, Transfer } from '../../core/game/rules.js';
import { count } from '../../core/text/wording.js';
import { howToPlay } from './how-to-play.js';
import { everyWordOf } from './lexicon/lexicon.js';
import { formatMove, parseMove } from './notation.js';
import { drawKey, reshuffled } from './rules/bag.js';
import { squaresOf } from './rules/board.js';
import { describeRuling, rulingOn } from './rules/challenge.js';
import { isOver, isPlayedOut, outcomeOf } from './rules/ending.js';
import type { Equipment } from './rules/equipment.js';
import { newTiles, playFromPut, playFromTiles, type LaidTile } from './rules/placement.js';
import {
  applyMove,
  checkMove,
  nothingToChallenge,
  rulesAt,
  type Ruleset,
} from './rules/referee.js';
import { gameScene } from './rules/scene.js';
import { describePlay } from './rules/scoring.js';
import { dealHidden, hideSecrets, viewOfPosition } from './rules/secrets.js';
import { leadIn, PASS, playerName, rackToMove, withoutPlayer } from './rules/turns.js';
import { PlayFinder } from './search/play-finder.js';
import { setUp, type AnyOptions } from './settings.js';
import { BLANK, distinctSubsets, knownTiles, sortTiles } from './tiles/tiles.js';
import type {
  ChallengeGame,
  ChallengeMove,
  ChallengeOptions,
  CrosswordGame,
  CrosswordMove,
  CrosswordOptions,
  CrosswordPosition,
  CrosswordState,
} from './types.js';

const LARGEST_EVALUATION = 100_000;
const NO_MOVES: readonly ChallengeMove[] = [];
const CHALLENGE: ChallengeMove = { kind: 'challenge' };

/** The crossword game with a challenge rule, whose moves include `{ kind: 'challenge' }`. */
export function crossword(options: ChallengeOptions): ChallengeGame;
/** The crossword game. It holds no secret: the order of the bag comes from `start(seed)`. */
export function crossword(options: CrosswordOptions): CrosswordGame;
export function crossword(options: AnyOptions): CrosswordGame<ChallengeMove> {
  return gameFrom(options);
}

function gameFrom(options: AnyOptions): ChallengeGame {
  const { rules, opening, settings } = setUp(options);
  const { equipment, lexicon, challenge, ending } = rules;
  const { read, write, alphabet } = equipment;
  const written = <Move extends ChallengeMove>(move: Move | Refusal) =>
    isRefusal(move) ? move : write.move(move);
  let finder: PlayFinder | undefined;

  const plays = (given: CrosswordState, top = Infinity) => {
    if (!(top >= 0) || Math.floor(top) !== top) {
      throw new GridwrightError('bad-option', `"top" is a whole number from 0 up, not ${top}.`);
    }
    const state = read.state(given);
    if (isPlayedOut(state) || top === 0) return [];
    const rack = knownTiles(rackToMove(state));
    finder ??= new PlayFinder(equipment, everyWordOf(lexicon));
    if (top < Infinity)
      return finder.best(state.board, rack, top).map(({ move }) => write.move(move));
    const all = finder.all(state.board, rack);
    return alphabet.hasLongTiles ? all.map(write.move) : all;
  };
  const exchanges = (given: CrosswordState) =>
    exchangesIn(rules, read.state(given)).map(write.move);
  const outcome = (state: CrosswordState) =>
    isOver(state) ? outcomeOf(equipment, read.state(state), ending) : undefined;
  const format = (state: CrosswordState, move: ChallengeMove) =>
    formatMove(equipment, read.state(state).board, read.move(move));

  return {
    name: 'crossword',
    settings,
    players: opening.racks.map((_, player) => playerName(player)),
    howToPlay: howToPlay(rules),
    lexicon,
    leaves: options.leaves,
    layout: equipment.layout,
    tileSet: equipment.tileSet,
    challenge,
    ending,
    allowsBluffs: challenge !== 'void',

    start(seed = 0, random) {
      const state = dealHidden(
        equipment,
        viewOfPosition(equipment, opening),
        random ?? new Random(seed),
      );
      return write.state(random ? { ...state, key: drawKey(random) } : state);
    },
    turn: (state) => state.turn,
    leave: withoutPlayer,
    plays,
    legalMoves: (state) => NO_MOVES.concat(plays(state), exchanges(state), buttonMoves(state)),
    buttonMoves,
    check(state, move) {
      const ended = outcome(state);
      return ended ? refuseAsOver(ended) : checkMove(rules, read.state(state), read.move(move));
    },
    apply: (state, move) => write.state(applyMove(rules, read.state(state), read.move(move))),
    outcome,
    evaluate: (state) =>
      Math.max(-LARGEST_EVALUATION, Math.min(LARGEST_EVALUATION, leadIn(state, state.turn))),

    parseMove(given, text) {
      const state = read.state(given);
      const move = written(parseMove(equipment, state.board, rackToMove(state), text));
      const isOutOfPlace = challenge === 'void' && !isRefusal(move) && move.kind === 'challenge';
      return isOutOfPlace ? nothingToChallenge(challenge) : move;
    },
    formatMove: format,
    publicText: (state, move) =>
      move.kind === 'exchange' ? count(read.move(move).tiles.length, 'tile') : format(state, move),
    labelOf(state, move) {
      if (move.kind === 'pass') return isPlayedOut(state) ? 'Accept' : 'Pass';
      if (move.kind === 'exchange') return `Exchange ${format(state, move).slice(1)}`;
      return move.kind === 'challenge' ? 'Challenge' : format(state, move);
    },
    moveFromPut: (state, put) => written(playFromPut(equipment, read.state(state).board, put)),
    moveFromTransfers: (state, transfers) =>
      written(moveFromTransfers(equipment, read.state(state), transfers)),
    pathOf: (state, move) =>
      move.kind === 'play' ? squaresOf(newTiles(read.state(state).board, read.move(move))) : [],
    describeMove: (state, move) => describeMove(rules, read.state(state), read.move(move)),

    scene: (state, viewer) => gameScene(equipment, read.state(state), viewer),
    view: (state, viewer) => write.state(hideSecrets(read.state(state), viewer)),
    reshuffle: (state, random) => write.state(reshuffled(read.state(state), random)),
    resample: (view, viewer, random) =>
      write.state(dealHidden(equipment, hideSecrets(read.state(view), viewer), random)),
  };
}

function buttonMoves(state: CrosswordState): ChallengeMove[] {
  if (isOver(state)) return [];
  return state.lastPlay ? [CHALLENGE, PASS] : [PASS];
}

function exchangesIn({ equipment }: Ruleset, state: CrosswordState): ChallengeMove[] {
  if (isPlayedOut(state) || state.bag.length < equipment.exchangeMinimum) return [];
  return distinctSubsets(knownTiles(rackToMove(state)))
    .filter((tiles) => tiles.length <= state.bag.length)
    .map((tiles) => ({ kind: 'exchange', tiles }));
}

/** An exchange is described as the other players see it: by how many tiles, not which. */
function describeMove(rules: Ruleset, state: CrosswordState, move: ChallengeMove): MoveDescription {
  const { board, lastPlay } = state;
  if (move.kind === 'play') return describePlay(rules.equipment, board, move);
  if (move.kind === 'challenge' && lastPlay) {
    return describeRuling(
      state,
      lastPlay,
      rulingOn(rules.equipment, rulesAt(rules, state), board, lastPlay),
    );
  }
  const pass = isPlayedOut(state) ? 'Accepts the last play.' : 'Passes.';
  const message =
    move.kind === 'exchange' ? `Exchanges ${count(move.tiles.length, 'tile')}.` : pass;
  return { message, details: { score: 0, words: [], bonus: 0 } };
}

/** Tiles that go to the board are a play, and those that go to the bag an exchange. */
export function moveFromTransfers(
  equipment: Equipment,
  position: CrosswordPosition,
  transfers: readonly Transfer[],
): CrosswordMove | Refusal {
  const rack = knownTiles(rackToMove(position));
  const slots = new Set<number>();
  const laid: LaidTile[] = [];
  let returned = '';
  for (const { from, to, as } of transfers) {
    const tile = from.area === 'rack' && !slots.has(from.col) ? rack[from.col] : undefined;
    if (tile === undefined) return refuse('not-on-rack', 'That tile is not on the rack.', [from]);
    slots.add(from.col);
    const letter = tile === BLANK ? as : equipment.alphabet.labelOf(tile);
    if (to.area === 'bag') returned += tile;
    else if (to.area !== undefined)
      return refuse('off-board', 'A tile goes on the board or in the bag.', [to]);
    else if (letter === undefined)
      return refuse('bad-tile', 'A blank needs the letter that it stands for.', [to]);
    else laid.push({ row: to.row, col: to.col, letter, blank: tile === BLANK });
  }
  if (returned === '') return playFromTiles(equipment, position.board, laid);
  if (laid.length === 0) return { kind: 'exchange', tiles: sortTiles(returned) };
  return refuse('bad-arguments', 'A turn is a play or an exchange, and not both.');
}
