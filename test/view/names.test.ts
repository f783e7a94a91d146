import { expect, test } from 'vitest';
import { checkers } from '../../src/games/checkers/index.js';
import { Session } from '../../src/index.js';
import { namedView } from '../../src/view/element/names.js';

const bot = { choose: () => new Promise<never>(() => {}) };

test.each([
  ['against a bot', { kind: 'bot', bot, name: 'Casual bot' }, ['Black (you)', 'Casual bot']],
  ['at a shared screen', { kind: 'person', name: '$& <b>' }, ['Black', '$& <b>']],
] as const)('the panels %s', (_name, other, expected) => {
  const game = checkers();
  const session = new Session(game, { seats: [{ kind: 'person' }, other] }).start();
  const { panels } = namedView(session.view(0), game.players).scene;
  expect(panels?.map(({ name }) => name)).toEqual(expected);
  expect(panels?.map(({ active }) => active)).toEqual([true, false]);
});
