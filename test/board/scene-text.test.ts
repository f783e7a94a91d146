import { expect, test } from 'vitest';
import { sceneText } from '../../src/core/board/diagram.js';
import { formatClock } from '../../src/core/board/scene-words.js';
import { at } from '../../src/index.js';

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
    rack: [{ letter: 'A' }, { letter: '?' }],
  });
  expect(text.split('\n')).toEqual([
    '    0   1   2',
    '0  RB   +   .',
    '1  (○)  .   b',
    'Chute: B2→C1',
    'Rolled: [4] [12]',
    '> Player A (red)  7   1:01',
    '  Blue            10        on 4  Q',
    'Round\\u001b 2',
    'Rack: A ?',
    '',
  ]);
});

test.each([
  [-5, '0:00'],
  [1, '0:01'],
  [600_000, '10:00'],
  [3_599_001, '1:00:00'],
])('%d ms is shown as %s', (ms, shown) => expect(formatClock(ms)).toBe(shown));
