import { expect, test } from 'vitest';
import { MoveNode } from '../../src/records/index.js';
import { variationsOf } from '../../src/records/tree.js';
import { packTree, unpackTree } from '../../src/records/packed-tree.js';

/** a b c, with (x y (z)) in place of b. */
function sample() {
  const root = new MoveNode();
  const a = root.add({ move: 'a' });
  const b = a.add({ move: 'b', comment: 'main', glyphs: [1] });
  b.add({ move: 'c', data: { clock: '1:00' } });
  const x = a.add({ move: 'x', commentBefore: 'or', arrows: [{ squares: [{ row: 1, col: 2 }] }] });
  x.add({ move: 'y' });
  return { root, b, x, z: x.add({ move: 'z', setup: ['W'] }) };
}

const moves = (nodes) => Array.from(nodes, (node) => node.move ?? node).join(' ');

test('a tree is walked a line before its variations, and printed as a book has it', () => {
  const { root, b, z } = sample();
  expect(moves(root.mainLine())).toBe('a b c');
  expect(moves([...root.walk()].slice(1))).toBe('a b c x y z');
  expect(moves(z.path().slice(1))).toBe('a x z');
  expect(moves(variationsOf(b))).toBe('open x y open z close close');
});

test('a variation is promoted one branch at a time', () => {
  const { root, x, z } = sample();
  z.promote();
  expect([moves(x.children), moves(root.mainLine())]).toEqual(['z y', 'a b c']);
  z.promote();
  z.promote();
  expect(moves(root.mainLine())).toBe('a x z');
});

test('when the main line is deleted, the first variation takes its place', () => {
  const { root, b } = sample();
  b.remove();
  expect([moves(root.mainLine()), b.parent]).toEqual(['a x y', undefined]);
});

test('a packed tree comes back whole', () => {
  const { root } = sample();
  const copy = unpackTree(JSON.parse(JSON.stringify(packTree(root))));
  const fields = (top) =>
    Array.from(top.walk(), (node) => [Object.entries(node), node.parent?.move]);
  expect(fields(copy)).toEqual(fields(root));
});

test.each([
  [{}],
  [[]],
  [[{}, { after: 5 }]],
  [[{ move: 1 }]],
  [[{ arrows: [{ squares: [[1]] }] }]],
])('the damaged tree %j is refused', (packed) => {
  expect(() => unpackTree(packed)).toThrow(expect.objectContaining({ code: 'bad-tree' }));
});

test('neither a long game nor deep variations overflow the stack', () => {
  const root = new MoveNode();
  let node = root;
  for (let depth = 0; depth <= 15_000; depth++) {
    node.add({ move: 'main' });
    node = node.add({ move: 'side' }).add({ move: 'on' });
  }
  expect(node.path()).toHaveLength(30_003);
  expect(variationsOf(root.children[0]!).length).toBeGreaterThan(45_000);
  expect([...unpackTree(packTree(root)).walk()]).toHaveLength(45_004);
});
