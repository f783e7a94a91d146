/** What the processes of one host tell each other. It is only ever a hint to read the store. */
import type { Server } from 'socket.io';
import { freshToken } from '../client/links.js';
import type { Attendance } from './referee/messages.js';

/** A process that has said nothing for this long is gone, and so are its connections. */
const SILENCE_MS = 7000;

type AttendanceList = readonly (readonly [table: string, attendance: Attendance])[];

export class Peers {
  /** Called with a table that has changed elsewhere, or whose attendance may have. */
  onNews: (table: string) => void = () => {};
  readonly #io: Server;
  readonly #canPublish: () => boolean;
  readonly #self = freshToken();
  readonly #others = new Map<string, { heardAt: number; tables: Map<string, Attendance> }>();

  constructor(io: Server, canPublish: () => boolean) {
    this.#io = io;
    this.#canPublish = canPublish;
    io.on('changed', (table: string) => this.onNews(table));
    io.on('attendance', (peer: string, list: AttendanceList, isWhole: boolean) =>
      this.#hear(peer, list, isWhole),
    );
  }

  announceChange(table: string): void {
    if (this.#canPublish()) this.#io.serverSideEmit('changed', table);
  }

  /** Who is connected to this process: at some tables or, with `isWhole`, at all of them. */
  announceAttendance(list: AttendanceList, isWhole = false): void {
    if (this.#canPublish()) this.#io.serverSideEmit('attendance', this.#self, list, isWhole);
  }

  /** Who is connected to a table through other processes. */
  attendanceAt(table: string): Attendance {
    const all = Array.from(this.#others.values(), ({ tables }) => tables.get(table) ?? []).flat();
    return {
      connected: all.flatMap(({ connected }) => connected),
      spectators: all.reduce((sum, { spectators }) => sum + spectators, 0),
    };
  }

  forgetSilent(): void {
    for (const [peer, { heardAt }] of this.#others) {
      if (performance.now() - heardAt > SILENCE_MS) this.#others.delete(peer);
    }
  }

  #hear(peer: string, list: AttendanceList, isWhole: boolean): void {
    const earlier = isWhole ? undefined : this.#others.get(peer)?.tables;
    const tables = earlier ?? new Map<string, Attendance>();
    for (const [table, attendance] of list) tables.set(table, attendance);
    this.#others.set(peer, { heardAt: performance.now(), tables });
    if (!isWhole) for (const [table] of list) this.onNews(table);
  }
}
