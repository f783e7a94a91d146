import { expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { gainOf } from '../../src/games/chess/engine/exchange.js';
import { evaluate, termsOf } from '../../src/games/chess/engine/evaluation.js';
import { WEIGHTS } from '../../src/games/chess/engine/weights.js';
import { pack } from '../../src/games/chess/game.js';
import { chess, chessEngine, formatFen, parseFen } from '../../src/games/chess/index.js';
import { played, randomMatch } from './support.js';

async function choiceIn({ rules, state }, budget) {
  const choice = await chessEngine(rules).choose(state, budget);
  return { ...choice, text: rules.formatMove(state, choice.move) };
}
const choiceAt = (position, budget) => choiceIn(played('', { position }), budget);

test.each([
  ['takes what hangs', '4k3/8/8/3q4/4P3/8/8/4K3 w', 1, /^exd5/],
  ['leaves a guarded pawn alone', '4k3/8/2p5/3p4/8/8/8/3QK3 w', 1, /^(?!Qxd5)/],
  ['promotes to a knight to fork', '8/2q1P1k1/8/8/8/8/P7/K7 w', 4, /^e8=N/],
])('the engine %s', async (_name, position, depth, wanted) => {
  expect((await choiceAt(position, { depth })).text).toMatch(wanted);
});

test.each([
  ['r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w', 3],
  ['r6k/6pp/7N/8/8/1Q6/8/6K1 w', 3],
  // The Immortal Game, had Black played 20… Kd8.
  ['rnbk2nr/p2p1ppp/3B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 w', 5],
])('in %s it gives a mate with its distance, %i plies', async (position, plies) => {
  const { value, line } = await choiceAt(position, { iterations: 30_000 });
  const match = played('', { position });
  for (const move of line) match.play(move);
  expect([value, line.length]).toEqual([1_000_000 - plies, plies]);
  expect(match.rules.outcome(match.state).reason).toBe('checkmate');
});

test.each([
  ['perpetual check', '6k1/6p1/5p2/7Q/8/rr6/q5PP/7K w'],
  ['the move limit', '7k/8/8/8/8/8/R7/K7 w - - 98 90'],
])('it sees the draw by %s', async (_name, position) => {
  expect(Math.abs((await choiceAt(position, { depth: 8 })).value)).toBe(0);
});

test('a win that it has found counts, though the budget ends before it is measured', async () => {
  // The Immortal Game, had Black played 20… Ne7. White has a perpetual check, and a mate in seven.
  const position = 'rnb1k2r/p2pnppp/3B4/1p1NPN1P/6P1/3P1Q2/P1P1K3/q5b1 w';
  expect((await choiceAt(position, { iterations: 140_000 })).value).toBeGreaterThan(500);
});

test('it takes a third repetition when it is lost', async () => {
  const match = played('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1', {
    position: 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w',
  });
  expect(await choiceIn(match, { depth: 4 })).toMatchObject({ text: 'Ng8', value: 0 });
});

test.each([
  ['the start', undefined],
  ['king and rook against king', '8/8/8/3k4/8/8/8/R3K3 w'],
])('it mates a random mover from %s', async (_name, position) => {
  const game = chess({ position });
  const { outcome } = await playGame(game, [chessEngine(game), randomBot(game)], {
    seed: 1,
    budget: { depth: 4 },
  });
  expect(outcome).toMatchObject({ winner: 0, reason: 'checkmate' });
});

test('it ranks distinct lines, the same for the same work, and answers when aborted', async () => {
  const match = played('e4 e5 Nf3 Nc6');
  const budget = { iterations: 8000, lines: 4 };
  const { lines } = await choiceIn(match, budget);
  const values = lines.map(({ value }) => value);
  expect(values).toEqual(values.toSorted((one, other) => other - one));
  expect(new Set(lines.map(({ move }) => move.from + move.to)).size).toBe(4);
  expect((await choiceIn(match, budget)).lines).toEqual(lines);
  expect((await choiceIn(match, { depth: 40, signal: AbortSignal.abort() })).depth).toBe(1);
});

test('the evaluation is the same with the colours reversed', () => {
  const otherCase = (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase());
  for (const { after } of randomMatch(2, 200).history) {
    const [ranks, turn] = formatFen(after).split(' ');
    const flipped = ranks.split('/').toReversed().join('/').replace(/[a-z]/gi, otherCase);
    const { board } = parseFen(`${flipped} ${turn === 'w' ? 'b' : 'w'}`);
    expect(evaluate(board)).toBe(evaluate(after.board));
  }
});

test('the terms that are fitted add up to the evaluation, with its pawns known or not', () => {
  const [onFull, onBare] = ['full', 'bare'].map((phase) =>
    Object.values(WEIGHTS).flatMap((term) => term[phase]),
  );
  for (const { after } of randomMatch(3, 200).history) {
    const value = evaluate(after.board);
    const { amounts, fullness, share, fixed } = termsOf(after.board);
    const sumOf = (weights) => weights.reduce((sum, weight, at) => sum + weight * amounts[at], 0);
    const lead = share * (fixed + fullness * sumOf(onFull) + (1 - fullness) * sumOf(onBare));
    expect(Math.abs(lead - (chess().turn(after) === 0 ? value : -value))).toBeLessThan(2);
    expect(evaluate(after.board)).toBe(value);
  }
});

test.each([
  ['4k3/8/2p5/3p4/8/8/8/3QK3 w', 'd1', -850],
  ['3rk3/8/8/3p4/8/8/3R4/3RK3 w', 'd2', 100],
  ['3rk3/3r4/8/3p4/8/8/3R4/3RK3 w', 'd2', -400],
])('in %s the exchange on d5 from %s gains %i', (position, from, gain) => {
  expect(gainOf(parseFen(position).board, pack({ from, to: 'd5' }))).toBe(gain);
});

test('a timed search leaves no trace in a later one that is bounded by work', async () => {
  const match = played('e4 e5');
  const engine = chessEngine(match.rules);
  const before = await engine.choose(match.state, { depth: 4 });
  await engine.choose(match.state, { timeMs: 30 });
  expect(await engine.choose(match.state, { depth: 4 })).toEqual(before);
});
