import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { go } from '../../src/games/go/index.js';
import { Match } from '../../src/index.js';

const savesIn = (name) =>
  readFileSync(`test/go/${name}`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

// Version 1 had no proposed dead stones, counted eyes in a seki, and settled disputes otherwise.
// Version 2 holds only the changes to the proposed stones, so these games pin the proposals.
test.each([...savesIn('saves-v1.jsonl'), ...savesIn('saves-v2.jsonl')])(
  'save %# ends as its players saw it, and again once saved anew',
  ({ save, ending }) => {
    const game = go(save.settings);
    const opened = Match.load(game, JSON.stringify(save));
    const again = Match.load(game, opened.save());
    expect([opened, again].map(({ state }) => game.outcome(state).message)).toEqual([
      ending,
      ending,
    ]);
  },
);
