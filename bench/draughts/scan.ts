/** Scan 2.0 as a contender, through its hub protocol on standard input and output. */
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Position } from 'gridwright';
import type { Budget } from 'gridwright/bots';
import type { Draughts, DraughtsMove } from 'gridwright/draughts';
import type { Contender, DraughtsMatch } from './paired-match.js';

export interface Scan {
  contender(budget: Pick<Budget, 'depth' | 'timeMs'>): Contender;
  close(): void;
}

/** `folder` holds the program `scan`, with its scan.ini and data. */
export async function startScan(folder: string, game: Draughts): Promise<Scan> {
  const child = spawn('./scan', ['hub'], { cwd: folder });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  /** Sends commands, and gives all that is said up to a line that starts with `last`. */
  async function ask(commands: readonly string[], last: string): Promise<string[]> {
    child.stdin.write(`${commands.join('\n')}\n`);
    const said: string[] = [];
    for (;;) {
      const line = await lines.next();
      if (line.done || line.value.startsWith('error'))
        throw new Error(`Scan failed: ${line.value}`);
      said.push(line.value);
      if (line.value.startsWith(last)) return said;
    }
  }

  await ask(['hub'], 'wait');
  await ask(['set book false', 'set threads 1', 'set tt-size 20', 'init'], 'ready');
  let current: DraughtsMatch | undefined;
  return {
    contender:
      ({ depth, timeMs }) =>
      async (match) => {
        const fresh = match === current ? [] : ['new'];
        current = match;
        const moves = match.history.map(({ move }) => `move ${hubText(move)}`);
        const limit = timeMs === undefined ? `depth ${depth}` : `time ${timeMs}`;
        const said = await ask([...fresh, 'start', ...moves, limit, 'go'], 'move');
        const answer = said.at(-1)?.split(' ')[1] ?? '';
        const [from = 0, to = 0, ...taken] = answer.split(/[-x]/).map(Number);
        const wanted = textOf(from, to, taken);
        const move = game.legalMoves(match.state).find((legal) => hubText(legal) === wanted);
        if (!move) throw new Error(`Scan played ${answer}, which is not legal.`);
        // It gives no depth for a shallow search, which then counts as 0.
        const reached = said.findLast((line) => line.startsWith('info'))?.split(' ')[1];
        return { move, depth: Number(reached ?? 0) };
      },
    close: () => child.stdin.end(),
  };
}

function hubText({ path, captures }: DraughtsMove): string {
  const numberOf = ({ row, col }: Position) => 5 * row + (col >> 1) + 1;
  const squares = path.map(numberOf);
  return textOf(squares[0] ?? 0, squares.at(-1) ?? 0, captures.map(numberOf));
}

function textOf(from: number, to: number, taken: readonly number[]): string {
  const sorted = taken.toSorted((one, other) => one - other);
  return [from, to, ...sorted].join(taken.length > 0 ? 'x' : '-');
}
