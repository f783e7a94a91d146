/** `gridwright eenvg FOLDER`: plays a scenario out, round by round. */
import { fstatSync } from 'node:fs';
import { Option } from 'commander';
import { inputChunks, STANDARD_INPUT, stdout, warn } from '../../../apps/cli/terminal.js';
import { drawScene } from '../../../core/board/diagram.js';
import { formatPosition, samePosition, type Position } from '../../../core/board/position.js';
import { BadTargetError } from '../errors.js';
import { readScenario, TARGET_FILE, type SourceFile } from '../files.js';
import { Hunt, type HuntResult, type Round } from '../hunt.js';
import { findOptimalPath, type OptimalPath } from '../optimal.js';
import type { Scenario } from '../scenario.js';
import { folderSource } from '../../../node/scenario.js';
import { parseInteger, plainCharacters, whyNotInteger } from '../../../core/text/typed.js';
import { count, quote } from '../../../core/text/wording.js';
import { timeOption, type JsonFlag } from '../../../apps/cli/options.js';

export interface EenvgFlags extends JsonFlag {
  readonly quiet?: boolean;
  readonly target?: string;
  readonly robot?: string;
  readonly time?: number;
}

const MOVES_A_LINE = 7;

export function eenvgOptions(): Option[] {
  return [
    new Option('--target <n>', 'eenvg: the score to reach, in place of primary.input'),
    new Option('--robot <kind>', 'eenvg: (default: greedy)').choices(['greedy', 'optimal']),
    timeOption('eenvg: how long the optimal Robot may search (default: 10000)'),
  ];
}

export async function runEenvg(folder: string, flags: EenvgFlags): Promise<void> {
  const scenario = load(folder, flags.target);
  const optimal =
    flags.robot === 'optimal' ? await findOptimalPath(scenario, { timeMs: flags.time }) : undefined;

  const hunt = new Hunt(scenario);
  if (!flags.quiet && !flags.json) showStart(hunt);
  while (!hunt.ending) {
    const before = { robot: hunt.robot.position, stalker: hunt.stalker.position };
    const round = hunt.playRound(optimal?.path[hunt.rounds]);
    if (flags.quiet) continue;
    if (flags.json) stdout.json(round);
    else showRound(hunt, before, round);
  }

  const result = hunt.finish();
  const comparison = optimal && { optimal, greedy: new Hunt(scenario).finish() };
  if (flags.json) {
    stdout.json({ ...result, ...(comparison && comparisonJson(comparison)) });
    return;
  }
  stdout.line(hunt.describe(result.outcome), 'bold');
  stdout.line(`Final score: ${result.score}, after ${count(result.rounds, 'round')}.`);
  if (comparison) showComparison(result, comparison);
}

function load(folder: string, targetFlag: string | undefined): Scenario {
  const inFolder = folderSource(folder);
  const { scenario, warnings } = readScenario((name) =>
    name === TARGET_FILE ? targetSource(targetFlag, () => inFolder(name)) : inFolder(name),
  );
  for (const warning of warnings) warn(warning);
  return scenario;
}

/** A pipe comes last, since job runners and editors leave one open that never ends. */
function targetSource(flag: string | undefined, inFolder: () => SourceFile): SourceFile {
  if (flag !== undefined) {
    if (parseInteger(plainCharacters(flag).trim()) !== undefined)
      return { file: '--target', input: flag };
    throw new BadTargetError(`The target ${quote(flag)} ${whyNotInteger(flag)}.`);
  }
  const redirected = { file: STANDARD_INPUT, input: inputChunks('-') };
  const stats = fstatSync(0);
  if (stats.isFile() && stats.size > 0) return redirected;
  const file = inFolder();
  return file.input === undefined && (stats.isFIFO() || stats.isSocket()) ? redirected : file;
}

function showStart(hunt: Hunt): void {
  const { robot, stalker, scenario, score } = hunt;
  stdout.line(`The Robot's moves (${robot.moves.size}):`, 'bold');
  const cells = Array.from(robot.moves, ({ row, col }) => `[${row},${col}]`);
  for (let start = 0; start < cells.length; start += MOVES_A_LINE) {
    stdout.line(cells.slice(start, start + MOVES_A_LINE).join(' '));
  }
  stdout.line();
  stdout.line('Start', 'bold');
  const [robotCell, stalkerCell] = [robot.position, stalker.position].map(formatPosition);
  stdout.line(`The Robot [9] is on ${robotCell} and the Stalker [8] is on ${stalkerCell}.`);
  showBoard(hunt, `Score: ${score}. Target: ${scenario.target}.`);
}

function showRound(hunt: Hunt, before: Pick<Round, 'robot' | 'stalker'>, round: Round): void {
  stdout.line(`Round ${round.round}`, 'bold');
  stdout.line(`The Robot ${movement(before.robot, round.robot)}.`);
  stdout.line(`The Stalker ${movement(before.stalker, round.stalker)}.`);
  showBoard(hunt, `Score: ${round.score}.`);
}

function movement(from: Position, to: Position): string {
  if (samePosition(from, to)) return `stays on ${formatPosition(to)}`;
  return `moves from ${formatPosition(from)} to ${formatPosition(to)}`;
}

function showBoard(hunt: Hunt, caption: string): void {
  const scene = hunt.scene();
  // Brackets tell the pieces from a real 8 or 9 where there is no colour.
  const diagram = drawScene(scene, {
    marks: scene.pieces,
    paint: (text, piece) => (piece && stdout.paintSquare?.(text, piece)) ?? text,
  });
  stdout.write(`${diagram}${caption}\n\n`);
}

interface Comparison {
  readonly optimal: OptimalPath;
  readonly greedy: HuntResult;
}

function comparisonJson({
  optimal: { solvable, proven },
  greedy: { outcome, score, rounds },
}: Comparison) {
  return { solvable, proven, greedy: { outcome, score, rounds } };
}

function showComparison(result: HuntResult, { optimal, greedy }: Comparison): void {
  const summary = ({ outcome, score, rounds }: HuntResult) =>
    `${outcome} in ${count(rounds, 'round')}, with a score of ${score}`;
  stdout.line();
  if (optimal.solvable) {
    const proof = optimal.proven ? 'No shorter win exists.' : 'Not proven: time ran out first.';
    stdout.line(`Optimal: ${summary(result)}. ${proof}`);
  } else {
    const finding = optimal.proven
      ? 'no path reaches the target'
      : 'time ran out with no win found (not proven)';
    stdout.line(`Optimal: ${finding}, so the greedy path was played.`);
  }
  stdout.line(`Greedy:  ${summary(greedy)}.`);
}
