import { describe, expect, test } from 'vitest';
import { backgammon } from '../../src/games/backgammon/index.js';
import { battleship } from '../../src/games/battleship/index.js';
import { checkers } from '../../src/games/checkers/index.js';
import { whist } from '../../src/games/whist/index.js';
import { Session } from '../../src/index.js';
import { bindBoard } from '../../src/view/element/bind-board.js';
import type { GridBoard } from '../../src/view/element/grid-board.js';
import { localSeat } from '../../src/view/element/local-seat.js';

function seatAt(session) {
  const board = Object.assign(
    new EventTarget(),
    {} as Pick<GridBoard, 'scene' | 'paths' | 'buttons' | 'message'>,
  );
  bindBoard(board as never, localSeat(session.start()));
  const send = async (type: string, detail) => {
    board.dispatchEvent(new CustomEvent(type, { detail }));
    await new Promise((resolve) => setImmediate(resolve));
  };
  return {
    board,
    move: () => send('grid-move', { path: board.paths[0] }),
    press: (label: string) =>
      send(
        'grid-button',
        board.buttons.find((button) => button.label === label),
      ),
    labels: () => board.buttons.map(({ label }) => label),
    shows: (words: string) => JSON.stringify(board.scene).includes(words),
  };
}

test('a bot that has failed is not said to be thinking', async () => {
  const bot = { choose: () => Promise.reject(new Error('boom')) };
  const seats = [{ kind: 'bot', bot }, { kind: 'person' }] as const;
  const session = new Session(checkers(), { seats });
  const { board } = seatAt(session);
  expect(board.message).toBe('Black is thinking…');
  await session.settled();
  expect(board).toMatchObject({ message: 'Black to move.', buttons: [{ label: 'Try again' }] });
});

describe('at a shared screen', () => {
  test('players who set up at once take the screen in turn, and see only their own fleet', async () => {
    const { board, move, press, labels, shows } = seatAt(new Session(battleship()));
    expect([board.message, board.paths]).toEqual(['Red to move. Pass the screen.', []]);
    await press('Show my pieces');
    for (let ship = 0; ship < 4; ship++) await move();
    expect([shows('"carrier"'), labels()]).toEqual([true, ['Undo step']]);
    await move();
    expect([shows('"carrier"'), labels()]).toEqual([false, ['Show my pieces']]);
    expect(board.message).toMatch(/Blue to move/);
    await press('Show my pieces');
    expect([shows('"carrier"'), board.paths[0]?.[0]?.area]).toEqual([false, 'board-2']);
  });

  test('a hand of cards is put away as soon as its card is played', async () => {
    const { board, move, press } = seatAt(new Session(whist(), { seed: 1 }));
    const openHands = () =>
      board.scene?.areas?.filter(({ pieces }) => !pieces.some(({ faceDown }) => faceDown)).length;
    expect(openHands()).toBe(0);
    await press('Show my cards');
    expect(openHands()).toBe(1);
    await move();
    expect(openHands()).toBe(0);
  });

  test('a game that hides its secret by `view` alone is drawn empty behind the curtain', async () => {
    const rules = checkers();
    const game = {
      ...rules,
      start: () => ({ ...rules.start(), secrets: ['apple', 'pear'] }),
      view: (state, viewer) => ({ ...state, secrets: [state.secrets[viewer]] }),
      resample: (state) => state,
      scene: (state) => ({ ...rules.scene(state), caption: state.secrets.join() }),
    };
    const { press, shows } = seatAt(new Session(game));
    expect([shows('apple'), shows('pear')]).toEqual([false, false]);
    await press('Show my pieces');
    expect([shows('apple'), shows('pear')]).toEqual([true, false]);
  });
});

test('the steps of a turn can be changed until it is ended', async () => {
  const session = new Session(backgammon(), { seed: 1 });
  const { board, move, press, labels } = seatAt(session);
  const [start, mover] = [JSON.stringify(board.scene?.pieces), session.turn];
  await move();
  await press('Undo step');
  expect(JSON.stringify(board.scene?.pieces)).toBe(start);
  while (board.paths.length > 0) await move();
  expect([labels(), session.turn]).toEqual([['Undo step', 'End turn'], mover]);
  await press('End turn');
  expect(session.turn).toBe(1 - mover!);
});
