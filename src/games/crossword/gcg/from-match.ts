import type { Match, Ply } from '../../../game/match.js';
import { printable } from '../../../text/wording.js';
import { formatCgp } from '../cgp.js';
import { boardTiles } from '../rules/board.js';
import { Equipment } from '../rules/equipment.js';
import { inFull, withDots } from '../rules/placement.js';
import { isOver, rackAdjustments, rackToMove, scoreOf, withScore } from '../rules/turns.js';
import type { CrosswordGame, CrosswordMove, CrosswordState } from '../types.js';
import { POSITION_PRAGMA } from './pragmas.js';
import type { GcgEvent, GcgGame, GcgPragma } from './types.js';

/** A match as a record for `formatGcg`. It shows every rack that was played from. */
export function gcgFromMatch(
  game: CrosswordGame,
  match: Match<CrosswordState, CrosswordMove>,
  names: readonly string[] = game.players,
): Pick<GcgGame, 'entries'> {
  const equipment = new Equipment(game);
  const fullNames = game.players.map((name, player) => oneLine(names[player] ?? '') || name);
  const nicknames = nicknamesFor(fullNames);
  const players = fullNames.map((name, at) =>
    pragma(`player${at + 1}`, `${nicknames[at]} ${name}`),
  );
  const turns = match.history.map((ply) => turnEvent(equipment, nicknames, ply));
  const isEnded = turns.length > 0 && isOver(match.state);
  const ending = isEnded ? endingEvents(equipment, nicknames, match.state) : [];
  const start = match.history[0]?.before ?? match.state;
  return { entries: [...players, ...positionPragma(start), ...turns, ...ending] };
}

function turnEvent(
  equipment: Equipment,
  nicknames: readonly string[],
  { before, move }: Ply<CrosswordState, CrosswordMove>,
): GcgEvent {
  const { board, turn, scores } = before;
  const score = scoreOf(withScore(equipment, before, move));
  return {
    kind: 'event',
    nickname: nicknames[turn] ?? '',
    rack: rackToMove(before),
    action: move.kind === 'play' ? withDots(board, inFull(equipment, board, move)) : move,
    score,
    total: (scores[turn] ?? 0) + score,
  };
}

/** The player who went out comes first. */
function endingEvents(
  equipment: Equipment,
  nicknames: readonly string[],
  { racks, scores }: CrosswordState,
): GcgEvent[] {
  const adjustments = rackAdjustments(equipment, racks);
  const events = racks.map((rack, player): GcgEvent => ({
    kind: 'event',
    nickname: nicknames[player] ?? '',
    rack,
    action: { kind: 'end-rack', tiles: rack || racks.join('') },
    score: adjustments[player] ?? 0,
    total: scores[player] ?? 0,
  }));
  return [...events.filter(({ rack }) => !rack), ...events.filter(({ rack }) => rack)];
}

function positionPragma(start: CrosswordState): GcgPragma[] {
  const isUsual = boardTiles(start.board) === '' && start.scores.every((score) => score === 0);
  const withoutRacks = { ...start, racks: start.racks.map(() => '') };
  return isUsual ? [] : [pragma(POSITION_PRAGMA, formatCgp(withoutRacks))];
}

function pragma(name: string, text: string): GcgPragma {
  return { kind: 'pragma', name, text };
}

function oneLine(name: string): string {
  return printable(name.replace(/\s+/g, ' ').trim());
}

/** A nickname is one word with no colon, and tells the players apart. */
function nicknamesFor(names: readonly string[]): string[] {
  const words = names.map((name) => name.replace(/[^\p{L}\p{N}.-]/gu, '_'));
  const areDistinct = new Set(words).size === words.length;
  return areDistinct ? words : words.map((word, player) => `${word}_${player + 1}`);
}
