import { expect, test } from 'vitest';
import { RecentList } from '../../src/apps/playground/storage/saved-work.js';
import { StoredItem } from '../../src/apps/playground/storage/stored-item.js';

const KEY = 'gridwright.play';
const wrapped = (data: unknown, version = 1) =>
  JSON.stringify({ format: 'gridwright-playground', version, data });

function itemWith(stored: Record<string, string>, { isFull = false } = {}) {
  const items = new Map(Object.entries(stored));
  const notices: { message: string; file?: File }[] = [];
  const item = new StoredItem(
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
  return { item, items, notices };
}

test('gives back what it was given, under a format and a version', () => {
  const { item, items, notices } = itemWith({});
  expect(item.read(({ data }) => data)).toBeUndefined();
  item.write({ moves: ['11-15'] });
  expect(items.get(KEY)).toBe(wrapped({ moves: ['11-15'] }));
  expect(item.read(({ data }) => data)).toEqual({ moves: ['11-15'] });
  expect(notices).toEqual([]);
});

test.each([
  ['{"format":"gridwright-pl', 'not complete JSON'],
  ['[1]', 'not in the form expected'],
  [wrapped('later', 2), 'format version 2'],
  [wrapped('illegal'), 'Move 3 is illegal'],
])('sets %s aside, with the cause', async (text, cause) => {
  const { item, items, notices } = itemWith({ [KEY]: text, [`${KEY}.set-aside.1`]: 'older' });
  const read = item.read(() => {
    throw new Error('Move 3 is illegal.');
  });
  item.write('new');

  expect(read).toBeUndefined();
  expect(notices).toMatchObject([{ message: expect.stringContaining(cause) }]);
  expect(await notices[0]?.file?.text()).toBe(text);
  expect(Object.fromEntries(items)).toEqual({
    [KEY]: wrapped('new'),
    [`${KEY}.set-aside.1`]: 'older',
    [`${KEY}.set-aside.2`]: text,
  });
});

test('stops saving if there is no room to set aside what it cannot read', () => {
  const { item, items, notices } = itemWith({ [KEY]: 'damaged' }, { isFull: true });
  item.read(({ data }) => data);
  item.write('new');
  expect(items.get(KEY)).toBe('damaged');
  expect(notices[0]?.message).toContain('nothing new will be kept');
});

test('lasts as long as the page without storage, and says so once', () => {
  const messages: string[] = [];
  const item = new StoredItem(
    'play',
    ({ message }) => messages.push(message),
    () => {
      throw new Error('Access is denied.');
    },
  );
  item.write(1);
  item.write(2);
  expect(item.read(({ data }) => data)).toBe(2);
  expect(messages).toEqual([expect.stringContaining('turned off')]);
});

test('the recent list holds the newest hundred, each once, and nothing untitled', () => {
  const list = new RecentList(itemWith({}).item);
  for (let data = 1; data <= 110; data++) list.add({ data, title: `Game ${data}` });
  list.add({ data: 20, title: 'Game 20' });
  list.add({ data: 'no moves', title: null });

  const titles = list.items.map(({ title }) => title);
  expect(titles).toHaveLength(100);
  expect([titles[0], titles[1], titles.at(-1)]).toEqual(['Game 20', 'Game 110', 'Game 11']);
});
