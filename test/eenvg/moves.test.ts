import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Moves } from '../../src/games/eenvg/index.js';
import { thrown } from '../support/thrown.js';

function expectLinks(list, values) {
  expect([...list]).toEqual(values);
  expect(list.size).toBe(values.length);
  const nodes = [...list.nodes()];
  expect(list.first).toBe(nodes[0]);
  nodes.forEach((node, index) => {
    expect(node.linked).toBe(true);
    expect(node.next).toBe(nodes[(index + 1) % nodes.length]);
    expect(node.previous).toBe(nodes.at(index - 1));
  });
}

test('a lone node is its own neighbour', () => {
  const node = new Moves<string>().append('only');
  expect(node.value).toBe('only');
  expect(node.next).toBe(node);
  expect(node.previous).toBe(node);
});

test('unlinking every node and linking them back restores the list', () => {
  const list = new Moves([1, 2, 3]);
  const nodes = [...list.nodes()];
  for (const node of nodes) list.unlink(node);
  expect(list.first).toBeUndefined();
  for (const node of nodes.toReversed()) list.relink(node);
  expectLinks(list, [1, 2, 3]);
});

test('misuse is refused', () => {
  const list = new Moves([1, 2, 3, 4]);
  const [first, second, third] = list.nodes();
  list.unlink(second!);
  list.unlink(third!);
  const misuses = [
    () => list.unlink(second!),
    () => list.relink(first!),
    () => list.relink(second!),
    () => list.unlink(new Moves([1]).first!),
  ];
  for (const misuse of misuses) expect(thrown(misuse)).toMatchObject({ code: 'bad-link' });
  expectLinks(list, [1, 4]);
});

test('the links hold, in the order of appending, under any sequence of operations', () => {
  const operation = fc.tuple(fc.constantFrom('append', 'unlink', 'relink'), fc.nat(6));
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 60, size: 'max' }), (operations) => {
      const list = new Moves<number>();
      const nodes = [];
      const inList = new Set<number>();
      for (const [name, pick] of operations) {
        if (name === 'append' || nodes.length === 0) {
          inList.add(nodes.length);
          nodes.push(list.append(nodes.length));
        } else {
          const node = nodes[pick % nodes.length];
          try {
            list[name](node);
            inList[name === 'unlink' ? 'delete' : 'add'](node.value);
          } catch (error) {
            if (error.code !== 'bad-link') throw error;
          }
        }
        expectLinks(
          list,
          [...inList].toSorted((first, second) => first - second),
        );
      }
    }),
    { numRuns: 300 },
  );
});
