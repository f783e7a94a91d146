/** The classic games at scale, through the command and in a bounded heap. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Hunt, randomScenario, type Scenario } from 'gridwright/eenvg';
import { scratchFolder, timeCommand, type CommandCost } from '../command.js';
import { report } from '../report.js';

const folder = scratchFolder();
const describe = ({ seconds, peakMegabytes }: CommandCost) =>
  `${seconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB resident`;

function reportGrowth(small: CommandCost, large: CommandCost): void {
  const ratio = large.seconds / small.seconds;
  report('time for ten times the input', `${ratio.toFixed(1)}×`);
}

function timeCommands(count: number): CommandCost {
  const file = join(folder, `${count}.txt`);
  writeFileSync(file, 'move 2 2 3 3\nmove 5 5 4 4\nmove 3 3 2 2\nmove 4 4 5 5\n'.repeat(count / 4));
  const cost = timeCommand(['checkers', file], { heapMegabytes: 48 });
  report(`${count.toLocaleString('en')} commands in a 48 MB heap`, describe(cost));
  return cost;
}

/** Every cell is a treasure and the target is out of reach, so she visits nearly all of them. */
function longGame(size: number): Scenario {
  const scenario = randomScenario(size, 1);
  const board = scenario.board.map((row) => row.map((worth) => Math.abs(worth) + 1));
  // The Stalker shuttles between two blocks, where the greedy Robot never meets it.
  const [stalker, other] = [
    { row: 0, col: 0 },
    { row: 0, col: 1 },
  ];
  board[0]?.splice(0, 2, -1, -1);
  const route = scenario.moves.map((_, turn) => (turn % 2 === 0 ? other : stalker));
  return { ...scenario, board, stalker, route, target: Number.MAX_SAFE_INTEGER };
}

function timeScenario(size: number): CommandCost {
  const scenario = longGame(size);
  const pairs = (cells: Scenario['moves']) =>
    cells.map(({ row, col }) => `${row} ${col}\n`).join('');
  const path = join(folder, `eenvg-${size}`);
  mkdirSync(path);
  for (const [name, text] of Object.entries({
    'board.dat': scenario.board.map((row) => `${row.join(' ')}\n`).join(''),
    'moves.dat': pairs(scenario.moves),
    'smoves.dat': pairs(scenario.route),
    'robot.dat': pairs([scenario.robot]),
    'stalker.dat': pairs([scenario.stalker]),
    'primary.input': String(scenario.target),
  })) {
    writeFileSync(join(path, name), text);
  }
  const cost = timeCommand(['eenvg', path, '--quiet'], { heapMegabytes: 1024 });
  const rounds = new Hunt(scenario).finish().rounds.toLocaleString('en');
  report(`EENVG ${size} × ${size}, ${rounds} rounds, in a 1 GB heap`, describe(cost));
  return cost;
}

reportGrowth(timeCommands(100_000), timeCommands(1_000_000));
reportGrowth(timeScenario(316), timeScenario(1000));
