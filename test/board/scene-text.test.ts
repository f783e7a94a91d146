import { expect, test } from 'vitest';
import { sceneText } from '../../src/core/board/diagram.js';
import { formatClock } from '../../src/core/board/scene-words.js';
import { at } from '../../src/index.js';
import { paintSquare } from '../../src/view/terminal/colors.js';
import { cards, graph, hexagon, marked, points, rhombus, seas } from '../view/scenes.js';

test('the text of a scene leaves nothing out', () => {
  const text = sceneText({
    rows: 2,
    cols: 3,
    pieces: [
      { ...at(0, 0), type: 'pawn', color: 'red' },
      { ...at(0, 0), type: 'pawn', color: 'blue' },
      { ...at(1, 0), type: 'stone', glyph: '○', dead: true },
    ],
    squares: [
      { ...at(0, 1), star: true, name: 'B2' },
      { ...at(1, 2), owner: 'black', name: 'C1' },
    ],
    links: [{ shape: 'chute', squares: [at(0, 1), at(1, 2)] }],
    dice: [{ value: 4 }, { value: 12 }],
    panels: [
      {
        name: 'Player A',
        color: 'red',
        score: 7,
        active: true,
        clock: { ms: 61_000, running: true },
      },
      { name: 'Blue', color: 'blue', score: 10, note: 'on 4', pieces: [{ type: 'queen' }] },
    ],
    caption: 'Round\u001b 2',
    areas: [{ kind: 'hand', name: 'rack', pieces: [{ type: 'CH', shape: 'tile' }, { type: '?' }] }],
  });
  expect(text.split('\n')).toEqual([
    '    0   1   2',
    '0  RB   +↘  .',
    '1  (○)  .   b',
    'Chute: B2→C1',
    'Rolled: [4] [12]',
    '> Player A (red)  7   1:01',
    '  Blue            10        on 4  Q',
    'Round\\u001b 2',
    'Rack: CH ?',
    '',
  ]);
});

test.each([
  [
    'a rhombus with coloured edges',
    rhombus(3),
    [
      ' a   b   c',
      '1  .   R   .',
      '  2  .   B   .',
      '    3  .   .   .',
      'Edges: red top and bottom, blue left and right',
    ],
  ],
  ['a hexagon', hexagon, ['   b   c', '  1  R   .', '2  .   B   .', '  3  .   .', '       a']],
  [
    'a graph with reserves',
    graph,
    [
      '   a   b   c',
      '1  W ───── .',
      '   │ ╲     │',
      '2  │   .   │',
      '   │       │',
      '3  . ───── .',
      'White: W×8',
      'Black: B×9',
    ],
  ],
  [
    'two boards',
    seas,
    [
      'Their sea     Your sea',
      '   a  b  c       a  b  c',
      '1  .  .  .    1  C  X  C',
      '2  .  .  .    2  .  .  .',
      '3  .  .  o    3  .  .  .',
    ],
  ],
  [
    'hands and piles',
    cards,
    ['North: 5 face down', 'Stock: 30 face down', 'Discards: 7♦ (2 in all)', 'South: Q♠ 10♥ A♣'],
  ],
  [
    'annotations and a stack',
    marked,
    ['    a   b   c', '1   B△  A   .', '2   .   ×   .', '3   .   .  W3', 'b2: a weak point'],
  ],
  [
    'plain arrows and shades',
    {
      rows: 1,
      cols: 3,
      pieces: [],
      squares: [{ ...at(0, 2), shade: 'hot' as const }],
      links: [{ squares: [at(0, 0), at(0, 2)] }],
    },
    ['   0   1   2', '0  . ─ . → #'],
  ],
])('%s as text', (_name, scene, lines) => {
  expect(sceneText(scene)).toBe(`${lines.join('\n')}\n`);
});

test('a point shows five men, or four and their number', () => {
  const lines = sceneText(points).split('\n');
  const column = (index: number) => lines.slice(0, 13).map((line) => line[index] ?? ' ');
  expect([column(2).join(''), column(10).join('')]).toEqual(['3WWWW7 .....2', '4..... :::BB1']);
  expect(lines[13]).toBe('Rolled: (3) [1]');
});

test('a board of 160,000 squares is drawn', () => {
  expect(sceneText({ rows: 400, cols: 400, pieces: [] }).split('\n')).toHaveLength(402);
});

test('a square in another area is marked there alone', () => {
  expect(sceneText(seas, { marks: [at(1, 0, 'home')] })).toContain('2  .  .  .    2 [.] .  .');
});

test('a terminal with colours shades the whole square', () => {
  const squares = [{ ...at(0, 0), shade: 'dark' as const }];
  const scene = {
    rows: 1,
    cols: 1,
    pieces: [{ ...at(0, 0), type: 'man', color: 'white' }],
    squares,
  };
  expect(sceneText(scene, { paint: paintSquare })).toContain('[1;38;5;231;48;5;137m W \u001b[0m');
});

test.each([
  [-5, '0:00'],
  [1, '0:01'],
  [600_000, '10:00'],
  [3_599_001, '1:00:00'],
])('%d ms is shown as %s', (ms, shown) => expect(formatClock(ms)).toBe(shown));
