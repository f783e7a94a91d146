/** Who plays each side in the terminal: as the flags say, or else as it was saved. */
import type { Budget } from '../../../bots/bot.js';
import type { OpenedGame } from '../../../core/game/open.js';
import type { Player } from '../../../core/game/rules.js';
import type { SavedMatch } from '../../../core/game/saved-match.js';
import { textSetting } from '../../../core/json.js';
import { sessionIn } from '../../../session/saved-session.js';
import type { Seat } from '../../../session/types.js';
import { listOf, quote } from '../../../core/text/wording.js';
import { badUsage } from '../failure.js';
import { namesCode, openBot } from '../open-bot.js';
import { signalsReleased } from '../../../node/write-file.js';

const PERSON = 'person';

export interface SeatFlags {
  readonly against?: readonly string[];
  readonly side?: string;
}

export async function seatPlayers(
  opened: OpenedGame,
  toMove: Player,
  flags: SeatFlags,
  budget: Budget,
  saved?: SavedMatch,
): Promise<Seat<unknown, unknown>[]> {
  const { players } = opened.game;
  const earlier = savedSeating(players, saved);
  const side =
    flags.side === undefined ? (earlier.side ?? toMove) : playerNamed(players, flags.side);
  const module = earlier.against.find((name) => name !== undefined && namesCode(name));
  if (!flags.against && module !== undefined) {
    // Opening a file must never run code that the file names.
    throw badUsage(`This match was against the program ${quote(module)}. Name it with --against.`);
  }
  const against = (flags.against ?? earlier.against).slice(-Math.max(players.length - 1, 1));

  const seats: Seat<unknown, unknown>[] = [];
  for (const player of players.keys()) {
    const id = against[Math.min(player < side ? player : player - 1, against.length - 1)];
    if (player === side || id?.toLowerCase() === PERSON) seats.push({ kind: 'person' });
    else seats.push(await botSeat(opened, id, budget));
  }
  return seats;
}

async function botSeat(
  opened: OpenedGame,
  id: string | undefined,
  budget: Budget,
): Promise<Seat<unknown, unknown>> {
  const bot = await openBot(opened, id);
  const choose = async (view: unknown, turn?: Budget) => {
    await signalsReleased();
    return bot.choose(view, turn);
  };
  return { kind: 'bot', id, bot: { choose }, budget };
}

/** The first person's side, and who has each of the others. No name means the strongest bot. */
function savedSeating(players: readonly string[], saved: SavedMatch | undefined) {
  const seats = saved && sessionIn(saved, players.length).seats;
  if (seats) {
    const side = Math.max(
      0,
      seats.findIndex(({ kind }) => kind !== 'bot'),
    );
    return {
      side,
      against: seats.toSpliced(side, 1).map(({ kind, id }) => (kind === 'bot' ? id : PERSON)),
    };
  }
  // A save with no seats names one opponent, and the side that the person took.
  const extra = saved?.extra ?? {};
  const side = textSetting(extra, 'side');
  const against = textSetting(extra, 'against');
  return { side: side === undefined ? side : playerNamed(players, side), against: [against] };
}

function playerNamed(players: readonly string[], side: string): Player {
  const player = players.findIndex(
    (name, index) => name.toLowerCase() === side.toLowerCase() || String(index + 1) === side,
  );
  if (player < 0)
    throw badUsage(`There is no side ${quote(side)}. Choose ${listOf(players, 'or')}.`);
  return player;
}
