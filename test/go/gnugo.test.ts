/** Against the real GNU Go, where it is installed. */
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { formatSgf, go, goBot, gtpBot } from '../../src/games/go/index.js';
import { Random } from '../../src/index.js';
import { startEngine } from '../../src/node/index.js';
import { folderWith, gridwright } from '../support/cli.js';
import { hasGnuGo } from './support.js';

function answers(commands, flags = '') {
  const options = {
    input: `${commands.join('\n')}\n`,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  } as const;
  const { stdout } = spawnSync('gnugo', `--mode gtp ${flags}`.trim().split(' '), options);
  return stdout
    .trimEnd()
    .split('\n\n')
    .map((answer) => answer.replace(/^= ?/, '').split(/\s+/).filter(Boolean).toSorted());
}

/** Random games on every size, with what we say of each point in each position. */
function randomPositions(rules, wanted) {
  const random = new Random(1);
  const [commands, expected, codes] = [[], [], new Set()];
  for (let [positions, round] = [0, 0]; positions < wanted; round++) {
    // Most boards are tiny, since that is where positions repeat.
    const size = round % 16 ? 2 + (round % 3) : 19 - (((round / 16) * 4) % 15);
    const game = go({ size, rules });
    const { squares } = game.scene(game.start());
    commands.push(`boardsize ${size}`, 'clear_board');
    expected.push([], []);
    let state = game.start();
    for (
      let ply = 0;
      ply < Math.min(450, 30 + 2 * size * size) && positions < wanted;
      ply++, positions++
    ) {
      const color = game.players[state.turn];
      const legal = game.legalMoves(state);
      const names = legal.map((move) => game.formatMove(state, move));
      for (const square of squares!) {
        const refusal = game.check(state, square);
        if (names.includes(square.name!) === Boolean(refusal)) codes.add('disagreement');
        // GNU Go tests for superko before it takes a suicide off the board, and so misses these.
        if (
          refusal?.code === 'ko' &&
          game.describeMove!(state, square).message.includes('gives up')
        )
          names.push(square.name!);
        if (refusal) codes.add(refusal.message.includes('superko') ? 'superko' : refusal.code);
      }
      const move = random.pick(legal);
      commands.push(`all_legal ${color}`, `play ${color} ${game.formatMove(state, move)}`);
      expected.push(names.filter((name) => name !== 'pass').toSorted(), []);
      state = game.apply(state, move);
      if (state.passes === 2 || game.outcome(state)) ply = Infinity;
    }
  }
  return { commands, expected, codes };
}

describe.skipIf(!hasGnuGo)('GNU Go', () => {
  test.each([
    [4000, 'chinese', '--simple-ko'],
    [3000, 'chinese-ogs', '--positional-superko'],
    [3000, 'aga', '--situational-superko'],
    [3000, 'new-zealand', '--situational-superko --allow-suicide'],
    [1000, 'tromp-taylor', '--positional-superko --allow-suicide'],
  ])(
    'has the same legal moves in up to %i positions under %s rules',
    (positions, rules, flags) => {
      // Under New Zealand rules, a thousand positions hold no superko.
      const wanted = process.env.GRIDWRIGHT_DEEP || rules === 'new-zealand' ? positions : 1000;
      const { commands, expected, codes } = randomPositions(rules, wanted);
      expect(answers(commands, flags).map(String)).toEqual(expected.map(String));
      expect(codes).toEqual(
        new Set(['occupied', 'suicide', 'ko', ...(rules === 'chinese' ? [] : ['superko'])]),
      );
    },
    60_000,
  );

  test('puts handicap stones on the same points', () => {
    for (const [size, most] of [
      [7, 4],
      [8, 4],
      [9, 9],
      [11, 9],
      [12, 4],
      [13, 9],
      [19, 9],
    ]) {
      const handicaps = Array.from({ length: most - 1 }, (_, index) => index + 2);
      const commands = handicaps.flatMap((stones) => [
        `boardsize ${size}`,
        'clear_board',
        `fixed_handicap ${stones}`,
      ]);
      const ours = handicaps.flatMap((handicap) => {
        const game = go({ size, handicap });
        const { pieces } = game.scene(game.start());
        return [[], [], pieces.map((piece) => game.formatMove(game.start(), piece)).toSorted()];
      });
      expect(answers(commands)).toEqual(ours);
    }
  });

  test('plays a game to its count, and reads our record of it to the same score', async () => {
    const game = go({ size: 7 });
    const engine = gtpBot(game, startEngine('gnugo --mode gtp --chinese-rules --level 1 --seed 1'));
    // GNU Go's score settles an open ko or a loose stone first, so the game must end with neither.
    const { match, outcome } = await playGame(game, [goBot(game), engine], {
      seed: 1,
      budget: { iterations: 100 },
    });
    engine.close!();
    expect(outcome.reason).toBe('score');
    const record = formatSgf(game, match, { players: ['Player A', 'Player B'] });
    const folder = folderWith({ 'game.sgf': record });
    const [, [score]] = answers([`loadsgf ${folder}/game.sgf`, 'final_score'], '--chinese-rules');
    expect(record).toContain(`RE[${score}]`);
  }, 60_000);

  test('captures dead stones where they cannot be marked', async () => {
    const game = go({ size: 7, rules: 'tromp-taylor' });
    const engine = gtpBot(
      game,
      startEngine(
        'gnugo --mode gtp --chinese-rules --positional-superko --allow-suicide --level 1 --seed 1',
      ),
    );
    const { outcome } = await playGame(game, [randomBot(game), engine], { seed: 1 });
    engine.close!();
    expect(outcome.winner).toBe(1);
  }, 60_000);

  test('is a bot of the command', () => {
    const bot = 'gtp:gnugo --mode gtp --level 1';
    const best = gridwright(['best', 'go', '--set', 'size=9', '--bot', bot, '--json']);
    expect(best.json().at(-1).move).toMatch(/^[C-G][3-7]$/);
    const arena = gridwright([
      'arena',
      'go',
      bot,
      'random',
      '--set',
      'size=7',
      '--games',
      '2',
      '--json',
    ]);
    expect(arena.json().at(-1)).toMatchObject({ games: 2, wins: 2 });
  }, 60_000);
});
