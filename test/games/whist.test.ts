import { expect, test } from 'vitest';
import { whist } from '../../src/games/whist/index.js';
import { cards, Match, Random, standings, suitOf } from '../../src/index.js';
import { notations, played } from './support.js';

const game = whist();
const card = (name) => cards.findIndex((kind) => kind.name === name);
const start = {
  ...game.start(),
  hands: ['2S 3S', 'AS 2D', 'AD 3D', 'TH 4D'].map((hand) => hand.split(' ').map(card)),
  trump: card('TH'),
};

test('a player follows suit if they can, with a card of their own', () => {
  const match = played(game, '2S', start);
  expect(notations(game, match.state)).toEqual(['AS']);
  expect(match.playText('2D')).toMatchObject({ code: 'follow-suit' });
  expect(match.playText('AD')).toMatchObject({ code: 'not-in-hand' });
  expect(match.playText('3C').ok || match.playText('a♠').ok).toBe(true);
});

test.each([
  ['2S AS AD 4D', 1],
  ['2S AS AD 10h', 3],
])('%s goes to player %i', (moves, taker) => {
  expect(played(game, moves, start).state).toMatchObject({ turn: taker, tricks: [0, 1] });
});

test('everyone sees their own card at the bottom of the table', () => {
  const { state } = played(game, '2S AS', start);
  const nearest = (viewer) => game.scene(state, viewer).pieces.find(({ row }) => row === 2)?.type;
  expect([0, 1, 2].map(nearest)).toEqual(['2', 'A', undefined]);
});

test('guesses keep the trump card and the voids, and partners win together', () => {
  const [match, random] = [new Match(game, { seed: 4 }), new Random(1)];
  while (!game.outcome(match.state)) {
    const {
      hands,
      voids,
      trump,
      played: gone,
    } = game.resample!(game.view!(match.state, 0), 0, random);
    expect(new Set([...hands.flat(), ...gone]).size).toBe(52);
    expect([...hands[3]!, ...gone]).toContain(trump);
    const held = hands.flatMap((hand, player) => hand.map((one) => `${player} ${suitOf(one)}`));
    expect(held.filter((suit) => voids.includes(suit))).toEqual([]);
    match.play(random.pick(game.legalMoves(match.state)));
  }
  const winner = Number(match.state.tricks[1] > 6);
  expect(standings(game, game.outcome(match.state)!).map(({ result }) => result === 'win')).toEqual(
    [0, 1, 0, 1].map((side) => side === winner),
  );
});

test('a card is told in words, with the trick that it ends', () => {
  const { history } = played(game, '2S AS AD TH', start);
  expect(history.slice(2).map(({ before, move }) => game.describeMove!(before, move))).toEqual([
    { message: 'North plays the ace of diamonds.' },
    { message: 'East plays the 10 of hearts. East takes the trick.' },
  ]);
});
