/** One command at a table: the time moves on, the command runs, and each viewer gets an update. */
import { refuse, type Refusal } from '../../../core/game/refusal.js';
import type { Player } from '../../../core/game/rules.js';
import type { TableStatus } from '../../client/types.js';
import { DAY_MS, type HostLimits } from '../limits.js';
import { downtime } from '../uptime.js';
import { act, playBotMove } from './actions.js';
import type { Answer, Attendance, Commands, Step, StepResult, Viewer } from './messages.js';
import type { Table } from './table.js';
import { listingOf, previewOf, recordOf, setupOf, statusOf, type Updater } from './updates.js';

const DONE = { ok: true } as const;
/** If a bot has not moved by then and no process says that it is thinking, another asks it. */
const BOT_LEASE_MS = 3000;

export function runStep(
  table: Table,
  updater: Updater,
  step: Step,
  limits: HostLimits,
): StepResult {
  const { command, now, outages, elsewhere } = step;
  const hadBegun = table.hasBegun;
  keepTime(table, step);

  let { viewers } = step;
  const present = () =>
    seatsOf(
      table,
      viewers.filter(({ isAway }) => !isAway),
    ).filter((seat) => seat !== null);
  let answer: Answer<keyof Commands> = DONE;
  if (command.type === 'join') {
    answer = join(table, command, step, limits);
    if (!answer.ok) viewers = viewers.slice(0, -1);
  } else if (command.type === 'act') {
    answer = act(table, command, limits, () => [...present(), ...(elsewhere?.connected ?? [])]);
  } else if (command.type === 'bot-move') playBotMove(table, command);
  else if (command.type === 'break' && !table.session.outcome) table.do({ type: 'broken' });
  if (table.awaited.length > 0 || table.claim) noteArrivals(table, present());

  const seats = seatsOf(table, viewers);
  const attendance = attendanceOf(seats);
  const status = statusOf(table, elsewhere ? combined(attendance, elsewhere) : attendance);
  if (command.type === 'peek') answer = peek(table, command.ticket, status);
  else if (command.type === 'record') answer = record(table);
  else if (command.type === 'preview') {
    answer = { ok: true, effect: previewOf(table, table.seatOf(command.ticket), command.gesture) };
  }
  updater.cannotShow = step.cannotShow;
  const updates = updater.updatesFor(viewers, seats, status, outages.length > 0 && !status.outcome);
  const entries = table.unstored.splice(0).map((entry) => JSON.stringify(entry));
  const listing = table.opening.listed && !hadBegun ? listingOf(table, status) : undefined;
  const { dueAt, expiresAt, botTurn } = scheduleOf(table, status, now, limits);
  const { revision } = table;
  return {
    answer,
    entries,
    revision,
    updates,
    seats,
    attendance,
    listing,
    dueAt,
    expiresAt,
    botTurn,
  };
}

/** When a host must look at a table though nobody asks, and why. */
export function scheduleOf(table: Table, status: TableStatus, now: number, limits: HostLimits) {
  if (status.outcome) return {};
  const { clocks, claim, due, seats } = status;
  const waits = clocks?.ticking.map((player) => clocks.remainingMs[player] ?? 0) ?? [];
  if (claim) waits.push(claim.remainingMs);
  const player = due.find((each) => seats[each]?.kind === 'bot');
  if (player !== undefined) {
    const remainingMs = clocks?.ticking.includes(player) ? clocks.remainingMs[player] : undefined;
    const incrementMs = table.opening.clock?.incrementMs ?? 0;
    const clock = remainingMs === undefined ? undefined : { remainingMs, incrementMs };
    const botTurn = { player, bot: seats[player]?.id ?? '', seen: table.revision, clock };
    return { dueAt: now + BOT_LEASE_MS, botTurn };
  }
  if (waits.length > 0) return { dueAt: Math.ceil(now + Math.min(...waits)) };
  const days = table.hasBegun ? limits.idleDays : limits.waitingDays;
  const expiresAt = Math.ceil(table.revision[1] + days * DAY_MS);
  return { dueAt: expiresAt, expiresAt };
}

/** Sets the table's time, and takes out anyone whose clock or whose notice has run out. */
function keepTime(table: Table, { command, now, outages }: Step): void {
  const { session, revision } = table;
  const elapsedMs = now - revision[1];
  // A bot may have to wait for a thread, so it is charged only for its thinking, once it has moved.
  const { seats } = session;
  const isBotDue =
    seats.some(({ kind }) => kind === 'bot') &&
    session.due.some((player) => seats[player]?.kind === 'bot');
  const thoughtMs = command.type === 'bot-move' ? command.thoughtMs : 0;
  const freeMs =
    isBotDue && table.hasBegun ? elapsedMs - thoughtMs : downtime(outages, revision[1], now);
  table.setTime(now, Math.max(0, freeMs));
  const clocks = session.clocks;
  if (clocks?.ticking.some((player) => clocks.remainingMs[player] === 0))
    table.do({ type: 'out-of-time' });
  if (table.claim && table.claim.until <= table.time) table.do({ type: 'abandoned' });
}

/** Starts the clocks of those who were awaited, and ends any claim against those who were away. */
function noteArrivals(table: Table, present: readonly Player[]): void {
  const { awaited, claim, session } = table;
  const isExpected = (seat: Player) =>
    awaited.includes(seat) || (claim?.against.includes(seat) && claim.away.includes(seat));
  const players = present.filter(isExpected);
  if (players.length > 0 && !session.outcome) table.do({ type: 'arrive', players });
}

function join(
  table: Table,
  { sit, name }: Commands['join'],
  { viewers, elsewhere }: Step,
  limits: HostLimits,
): Answer<'join'> {
  const { ticket } = viewers.at(-1) ?? {};
  const player = table.sitters.indexOf(null);
  if (ticket !== undefined && table.seatOf(ticket) === undefined) {
    if (!sit) return wrongTicket();
    if (player >= 0 && !table.session.outcome) table.do({ type: 'sit', player, name, ticket });
  }
  const spectators =
    attendanceOf(seatsOf(table, viewers)).spectators + (elsewhere?.spectators ?? 0);
  if (table.seatOf(ticket) === undefined && spectators > limits.spectators)
    return refuse('table-full', `This table has its limit of ${limits.spectators} spectators.`);
  return { ok: true, setup: setupOf(table) };
}

function peek(table: Table, ticket: string | undefined, status: TableStatus): Answer<'peek'> {
  const seat = table.seatOf(ticket);
  if (ticket !== undefined && seat === undefined) return wrongTicket();
  return { ok: true, setup: setupOf(table), seat, status, next: table.next };
}

function record(table: Table): Answer<'record'> {
  const file = recordOf(table);
  if (file) return { ok: true, ...file };
  return refuse('not-over', 'The record of this game is given out when it is over.');
}

function seatsOf(table: Table, viewers: readonly Viewer[]): (Player | null)[] {
  return viewers.map(({ ticket }) => table.seatOf(ticket) ?? null);
}

function attendanceOf(seats: readonly (Player | null)[]): Attendance {
  const taken = seats.filter((seat) => seat !== null);
  return { connected: eachOnce(taken), spectators: seats.length - taken.length };
}

function combined(here: Attendance, elsewhere: Attendance): Attendance {
  return {
    connected: eachOnce([...here.connected, ...elsewhere.connected]),
    spectators: here.spectators + elsewhere.spectators,
  };
}

function eachOnce(seats: readonly Player[]): Player[] {
  const last = Math.max(...seats);
  const ordered: Player[] = [];
  for (let seat = 0; seat <= last; seat++) if (seats.includes(seat)) ordered.push(seat);
  return ordered;
}

function wrongTicket(): Refusal {
  return refuse('wrong-ticket', 'That ticket is for no seat at this table.');
}
