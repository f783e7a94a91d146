import { describe, expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { go, goBot, gtpBot } from '../../src/games/go/index.js';
import { at, GridwrightError } from '../../src/index.js';
import { startEngine } from '../../src/node/index.js';
import { FINISHED, matchOn } from './support.js';

async function choiceOn(rows, moves = '', options = {}) {
  const { game, match } = matchOn(rows, moves, options);
  const { move } = await goBot(game).choose(match.state, { iterations: 300 });
  return game.formatMove(match.state, move);
}

test('the bot takes a large group that is in atari', async () => {
  expect(await choiceOn('....... ..XXX.. .XOOOX. .XOO.O. ..XX.O. ....O.. .......')).toBe('E4');
});

test('it passes and does not fill its own eyes', async () => {
  expect(await choiceOn('.XXO. XXXOO .XXO. XXXOO XXXOO')).toBe('pass');
});

test('it passes in a finished game, unless dead stones have to be captured', async () => {
  expect(await choiceOn(FINISHED, '', { komi: 0 })).toBe('pass');
  expect(await choiceOn(FINISHED, '', { komi: 0, rules: 'tromp-taylor' })).not.toBe('pass');
});

test('it plays on after a pass that comes too early', async () => {
  expect(await choiceOn('....... '.repeat(7), 'D4, pass')).not.toBe('pass');
});

test('it opens 19 × 19 on the third or fourth line', async () => {
  const { move } = await goBot(go()).choose(go().start(), { iterations: 60 });
  expect(go().formatMove(go().start(), move)).toMatch(/^[CDQR]|\D(?:3|4|16|17)$/);
});

test('it marks the dead stones of both sides, and then accepts', async () => {
  expect(await choiceOn(FINISHED, 'pass, pass, alive B6')).toBe('dead B6');
  expect(await choiceOn(FINISHED, 'pass, pass, alive F2')).toBe('dead F2');
  expect(await choiceOn(FINISHED, 'pass, pass, dead E7')).toBe('alive E7');
  expect(await choiceOn(FINISHED, 'pass, pass')).toBe('accept');
});

test('it plays on when false marks would cost it the game, and not otherwise', async () => {
  const cheated = 'pass, pass, accept, alive B6, accept';
  expect(await choiceOn(FINISHED, cheated, { komi: 0 })).toBe('play on');
  expect(await choiceOn(FINISHED, cheated, { komi: 7.5 })).toBe('accept');
});

test.each([2, 3, 7])('it beats a random player, who marks at random, on size %i', async (size) => {
  const game = go({ size, rules: 'aga', komi: 0.5 });
  const { outcome } = await playGame(game, [goBot(game), randomBot(game)], {
    seed: 1,
    budget: { iterations: 100 },
  });
  expect(outcome).toMatchObject({ reason: 'score', ...(size > 2 && { winner: 0 }) });
});

test('it answers when aborted, and ranks its moves', async () => {
  const game = go({ size: 5 });
  const stopped = await goBot(game).choose(game.start(), {
    timeMs: 1e6,
    signal: AbortSignal.abort(),
  });
  expect(stopped.iterations).toBe(1);
  const { lines } = await goBot(game).choose(game.start(), { iterations: 200, lines: 3 });
  const values = lines!.map(({ value }) => value);
  expect(values).toEqual(values.toSorted((one, other) => other - one));
  expect(values).toHaveLength(3);
});

describe('a GTP program', () => {
  /** Answers a command with the lines of `replies` for its first word, or else with success. */
  function scripted(replies) {
    const waiting: string[] = [];
    const engine = {
      command: 'scripted',
      heard: [] as string[],
      isClosed: false,
      send(line) {
        engine.heard.push(line);
        waiting.push(...(replies[line] ?? replies[line.split(' ')[0]] ?? '=').split('\n'), '');
      },
      nextLine: async () =>
        waiting.shift() ?? Promise.reject(new GridwrightError('engine-failed', 'Silent.')),
      close: () => (engine.isClosed = true),
    };
    return engine;
  }
  const ask = (engine, moves = 'B2') => {
    const { game, match } = matchOn('..X ... O..', moves);
    return gtpBot(game, engine)
      .choose(match.state)
      .then(({ move }) => game.formatMove(match.state, move));
  };

  test('is given the stones and the moves', async () => {
    const engine = scripted({ genmove: '= b1' });
    expect(await ask(engine)).toBe('B1');
    expect(engine.heard.filter((line) => !line.startsWith('known'))).toEqual([
      'name',
      'version',
      'boardsize 3',
      'clear_board',
      'komi 7.5',
      'play black C3',
      'play white A1',
      'play black B2',
      'genmove white',
    ]);
  });

  test('passes where it would resign, and says which stones are dead', async () => {
    expect(await ask(scripted({ genmove: '= resign' }))).toBe('pass');
    const engine = scripted({
      'known_command final_status_list': '= true',
      final_status_list: '= \nA1',
    });
    expect(await ask(engine, 'pass, pass')).toBe('dead A1');
  });

  test.each([
    ['chinese', 'B+9.0', 4.5],
    ['aga', 'B+9.0', 3.5],
    ['japanese', 'B+6.0', 0.5],
    ['chinese', 'B+6.0', 0.5],
    ['japanese', 'B+9.0', 4.5],
  ])(
    'under %s, if it counts a wall as %s, gets four stones as komi %d',
    async (rules, wall, komi) => {
      const engine = scripted({ 'known_command final_score': '= true', final_score: `= ${wall}` });
      await gtpBot(go({ size: 9, handicap: 4, rules }), engine).warmUp();
      expect(engine.heard.findLast((line) => line.startsWith('komi'))).toBe(`komi ${komi}`);
    },
  );

  test('that is KataGo is told the rules, and gives its chances', async () => {
    const report = [
      'info move B2 visits 9 winrate 0.75 scoreLead 2.54 order 0 pv B2 B1 B2',
      'info move pass visits 1 winrate 0.25 scoreLead -3 order 1 pv pass',
      'rootInfo visits 11 winrate 0.7',
    ].join(' ');
    const engine = scripted({
      name: '= KataGo',
      version: '= 1.16.4+b6c96',
      'known_command kata-search_analyze_cancellable': '= true',
      'kata-search_analyze_cancellable': `=\n${report}\nplay resign`,
    });
    const { game, match } = matchOn('..X ... O..', '', { rules: 'japanese' });
    const bot = gtpBot(game, engine);
    const { lines, iterations } = await bot.choose(match.state, { iterations: 11, lines: 2 });
    expect([bot.title, iterations]).toEqual(['KataGo 1.16.4', 11]);
    expect(lines).toEqual([
      { move: at(1, 1), value: 2.5, chances: 0.75, line: [at(1, 1), at(2, 1)] },
      { move: 'pass', value: -3, chances: 0.25, line: ['pass'] },
    ]);
    expect(engine.heard).toContainEqual(
      expect.stringMatching(/^kata-set-rules .*"TERRITORY","tax":"SEKI"/),
    );
    expect(engine.heard).toContain('set_position black C3 white A1');
  });

  test.each([
    [{ boardsize: 'Hello!' }, 'does not speak GTP: it answered "Hello!"'],
    [{ boardsize: '? unacceptable size' }, 'refused "boardsize 3": "unacceptable size"'],
    [{ genmove: '= Z99' }, 'answered "Z99", which is not a point'],
    [{ genmove: '= B2' }, 'chose an illegal move. B2 already has a black stone.'],
  ])('that answers %j is ended with an error', async (replies, message) => {
    const engine = scripted(replies);
    await expect(ask(engine)).rejects.toMatchObject({
      code: 'engine-failed',
      message: expect.stringContaining(message),
    });
    expect(engine.isClosed).toBe(true);
  });
});

test('its values count handicap stones as the rules do', async () => {
  const valueUnder = async (rules) => {
    const { game, match } = matchOn('.XXO. XXXOO .XXO. XXXOO XXXOO', '', {
      rules,
      handicap: 4,
      komi: 0,
    });
    return (await goBot(game).choose(match.state, { iterations: 20 })).value;
  };
  expect([await valueUnder('chinese'), await valueUnder('new-zealand')]).toEqual([1, 5]);
});

test('a GTP bot that is given a command in place of an engine shows the right call', () => {
  expect(() => gtpBot(go(), 'gnugo')).toThrow('startEngine(');
});

test('a GTP program is not forfeited for taking a little over the second that it is given', async () => {
  const game = go({ size: 2, rules: 'tromp-taylor' });
  const script = `while read word rest; do case $word in
    genmove) sleep 1.2; echo = pass;; *) echo =;; esac; echo; done`;
  const bots = [0, 1].map(() => gtpBot(game, startEngine(script)));
  const { outcome } = await playGame(game, bots, { seed: 1, budget: { timeMs: 10 } });
  for (const bot of bots) bot.close();
  expect(outcome.reason).toBe('score');
}, 60_000);
