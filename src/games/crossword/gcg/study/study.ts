/** The rules that a record is studied under. Tiles that it does not give are dealt at random. */
import { Random } from '../../../../core/game/random.js';
import { isRefusal, refuse, type Refusal } from '../../../../core/game/refusal.js';
import type { Player } from '../../../../core/game/rules.js';
import { Study, type Played } from '../../../../records/study.js';
import type { MoveNode } from '../../../../records/tree.js';
import { printable, count } from '../../../../core/text/wording.js';
import { crosswordJudge, type Hindsight } from '../../bots/judge.js';
import { closed, boardBefore } from '../../rules/challenge.js';
import { isPlayedOut } from '../../rules/ending.js';
import { gameScene } from '../../rules/scene.js';
import { dealHidden, unseenTiles } from '../../rules/secrets.js';
import { rackToMove, scoreOf, tilesUsed, withScore } from '../../rules/turns.js';
import { HIDDEN, knownTiles, sortTiles, withoutTiles } from '../../tiles/tiles.js';
import {
  RACK_SIZE,
  SCORELESS_LIMIT,
  type ChallengeMove,
  type CrosswordMove,
  type CrosswordState,
} from '../../types.js';
import { formatGcg } from '../entries.js';
import { rulesOf } from '../from-match.js';
import { entriesOfPly, LOST_TURN_NOTE } from '../ply-events.js';
import { eventsOf } from '../pragmas.js';
import type { ReplayedGame } from '../read.js';
import { moveOf, replayEvent } from '../replay.js';
import type { WrittenEvent, Progress, GcgEvent } from '../types.js';
import type { StudyGame } from './study-games.js';
import { entriesOfTree, recordedAt, treeOf, type Recorded } from './tree.js';
import { formatMove } from '../../notation.js';
import type { Equipment } from '../../rules/equipment.js';
import { inFull } from '../../rules/placement.js';

type PlayedNode = Played<CrosswordState, ChallengeMove>;

const RACK_NOTES = {
  whole: '',
  part: ' Only part of this rack was recorded.',
  dealt: ' In a variation, tiles are dealt at random.',
  none: ' This rack was not recorded, so it is dealt at random.',
};

export function studyOf(
  replayed: ReplayedGame,
  { game, caveat }: StudyGame,
): Study<CrosswordState, ChallengeMove> {
  const { equipment, nicknames } = replayed;
  const { read, write, alphabet } = equipment;
  const hasWords = game.lexicon.size > 0;
  const known = new WeakMap<CrosswordState, Hindsight & { readonly progress: Progress }>();

  /** The first of `racks` that the bag could have given is the one in hand. */
  function stateAt(
    progress: Progress,
    player: Player,
    racks: readonly string[],
    isWithdrawn = false,
  ) {
    const { state, counted } = progress;
    const unseen = unseenTiles(equipment, state);
    const isPossible = (tiles: string) =>
      tiles.length <= RACK_SIZE && withoutTiles(tiles, unseen) === '';
    const rack = racks
      .map((tiles) => sortTiles(knownTiles(tiles)))
      .find((tiles) => tiles && isPossible(tiles));
    const view = {
      ...closed(state),
      racks: rack ? state.racks.with(player, rack) : state.racks,
      turn: player,
      scorelessTurns: Math.min(
        state.scorelessTurns,
        SCORELESS_LIMIT - (counted.length > 0 ? 0 : 1),
      ),
    };
    const dealt = write.state(dealHidden(equipment, view, new Random(0)));
    const isWhole = rack !== undefined && rack.length >= (state.racks[player]?.length ?? 0);
    known.set(dealt, { progress, isWithdrawn, rack: isWhole ? 'whole' : rack ? 'part' : 'none' });
    return dealt;
  }

  function stateAfter(progress: Progress, { nextPlayer, nextRack }: Partial<Recorded> = {}) {
    const player = progress.hasBegun ? progress.state.turn : (nextPlayer ?? progress.state.turn);
    return stateAt(progress, player in nicknames ? player : 0, [alphabet.read(nextRack ?? '')]);
  }

  function playEvent(
    state: CrosswordState,
    recorded: Recorded,
    written: WrittenEvent,
  ): PlayedNode | Refusal {
    const { player, pragmas, isWithdrawn } = recorded;
    const progress = known.get(state)?.progress;
    if (!progress || !(player in nicknames))
      return refuse('bad-event', 'This event belongs to another line of the game.');
    const step = replayEvent(equipment, progress, player, read.event(written));
    if (isRefusal(step)) return step;
    const { event } = step;
    const { rack, score, total } = write.event(event);
    const row = { player, rack, score, total, after: stateAfter(step.after, recorded) };
    const move = moveOf(event);
    if (!move) return { ...row, text: eventInWords(equipment, progress.state, event) };
    if (pragmas.some(({ text }) => text === LOST_TURN_NOTE))
      return { ...row, text: 'Turn lost to a challenge' };

    const used = tilesUsed(progress.state, move);
    const racks = [
      ...(withoutTiles(used, knownTiles(event.rack)) === '' ? [event.rack] : []),
      ...(move.kind === 'play' ? [used] : []),
    ];
    const before = stateAt(progress, player, used.includes(HIDDEN) ? [] : racks, isWithdrawn);
    return {
      ...row,
      before,
      move: write.move(move),
      text: turnInWords(equipment, progress.state, move),
    };
  }

  function playAdded(state: CrosswordState, text: string): PlayedNode | Refusal {
    const move = game.parseMove(state, text);
    if (isRefusal(move)) return move;
    const refusal = game.check(state, move);
    if (refusal && (hasWords || refusal.code !== 'not-a-word')) return refusal;
    const after = game.apply(state, move);
    if (move.kind === 'challenge') return { move, after };
    const held = read.state(state);
    const made = withScore(equipment, held, read.move(move));
    const row = { rack: rackToMove(state), score: scoreOf(made), total: after.scores[state.turn] };
    return { ...row, move, after, text: turnInWords(equipment, held, made) };
  }

  const root = treeOf(replayed);
  const rules = {
    game,
    start: stateAfter(replayed.start, recordedAt(root)),
    play(state: CrosswordState, node: MoveNode) {
      const recorded = recordedAt(node);
      if (recorded?.event) return playEvent(state, recorded, recorded.event);
      return node.move === undefined ? undefined : playAdded(state, node.move);
    },
    scene(state: CrosswordState) {
      const viewer = isPlayedOut(state) ? undefined : state.turn;
      const scene = gameScene(equipment, read.state(state), viewer, replayed.game.players);
      const note = viewer === undefined ? '' : RACK_NOTES[known.get(state)?.rack ?? 'dealt'];
      const caption = `${scene.shortCaption}${note}`;
      return { ...scene, caption, shortCaption: caption };
    },
    unseen(state: CrosswordState) {
      const held = read.state(state);
      const racks = known.get(state)?.rack === 'none' ? [] : [rackToMove(held)];
      return Array.from(unseenTiles(equipment, { ...held, racks }), (tile) =>
        alphabet.labelOf(tile),
      );
    },
    judge: () => ({
      ...crosswordJudge(game, (state) => (hasWords ? known.get(state) : { rack: 'none' })),
      caveat,
    }),
    write(study: Study<CrosswordState, ChallengeMove>) {
      const recorder = { rules: rulesOf(game), nicknames };
      const entries = entriesOfTree(study.root, (node) => {
        const { before, move, after, total = 0, refusal } = study.stepAt(node);
        const event = recordedAt(node)?.event;
        if (event) return [{ total, ...event }];
        return move && !refusal ? entriesOfPly(recorder, { before, move, after }) : [];
      });
      return formatGcg({ entries }) + unplayedText(replayed);
    },
  };
  return new Study(rules, root);
}

/** The lines from the first event that was not replayed, which the tree lacks. */
function unplayedText({ game: { entries, fault }, lines, steps }: ReplayedGame): string {
  const last = entries.at(-1)?.line ?? 0;
  const unread = fault && fault.line > last ? fault.line : Infinity;
  const first = eventsOf(entries)[steps.length]?.line ?? unread;
  return lines.map(({ number, text }) => (number >= first ? `${printable(text)}\n` : '')).join('');
}

function turnInWords(equipment: Equipment, { board }: CrosswordState, move: CrosswordMove): string {
  if (move.kind === 'play') return formatMove(equipment, board, move);
  if (move.kind === 'pass') return 'Pass';
  const { tiles } = move;
  return `Exchange ${tiles.includes(HIDDEN) ? count(tiles.length, 'tile') : equipment.alphabet.write(sortTiles(tiles))}`;
}

/** Of an event that is no turn. */
function eventInWords(
  equipment: Equipment,
  { board, lastPlay }: CrosswordState,
  event: GcgEvent,
): string {
  const { action, score, rack } = event;
  const { alphabet } = equipment;
  if (action.kind === 'end-rack') {
    const isBonus = score > 0 || (score === 0 && rack === '');
    return `${isBonus ? 'Went out against' : 'Left with'} ${alphabet.write(action.tiles)}`;
  }
  if (action.kind === 'time' || !lastPlay) return 'Time penalty';
  const word = alphabet.write(inFull(equipment, boardBefore(board, lastPlay), lastPlay.play).word);
  if (action.kind === 'withdrawal') return `${word} withdrawn`;
  return score < 0 ? `${word} challenged in vain` : `${word} stands a challenge`;
}
