import { describe, expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { alphaBetaBot, mctsBot } from '../../src/bots/index.js';
import { analyse } from '../../src/records/analysis.js';
import { assess } from '../../src/records/hindsight.js';
import { botJudge, MoveNode, Study } from '../../src/records/index.js';

const DUEL = { unit: 'points', bigLoss: 100, decided: 1000, isDuel: true };

/** What a judge thought of a move and of its best rival, each for the mover. */
function finding(mover: number, value: number, rival: number) {
  const [played, other] = [
    { move: 'played', value, line: [], numberedLine: '' },
    { move: 'rival', value: rival, line: [], numberedLine: '' },
  ];
  return {
    mover,
    opinion: { played, depth: 4, candidates: value < rival ? [other, played] : [played, other] },
  };
}

const turningPoints = (assessments) =>
  assessments.flatMap(({ isTurningPoint }, at) => (isTurningPoint ? at : []));

describe('hindsight', () => {
  test('a loss that shows only later is charged to the move that allowed it', () => {
    const findings = [finding(0, 0, -10), finding(1, 0, -5), { mover: 0 }, finding(1, -300, -400)];
    const assessments = assess(findings, DUEL, 0);
    expect(assessments.map(({ loss }) => loss)).toEqual([0, 295, 0, 0]);
    expect(assessments.map(({ advantage }) => advantage)).toEqual([5, 300, 300, 300]);
    expect(assessments[1]!.opinion!.candidates[0]!.move).toBe('rival');
    expect(turningPoints(assessments)).toEqual([1]);
  });

  test('a sacrifice that proves sound is no mistake', () => {
    const [sacrifice] = assess([finding(0, -200, 0), finding(1, -500, -600)], DUEL, 0);
    expect(sacrifice).toMatchObject({ loss: 0, isBigMistake: false, advantage: 500 });
  });

  test("a bad move is not excused by the opponent's failing to punish it", () => {
    const assessments = assess([finding(0, -300, 0), finding(1, 0, 300)], DUEL, 'draw');
    expect(assessments.map(({ loss }) => loss)).toEqual([300, 300]);
  });

  test('the turning point is the lasting mistake of the loser, not the largest', () => {
    const findings = [
      finding(1, -400, 0),
      finding(0, 0, 400),
      finding(1, -250, 0),
      finding(0, 250, 0),
      finding(1, -1000, -250),
    ];
    expect(turningPoints(assess(findings, DUEL, 0))).toEqual([2]);
  });

  test('a clean game has no turning point', () => {
    expect(turningPoints(assess([finding(0, 5, 0), finding(1, -5, 0)], DUEL, 0))).toEqual([]);
  });

  test('in a game of luck nothing is carried back, and the advantage is the lead', () => {
    const findings = [
      { ...finding(0, 30, 40), lead: 30 },
      { ...finding(1, 200, 10), lead: -170 },
    ];
    const assessments = assess(findings, { ...DUEL, isDuel: false });
    expect(assessments.map(({ loss, advantage }) => [loss, advantage])).toEqual([
      [10, 30],
      [0, -170],
    ]);
  });
});

test('a move that only hindsight condemns gets a second look, which may pass the blame back', async () => {
  const root = new MoveNode();
  const nodes = [root];
  for (const move of '01234') nodes.push(nodes.at(-1)!.add({ move }));
  const study = new Study({ game: connectFour, start: connectFour.start(), write: () => '' }, root);
  const shallow = [
    finding(0, 0, 0),
    finding(1, 0, 0),
    finding(0, 0, -50),
    finding(1, 0, 0),
    finding(0, 300, 0),
  ];
  const deep = { 1: finding(1, -300, 0), 3: finding(1, -300, -300) };
  const look = async (node, level) => (level === 0 ? shallow : deep)[node.move];
  const assessments = await analyse(study, { circumstances: DUEL, winner: 0, look });
  expect(Array.from(assessments.values(), ({ loss }) => loss)).toEqual([0, 300, 0, 0, 0]);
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
