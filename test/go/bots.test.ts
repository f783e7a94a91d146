import { describe, expect, test } from 'vitest';
import { playGame, randomBot } from '../../src/bots/index.js';
import { go, goBot, gtpBot } from '../../src/games/go/index.js';
import { GridwrightError } from '../../src/index.js';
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
  const marks = [
    await choiceOn(FINISHED, 'pass, pass'),
    await choiceOn(FINISHED, 'pass, pass, B6'),
  ];
  expect(marks).toEqual(['dead B6', 'dead F2']);
  expect(await choiceOn(FINISHED, 'pass, pass, B6, F2')).toBe('accept');
});

test('it plays on when false marks would cost it the game, and not otherwise', async () => {
  const cheated = 'pass, pass, B6, F2, accept, alive B6, accept';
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
        waiting.push(...(replies[line.split(' ')[0]] ?? '=').split('\n'), '');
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
    const engine = scripted({ known_command: '= true', final_status_list: '= \nA1' });
    expect(await ask(engine, 'pass, pass')).toBe('dead A1');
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
