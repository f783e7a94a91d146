import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '../../src/online/client/patch.js';

const overTheWire = (value) => (value === undefined ? value : JSON.parse(JSON.stringify(value)));

// Few keys and few values, so that two of these have much in common.
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, 'a', null, false),
    fc.array(tie('json'), { maxLength: 12 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c', 'length'), tie('json'), {
      noNullPrototype: true,
    }),
  ),
}));

test('a patch turns one value into the other, and leaves the first alone', () => {
  fc.assert(
    fc.property(json, json, (old, next) => {
      const before = structuredClone(old);
      expect(patched(old, overTheWire(diff(old, next)))).toEqual(next);
      expect([old, diff(old, before)]).toEqual([before, undefined]);
    }),
    { numRuns: 1000 },
  );
});

test('a move on a large board costs about as much as its pieces', () => {
  const pieces = Array.from({ length: 300 }, (_, col) => ({ row: 0, col, type: 'stone' }));
  const old = { squares: pieces, areas: [{ name: 'sea', pieces }], caption: 'Before' };
  const moved = pieces.toSpliced(200, 0, { row: 1, col: 7, type: 'stone' }).toSpliced(20, 2);
  const next = structuredClone({ squares: pieces, areas: [{ name: 'sea', pieces: moved }] });
  const patch = diff(old, next);
  expect(JSON.stringify(patch).length).toBeLessThan(200);
  expect(patched<unknown>(old, overTheWire(patch))).toEqual(next);
  expect(patched(old, patch).squares).toBe(old.squares);
});
