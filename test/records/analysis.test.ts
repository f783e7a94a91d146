import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { alphaBetaBot, mctsBot } from '../../src/bots/index.js';
import { analyse } from '../../src/records/analysis.js';
import { assess } from '../../src/records/hindsight.js';
import { botJudge, MoveNode, Study } from '../../src/records/index.js';
import { chancesAt, isBlamed, lossOf } from '../../src/records/opinion.js';
import { StudyJudge } from '../../src/records/study-judge.js';
import { noVerdictsText, resultText } from '../../src/records/wording.js';

const DUEL = { unit: 'points', bigLoss: 100, decided: 1000, isDuel: true, sides: [0, 1] };

/** What a judge thought of a move and of its best rival, each for the mover. */
function finding(mover: number, value: number, rival: number) {
  const [played, other] = Object.entries({ played: value, rival }).map(([move, worth]) => ({
    move,
    value: worth,
    chances: chancesAt(worth, DUEL),
    line: [],
    numberedLine: '',
  }));
  const candidates = value < rival ? [other!, played!] : [played!, other!];
  return { mover, opinion: { played, depth: 4, candidates } };
}

function studyOf(moves: string, game = connectFour) {
  const root = new MoveNode();
  moves.split('').reduce((node, move) => node.add({ move }), root);
  return new Study({ game, start: game.start(), write: () => '' }, root);
}

const losses = (assessments) => Array.from(assessments, ({ opinion }) => lossOf(opinion));
const turningPoints = (assessments) =>
  assessments.flatMap(({ isTurningPoint }, at) => (isTurningPoint ? at : []));

describe('hindsight', () => {
  test('a loss that shows only later blames nobody by itself, but is noted', () => {
    const forced = { mover: 0, isForced: true };
    const findings = [finding(0, 0, -10), finding(1, 0, -5), forced, finding(1, -300, -400)];
    const assessments = assess(findings, DUEL, [0]);
    expect(losses(assessments)).toEqual([0, 0, 0, 0]);
    expect(assessments.map(({ advantage }) => advantage)).toEqual([5, 300, 300, 300]);
    expect(assessments[1]!.surprise).toBeGreaterThan(0.3);
    expect(turningPoints(assessments)).toEqual([]);
  });

  test('a sacrifice that proves sound is no mistake', () => {
    const assessments = assess([finding(0, -200, 0), finding(1, -500, -600)], DUEL, [0]);
    expect(assessments[0]).toMatchObject({ isBigMistake: false, advantage: 500 });
    expect(losses(assessments)).toEqual([0, 0]);
  });

  test("a bad move is not excused by the opponent's failing to punish it", () => {
    expect(losses(assess([finding(0, -300, 0), finding(1, 0, 300)], DUEL, []))).toEqual([300, 300]);
  });

  test('the same loss is a big mistake in a level game, and none in a lost one', () => {
    const isBig = (best: number) => assess([finding(0, best - 150, best)], DUEL)[0]!.isBigMistake;
    expect([0, -600, 800].map(isBig)).toEqual([true, false, false]);
  });

  test('the turning point is the lasting mistake of the loser, not the largest', () => {
    const findings = [
      finding(1, -400, 0),
      finding(0, 0, 400),
      finding(1, -250, 0),
      finding(0, 250, 0),
      finding(1, -1000, -250),
    ];
    expect(turningPoints(assess(findings, DUEL, [0]))).toEqual([2]);
  });

  test('a clean game has no turning point', () => {
    expect(turningPoints(assess([finding(0, 5, 0), finding(1, -5, 0)], DUEL, [0]))).toEqual([]);
  });

  test('in a game of luck nothing is carried back, and the advantage is the lead', () => {
    const findings = [
      { ...finding(0, 30, 40), lead: 30 },
      { ...finding(1, 200, 10), lead: -170 },
    ];
    const assessments = assess(findings, { ...DUEL, isDuel: false });
    expect(losses(assessments)).toEqual([10, 0]);
    expect(assessments.map(({ advantage }) => advantage)).toEqual([30, -170]);
  });

  test("the winner's partner is no loser, and shares the advantage", () => {
    const teams = { ...DUEL, isDuel: false, sides: [0, 1, 0, 1] };
    const assessments = assess([finding(2, -300, 100), finding(3, 100, 300)], teams, [0, 2]);
    expect(turningPoints(assessments)).toEqual([1]);
    expect(assessments.map(({ advantage }) => advantage)).toEqual([-300, -100]);
  });
});

describe('an analysis', () => {
  test('looks again at a move that went worse than it looked, and may pass the blame back', async () => {
    const first = [0, 0, -50, 0, 0].map((rival, at) => finding(at % 2, at === 4 ? 300 : 0, rival));
    const second = { 1: finding(1, -300, 0), 3: finding(1, -300, -300) };
    const look = async (node, { isDoubted }) => (isDoubted ? second : first)[node.move];
    const { assessments } = await analyse(studyOf('01234'), { scale: DUEL, winners: [0], look });
    expect(losses(assessments.values())).toEqual([0, 300, 0, 0, 0]);
  });

  test('has no verdicts where both sides are always said to be winning', async () => {
    const study = studyOf('012345601234');
    const look = async (node) => finding(study.stepAt(node).player!, 150, 400);
    const analysis = await analyse(study, { scale: { ...DUEL, name: 'the coin' }, look });
    expect([...analysis.assessments.values()].filter((each) => !each.isUnjudged)).toEqual([]);
    expect(noVerdictsText(analysis, { deeper: 'wait.' })).toBe(
      'The coin contradicts itself too often to judge this game. For verdicts, wait.',
    );
  });
});

describe('blame', () => {
  /** A judge that answers from a table, by the moves that led to the position. */
  function verdictOn(answers, extra = {}) {
    const game = {
      ...connectFour,
      ...extra,
      start: () => '',
      turn: (state) => state.length % 2,
      legalMoves: () => [0, 1, 2],
      check: () => undefined,
      parseMove: (_state, text) => Number(text),
      formatMove: (_state, move) => String(move),
      apply: (state, move) => `${state}${move}`,
      outcome: () => undefined,
    };
    const weigh = async (state, played) => {
      const values = Array.isArray(answers) ? answers.shift() : answers[state];
      const all = values.map((value, move) => ({ move, value }));
      const candidates = all.toSorted((one, other) => other.value - one.value);
      return { candidates, played: all[played], depth: 1 };
    };
    const study = studyOf('0', game);
    const judge = new StudyJudge(study, { ...DUEL, effort: () => ({}), weigh });
    return judge.judgeMove(study.root.children[0]!, { level: 0 }).then(({ opinion }) => opinion);
  }

  test('falls away when the better move loses in a search of its own', async () => {
    const opinion = await verdictOn({ '': [0, 874, -50], 0: [0], 1: [1_000_000] });
    expect([isBlamed(opinion), opinion!.candidates[0]!.move]).toEqual([false, '0']);
  });

  test('then goes to the next move that holds up', async () => {
    const opinion = await verdictOn({ '': [0, 874, 300], 0: [0], 1: [1_000_000], 2: [-250] });
    expect([opinion!.candidates[0]!.move, lossOf(opinion)]).toEqual(['2', 250]);
  });

  test('in a game of secrets needs a second search that agrees', async () => {
    const secrets = { resample: (state) => state };
    const first = [0, 300, -300];
    expect(isBlamed(await verdictOn([first, [0, 250, 0]], secrets))).toBe(true);
    expect(isBlamed(await verdictOn([first, [0, 10, 0]], secrets))).toBe(false);
    expect(lossOf(await verdictOn([first, [0, 200, 230]], secrets))).toBe(200);
    expect(await verdictOn([first, [0, -300, 300], first], secrets)).toBeUndefined();
  });
});

test.each([
  [{ result: '7–6', winner: 0, winners: [0, 2] }, '7–6, A and C won'],
  [{ winners: [] }, 'Everyone lost'],
  [{ winner: 'draw' as const }, 'A draw'],
  [{ winner: 1, winners: [1], ranks: [3, 1, 2] }, 'B won. Places: 1 B, 2 C, 3 A'],
  [{}, 'No result'],
])('the result %j reads "%s"', (facts, text) => {
  expect(resultText({ players: ['A', 'B', 'C'], ...facts })).toBe(text);
});

describe.each([
  ['alphabeta', alphaBetaBot],
  ['mcts', mctsBot],
])('a judge made from %s', (_, create) => {
  const threatened = [0, 6, 0, 6, 0].reduce(
    (state, col) => connectFour.apply(state, col),
    connectFour.start(),
  );
  const weigh = (played: number) => {
    const judge = botJudge(connectFour, create(connectFour));
    return judge
      .weigh(threatened, played, { ...judge.effort(0), lines: 2 })
      .then((verdict) => ({ judge, ...verdict! }));
  };

  test('sees that a threat must be met, and says the same each time', async () => {
    const { judge, candidates, played } = await weigh(3);
    expect(candidates[0]!.move).toBe(0);
    expect(candidates[0]!.value - played!.value).toBeGreaterThanOrEqual(judge.bigLoss);
    expect((await weigh(3)).candidates).toEqual(candidates);
  });

  test('finds no fault with the best move', async () => {
    const { candidates, played } = await weigh(0);
    expect(played).toEqual(candidates[0]);
  });
});
