import { basename } from 'node:path';
import { GridwrightError } from '../../../core/error.js';
import type { Player } from '../../../core/game/rules.js';
import { count, listOf } from '../../../core/text/wording.js';
import { joinTable } from '../../../online/client/join.js';
import type { OnlineTable } from '../../../online/client/table.js';
import type { SeatAction } from '../../../session/types.js';
import { asFailure } from '../failure.js';
import { complain, stdout } from '../terminal.js';
import { OwnedFile } from '../../../node/write-file.js';
import { PlayLoop, type TerminalTable } from './play-loop.js';
import { readTypedLines } from './typed-lines.js';

/** Takes a seat at an online table, and follows its players from one rematch to the next. */
export async function playRemotely(
  link: string,
  options: { readonly name?: string; readonly watch?: boolean },
): Promise<void> {
  let table = await joinTable(link, { ...options, board: true });
  let isClosed = false;
  for (const line of table.setup.howToPlay ?? []) stdout.line(line, 'dim');
  for (const line of table.setup.notices ?? []) stdout.line(line, 'bold');
  const loop = new PlayLoop(new RemoteTable(table));

  const followRematch = async (last: OnlineTable) => {
    try {
      await last.until(() => last.rematchTicket);
      const watch = last.seat === undefined;
      const next = await joinTable(last.rematchTicket ?? '', { board: true, watch });
      if (isClosed) return next.close();
      table = next;
      loop.interject(() => stdout.line('The rematch begins.', 'bold'));
      loop.sitAt(new RemoteTable(next));
      last.close();
      return await followRematch(next);
    } catch (error) {
      return last.ending ? undefined : loop.interject(() => complain(asFailure(error)));
    }
  };
  void followRematch(table);
  try {
    await loop.awaitPerson();
    await readTypedLines(loop);
  } finally {
    isClosed = true;
    loop.close();
    table.close();
  }
}

/** A seat or a spectator's place at a table on a host. */
class RemoteTable implements TerminalTable {
  readonly sides: readonly string[];
  readonly notationHelp: string | undefined;
  readonly people: readonly Player[];
  /** The host sends only what this seat may see. */
  readonly hasSecrets = false;
  readonly #table: OnlineTable;

  readonly commands: TerminalTable['commands'] = {
    who: () => stdout.line(this.#company),
    'save FILE': (file) => this.#save(file),
  };

  readonly actions: TerminalTable['actions'] = {
    undo: () => this.#table.act({ type: 'take-back' }),
    claim: () => this.#table.act({ type: 'claim' }),
    rematch: () => this.#table.act({ type: 'rematch' }),
  };

  constructor(table: OnlineTable) {
    this.#table = table;
    this.sides = table.setup.sides;
    this.notationHelp = table.setup.notationHelp;
    this.people = table.seat === undefined ? [] : [table.seat];
  }

  get status() {
    return this.#table.status;
  }

  get history() {
    return this.#table.history;
  }

  get news(): TerminalTable['news'] {
    const { seat, ticket, invitation, isConnected, ending, rematchTicket, status } = this.#table;
    const { free, outcome, rematch, claim, awaited, clocks } = status;
    const { rollbacks } = this.#table;
    const howToAnswer =
      seat === undefined || rematch.includes(seat) ? '' : ' Type rematch to agree, or decline.';
    return {
      ticket: seat !== undefined && `To come back to this seat: gridwright play --join '${ticket}'`,
      link: isConnected
        ? 'Connected.'
        : (ending?.message ?? 'The connection is lost. Trying to get it back…'),
      company: this.#company,
      waiting:
        free.length > 0 &&
        !outcome &&
        `Waiting for ${count(free.length, 'more player')}, who may join by ${invitation}`,
      [`rollback ${rollbacks}`]:
        rollbacks > 0 && 'The host has lost the last moves. The game goes on from what it has.',
      awaited:
        clocks &&
        free.length === 0 &&
        !outcome &&
        awaited.length > 0 &&
        `The clock waits for ${this.#namesOf(awaited)} to arrive.`,
      claim:
        claim &&
        (seat !== undefined && claim.against.includes(seat)
          ? `${this.#namesOf([claim.by])} asks whether you have gone. Move or type decline soon, or you are out of the game.`
          : `${this.#namesOf(claim.against)} must answer soon, or be out of the game.`),
      rematch:
        rematch.length > 0 &&
        !rematchTicket &&
        `${this.#namesOf(rematch)} would play again.${howToAnswer}`,
    };
  }

  view() {
    return this.#table.view;
  }

  act(_player: Player, action: SeatAction) {
    return this.#table.act(action);
  }

  subscribe(listener: () => void): () => void {
    return this.#table.subscribe(listener);
  }

  async ready(): Promise<void> {
    const { ending } = this.#table;
    if (ending) throw new GridwrightError(ending.code, ending.message);
    await this.#table.requestBoard();
  }

  get #company(): string {
    const { seat, status } = this.#table;
    const players = status.seats.map(({ name, kind }, player) => {
      const side = this.sides[player];
      if (status.free.includes(player)) return `${side}: a free seat.`;
      const isHere = kind === 'bot' || status.connected.includes(player);
      const remark = player === seat ? ' (you)' : isHere ? '' : ' (away)';
      return `${name === side ? '' : `${side}: `}${name}${remark}.`;
    });
    const { spectators } = status;
    return [...players, ...(spectators > 0 ? [`${count(spectators, 'spectator')}.`] : [])].join(
      ' ',
    );
  }

  #namesOf(players: readonly Player[]): string {
    return listOf(players.map((player) => this.status.seats[player]?.name ?? ''));
  }

  async #save(file: string): Promise<void> {
    const { name, text } = await this.#table.record();
    const path = file || basename(name);
    new OwnedFile(path, () => 'There is such a file already, so it is left alone.').write(text);
    stdout.line(`Saved as ${path}.`);
  }
}
