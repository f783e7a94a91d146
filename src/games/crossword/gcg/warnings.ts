/** What is odd about an event, though not enough to refuse it: recorders often get racks wrong. */
import type { Warning } from '../../../core/error.js';
import { count, quote } from '../../../core/text/wording.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { boardBefore, checkWords } from '../rules/challenge.js';
import type { Equipment } from '../rules/equipment.js';
import { lackMessage, smallBagMessage } from '../rules/referee.js';
import { tilesUsed } from '../rules/turns.js';
import { BLANK, HIDDEN, knownTiles, sortTiles, withoutTiles } from '../tiles/tiles.js';
import { RACK_SIZE, type Board, type CrosswordState } from '../types.js';
import { playerOf } from './pragmas.js';
import { moveOf, type ReplayStep } from './replay.js';
import type { GcgPragma } from './types.js';

type EventWarning = Omit<Warning, 'line'>;

export function warningsAbout(
  equipment: Equipment,
  lexicon: Lexicon | undefined,
  step: ReplayStep,
): EventWarning[] {
  const { event, before, warning } = step;
  const { action } = event;
  const { board, bag } = before.state;
  const move = moveOf(event);
  const shortage =
    move?.kind === 'exchange' &&
    smallBagMessage(equipment, bag.length, Math.min(move.tiles.length, RACK_SIZE));
  const phony = lexicon && action.kind === 'play' && checkWords(equipment, lexicon, board, action);
  const warnings: (EventWarning | undefined | false | '')[] = [
    warning,
    ...rackWarnings(equipment, step),
    shortage && { code: 'bag-too-small', message: shortage },
    phony && { code: phony.code, message: phony.message },
  ];
  return warnings.filter((found) => typeof found === 'object');
}

function rackWarnings(equipment: Equipment, { event, before }: ReplayStep) {
  const { state, lastRack = '' } = before;
  const { action, rack, score } = event;
  const { lastPlay } = state;
  // A withdrawal shows the rack that its play was made from.
  const undone = action.kind === 'withdrawal' ? lastPlay : undefined;
  const board = undone ? boardBefore(state.board, undone) : state.board;
  const move = undone?.play ?? moveOf(event);
  if (!move && action.kind !== 'end-rack') return [tooMany(equipment, rack)];

  const counted = action.kind === 'end-rack' ? action.tiles : '';
  const used = knownTiles(move ? tilesUsed({ board }, move) : counted);
  const known = knownTiles(rack);
  const lacking = withoutTiles(used, known);
  // A bonus for going out names the other player's tiles.
  const isOwn = move !== undefined || score < 0;
  const isShort = isOwn && known !== '' && lacking.length > rack.length - known.length;
  return [
    tooMany(equipment, rack) ??
      (undone && otherRack(equipment, known, knownTiles(lastRack))) ??
      (isShort && { code: 'not-on-rack', message: lackMessage(equipment, known, lacking) }),
    notInBag(equipment, board, move ? known + lacking : used),
  ];
}

/** The racks that `#rack` lines give after the last event. One that cannot be held is left empty. */
export function closingRacks(
  equipment: Equipment,
  { board, racks }: CrosswordState,
  closing: readonly GcgPragma[],
) {
  const warnings: Warning[] = [];
  let claimed = '';
  const given = racks.map((_, player) => {
    const { text = '', line } = closing.findLast((one) => playerOf(one, 'rack') === player) ?? {};
    const rack = equipment.upperCased(equipment.alphabet.read(text.normalize()));
    const foreign = equipment.foreignTilesMessage(rack, BLANK + HIDDEN);
    const fault = foreign ? { code: 'bad-tile', message: foreign } : tooMany(equipment, rack);
    const found = fault ?? notInBag(equipment, board, claimed + knownTiles(rack));
    if (found) warnings.push({ ...found, line });
    else claimed += knownTiles(rack);
    return fault ? '' : sortTiles(rack);
  });
  return { racks: given, warnings };
}

/** Either may be only a part of the rack, so they differ if together they are too many tiles. */
function otherRack(
  { alphabet }: Equipment,
  rack: string,
  playedFrom: string,
): EventWarning | undefined {
  if (playedFrom.length + withoutTiles(rack, playedFrom).length <= RACK_SIZE) return undefined;
  const message = alphabet.write(`The play was made from the rack ${playedFrom}, not ${rack}.`);
  return { code: 'not-on-rack', message };
}

function tooMany({ alphabet }: Equipment, rack: string): EventWarning | undefined {
  if (rack.length <= RACK_SIZE) return undefined;
  const message = `The rack ${quote(alphabet.write(rack))} has ${count(rack.length, 'tile')}, and a rack holds ${RACK_SIZE}.`;
  return { code: 'too-many-tiles', message };
}

function notInBag(equipment: Equipment, board: Board, claimed: string): EventWarning | undefined {
  const excess = claimed && equipment.excessOf(board, claimed);
  if (excess === '') return undefined;
  const message = `With the tiles on the board, this needs more of ${quote(equipment.alphabet.write(excess))} than the set has.`;
  return { code: 'not-in-bag', message };
}
