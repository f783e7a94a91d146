import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkersRules } from '../../src/games/checkers/index.js';
import { scrabbleRules } from '../../src/games/scrabble/index.js';
import { runScript, streamScript, type Rules } from '../../src/index.js';
import { snapshot } from '../../src/testing/snapshot.js';
import { waysOfSaving, waysOfTyping } from '../support/ways-of-saving.js';

const games: [string, Rules<unknown, unknown>][] = [
  ['checkers', checkersRules],
  ['scrabble', scrabbleRules],
];
const known = (name) => readFileSync(`test/fixtures/known-results/${name}.txt`, 'utf8');
const verdict = (result) => (result.ok ? 'ok' : result.code);
const summary = (rules, input) =>
  Array.from(runScript(rules, input), (result) => [
    result.line,
    verdict(result),
    snapshot(result.state),
  ]);

describe.each(games)('%s', (name, rules) => {
  test('each known line gets the answer in its comment', () => {
    const results = [...runScript(rules, known(name))];
    expect(results).toHaveLength(known(name).trim().split('\n').length - 1);
    expect(results.map(verdict)).toEqual(
      results.map(({ source }) => /# ([a-z-]+)/.exec(source)![1]),
    );
  });

  test.each(Object.entries({ ...waysOfSaving, ...waysOfTyping }))(
    '%s makes no difference',
    (_way, change) => {
      expect(summary(rules, change(known(name)))).toEqual(summary(rules, known(name)));
    },
  );

  test('a refusal leaves the state as it was', () => {
    const number = fc.integer({ min: -1, max: 8 });
    const hop = fc.constantFrom(-2, -1, 1, 2);
    const line = fc.oneof(
      fc
        .tuple(number, number, hop, hop)
        .map(([row, col, down, across]) => `move ${row} ${col} ${row + down} ${col + across}`),
      fc
        .tuple(
          fc.constantFrom('horizontal', 'vertical'),
          number,
          number,
          fc.stringMatching(/^[A-D4]{0,9}$/),
        )
        .map((words) => `put ${words.join(' ')}`),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 30 }), (lines) => {
        let before = snapshot(rules.start());
        for (const result of runScript(rules, lines.join('\n'))) {
          const after = snapshot(result.state);
          expect(result.ok || after === before).toBe(true);
          before = after;
        }
      }),
    );
  });
});

test.each([
  ['print now', 'bad-arguments'],
  ['move', 'bad-arguments'],
  ['move 2 2', 'bad-arguments'],
  ['move 2 2 3 3 4 4', 'bad-arguments'],
  ['move 2 2 3 3.0', 'bad-arguments'],
  ['move 2 2 3 9007199254740992', 'bad-arguments'],
  ['move 2 2 3 9007199254740991', 'off-board'],
  ['move 3 3 8 8', 'off-board'],
  ['move 2 2 2 2', 'occupied'],
  ['put', 'wrong-game'],
  ['constructor', 'unknown-command'],
])('in checkers, "%s" is %s', (line, code) => {
  expect([...runScript(checkersRules, line)].map(verdict)).toEqual([code]);
});

test.each([
  ['put', 'bad-arguments'],
  ['put vertical 7', 'bad-arguments'],
  ['put vertical 7 7', 'bad-arguments'],
  ['put vertical 7 A B', 'bad-arguments'],
  ['put vertical 99 7 A?', 'bad-tile'],
  ['put vertical 7 7 ß', 'bad-tile'],
  ['put vertical -1 7 ABC', 'off-board'],
  ['put vertical 0 7 ABCDEFGH ijklmno', 'ok'],
  ['put vertical 1 7 ABCDEFGH ijklmno', 'does-not-fit'],
  ['move x', 'wrong-game'],
])('in scrabble, "%s" is %s', (line, code) => {
  expect([...runScript(scrabbleRules, line)].map(verdict)).toEqual([code]);
});

test('an unknown command suggests the nearest one', () => {
  expect([...runScript(checkersRules, 'pirnt')][0]).toMatchObject({
    message: '"pirnt" is not a command. Did you mean "print"?',
  });
});

test('a result comes before the rest of the file is read', () => {
  function* chunks() {
    yield 'print\n';
    throw new Error('read too far');
  }
  expect(runScript(checkersRules, chunks()).next().value).toMatchObject({ line: 1, ok: true });
});

test('streamScript takes a Node stream', async () => {
  const verdicts = [];
  for await (const result of streamScript(
    checkersRules,
    Readable.from(['move 2 2', ' 3 3\nmove 2 2 3 3']),
  )) {
    verdicts.push(verdict(result));
  }
  expect(verdicts).toEqual(['ok', 'empty-square']);
});
