/** KataGo's own commands, by which it is told the rules and gives its chances of winning. */
import { Deadline, type Budget, type Choice } from '../../../bots/index.js';
import { isInside, isRefusal } from '../../../index.js';
import type { Goban } from '../goban.js';
import { parsePoint } from '../notation.js';
import { check } from '../referee.js';
import { afterPlay, colorOf, type GoMove, type GoState, type Terms } from '../state.js';
import type { GtpSession } from './gtp-session.js';

export const ANALYZE = 'kata-search_analyze_cancellable';
export const USUAL_VISITS = 100;
const UNLIMITED = 1e9;
const MOST_LINES = 50;
const REPORT_EVERY_CENTISECONDS = 20;

/** White's points for a handicap are left to the komi, since set-up stones need not be a handicap. */
export function rulesCommand({ ko, scoring, suicide, countsSekiEyes, scoredAsItStands }: Terms) {
  const rules = {
    ko: ko.toUpperCase(),
    scoring: scoring.toUpperCase(),
    tax: countsSekiEyes ? 'NONE' : 'SEKI',
    suicide,
    hasButton: false,
    whiteHandicapBonus: '0',
    friendlyPassOk: !scoredAsItStands,
  };
  return `kata-set-rules ${JSON.stringify(rules)}`;
}

/** `iterations` are visits, and a ply of `depth` is a hundred. One goes on the position itself. */
function visitsOf({ depth = Infinity, iterations = depth * USUAL_VISITS }: Budget): number {
  return Math.round(Math.max(2, Math.min(iterations, UNLIMITED)));
}

export async function setLimits(gtp: GtpSession, budget: Budget): Promise<void> {
  const seconds = Math.min(new Deadline(budget).timeMs / 1000, UNLIMITED);
  await gtp.ask(`kata-set-param maxVisits ${visitsOf(budget)}`);
  await gtp.ask(`kata-set-param maxTime ${seconds}`);
}

/** Searches the position that is set up. */
export async function analyze(
  gtp: GtpSession,
  state: GoState,
  budget: Budget,
): Promise<Choice<GoMove>> {
  const { timeMs } = new Deadline(budget);
  const { lines, signal } = budget;
  let [report, played, visits] = ['', '', 0];
  const hear = (line: string) => {
    if (line.startsWith('play ')) played = line.slice('play '.length);
    if (!line.startsWith('info ')) return;
    report = line;
    if (signal?.aborted) gtp.interrupt();
    const now = figureIn(line.split('rootInfo')[1] ?? '', 'visits');
    // With no time to keep to, it is at work for as long as its visits grow.
    if (timeMs === Infinity && now > visits && now <= visitsOf(budget)) gtp.allow(0);
    visits = now;
  };
  const most = Math.ceil(Math.max(1, Math.min(lines ?? 1, MOST_LINES)));
  const options = `interval ${REPORT_EVERY_CENTISECONDS} maxmoves ${most + 1} rootInfo true`;
  await gtp.ask(`${ANALYZE} ${colorOf(state.turn)} ${options}`, hear);

  const [moves = ''] = report.split('rootInfo');
  const ranked = moves.split(/\binfo /).flatMap((info) => {
    const line = lineOf(state, info.split(' pv ')[1] ?? '');
    const [value, chances] = [figureIn(info, 'scoreLead'), figureIn(info, 'winrate')];
    return line[0] && chances >= 0 && chances <= 1 && Number.isFinite(value)
      ? { move: line[0], value: Math.round(10 * value) / 10, chances, line }
      : [];
  });
  const [best] = ranked;
  if (!best)
    throw gtp.failure(`gave no legal move with a value, and chose ${JSON.stringify(played)}.`);
  const choice = { ...best, depth: 1, iterations: visits || 0 };
  return lines === undefined ? choice : { ...choice, lines: ranked.slice(0, most) };
}

function figureIn(info: string, name: string): number {
  return Number(new RegExp(`\\b${name} (\\S+)`).exec(info)?.[1]);
}

/** The moves of a reported line, as far as they are legal and short of the count. */
function lineOf(start: GoState, text: string): GoMove[] {
  const line: GoMove[] = [];
  let state = start;
  for (const word of text.trim().split(/\s+/)) {
    const move = moveNamed(state.board, word);
    if (!move || check(state, move)) break;
    line.push(move);
    state = afterPlay(state, move === 'pass' ? undefined : state.board.pointAt(move));
    if (move === 'pass' && state.passes % 2 === 0) break;
  }
  return line;
}

function moveNamed(board: Goban, word: string) {
  if (word.toLowerCase() === 'pass') return 'pass';
  const point = parsePoint(board, word);
  return isRefusal(point) || !isInside(board, point) ? undefined : point;
}
