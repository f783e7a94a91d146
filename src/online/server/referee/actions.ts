/** What a seat asks for, turned into an entry of the log or refused. */
import { botNamesOf, levelsOf } from '../../../bots/roster.js';
import type { GameDefinition } from '../../../core/game/definition.js';
import { notesOf, type Ply } from '../../../core/game/match.js';
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import { sidesOf } from '../../../core/game/standings.js';
import { listOf, quote } from '../../../core/text/wording.js';
import type { SeatAction } from '../../../session/types.js';
import type { Stamp } from '../../client/protocol.js';
import { DAY_MS, type HostLimits } from '../limits.js';
import type { SeatEvent } from './entries.js';
import type { Answer, Commands, TablePlan } from './messages.js';
import { notStarted, type Table } from './table.js';

const DONE = { ok: true } as const;
/** A claim waits at least this many times the longest turn so far, so a slow game has a slow claim. */
const TURNS_TO_WAIT = 3;

type Actor = Partial<Stamp> & { readonly player: Player };

/** `present` gives the seats that are connected and looking. */
export function act(
  table: Table,
  command: Commands['act'],
  limits: HostLimits,
  present: () => readonly Player[],
): Answer<'act'> {
  const { action, sender, count, seen, joinedAt, next } = command;
  const { session } = table;
  const player = table.seatOf(command.ticket);
  if (player === undefined)
    return refuse('not-seated', 'You are watching this game, and have no seat in it.');
  if (table.ledger.hasDone(player, command)) return DONE;
  const isInPlay = table.hasBegun && !session.outcome;
  if (isInPlay && table.ledger.isStale(player, sender, seen, joinedAt))
    return refuse('stale-action', 'The game has moved on since you did that, so it was not done.');

  const actor = { player, sender, count };
  const { type } = action;
  const isOffer = ['draw', 'take-back', 'decline', 'rematch', 'claim', 'seat-bot'].includes(type);
  const answersClaim = type === 'decline' && table.claim?.against.includes(player);
  if (isOffer && !answersClaim && table.ledger.offersMadeBy(player) >= limits.offers) {
    const message = `A player may make or answer ${limits.offers} offers in a game.`;
    return refuse('too-many-offers', message);
  }
  switch (action.type) {
    case 'resign':
    case 'leave':
    case 'undo-step':
    case 'draw':
    case 'take-back':
    case 'decline':
      return table.do({ type: action.type, ...actor }) ?? DONE;
    case 'rematch': {
      const rematch = rematchCompletedBy(table, player, present());
      if (rematch && next === undefined) return { ok: true, rematch };
      return table.do({ type: 'rematch', ...actor, next: rematch && next }) ?? DONE;
    }
    case 'claim':
      return claim(table, actor, limits, present()) ?? DONE;
    case 'seat-bot': {
      const unknown = action.bot !== undefined && refuseBot(table.opened.definition, action.bot);
      return unknown || (table.do({ ...action, ...actor }) ?? DONE);
    }
    default:
      if (!table.hasBegun && !session.outcome) return notStarted();
      return table.record(() => play(table, actor, action)) ?? DONE;
  }
}

/** A move that comes too late is dropped, and the bot thinks again if it is still due. */
export function playBotMove(table: Table, { player, text, seen }: Commands['bot-move']): void {
  const { session } = table;
  if (!session.due.includes(player) || table.ledger.isStale(player, undefined, seen)) return;
  const isSamePosition =
    !table.ledger.isStale(player, undefined, seen, Infinity) && session.due.length === 1;
  const refusal = table.record(() => {
    const ply = session.replay(player, text);
    return ply.ok ? moveEvent({ player }, ply) : ply;
  });
  if (refusal && isSamePosition) throw new Error(`A bot's move was refused. ${refusal.message}`);
}

/** Only a name from the game's own lists will do, and never a module, a file or a command. */
export function refuseBot(definition: GameDefinition, bot: string): Refusal | undefined {
  const names = [...new Set([...levelsOf(definition).keys(), ...botNamesOf(definition)])];
  if (names.includes(bot)) return undefined;
  return refuse(
    'unknown-bot',
    `There is no bot ${quote(bot)} here. Choose ${listOf(names, 'or')}.`,
  );
}

function play({ session }: Table, actor: Actor, action: SeatAction): SeatEvent | Refusal {
  const plies = session.match.history.length;
  const result = session.act(actor.player, action);
  if (!result.ok) return result;
  const ply = session.match.history[plies];
  if (ply) return moveEvent(actor, ply);
  if (action.type === 'path' || action.type === 'transfers')
    return { type: 'hold', ...actor, gesture: action };
  throw new Error('A move was taken, but not played.');
}

function moveEvent({ player, sender, count }: Actor, ply: Ply<unknown, unknown>): SeatEvent {
  const { rolls, shuffle } = notesOf(ply);
  return { type: 'move', player, sender, count, text: ply.text, rolls, shuffle };
}

function claim(table: Table, actor: Actor, limits: HostLimits, present: readonly Player[]) {
  const { game, status, leavers } = table.session;
  const against = status.due.filter(
    (other) =>
      other !== actor.player &&
      status.seats[other]?.kind !== 'bot' &&
      !status.clocks?.ticking.includes(other),
  );
  if (table.hasBegun && !status.outcome) {
    if (leavers.includes(actor.player)) return refuse('has-left', 'You have left this game.');
    if (table.claim) return refuse('nothing-to-claim', 'There is a claim already.');
    if (against.length === 0)
      return refuse('nothing-to-claim', 'Nobody is holding up the game with no clock running.');
  }
  const gone = [...against, ...leavers];
  const playsOn =
    sidesOf(game).filter((side) => side.some((each) => !gone.includes(each))).length > 1;
  const leastMs =
    playsOn || table.opening.listed ? limits.claimMinutes * 60_000 : limits.claimDays * DAY_MS;
  const waitMs = Math.ceil(Math.max(leastMs, TURNS_TO_WAIT * table.longestTurnMs));
  const away = against.filter((other) => !present.includes(other));
  return table.do({ type: 'claim', ...actor, against, away, waitMs });
}

/**
 * The next table, if `player` is the last person who has yet to ask for it. Each moves up a seat. A bot
 * takes that of a leaver who is not there to be asked.
 */
function rematchCompletedBy(
  table: Table,
  player: Player,
  present: readonly Player[],
): TablePlan | undefined {
  const { opening, rematch, people, session } = table;
  const silent = people.filter((person) => person !== player && !rematch.includes(person));
  const isAgreed = silent.every((one) => session.leavers.includes(one) && !present.includes(one));
  if (table.next || !table.hasBegun || !session.outcome || !isAgreed) return undefined;
  const sitters = table.sitters.map((one, at) => (silent.includes(at) ? table.standIn : one));
  const moved = [...sitters.slice(1), ...sitters.slice(0, 1)].filter((sitter) => sitter !== null);
  const { game, chosen, clock } = opening;
  return { game, chosen, clock, sitters: Object.fromEntries(moved.entries()) };
}
