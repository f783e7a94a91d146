/** Perft and MCTS beside an earlier release, built in the folder that `GRIDWRIGHT_RELEASED` names. */
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { report } from '../report.js';

const ROUNDS = 7;
const released = process.env.GRIDWRIGHT_RELEASED;
const here = join(import.meta.dirname, '../..');
const imports = (rules: string) => `import { perft } from 'gridwright';
  import { mctsBot } from 'gridwright/bots';
  import { checkers } from 'gridwright/checkers';
  import { crossword } from 'gridwright/crossword';
  import { loadLexicon } from 'gridwright/node';
  import { draughts } from 'gridwright/draughts';
  import connectFour from ${JSON.stringify(rules)};`;

const WORK = {
  'English draughts, perft 10': 'perft(draughts(), draughts().start(), 10)',
  'Connect Four, perft 8': 'perft(connectFour, connectFour.start(), 8)',
  'Connect Four, 100,000 playouts':
    'await mctsBot(connectFour).choose(connectFour.start(), { iterations: 100000 })',
  'draughts, 3,000 playouts':
    'await mctsBot(draughts()).choose(draughts().start(), { iterations: 3000 })',
  'checkers, 500 playouts':
    'await mctsBot(checkers()).choose(checkers().start(), { iterations: 500 })',
  'crossword, perft 2 of two deals': `const game = crossword({ lexicon: loadLexicon() });
    for (const seed of [0, 1]) perft(game, game.start(seed), 2)`,
  'crossword, 40 playouts': `const game = crossword({ lexicon: loadLexicon() });
    await mctsBot(game).choose(game.start(1), { iterations: 40 })`,
};

/** Processor seconds, in a process of its own. Both sides play the rules of the released example. */
function secondsIn(cwd: string, rules: string, work: string): number {
  const program = `${imports(rules)} const before = process.cpuUsage(); ${work};
    console.log(process.cpuUsage(before).user / 1e6);`;
  return Number(
    execFileSync(process.execPath, ['--input-type=module', '--eval', program], {
      cwd,
      encoding: 'utf8',
    }),
  );
}

if (released === undefined) report('skipped', 'set GRIDWRIGHT_RELEASED to a built earlier release');
else {
  for (const [label, work] of Object.entries(WORK)) {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      theirs: secondsIn(resolve(released), './examples/connect-four.js', work),
      ours: secondsIn(here, './test/fixtures/released/connect-four.js', work),
    }));
    const [theirs, ours] = [
      Math.min(...rounds.map((round) => round.theirs)),
      Math.min(...rounds.map((round) => round.ours)),
    ];
    report(
      label,
      `${(theirs / ours).toFixed(2)}× its speed (${ours.toFixed(2)} s against ${theirs.toFixed(2)} s)`,
    );
  }
}
