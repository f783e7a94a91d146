import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import connectFour from '../../examples/connect-four.js';
import { definitionOf } from '../../src/core/game/definition.js';
import { battleship } from '../../src/games/battleship/index.js';
import { builtInDefinitions } from '../../src/games/built-in.js';
import chutes from '../../src/games/chutes-and-ladders/index.js';
import { createGame, makeGame, Match, Session } from '../../src/index.js';
import { fileHost } from '../../src/node/index.js';
import { RecordLibrary } from '../../src/records/library.js';

const race = makeGame({
  name: 'race',
  players: ['Red', 'Blue'],
  start: () => ({ total: 0, turn: 0, isRolling: false }),
  turn: ({ turn }) => turn,
  legalMoves: () => ['roll'],
  chances: ({ isRolling }) =>
    isRolling ? [1, 2, 3, 4, 5, 6].map((pips) => ({ move: String(pips), weight: 1 })) : undefined,
  apply: (state, move) =>
    move === 'roll'
      ? { ...state, isRolling: true }
      : { total: state.total + Number(move), turn: 1 - state.turn, isRolling: false },
  outcome: () => undefined,
  scene: () => ({ rows: 1, cols: 1, pieces: [] }),
});

const definitions = [
  definitionOf(connectFour),
  definitionOf(race),
  ...(await builtInDefinitions()),
];

async function open(text: string) {
  const library = new RecordLibrary(definitions, {}, fileHost);
  const { games, extension } = await library.read([Buffer.from(text)], 'saved');
  const [record] = games;
  return { record: record!, extension, study: (await record!.study())! };
}

function played(game, moves: string, options = {}) {
  const match = new Match(game, options);
  for (const move of moves.split(' ')) match.playText(move);
  return match;
}

test("a session gives its players' names and an ending that was not on the board", async () => {
  const seats = [{ kind: 'person', name: 'Player A' }, { kind: 'person' }] as const;
  const session = new Session(connectFour, { seats }).start();
  session.act(0, { type: 'text', text: '3' });
  session.act(1, { type: 'resign' });
  expect((await open(session.save())).record).toMatchObject({
    players: ['Player A', 'Yellow'],
    winner: 0,
    details: { plies: 1 },
  });
});

test('an illegal move in a save is a fault with its ply', async () => {
  const { record } = await open(played(connectFour, '3 4').save().replace('"4"', '"9"'));
  expect(record.fault).toMatchObject({ code: 'illegal-move', ply: 2 });
});

test('a save that was pasted with a fence around it is refused, with the cure', async () => {
  const pasted = ['```json', played(connectFour, '3 4').save(), '```'].join('\n');
  await expect(open(pasted)).rejects.toMatchObject({
    code: 'bad-save',
    message: expect.stringContaining('other text'),
  });
});

test('notes are kept in the save, which still loads, and outlast further play', async () => {
  const { study } = await open(played(connectFour, '3 4').save({ mine: 1 }));
  Object.assign(study.play(study.root, '2'), { comment: 'Or here.' });
  const match = Match.load(connectFour, study.format());
  match.playText('5');
  expect(JSON.parse(match.save()).extra.mine).toBe(1);

  const { root } = (await open(match.save())).study;
  expect(root.mainLine().map(({ move }) => move)).toEqual(['3', '4', '5']);
  expect(root.children[1]).toMatchObject({ move: '2', comment: 'Or here.' });
});

test('dice fall as they fell, and a move that is added keeps its roll', async () => {
  const match = played(race, 'roll roll roll roll roll roll', { secure: true });
  const { study } = await open(match.save());
  const last = study.root.mainLine().at(-1)!;
  expect(study.stepAt(last).after).toEqual(match.state);
  study.play(last, 'roll');
  expect(Match.load(race, study.format()).state).toEqual(study.stepAt(last.children[0]!).after);
});

test('moves made at once keep their players, in a line that parts from them too', async () => {
  const match = new Match(battleship());
  match.playText('A1-A5', 1);
  match.playText('A1-E1', 0);
  match.playText('B1-B4', 1);
  const { record, study } = await open(match.save());
  const nodes = study.root.mainLine();
  expect(record.fault).toBeUndefined();
  expect(nodes.map((node) => study.stepAt(node).player)).toEqual([1, 0, 1]);
  const other = study.play(nodes[1]!, 'C1-C4') as (typeof nodes)[number];
  other.promote();
  expect(Match.load(battleship(), study.format()).state).toEqual(study.stepAt(other).after);
});

test('a leaver is last in the record', async () => {
  const game = await createGame(chutes, { players: 3 });
  const session = new Session(game, { seed: 1 }).start();
  session.leave(0, 'resigned');
  await session.settled();
  session.playText(1, 'roll');
  session.leave(2, 'resigned');
  const { record } = await open(session.save());
  expect(record).toMatchObject({ winner: 1, ranks: [3, 1, 2], fault: undefined });
});

const oldSaves = readFileSync('test/fixtures/saved/sessions-v1.jsonl', 'utf8').trim().split('\n');

test.each(oldSaves.map((line) => JSON.parse(line)))(
  'a version 1 save with $name is read with no fault, and with its winner',
  async ({ save, saw }) => {
    const { record } = await open(JSON.stringify(save));
    expect(record.fault).toBeUndefined();
    expect(typeof record.winner === 'number' ? record.winner : undefined).toBe(saw.winner);
  },
);

test.each([
  ['draughts', 'pdn'],
  ['crossword', 'gcg'],
  ['checkers', 'json'],
])('a %s save of the first release is read as %s', async (name, ending) => {
  const text = readFileSync(`test/fixtures/saved/${name}-v1.json`, 'utf8');
  const { record, extension, study } = await open(text);
  expect([extension, record.fault]).toEqual([ending, undefined]);
  const moves = study.root.mainLine().filter((node) => study.stepAt(node).move !== undefined);
  expect(moves).toHaveLength(JSON.parse(text).moves.length);
});
