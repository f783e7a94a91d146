/** Lets connections in, as far as the limits allow. */
import { IncomingMessage, type Server as HttpServer } from 'node:http';
import { Duplex } from 'node:stream';
import type { Server, Socket } from 'socket.io';
import { refuse, type Refusal } from '../../core/game/refusal.js';
import { PROTOCOL_VERSION } from '../client/protocol.js';
import { TokenBucket } from './limits.js';
import type { Rooms } from './rooms.js';
import { Visitor } from './visitor.js';

const HOUR_MS = 3_600_000;
const FORGET_EVERY_MS = 60_000;
/** Characters that may wait to be sent to one connection. */
const LONGEST_BACKLOG = 4_000_000;

/** What one address has used of its limits. */
interface Usage {
  connections: number;
  readonly newTables: TokenBucket;
}

export function acceptConnections(io: Server, rooms: Rooms, trustProxy: boolean): void {
  const { limits } = rooms.services;
  const usages = new Map<string, Usage>();
  let forgottenAt = performance.now();

  const usageOf = (socket: Socket) => {
    const address = addressOf(socket, trustProxy);
    const usage = usages.get(address) ?? {
      connections: 0,
      newTables: new TokenBucket(limits.newTables, HOUR_MS),
    };
    usages.set(address, usage);
    return usage;
  };
  const forgetIdleAddresses = () => {
    if (performance.now() - forgottenAt < FORGET_EVERY_MS) return;
    forgottenAt = performance.now();
    for (const [address, { connections, newTables }] of usages) {
      if (connections === 0 && newTables.isFull) usages.delete(address);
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
    if (usageOf(socket).connections < limits.connections) return undefined;
    return refuse(
      'too-many-connections',
      `One address may have ${limits.connections} connections.`,
    );
  };

  io.use((socket, next) => {
    forgetIdleAddresses();
    const refusal = refusalOf(socket);
    next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
  });
  io.on('connection', (socket) => {
    const usage = usageOf(socket);
    usage.connections++;
    socket.on('disconnect', () => usage.connections--);
    limitBacklog(socket);
    new Visitor(socket, rooms, usage.newTables).listen();
  });
}

/** Shares a server's WebSockets with its app: each side sees only the upgrades that are its own. */
export function attach(io: Server, server: HttpServer, path: string): void {
  const others = new Set(server.listeners('upgrade'));
  io.attach(server, { destroyUpgrade: false });
  const ours = server.listeners('upgrade').find((listener) => !others.has(listener));
  const emit = server.emit.bind(server);
  // A listener cannot keep an event from the others, and `ws` refuses any path that it does not know.
  server.emit = (event: string, ...args: unknown[]) => {
    const [request, socket] = args;
    if (event !== 'upgrade' || !(request instanceof IncomingMessage)) return emit(event, ...args);
    if (ours && request.url?.startsWith(path)) Reflect.apply(ours, server, args);
    else if (server.listenerCount('upgrade') > 1) emit(event, ...args);
    else if (socket instanceof Duplex) socket.destroy();
    return true;
  };
}

/** A client that asks and never reads would fill the host's memory with its answers. */
function limitBacklog({ conn }: Socket): void {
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
