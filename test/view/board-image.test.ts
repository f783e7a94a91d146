import { expect, test } from 'vitest';
import { at } from '../../src/index.js';
import { boardImage } from '../../src/view/report/board-image.js';
import { cards, graph, marked, points, rhombus, seas } from './scenes.js';

test.each([
  ['hexagons with coloured edges', rhombus(3), 'class="border"', 4],
  ['the points of a graph', graph, 'class="star"', 5],
  ['every man on a point', points, 'class="piece disc', 9],
  ['dice', points, 'class="die"', 2],
  ['both boards', seas, 'on-water', 2],
  ['a hand, and the top of each pile', cards, 'class="piece card', 6],
  ['annotations', marked, 'class="sign"', 3],
])('the picture has %s', (_name, scene, part, times) => {
  const { source } = boardImage(scene, 'A board', []);
  expect(source.split(part).length - 1).toBe(times);
  expect(source).not.toMatch(/NaN|undefined|Infinity|object/);
});

test("a scene's text stays text", () => {
  const bad = '"><script>';
  const scene = {
    rows: 1,
    cols: 3,
    title: bad,
    colLabels: [bad],
    squares: [{ ...at(0, 2), label: bad }],
    pictures: { drawn: { body: [bad] } },
    pieces: [
      { ...at(0, 0), type: bad, color: bad, glyph: bad },
      { ...at(0, 1), type: 'drawn' },
    ],
  };
  const { source } = boardImage(scene, bad, [{ squares: [at(0, 0)], ghosts: [], color: bad }]);
  expect(source).toContain('&#60;script');
  expect(source).not.toContain('<script');
});
