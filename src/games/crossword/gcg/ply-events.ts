/** The lines that a move of a live game comes to. */
import type { Player } from '../../../core/game/rules.js';
import { spelling } from '../rules/board.js';
import { rulingOn, tilesLaid, withdrawn } from '../rules/challenge.js';
import { countedRacks, isOver, isPlayedOut, rackAdjustments } from '../rules/ending.js';
import { inFull, withDots } from '../rules/placement.js';
import { rulesAt, type Ruleset } from '../rules/referee.js';
import { scoreOf, tilesUsed, withScore } from '../rules/turns.js';
import { asRackTiles, sortTiles } from '../tiles/tiles.js';
import type { ChallengeMove, CrosswordMove, CrosswordState, LastPlay } from '../types.js';
import { pragma } from './pragmas.js';
import type { GcgAction, GcgEvent, GcgPragma } from './types.js';

/** How Macondo tells a turn lost to a challenge from a pass. */
export const LOST_TURN_NOTE = '#unsuccessful-challenge';

/** What it takes to write a game down, and for whom. */
interface Recorder {
  readonly rules: Ruleset;
  readonly nicknames: readonly string[];
  /** Other players' racks show only the tiles that were laid from them. */
  readonly viewer?: Player;
}

/** The lines of a move, and of the ending if it ends the game. States and move are in public form. */
export function entriesOfPly(
  recorder: Recorder,
  ply: {
    readonly before: CrosswordState;
    readonly move: ChallengeMove;
    readonly after: CrosswordState;
  },
): (GcgEvent | GcgPragma)[] {
  const { read } = recorder.rules.equipment;
  const [before, move, after] = [
    read.state(ply.before),
    read.move(ply.move),
    read.state(ply.after),
  ];
  const made =
    move.kind === 'challenge'
      ? before.lastPlay && challengeEntries(recorder, before, before.lastPlay)
      : turnEvents(recorder, before, move);
  return [...(made ?? []), ...(isOver(after) ? endingEvents(recorder, after) : [])];
}

/** GCG has no word for a player who has left, so each skipped turn is a pass. */
export function skippedTurns(
  recorder: Recorder,
  before: CrosswordState,
  lastToMove: Player,
): GcgEvent[] {
  const { length } = before.racks;
  const skipped = Array.from({ length: (before.turn - lastToMove - 1 + length) % length });
  const racks = before.racks.map(() => '');
  return skipped.map((_, place) =>
    eventOf(recorder, { ...before, racks }, (lastToMove + 1 + place) % length, { kind: 'pass' }, 0),
  );
}

/** The pass that accepts the last play is no turn, and other programs refuse it. */
function turnEvents(recorder: Recorder, before: CrosswordState, move: CrosswordMove): GcgEvent[] {
  if (isPlayedOut(before)) return [];
  const { equipment } = recorder.rules;
  const { board, turn } = before;
  const score = scoreOf(withScore(equipment, before, move));
  if (move.kind === 'play') {
    const play = withDots(board, inFull(equipment, board, move));
    return [eventOf(recorder, before, turn, play, score, tilesUsed(before, move))];
  }
  const isSecret = move.kind === 'exchange' && !shows(recorder, turn);
  return [
    eventOf(
      recorder,
      before,
      turn,
      isSecret ? { ...move, tiles: String(move.tiles.length) } : move,
      0,
    ),
  ];
}

function challengeEntries(recorder: Recorder, before: CrosswordState, lastPlay: LastPlay) {
  const { rules } = recorder;
  const { player, play } = lastPlay;
  const ruling = rulingOn(rules.equipment, rulesAt(rules, before), before.board, lastPlay);
  if (ruling.kind === 'bonus')
    return [eventOf(recorder, before, player, { kind: 'challenge' }, ruling.points)];
  if (ruling.kind === 'lost-turn') {
    return turnEvents(recorder, before, { kind: 'pass' }).flatMap((pass) => [
      pass,
      pragma('note', LOST_TURN_NOTE),
    ]);
  }
  const { racks } = withdrawn(before, lastPlay);
  const laid = asRackTiles(spelling(tilesLaid(lastPlay)));
  return [
    eventOf(recorder, { ...before, racks }, player, { kind: 'withdrawal' }, 0 - play.score, laid),
  ];
}

/** The player who went out comes first, and under the tournament ending alone. */
function endingEvents(recorder: Recorder, end: CrosswordState): GcgEvent[] {
  const { equipment, ending } = recorder.rules;
  const { racks } = end;
  const adjustments = rackAdjustments(equipment, end, ending);
  const scores = end.scores.map((total, player) => total - (adjustments[player] ?? 0));
  const out = racks.indexOf('');
  // After scoreless turns the count starts with whoever would move next.
  const first = out >= 0 ? out : end.turn;
  const players = racks
    .map((_, place) => (first + place) % racks.length)
    .filter((player) => !end.left?.includes(player));
  return players.slice(0, out >= 0 && ending === 'tournament' ? 1 : undefined).map((player) => {
    const action = {
      kind: 'end-rack',
      tiles: racks[player] || countedRacks(end).join(''),
    } as const;
    return eventOf(recorder, { ...end, scores }, player, action, adjustments[player] ?? 0);
  });
}

function eventOf(
  recorder: Recorder,
  { racks, scores }: CrosswordState,
  player: Player,
  action: GcgAction,
  score: number,
  tilesSeen = '',
): GcgEvent {
  return recorder.rules.equipment.write.event<GcgEvent>({
    kind: 'event',
    nickname: recorder.nicknames[player] ?? '',
    rack: shows(recorder, player) ? (racks[player] ?? '') : sortTiles(tilesSeen),
    action,
    score,
    total: (scores[player] ?? 0) + score,
  });
}

function shows({ viewer }: Recorder, player: Player): boolean {
  return viewer === undefined || viewer === player;
}
