import { expect, test } from 'vitest';
import { eenvg } from '../../src/games/eenvg/index.js';
import { at, Match } from '../../src/index.js';

const game = eenvg({
  board: [
    [1, 5, 2],
    [4, 7, 0],
    [3, 0, 6],
  ],
  moves: [at(0, 1), at(0, 2), at(1, 1)],
  route: [at(2, 2), at(0, 2), at(0, 2), at(1, 0), at(2, 0)],
  robot: at(0, 0),
  stalker: at(1, 1),
  target: 30,
});

test("the scene has the Stalker's next three steps, and the cells that are off the list", () => {
  const match = new Match(game);
  expect(game.scene(match.state).links).toMatchObject([
    { shape: 'arrow', squares: [at(1, 1), at(2, 2)] },
    { shape: 'route', squares: [at(2, 2), at(0, 2)] },
  ]);
  match.play(at(0, 1));
  const { links, squares, pieces } = game.scene(match.state);
  expect(links).toMatchObject([
    { squares: [at(2, 2), at(0, 2)] },
    { squares: [at(0, 2), at(1, 0)] },
  ]);
  expect(squares?.filter(({ faint }) => !faint)).toMatchObject([at(0, 2), at(1, 1)]);
  expect(pieces.filter(({ fixed }) => fixed)).toMatchObject([
    { type: 'stalker', description: expect.stringContaining('next step is to (0,2)') },
  ]);
});

test('a round tells both moves and the treasure lost, and a catch what it cost', () => {
  const match = new Match(game);
  expect(game.describeMove?.(match.state, at(0, 1)).message).toBe(
    'The Robot moves to (0,1), worth 5. The Stalker moves to (2,2) and destroys the 7 on (1,1).',
  );
  expect(game.describeMove?.(match.state, at(1, 1)).message).toBe(
    'The Robot moves to (1,1), worth 7.',
  );
  match.play(at(0, 1));
  match.play(at(0, 2));
  expect(game.outcome(match.state)?.message).toBe(
    'The Stalker caught the Robot on (0,2). A catch scores 0, in place of her 8.',
  );
});
