/** Lets connections in, as far as the limits allow. */
import type { Server, Socket } from 'socket.io';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import { PROTOCOL_VERSION } from '../client/protocol.js';
import type { Hall } from './hall.js';
import { Allowance } from './limits.js';
import { Visitor } from './visitor.js';

const HOUR_MS = 3_600_000;
const FORGET_EVERY_MS = 60_000;
/** Characters that may wait to be sent to one connection. */
const LONGEST_BACKLOG = 4_000_000;

interface Caller {
  connections: number;
  readonly newTables: Allowance;
}

export function admitVisitors(io: Server, hall: Hall, trustProxy: boolean): void {
  const { limits } = hall.services;
  const callers = new Map<string, Caller>();
  let forgottenAt = performance.now();

  const callerOf = (socket: Socket) => {
    const address = addressOf(socket, trustProxy);
    const caller = callers.get(address) ?? {
      connections: 0,
      newTables: new Allowance(limits.newTables, HOUR_MS),
    };
    callers.set(address, caller);
    return caller;
  };
  const forgetQuietCallers = () => {
    if (performance.now() - forgottenAt < FORGET_EVERY_MS) return;
    forgottenAt = performance.now();
    for (const [address, { connections, newTables }] of callers) {
      if (connections === 0 && newTables.isWhole) callers.delete(address);
    }
  };
  const refusalOf = (socket: Socket): Refusal | undefined => {
    if (socket.handshake.auth.protocol !== PROTOCOL_VERSION) {
      return refuse(
        'wrong-protocol',
        'This client and this host are of different releases. Reload or update it.',
      );
    }
    if (io.sockets.sockets.size >= limits.allConnections)
      return refuse('host-full', 'This host has all the connections that it can take.');
    if (callerOf(socket).connections < limits.connections) return undefined;
    return refuse(
      'too-many-connections',
      `One address may have ${limits.connections} connections.`,
    );
  };

  io.use((socket, next) => {
    forgetQuietCallers();
    const refusal = refusalOf(socket);
    next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
  });
  io.on('connection', (socket) => {
    const caller = callerOf(socket);
    caller.connections++;
    socket.on('disconnect', () => caller.connections--);
    dropIfDeaf(socket);
    new Visitor(socket, hall, caller.newTables).listen();
  });
}

/** A client that asks and never reads would fill the host's memory with its answers. */
function dropIfDeaf({ conn }: Socket): void {
  let backlog = 0;
  conn.on('flush', () => (backlog = 0));
  conn.on('packetCreate', ({ data }: { readonly data?: string }) => {
    if (backlog > LONGEST_BACKLOG) conn.close(true);
    backlog += data?.length ?? 0;
  });
}

/** A proxy adds the address that it saw to the end of the header. The rest is the client's word. */
function addressOf({ handshake: { address, headers } }: Socket, trustProxy: boolean): string {
  const forwarded = trustProxy ? headers['x-forwarded-for'] : undefined;
  return forwarded?.toString().split(',').at(-1)?.trim() ?? address;
}
