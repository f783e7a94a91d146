import { Command } from 'commander';
import { GridwrightError } from '../../base/error.js';
import { analyse, type AnalysedStep } from '../../records/analysis.js';
import { titleOf } from '../../records/format.js';
import type { Review } from '../../records/review.js';
import { analysisPage } from '../../report/page.js';
import { count } from '../../text/wording.js';
import { badUsage, raiseExitCode, REFUSED } from '../failure.js';
import { inputName } from '../input.js';
import {
  addBudgetOptions,
  addExamples,
  addRecordOptions,
  budgetFrom,
  integer,
  jsonOption,
  seedOption,
  type BudgetFlags,
  type JsonFlag,
  type RecordFlags,
} from '../options.js';
import { Progress } from '../progress.js';
import { gamesIn, openRecords, showFault, showWarnings, type NumberedGame } from '../records.js';
import { flush, stdout } from '../terminal.js';
import { isSameFile, OwnedFile } from '../write-file.js';

const DEFAULT_TIME_MS = 200;

interface AnalyzeFlags extends RecordFlags, BudgetFlags, JsonFlag {
  readonly game: number;
  readonly html?: string;
}

export function analyzeCommand(): Command {
  const command = new Command('analyze')
    .alias('analyse')
    .description('show each move of a record beside the best one, and what it lost')
    .argument('<file>', 'a PDN or GCG record, or - for standard input')
    .option('--game <n>', 'which game of the file', integer(1), 1)
    .option('--html <file>', 'write a page with a chart, and a diagram for each big mistake')
    .addOption(jsonOption());
  addRecordOptions(addBudgetOptions(command, DEFAULT_TIME_MS)).addOption(seedOption());
  addExamples(command, 'analyze games.pdn --game 3 --html report.html');
  return command.action(analyze);
}

async function analyze(path: string, flags: AnalyzeFlags): Promise<void> {
  if (flags.html !== undefined && isSameFile(path, flags.html)) {
    throw badUsage('--html names the record itself, which would be lost.');
  }
  const found = await findGame(path, flags);
  const { fault } = found.game;
  const title = titleOf(found.game);
  showWarnings(found);
  if (fault) {
    raiseExitCode(REFUSED);
    showFault(found, fault);
  }
  const review = found.game.review?.();
  if (!review) return;

  const table = flags.json ? undefined : new MoveTable(title, review);
  const progress = new Progress(review.steps.length);
  const steps: AnalysedStep[] = [];
  for await (const analysed of analyse(review, budgetFrom(flags, DEFAULT_TIME_MS))) {
    steps.push(analysed);
    if (table) table.showRow(analysed);
    else stdout.json(toJson(analysed, review));
    flush();
    progress.update(steps.length, `ply ${steps.length} of ${review.steps.length}`);
  }
  progress.hide();
  table?.showTotals(steps);
  if (flags.html !== undefined) new OwnedFile(flags.html, () => 'This file is left alone. Choose another name.').write(analysisPage(title, review, steps));
}

async function findGame(path: string, flags: AnalyzeFlags): Promise<NumberedGame> {
  let games = 0;
  for (const found of gamesIn(await openRecords(flags), path)) {
    if (++games === flags.game) return found;
  }
  const message = `There is no game ${flags.game}: this file holds ${count(games, 'game')}.`;
  throw new GridwrightError('no-games', message, { file: inputName(path) });
}

function toJson({ ply, step, assessment, advantage, isBigMistake }: AnalysedStep, review: Review) {
  return {
    ply,
    player: review.players[step.player],
    move: step.move,
    best: assessment?.best ?? null,
    loss: assessment?.loss ?? 0,
    advantage,
    mistake: isBigMistake,
  };
}

class MoveTable {
  readonly #review: Review;
  readonly #nameWidth: number;
  readonly #moveWidth: number;

  constructor(title: string, review: Review) {
    this.#review = review;
    this.#nameWidth = Math.max('Player'.length, ...review.players.map((name) => name.length));
    this.#moveWidth = review.steps.reduce(
      (widest, { move }) => Math.max(widest, move.length + 2),
      8,
    );
    stdout.line(title, 'bold');
    stdout.line(`Figures are in ${review.unit}. The advantage is that of ${review.players[0]}.`);
    stdout.line();
    stdout.line(this.#layOut('Ply', 'Player', 'Played', 'Best', 'Loss', 'Advantage'), 'bold');
  }

  showRow({ ply, step, assessment, advantage, isBigMistake }: AnalysedStep): void {
    const name = this.#review.players[step.player] ?? '';
    const loss = assessment?.loss ? String(assessment.loss) : '';
    const row = this.#layOut(
      String(ply),
      name,
      step.move,
      assessment?.best ?? '',
      loss,
      String(advantage),
    );
    if (isBigMistake) stdout.line(`${row}  big mistake`, 'red');
    else stdout.line(row);
  }

  showTotals(steps: readonly AnalysedStep[]): void {
    stdout.line();
    for (const [player, name] of this.#review.players.entries()) {
      const mistakes = steps.filter(
        ({ step, isBigMistake }) => isBigMistake && step.player === player,
      );
      const plies =
        mistakes.length > 0 ? `, at ply ${mistakes.map(({ ply }) => ply).join(', ')}` : '';
      stdout.line(`${name}: ${count(mistakes.length, 'big mistake')}${plies}.`);
    }
  }

  #layOut(
    ply: string,
    name: string,
    played: string,
    best: string,
    loss: string,
    advantage: string,
  ) {
    const moves = `${played.padEnd(this.#moveWidth)} ${best.padEnd(this.#moveWidth)}`;
    return `${ply.padStart(3)}  ${name.padEnd(this.#nameWidth)}  ${moves} ${loss.padStart(6)} ${advantage.padStart(10)}`;
  }
}
