import { Command } from 'commander';
import { GridwrightError } from '../../../core/error.js';
import type { Bot, Budget } from '../../../bots/bot.js';
import { createBot } from '../../../bots/roster.js';
import { aligned, count } from '../../../core/text/wording.js';
import { analyse, playedLine } from '../../../records/analysis.js';
import { titleOf } from '../../../records/format.js';
import type { Judge } from '../../../records/judge.js';
import { judgeOf, StudyJudge } from '../../../records/study-judge.js';
import type { Study } from '../../../records/study.js';
import {
  methodText,
  moveLabel,
  noVerdictsText,
  resultText,
  sideName,
  turningPointText,
  winnersOf,
} from '../../../records/wording.js';
import { columnsOf, jsonLinesOf, type Report } from '../../../view/report/table.js';
import { badUsage, raiseExitCode, REFUSED } from '../failure.js';
import { BOT_NAMES, openBot } from '../open-bot.js';
import { blaming, nodeHost } from '../open-game.js';
import {
  addBudgetOptions,
  addExamples,
  addRecordOptions,
  integer,
  jsonOption,
  seedOption,
  type BudgetFlags,
  type JsonFlag,
  type RecordFlags,
} from '../options.js';
import { Progress } from '../progress.js';
import { gamesIn, openRecords, showFault, showWarnings, type NumberedGame } from '../records.js';
import { installedEngine, warnOfUnusedEngine } from '../site/engines.js';
import { isSameFile, OwnedFile } from '../../../node/write-file.js';
import { flush, inputName, stdout, warn } from '../terminal.js';

interface AnalyzeFlags extends RecordFlags, BudgetFlags, JsonFlag {
  readonly game: number;
  readonly effort: number;
  readonly bot?: string;
  readonly html?: string;
}

export function analyzeCommand(): Command {
  const command = new Command('analyze')
    .alias('analyse')
    .description('show each move of a game beside the best one, and name the turning point')
    .argument('<file>', 'a record or a saved match, or - for standard input')
    .option('--game <n>', 'which game of the file', integer(1), 1)
    .option(
      '--effort <n>',
      'how hard to look: each step takes four times as long',
      integer(0, 6),
      0,
    )
    .option('--bot <name>', `the judge, if not an installed Stockfish or our own: ${BOT_NAMES}`)
    .option('--html <file>', 'write a page with a chart, and a diagram for each big mistake')
    .addOption(jsonOption());
  addRecordOptions(addBudgetOptions(command)).addOption(seedOption());
  addExamples(
    command,
    'analyze games.pdn --game 3 --html report.html',
    'analyze game.pgn --bot alphabeta',
    'analyze game.sgf --bot "gtp:katago gtp -model net.bin.gz -config gtp.cfg"',
  );
  return command.action(analyze);
}

async function analyze(path: string, flags: AnalyzeFlags): Promise<void> {
  const writePage = flags.html === undefined ? undefined : await claimPage(flags.html, path);
  const found = await findGame(path, flags);
  const { fault } = found.game;
  showWarnings(found);
  if (fault) {
    raiseExitCode(REFUSED);
    showFault(found, fault);
  }
  const study = await found.game.study();
  if (!study) return;
  flush();

  const report = await blaming(flags.module ?? '', () => judgeGame(found, study, flags));
  if (flags.json) for (const line of jsonLinesOf(report)) stdout.json(line);
  else showTable(report);
  if (flags.json && report.excuse) warn({ code: 'no-verdicts', message: report.excuse });
  writePage?.(report);
}

async function claimPage(file: string, record: string): Promise<(report: Report) => void> {
  if (isSameFile(record, file))
    throw badUsage('--html names the record itself, which would be lost.');
  // Loaded here, since the artwork is slow to load.
  const { analysisPage, isAnalysisPage } = await import('../../../view/report/page.js');
  const page = new OwnedFile(file, (content) =>
    isAnalysisPage(content.toString())
      ? undefined
      : 'This file is not an earlier report, so it is left alone. Choose another name.',
  );
  return (report) => page.write(analysisPage(report));
}

async function findGame(path: string, flags: AnalyzeFlags): Promise<NumberedGame> {
  let games = 0;
  for await (const found of gamesIn(await openRecords(flags), path)) {
    if (++games === flags.game) return found;
  }
  const message = `There is no game ${flags.game}: this file holds ${count(games, 'game')}.`;
  throw new GridwrightError('no-games', message, { file: inputName(path) });
}

/** The judge that was named, else an installed engine, else the game's own. */
async function judgeGame(found: NumberedGame, study: Study, flags: AnalyzeFlags): Promise<Report> {
  const { definition } = found;
  const opened = { definition, game: study.rules.game, host: nodeHost };
  const judgeBy = async (name: string) =>
    judgeWith(await openBot(opened, name), found, study, flags);
  const isOwn = flags.bot === createBot(opened).name;
  if (flags.bot !== undefined && !isOwn) return judgeBy(flags.bot);
  const engine = isOwn ? undefined : installedEngine(definition);
  const report = engine && (await judgeBy(engine).catch(warnOfUnusedEngine));
  return report || judgeWith(undefined, found, study, flags);
}

async function judgeWith(
  bot: Bot<unknown, unknown> | undefined,
  { game: record, definition }: NumberedGame,
  study: Study,
  flags: AnalyzeFlags,
): Promise<Report> {
  const weigher = await judgeOf(study, { definition, host: nodeHost }, bot);
  const judge = new StudyJudge(study, weigher, (level) => budgetAt(level, weigher, flags));
  const progress = new Progress(playedLine(study).length);
  try {
    const analysis = await analyse(study, {
      scale: judge.scale,
      winners: winnersOf(record),
      look: (node, look) => judge.judgeMove(node, look),
      onProgress: (done, total) => progress.update(done, `ply ${done} of ${total}`),
    });
    const [protocol] = Object.keys(definition.engines ?? {});
    const excuse = noVerdictsText(analysis, {
      engine: protocol && `name an engine with --bot ${protocol}:COMMAND.`,
      deeper: 'raise --effort, or name a stronger judge with --bot.',
    });
    return { ...analysis, record, study, excuse };
  } finally {
    progress.hide();
    judge.close();
  }
}

/** A second look gets more than the flags say, or it would only repeat the first. */
function budgetAt(
  level: number,
  judge: Judge,
  { time, depth, iterations, seed, effort }: AnalyzeFlags,
): Budget {
  if ((time ?? depth ?? iterations) === undefined)
    return {
      seed,
      ...judge.effort(effort + level),
    };
  return {
    seed,
    timeMs: time && time * 2 ** level,
    depth: depth && depth + level,
    iterations: iterations && iterations * 4 ** level,
  };
}

function showTable(report: Report): void {
  const { record, study, scale, assessments, excuse } = report;
  stdout.line(titleOf(record), 'bold');
  stdout.line([record.event, record.date, resultText(record)].filter(Boolean).join(' · '));
  stdout.line();
  const columns = columnsOf(report);
  const rows = Array.from(assessments, (_, row) => columns.map(({ cells }) => cells[row] ?? ''));
  const table = [columns.map(({ title }) => title), ...rows];
  const [heading, ...lines] = aligned(table, (column) => !!columns[column]?.isFigure).map((cells) =>
    cells.join('  ').trimEnd(),
  );
  stdout.line(heading, 'bold');
  for (const [row, { isBigMistake }] of [...assessments.values()].entries()) {
    stdout.line(lines[row], isBigMistake ? 'red' : undefined);
  }

  stdout.line();
  if (excuse !== undefined) {
    stdout.line(excuse, 'bold');
    return;
  }
  for (const [player, name] of record.players.entries()) {
    const mistakes = [...assessments].flatMap(([node, { isBigMistake }]) =>
      isBigMistake && study.stepAt(node).player === player ? moveLabel(study, node) : [],
    );
    const list = mistakes.length > 0 ? `: ${mistakes.join(', ')}` : '';
    stdout.line(`${name} made ${count(mistakes.length, 'big mistake')}${list}.`);
  }
  stdout.line(turningPointText(study, record, report), 'bold');
  stdout.line(`The advantage is that of ${sideName(record, scale, 0)}. ${methodText(report)}`);
}
