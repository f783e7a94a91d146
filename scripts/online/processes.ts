/** Hosts and Redis servers as processes of their own, on 127.0.0.1, for tests and benchmarks. */
import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const COMMAND = join(import.meta.dirname, '../../dist/apps/cli/main.js');
const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export interface Running {
  readonly url: string;
  readonly port: number;
  readonly child: ChildProcess;
  /** What it has written to standard error. */
  complaints(): string;
  /** Resolves to its exit code once it is gone. */
  kill(signal?: NodeJS.Signals): Promise<unknown>;
}

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

/** Runs a program until it prints a line from which `urlIn` gets its address. */
export async function startServer(
  program: string,
  args: readonly string[],
  urlIn: (line: string) => string | undefined,
): Promise<Running> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child);
  const gone = once(child, 'close').then(([code]: unknown[]) => (running.delete(child), code));
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += String(chunk)));
  for await (const line of createInterface({ input: child.stdout })) {
    const url = urlIn(line);
    if (url === undefined) continue;
    // Leaving the loop pauses the pipe, and a full one would stop the program.
    setImmediate(() => child.stdout.resume());
    const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), gone);
    return { url, port: Number(new URL(url).port), child, complaints: () => complaints, kill };
  }
  await gone;
  throw new Error(`${program} ${args.join(' ')} did not start. ${complaints}`);
}

/** `gridwright host`. Port 0 is any free one. */
export function startHost(args: readonly string[], port = 0): Promise<Running> {
  const all = [COMMAND, 'host', '--json', '--port', String(port), ...args];
  return startServer(process.execPath, all, urlInJson);
}

export function urlInJson(line: string): string | undefined {
  return /"url":"(.+)"/.exec(line)?.[1];
}

/** A Redis that keeps its files in `folder`, set up as the manual advises. */
export async function startRedis(folder: string, chosenPort?: number): Promise<Running> {
  const port = chosenPort ?? (await freePort());
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: folder,
    save: '',
    appendonly: 'yes',
    appendfsync: 'always',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  return startServer('redis-server', args, (line) =>
    line.includes('Ready to accept') ? `redis://127.0.0.1:${port}` : undefined,
  );
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  return typeof address === 'object' && address ? address.port : 0;
}

/** The same link, through another process of the same host. */
export function through({ url }: Pick<Running, 'url'>, link: string): string {
  return url + new URL(link).hash;
}
