import { expect, test } from 'vitest';
import { createGame, defineGame, makeGame, Match } from '../../src/index.js';
import { thrown } from '../support/thrown.js';

const sketch = {
  name: 'count',
  players: ['One', 'Two'],
  start: () => ({ left: 3, turn: 0 }),
  legalMoves: ({ left }) => [1, 2].filter((take) => take <= left),
  apply: ({ left, turn }, take) => ({ left: left - take, turn: 1 - turn }),
  outcome: ({ left, turn }) => (left === 0 ? { winner: 1 - turn } : undefined),
  scene: () => ({ rows: 1, cols: 1, pieces: [] }),
};

const definition = defineGame({
  name: 'count',
  title: 'Count',
  options: {
    size: { type: 'integer', min: 2, max: 9, default: 3 },
    komi: { type: 'number' },
    fast: { type: 'boolean', default: false },
    mood: { type: 'choice', choices: ['calm', 'Wild'], default: 'calm' },
  },
  create: (options) => ({ ...makeGame(sketch), options }),
});

test('typed text becomes typed values, and a save holds those that are not the default', async () => {
  const game = await createGame(definition, { size: ' 7', komi: '-0.5', fast: 'no', mood: 'WILD' });
  expect(game.options).toEqual({ size: 7, komi: -0.5, fast: false, mood: 'Wild' });
  const { settings } = JSON.parse(new Match(game).save());
  expect(settings).toEqual({ size: 7, komi: -0.5, mood: 'Wild' });
  expect((await createGame(definition, settings)).options).toEqual(game.options);
});

test.each([
  [{ size: '10' }, '"size" should be a whole number from 2 to 9, not "10"'],
  [{ size: 2.5 }, 'not 2.5'],
  [{ komi: '6,5' }, 'should be a number'],
  [{ fast: 'perhaps' }, 'true or false'],
  [{ mood: 'glum' }, 'calm or Wild'],
  [{ constructor: 1 }, 'no option "constructor". It has size, komi, fast and mood.'],
])('%j is refused', async (options, words) => {
  await expect(createGame(definition, options)).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringContaining(words),
  });
});

test.each([
  [{ title: undefined }, 'a name and a title'],
  [{ create: undefined }, 'create()'],
  [{ options: { size: { default: 3 } } }, '"size", that needs a "type"'],
  [{ options: { size: { type: 'integer', max: 2, default: 3 } } }, 'has a default'],
])('a definition with %j is told what is wrong', (change, words) => {
  expect(thrown(() => defineGame({ ...definition, ...change }))).toMatchObject({
    code: 'not-a-game',
    message: expect.stringContaining(words),
  });
});

test('an instance of a class keeps its private fields when options are added to it', async () => {
  class Counting {
    #left = 5;
    constructor() {
      Object.assign(this, makeGame(sketch));
      Reflect.deleteProperty(this, 'start');
    }
    start() {
      return { left: this.#left, turn: 0 };
    }
  }
  const game = await createGame({ ...definition, create: () => new Counting() }, { size: 4 });
  expect([game.settings, game.start().left]).toEqual([{ size: 4 }, 5]);
});

test('a sketch gains notation, refusals and a result in words', () => {
  const match = new Match(makeGame({ ...sketch, allMoves: [1, 2, 3] }));
  const results = ['3', 'x', ' 2 ', '2', '1', '1'].map((text) => match.playText(text));
  expect(results.map((result) => (result.ok ? result.text : result.message))).toEqual([
    '"3" is not a legal move.',
    '"x" is not a move. Write one like 1.',
    '2',
    '"2" is not a legal move.',
    '1',
    'The game is over. Two wins.',
  ]);
});

test('a sketch may be an instance of a class', () => {
  class Counting {
    #left = 5;
    start() {
      return { left: this.#left, turn: 0 };
    }
  }
  const { start: _start, ...others } = sketch;
  const match = new Match(makeGame(Object.assign(new Counting(), others)));
  expect(match.playText('2')).toMatchObject({ after: { left: 3 } });
});

test('a definition and a game are not taken for each other', async () => {
  expect(() => new Match(definition)).toThrow('Write: await createGame(definition)');
  await expect(createGame(makeGame(sketch))).rejects.toThrow('takes a definition');
});
