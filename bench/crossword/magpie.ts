/** MAGPIE as a peer. `MAGPIE` names a folder with its `bin/magpie` and its `data/`. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isRefusal, Random } from 'gridwright';
import type { Bot } from 'gridwright/bots';
import {
  formatCgp,
  type CrosswordGame,
  type CrosswordMove,
  type CrosswordState,
} from 'gridwright/crossword';

const QUIET = '-threads 1 -savesettings false -autosavegcg false';

export const magpieHome = process.env.MAGPIE;

export function magpieLexicon(file: string): string {
  return join(magpieHome ?? '', 'data/lexica', file);
}

/** The processor seconds of its static self-play on TWL06 with its word map, start-up included. */
export function magpieSeconds(games: number): number {
  const command = `bin/magpie autoplay games ${games} -lex TWL06 -wmp true -s1 equity -s2 equity -r1 best -r2 best -seed 1 ${QUIET} && times`;
  const output = execFileSync('sh', ['-c', command], { cwd: magpieHome, encoding: 'utf8' });
  if (!output.includes(`Games Played: ${games}`)) throw new Error(`MAGPIE: ${output}`);
  const ofChildren = output.trim().split('\n').at(-1) ?? '';
  const times = Array.from(ofChildren.matchAll(/(\d+)m([\d.]+)s/g));
  return times.reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
}

/** What MAGPIE objects to in a GCG file, if anything. */
export function magpieObjection(file: string, lexicon: string): string | undefined {
  const args = ['load', file, ...`-lex ${lexicon} -wmp false ${QUIET}`.split(' ')];
  const { stdout, stderr, status } = spawnSync('bin/magpie', args, {
    cwd: magpieHome,
    encoding: 'utf8',
  });
  return (
    /\(error.*/.exec(stdout + stderr)?.[0] ?? (status === 0 ? undefined : `exit status ${status}`)
  );
}

/** Its static player, with its own leave values. */
export function magpieBot(
  game: CrosswordGame,
  lexicon: string,
): Bot<CrosswordState, CrosswordMove> {
  const child = spawn('stdbuf', ['-oL', 'bin/magpie'], { cwd: magpieHome });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  child.stdin.write(
    `set -lex ${lexicon} -wmp false -numplays 1 -s1 equity -s2 equity -shwithmoves true -mode sync ${QUIET}\n`,
  );
  return {
    name: 'magpie',
    close: () => child.kill(),
    async choose(state) {
      // It counts the bag from both racks, so the hidden one is filled with a guess.
      const guess = game.resample?.(state, state.turn, new Random(1)) ?? state;
      child.stdin.write(`cgp ${formatCgp(guess)}\ngen\n`);
      for (;;) {
        const line = await lines.next();
        if (line.done || line.value.includes('(error')) throw new Error(`MAGPIE: ${line.value}`);
        const text = / 1: +(\(exch \S+\)|pass|\w+ \S+)/.exec(line.value)?.[1];
        if (text === undefined) continue;
        const move = game.parseMove(state, text.replace(/^\(exch (\S+)\)/, '-$1'));
        if (isRefusal(move)) throw new Error(move.message);
        return { move, value: 0, depth: 1, line: [move], iterations: 1 };
      }
    },
  };
}
