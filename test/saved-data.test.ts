/** Files that released versions wrote. They must open whole in every later one, so never edit them. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../src/apps/cli/open-game.js';
import { checkers } from '../src/games/checkers/index.js';
import { scrabbleRules } from '../src/games/scrabble/index.js';
import { drawScene, Match, parseSavedMatch, Session } from '../src/index.js';

const read = (name) => readFileSync(`test/fixtures/saved/${name}`, 'utf8');

test.each(['checkers', 'scrabble', 'eenvg', 'draughts', 'crossword'])(
  'a version 1 match of %s opens to the same board',
  async (name) => {
    const saved = parseSavedMatch(read(`${name}-v1.json`));
    const rules = name === 'scrabble' ? scrabbleRules : (await openGame(name, saved.settings)).game;
    const match = Match.load(rules, saved);
    expect(parseSavedMatch(match.save(saved.extra))).toEqual({
      ...saved,
      settings: rules.settings ?? {},
    });
    const scene = rules.scene(match.state);
    await expect(drawScene(scene) + (scene.caption ?? '')).toMatchFileSnapshot(
      `golden/saved-${name}.txt`,
    );
  },
);

/** Each line has a save, and what its players `saw` when it was made. */
const sessions = read('sessions-v1.jsonl').trim().split('\n');

test.each(sessions.map((line) => JSON.parse(line)))(
  'a version 1 save with $name stands as its players saw it, and again once saved anew',
  async ({ save, saw }) => {
    const { game } = await openGame(
      save.game,
      {},
      { saved: parseSavedMatch(JSON.stringify(save)) },
    );
    const first = Session.load(game, save);
    for (const { status, match } of [first, Session.load(game, first.save())]) {
      const { turn, outcome: { winner, message, scores } = {}, proposal } = status;
      const { racks, scores: running } = match.state as never;
      expect({ turn, winner, message, scores: scores ?? running, racks, proposal }).toEqual(saw);
    }
  },
);

test('a version 1 match goes on under the present word list', async () => {
  const saved = parseSavedMatch(JSON.stringify(JSON.parse(sessions[0]!).save));
  const { game } = await openGame('crossword', {}, { saved });
  const match = Match.load(game, saved);
  while (match.undo());
  match.playText('8G PAWN');
  match.playText('challenge');
  expect(game.scene(Match.load(game, match.save()).state).pieces).toHaveLength(4);
});

test('version 1 arena output replays to the ending that it records', () => {
  const { match, reason, plies } = JSON.parse(read('arena-v1.jsonl'));
  const game = checkers();
  const { state, history } = Match.load(game, match);
  expect([game.outcome(state)?.reason, history.length]).toEqual([reason, plies]);
});
