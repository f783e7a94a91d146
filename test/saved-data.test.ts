/** Files that released versions wrote. They must open whole in every later one, so never edit them. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openGame } from '../src/apps/cli/open-game.js';
import { checkers } from '../src/games/checkers/index.js';
import { scrabbleRules } from '../src/games/scrabble/index.js';
import { drawScene, Match, parseSavedMatch } from '../src/index.js';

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

test('version 1 arena output replays to the ending that it records', () => {
  const { match, reason, plies } = JSON.parse(read('arena-v1.jsonl'));
  const game = checkers();
  const { state, history } = Match.load(game, match);
  expect([game.outcome(state)?.reason, history.length]).toEqual([reason, plies]);
});
