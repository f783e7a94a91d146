import { expect, test } from 'vitest';
import { checkers } from '../../src/games/checkers/index.js';
import { Session } from '../../src/index.js';
import { bindBoard } from '../../src/view/element/bind-board.js';
import { localSeat } from '../../src/view/element/local-seat.js';

test('a bot that has failed is not said to be thinking', async () => {
  const bot = { choose: () => Promise.reject(new Error('boom')) };
  const seats = [{ kind: 'bot', bot }, { kind: 'person' }] as const;
  const session = new Session(checkers(), { seats }).start();
  const board = Object.assign(new EventTarget(), { message: '' });
  bindBoard(board as never, localSeat(session));
  expect(board.message).toBe('Black is thinking…');
  await session.settled();
  expect(board).toMatchObject({ message: 'Black to move.', buttons: [{ label: 'Try again' }] });
});
