/** A program that speaks the Go Text Protocol, as a bot. */
import { Deadline, type Budget, type Choice, type EngineProcess } from '../../../bots/index.js';
import { GridwrightError } from '../../../index.js';
import { hasUsualRules, type GoGame } from '../game.js';
import { EMPTY } from '../goban.js';
import { pointName } from '../notation.js';
import { likelyDead } from '../playout.js';
import { checkStone } from '../referee.js';
import { areaKomi, estimateLead } from '../score.js';
import { afterPlay, colorOf, playsOf, type GoMove, type GoState, type Terms } from '../state.js';
import { withCounting, type GoBot } from './marking.js';
import { GtpSession } from './gtp-session.js';
import { analyze, ANALYZE, rulesCommand, setLimits, USUAL_VISITS } from './katago.js';

/** What a program has told of itself. */
interface Program {
  readonly title?: string;
  readonly isKataGo: boolean;
  /** How it counts, where that cannot be set. */
  readonly scoring?: Terms['scoring'];
}

/**
 * A GTP program as a bot: `gtpBot(game, startEngine('gnugo --mode gtp'))`. Its values are points.
 * Where it would resign, it passes. It rejects with `engine-failed`.
 */
export function gtpBot(game: GoGame, engine: EngineProcess): GoBot {
  if (typeof engine?.nextLine !== 'function') {
    const example = "gtpBot(game, startEngine('gnugo --mode gtp'))";
    throw new GridwrightError('bad-option', `A GTP bot needs a running engine. Write: ${example}`);
  }
  if (!hasUsualRules(game)) {
    engine.close();
    const message = 'A GTP program knows only the usual rules of Go, and this game has others.';
    throw new GridwrightError('unsupported-variant', message);
  }
  const gtp = new GtpSession(engine);
  let program: Program | undefined;
  const inPosition = <Answer>(state: GoState, budget: Budget, question: () => Promise<Answer>) =>
    gtp.inTurn(async () => {
      program ??= await greet(gtp);
      await setPosition(gtp, program, state, budget);
      return question();
    });
  const player: GoBot = {
    name: `gtp:${engine.command}`,
    // Most cannot be told of less than a second, so they are held only to their own deadline.
    ownTimeMs: Infinity,
    choose: (state, budget = {}) =>
      inPosition(state, budget, () =>
        (program?.isKataGo ? analyze : generateMove)(gtp, state, budget),
      ),
    warmUp: () => inPosition(game.start(), {}, async () => {}),
    close: () => engine.close(),
  };
  // Asked once for each board, since a program need not give the same answer twice.
  const opinions = new WeakMap<object, number[]>();
  const findDead = async (state: GoState, budget: Budget) => {
    const dead =
      opinions.get(state.board) ?? (await inPosition(state, budget, () => deadStones(gtp, state)));
    opinions.set(state.board, dead);
    return dead;
  };
  return {
    ...withCounting(game, player, findDead),
    get title() {
      return program?.title;
    },
    get usualIterations() {
      return program?.isKataGo ? USUAL_VISITS : undefined;
    },
  };
}

async function greet(gtp: GtpSession): Promise<Program> {
  const words = [await gtp.ask('name'), await gtp.ask('version')];
  // KataGo's version goes on with the name of its network.
  const title = /^[ -*,-~]{1,60}/.exec(words.join(' ').trim())?.[0];
  const isKataGo = await gtp.knows(ANALYZE);
  return { title, isKataGo, scoring: isKataGo ? undefined : await scoringOf(gtp) };
}

/** GTP has no word for the rules, but a wall of three stones owns 9 points of area and 6 of territory. */
async function scoringOf(gtp: GtpSession): Promise<Program['scoring']> {
  if (!(await gtp.knows('final_score'))) return undefined;
  const wall = ['B1', 'B2', 'B3'].map((point) => `play black ${point}`);
  for (const command of ['boardsize 3', 'clear_board', 'komi 0', ...wall]) {
    if (!(await gtp.attempt(command)).isDone) return undefined;
  }
  const { text } = await gtp.attempt('final_score');
  return /^B\+9\b/.test(text) ? 'area' : /^B\+6\b/.test(text) ? 'territory' : undefined;
}

/** Move by move, so that a ko is known. */
async function setPosition(gtp: GtpSession, program: Program, state: GoState, budget: Budget) {
  const { setup, terms } = state;
  const { timeMs } = new Deadline(budget);
  const seconds = timeMs > 1000 && timeMs < Infinity ? Math.floor(timeMs / 1000) : 1;
  gtp.allow(1000 * seconds);
  // In a dispute dead stones must be captured, which costs nothing, just as when area is counted.
  const rules: Terms = state.dispute
    ? { ...terms, scoring: 'area', scoredAsItStands: true }
    : terms;
  const scoring = program.scoring ?? (program.isKataGo ? rules : terms).scoring;
  // The program sees handicap stones as mere stones, so White's points for them go into the komi.
  const komi = areaKomi(terms) - (scoring === 'area' ? 0 : terms.handicap);
  const named = (player: number, point?: number) =>
    `${colorOf(player)} ${point === undefined ? 'pass' : pointName(setup, setup.positionOf(point))}`;
  const stones = setup.points.flatMap((point) =>
    setup.get(point) === EMPTY ? [] : named(setup.get(point), point),
  );
  const { rows, cols } = setup;
  if (rows !== cols && !program.isKataGo) throw gtp.failure('plays only on square boards.');
  const commands = [
    rows === cols ? `boardsize ${rows}` : `rectangular_boardsize ${cols} ${rows}`,
    'clear_board',
    ...(program.isKataGo
      ? [
          rulesCommand(rules),
          `komi ${Math.round(2 * komi) / 2}`,
          `set_position ${stones.join(' ')}`,
        ]
      : [`komi ${komi}`, ...stones.map((stone) => `play ${stone}`)]),
    ...playsOf(state).map(({ player, point }) => `play ${named(player, point)}`),
  ];
  for (const command of commands) await gtp.ask(command);
  if (program.isKataGo) await setLimits(gtp, budget);
  else if (await gtp.knows('time_settings')) await gtp.ask(`time_settings 0 ${seconds} 1`);
}

async function generateMove(
  gtp: GtpSession,
  state: GoState,
  budget: Budget,
): Promise<Choice<GoMove>> {
  const mustCapture = state.terms.scoredAsItStands || state.dispute;
  const verb =
    mustCapture && (await gtp.knows('kgs-genmove_cleanup')) ? 'kgs-genmove_cleanup' : 'genmove';
  const answer = await gtp.ask(`${verb} ${colorOf(state.turn)}`);
  const move = /^(?:pass|resign)$/i.test(answer) ? 'pass' : gtp.positionIn(state.board, answer);
  const refusal = move === 'pass' ? undefined : checkStone(state, move);
  if (refusal)
    throw gtp.failure(`chose an illegal move. ${refusal.message} Start it with the same rules.`);
  const after = afterPlay(state, move === 'pass' ? undefined : state.board.pointAt(move));
  // An estimate takes as long as a move, so it is asked for only when moves are being weighed.
  const estimate =
    budget.lines && (await gtp.knows('estimate_score')) ? await gtp.ask('estimate_score') : '';
  const [, leader, points] = /^([BW])\+(\d+\.?\d*)/.exec(estimate) ?? [];
  const value = leader
    ? (leader === 'BW'[state.turn] ? 1 : -1) * Number(points)
    : -estimateLead(after);
  return { move, value, depth: 1, line: [move], iterations: 0 };
}

async function deadStones(gtp: GtpSession, state: GoState): Promise<number[]> {
  const { board } = state;
  if (!(await gtp.knows('final_status_list'))) return likelyDead(state);
  const names = (await gtp.ask('final_status_list dead')).match(/\S+/g) ?? [];
  const points = names.map((name) => board.pointAt(gtp.positionIn(board, name)));
  return points.filter((point) => board.get(point) !== EMPTY);
}
