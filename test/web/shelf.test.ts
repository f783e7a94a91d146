import { expect, test } from 'vitest';
import { UnreadableFileError } from '../../src/base/error.js';
import { Shelf, type ShelfNotice } from '../../src/web/playground/shell/shelf.js';

const KEY = 'gridwright.play';
const wrapped = (data: unknown, version = 1) =>
  JSON.stringify({ format: 'gridwright-playground', version, data });

function shelfWith(stored: Record<string, string>, { isFull = false } = {}) {
  const items = new Map(Object.entries(stored));
  const notices: ShelfNotice[] = [];
  const shelf = new Shelf(
    'play',
    (notice) => notices.push(notice),
    () => ({
      getItem: (key) => items.get(key) ?? null,
      removeItem: (key) => items.delete(key),
      setItem(key, value) {
        if (isFull && !items.has(key)) throw new Error('Over quota.');
        items.set(key, value);
      },
    }),
  );
  return { shelf, items, notices };
}

test('gives back what it was given, under a format and a version', async () => {
  const { shelf, items, notices } = shelfWith({});
  expect(await shelf.load((data) => data)).toBeUndefined();
  shelf.save({ moves: ['11-15'] });
  expect(items.get(KEY)).toBe(wrapped({ moves: ['11-15'] }));
  expect(await shelf.load((data) => data)).toEqual({ moves: ['11-15'] });
  expect(notices).toEqual([]);
});

test.each([
  ['{"format":"gridwright-pl', 'not complete JSON'],
  ['[1]', 'not in the form expected'],
  [wrapped('later', 2), 'format version 2'],
  [wrapped('illegal'), 'Move 3 is illegal'],
])('sets %s aside, with the cause', async (text, cause) => {
  const { shelf, items, notices } = shelfWith({ [KEY]: text, [`${KEY}.set-aside.1`]: 'older' });
  const loaded = await shelf.load(() => Promise.reject(new Error('Move 3 is illegal.')));
  shelf.save('new');

  expect(loaded).toBeUndefined();
  expect(notices).toEqual([{ message: expect.stringContaining(cause), unreadable: text }]);
  expect(Object.fromEntries(items)).toEqual({
    [KEY]: wrapped('new'),
    [`${KEY}.set-aside.1`]: 'older',
    [`${KEY}.set-aside.2`]: text,
  });
});

test('stops saving if there is no room to set aside what it cannot read', async () => {
  const { shelf, items, notices } = shelfWith({ [KEY]: 'damaged' }, { isFull: true });
  await shelf.load((data) => data);
  shelf.save('new');
  expect(items.get(KEY)).toBe('damaged');
  expect(notices[0]?.message).toContain('nothing new will be kept');
});

test('leaves a game in place when only its word list failed to arrive', async () => {
  const { shelf, items } = shelfWith({ [KEY]: wrapped('game') });
  const failure = new UnreadableFileError('english.lexicon', 'the server answered 404');
  await expect(shelf.load(() => Promise.reject(failure))).rejects.toBe(failure);
  expect([...items]).toEqual([[KEY, wrapped('game')]]);
});

test('works without storage, and says so once', async () => {
  const notices: ShelfNotice[] = [];
  const shelf = new Shelf(
    'play',
    (notice) => notices.push(notice),
    () => {
      throw new Error('Access is denied.');
    },
  );
  expect(await shelf.load((data) => data)).toBeUndefined();
  shelf.save(1);
  shelf.save(2);
  expect(notices).toEqual([{ message: expect.stringContaining('turned off') }]);
});
