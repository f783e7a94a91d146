import { execFileSync } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PERFT_POSITIONS } from '../../bench/chess/positions.js';
import { chess, formatFen, parseFen, uciBot } from '../../src/games/chess/index.js';
import { at, Random } from '../../src/index.js';
import { startEngine } from '../../src/node/index.js';
import { folderWith, gridwright } from '../support/cli.js';
import { installed, namesOf, played, randomMatch } from './support.js';

const stockfish = installed('stockfish');
const POSITIONS = process.env.GRIDWRIGHT_DEEP ? 10_000 : 1500;
const CAUSES = `out-of-reach blocked own-piece nothing-to-take en-passant-expired pinned in-check
  into-check castling-lost castling-in-check bad-promotion`.split(/\s+/);

const coordinates = ({ from, to, promotion = '' }) =>
  from + to + promotion.replace('k', '').charAt(0);

function botFor(game, command) {
  const bot = uciBot(game, startEngine(command));
  onTestFinished(() => bot.close());
  return bot;
}

describe.skipIf(!stockfish)('Stockfish', () => {
  test('has our legal moves, and each other move has a cause', { timeout: 300_000 }, () => {
    const plies = [];
    for (let seed = 0; plies.length < POSITIONS; seed++) {
      const { history } = randomMatch(seed, 200, PERFT_POSITIONS[seed % 6][0]);
      plies.push(...history.slice(0, POSITIONS - plies.length));
    }
    const input = plies
      .map(({ before }) => `position fen ${formatFen(before)}\ngo perft 1\n`)
      .join('');
    const answers = execFileSync(stockfish, {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    }).split('Nodes searched');

    const [game, random, causes] = [chess(), new Random(1), new Set()];
    for (const [index, { before }] of plies.entries()) {
      const theirs = answers[index].match(/^\w{4,5}(?=: 1$)/gm).toSorted();
      const ours = game.legalMoves(before).map(coordinates).toSorted();
      expect([formatFen(before), ours.join()]).toEqual([formatFen(before), theirs.join()]);
      const own = game
        .scene(before)
        .pieces.filter(({ color }) => color === ['white', 'black'][game.turn(before)]);
      const misjudged = Array.from({ length: 60 }, () => ({
        from: namesOf([random.pick(own)]),
        to: namesOf([at(random.below(8), random.below(8))]),
      })).filter((move) => {
        const refusal = game.check(before, move);
        if (refusal) causes.add(refusal.squares.length > 0 && refusal.code);
        return theirs.includes(coordinates(move)) === Boolean(refusal);
      });
      expect(misjudged).toEqual([]);
    }
    expect(causes).toEqual(new Set(CAUSES));
  });

  test('has our legal moves in Chess960, and plays it', async () => {
    const game = chess({ variant: 'chess960' });
    const random = new Random(1);
    // Back ranks with nothing but kings and rooks castle early, and in every way.
    const states = Array.from({ length: POSITIONS / 15 }, (_, seed) => {
      const [black, , , , , , , white, ...rest] = formatFen(game.start(seed)).split(/[/ ]/);
      const bare = (rank) => rank.replace(/[qbn]/gi, '1');
      return parseFen(`${bare(black)}/1p4p1/8/8/8/8/1P4P1/${bare(white)} ${rest.join(' ')}`);
    }).map((state) => game.apply(state, random.pick(game.legalMoves(state))));
    const commands = states.map((state) => `position fen ${formatFen(state)}\ngo perft 3\n`);
    const input = `setoption name UCI_Chess960 value true\n${commands.join('')}`;
    const counts = execFileSync(stockfish, { input, encoding: 'utf8' }).match(
      /(?<=searched: )\d+/g,
    );
    expect(states.map((state) => String(game.countLeaves(state, 3)))).toEqual(counts);

    const { rules, state } = played('', { position: '5k2/4p1p1/8/8/2B4B/8/4R3/6KR w H' });
    const bot = botFor(rules, stockfish);
    const { lines } = await bot.choose(state, { depth: 2, lines: 100 });
    expect(lines.map(({ move }) => rules.formatMove(state, move))).toContain('O-O+');
    expect(bot.title).toMatch(/^Stockfish/);
  });

  test('ranks its lines, and gives a mate our value', async () => {
    const game = chess({ position: 'r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w' });
    const choice = await botFor(game, stockfish).choose(game.start(), { depth: 6, lines: 2 });
    expect(choice).toMatchObject({ value: 999_997, depth: 6, lines: [{ value: 999_997 }, {}] });
    expect(choice.line.map(coordinates)).toEqual(['d2d8', 'a8d8', 'd1d8']);
  });

  test('answers the same to the same work, and stops when asked', async () => {
    const { rules, state } = played('e4 e5 Nf3 Nc6');
    const bot = botFor(rules, stockfish);
    const [first, second] = await Promise.all(
      [1, 2].map(() => bot.choose(state, { iterations: 5000 })),
    );
    expect(second).toEqual(first);
    const { move } = await bot.choose(state, { depth: 200, signal: AbortSignal.timeout(50) });
    expect(rules.check(state, move)).toBeUndefined();
  });

  test('plays in the arena, and analyses a record', () => {
    const bot = `uci:${stockfish}`;
    const arena = gridwright([
      'arena',
      'chess',
      bot,
      'random',
      '--games',
      '2',
      '--time',
      '5',
      '--json',
    ]);
    expect(arena.json().at(-1)).toMatchObject({ games: 2, wins: 2 });
    const cwd = folderWith({ 'game.pgn': '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0' });
    const analysis = gridwright(['analyze', 'game.pgn', '--bot', bot, '--depth', '6', '--json'], {
      cwd,
    }).json();
    expect(analysis.find(({ turningPoint }) => turningPoint)).toMatchObject({
      move: 'Nf6',
      ply: 6,
    });
  });
});

describe('an engine', () => {
  /** Greets as it should, and answers "go" by running `search`. */
  const engineThat = (search) =>
    `while read word rest; do case $word in uci) echo uciok;; isready) echo readyok;;
      position) position=$rest;; go) ${search};; esac; done`;

  test('is told the moves that could be repeated', async () => {
    const { rules, state } = played('e4 e5 Nf3 Nc6');
    const bot = botFor(rules, engineThat('echo "$position" >&2; exit 1'));
    await expect(bot.choose(state)).rejects.toThrow('RNBQKBNR w KQkq - 0 2 moves g1f3 b8c6');
  });

  test.each([
    ['arena', 'chess', 'uci:no-such-engine', 'random'],
    ['arena', 'chess', `uci:${engineThat('exit 9')}`, 'random'],
    ['best', 'chess', '--bot', `uci:${engineThat('echo bestmove 0000')}`],
    ['arena', 'go', 'gtp:no-such-engine', 'random'],
    // The path in its command does not make it a module that is slow to load.
    ['arena', 'chess', 'uci:/bin/sleep 5', 'random', '--patience', '3000'],
    ['best', 'chess', '--bot', `uci:${engineThat('/bin/sleep 3; exit 9')}`, '--time', '10'],
  ])('that fails ends %s %s with no result, case %#', (...args) => {
    const { status, json } = gridwright([...args, '--json'], { timeout: 100_000 });
    expect([status, json().at(-1).code]).toEqual([2, 'engine-failed']);
  });

  test('that is stopped half-way through a depth gives the last whole ranking', async () => {
    const reports = [
      'depth 5 multipv 1 score cp 30 pv e2e4',
      'depth 5 multipv 2 score cp 20 pv d2d4',
      'depth 6 multipv 1 score cp 10 pv d2d4',
      'depth 5 multipv 2 score cp 30 pv e2e4',
      'depth 7 multipv 1 score cp 90 lowerbound pv d2d4',
    ];
    const search = `${reports.map((report) => `echo info ${report};`).join(' ')} echo bestmove d2d4`;
    const game = chess();
    const bot = botFor(game, engineThat(search));
    const { depth, lines } = await bot.choose(game.start(), { lines: 2 });
    expect([depth, lines.map(({ move, value }) => move.to + value)]).toEqual([5, ['e430', 'd420']]);
    expect(await bot.choose(game.start())).toMatchObject({
      move: { to: 'd4' },
      value: 10,
      depth: 6,
    });
  });

  test('need not report anything but its move', async () => {
    const game = chess();
    const bot = botFor(game, engineThat('echo info pv z9z9; echo bestmove e2e4 ponder e7e5'));
    expect(await bot.choose(game.start())).toMatchObject({
      line: [{ from: 'e2', to: 'e4' }],
      value: 0,
    });
  });

  test.concurrent.for([
    ['is missing', 'no-such-engine', 'was not found'],
    ['dies', engineThat('exit 9'), 'exit code 9'],
    ['stalls', engineThat('sleep 600'), 'did not answer in time'],
    [
      'babbles',
      'while echo hello; do sleep 0.01; done',
      'does not speak UCI: it answered "uci" with "hello"',
    ],
    [
      'never decides',
      engineThat('while echo info depth 1 pv e2e4; do sleep 0.01; done'),
      'did not answer in time',
    ],
    [
      'cheats',
      engineThat('echo bestmove e2e5'),
      'chose "e2e5", which is illegal. The pawn on e2 cannot reach e5',
    ],
  ])('that %s gets a clear error', async ([, command, words], context) => {
    const game = chess();
    await context
      .expect(uciBot(game, startEngine(command)).choose(game.start(), { depth: 3 }))
      .rejects.toMatchObject({
        code: 'engine-failed',
        message: expect.stringContaining(words),
      });
  });
});
