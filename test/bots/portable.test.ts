import { expect, test } from 'vitest';
import { Packer } from '../../src/bots/portable.js';
import { builtInDefinitions } from '../../src/games/built-in.js';
import { checkers } from '../../src/games/checkers/index.js';
import { eenvg, randomScenario } from '../../src/games/eenvg/index.js';
import { createGame, Match, Random } from '../../src/index.js';
import { fileHost } from '../../src/node/index.js';

const definitions = (await builtInDefinitions()).filter(
  (definition) => 'create' in definition && definition.name !== 'eenvg',
);

test.each(definitions)('a state of $name plays the same in another thread', async (definition) => {
  const game = await createGame(definition, {}, fileHost);
  const [here, there] = [new Packer(game), new Packer(game)];
  const [match, random] = [new Match(game, { seed: 1 }), new Random(1)];
  while (match.history.length < 12 && !game.outcome(match.state)) {
    const copy = there.unpack(structuredClone(here.pack(match.state)));
    const moves = game.legalMoves(match.state);
    expect(game.legalMoves(copy)).toHaveLength(moves.length);
    const move = random.pick(moves);
    expect(game.scene(game.apply(copy, move))).toEqual(game.scene(game.apply(match.state, move)));
    match.play(move);
  }
});

test('a state with private fields is refused at once', () => {
  expect(() => new Packer(eenvg(randomScenario(3, 0)))).toThrow('#private fields');
});

test('a piece keeps its class', () => {
  const packer = new Packer(checkers());
  const { board } = checkers().start();
  const copy = packer.unpack(structuredClone(packer.pack(board)));
  expect([...copy]).toStrictEqual([...board]);
});

test('a class that the other thread cannot know is refused by name', () => {
  class Stranger {
    age = 1;
  }
  expect(() => new Packer(checkers()).pack({ list: [new Stranger()] })).toThrow(
    'cannot rebuild Stranger',
  );
});
