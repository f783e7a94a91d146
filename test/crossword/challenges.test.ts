import { describe, expect, it } from 'vitest';
import { playWithBluffs } from '../../scripts/bluffing-match.js';
import definition from '../../src/games/crossword/definition.js';
import {
  crossword,
  formatGcg,
  gcgFromMatch,
  readGcg,
  type ChallengeRule,
} from '../../src/games/crossword/index.js';
import { Match, Random } from '../../src/index.js';
import { checkGame } from '../../src/testing/index.js';
import { after, cgp, englishLexicon, lexiconOf, moveOf, refusalOf } from './support.js';

const lexicon = lexiconOf('JOKER JOKERS OR');
const RULES = ['single', 'double', '5-point', '10-point'] as const;

function tableUnder(challenge: ChallengeRule, position = cgp({}, 'EJKORUV/AEINRST', '0/0 2')) {
  const game = crossword({ lexicon, position, challenge, ending: 'tournament' });
  return { game, state: game.start(1) };
}

function recordOf(
  { game }: ReturnType<typeof tableUnder>,
  texts: string[],
  viewer?: number,
): string {
  const match = new Match(game, { seed: 1 });
  for (const text of texts) expect(match.playText(text).ok).toBe(true);
  return definition.records!.write(game, match, {
    players: ['N', 'S'],
    date: '2026-03-31',
    viewer,
  });
}

describe('a challenge', () => {
  it.each(RULES)('takes a phony back under %s, and the challenger moves', (rule) => {
    const table = tableUnder(rule);
    const { state } = after(table, '8D JOKEV', 'challenge');
    const { board, racks, scores, bag } = table.state;
    expect(state).toMatchObject({ board, racks, scores, turn: 1, scorelessTurns: 3 });
    expect(state.bag.split('').toSorted()).toEqual(bag.split('').toSorted());
    expect(state.bag.slice(0, 5)).not.toBe(bag.slice(0, 5));
  });

  it.each([
    ['single', 48, 1, 'The play stands', /^>N: \S{7} \(challenge\) \+0 48$/m],
    [
      'double',
      48,
      0,
      'Player 2 loses the turn',
      /^>S: AEINRST - \+0 0\n#note #unsuccessful-challenge$/m,
    ],
    ['5-point', 53, 1, 'Player 1 gains 5 points', /^>N: \S{7} \(challenge\) \+5 53$/m],
    ['10-point', 58, 1, 'Player 1 gains 10 points', /^>N: \S{7} \(challenge\) \+10 58$/m],
  ] as const)('of a good play has its price under %s', (rule, total, turn, cost, line) => {
    const played = after(tableUnder(rule), '8D JOKER');
    const { message } = played.game.describeMove!(played.state, { kind: 'challenge' });
    expect(message).toBe(`Player 2 challenges. JOKER is good. ${cost}.`);
    const challenged = after(played, 'challenge');
    expect(challenged.state).toMatchObject({ scores: [total, 0], turn });
    expect(refusalOf(challenged, 'challenge')?.code).toBe('nothing-to-challenge');
    expect(recordOf(played, ['8D JOKER', 'challenge'])).toMatch(line);
  });

  it('judges the cross-words too', () => {
    const { game, state } = after(tableUnder('single', cgp({ 8: '3JOKER7' }, 'OR/')), '9D OR');
    expect(game.describeMove!(state, { kind: 'challenge' }).message).toContain('JO is not in');
  });

  it('comes too late once the next player has moved, and the phony stands', () => {
    const table = after(tableUnder('single'), '8D JOKEV', '-');
    expect([refusalOf(table, 'challenge')?.code, table.state.scores]).toEqual([
      'nothing-to-challenge',
      [54, 0],
    ]);
  });

  it('is no move under the void rule', () => {
    const table = after(tableUnder('void'), '8D JOKER');
    expect(refusalOf(table, 'challenge')?.message).toContain('no challenges');
    expect(table.game.buttonMoves!(table.state)).toEqual([{ kind: 'pass' }]);
  });

  it.each(['novice', 'greedy', 'equity', 'sim'])(
    'is made by %s of a phony, and only of that',
    async (name) => {
      const kindAfter = async (text: string) => {
        const { game, state } = after(tableUnder('double'), text);
        return (await definition.bots![name]!(game).choose(state, { iterations: 5 })).move.kind;
      };
      expect(await kindAfter('8D JOKEV')).toBe('challenge');
      expect(await kindAfter('8D JOKER')).not.toBe('challenge');
    },
  );
});

describe('the play that goes out', () => {
  const { game, state } = tableUnder('5-point', cgp({ 8: '3JOKER7' }, 'S/'));
  const goingOut = (tile: string) =>
    after({ game, state: { ...state, bag: '', racks: [tile, 'Q'] } }, `8I ${tile}`);

  it('waits for a challenge or a pass', () => {
    const table = goingOut('S');
    expect(game.outcome(table.state)).toBeUndefined();
    expect(game.legalMoves(table.state).map((move) => game.labelOf!(table.state, move))).toEqual([
      'Challenge',
      'Accept',
    ]);
    expect(refusalOf(table, '9D Q')?.code).toBe('challenge-or-pass');
    expect(game.outcome(after(table, '-').state)?.scores).toEqual([37, 0]);
    expect(game.outcome(after(table, 'challenge').state)?.scores).toEqual([42, 0]);
  });

  it('is taken back if it is a phony, and the game goes on', () => {
    const table = after(goingOut('T'), 'challenge');
    expect([game.outcome(table.state), table.state.racks]).toEqual([undefined, ['T', 'Q']]);
  });
});

describe('secrets', () => {
  it('include the tiles drawn after a play that can be withdrawn', () => {
    const table = tableUnder('single');
    const other = {
      ...table,
      state: { ...table.state, bag: table.state.bag.split('').toReversed().join('') },
    };
    for (const texts of [['8D JOKEV'], ['8D JOKEV', 'challenge']]) {
      const [one, two] = [table, other].map((start) =>
        table.game.view!(after(start, ...texts).state, 1),
      );
      expect(one).toEqual(two);
    }
  });

  it('are guessed so that a withdrawal still works', () => {
    const table = after(tableUnder('single'), '8D JOKEV');
    const guess = table.game.resample!(table.state, 1, new Random(3));
    const { racks, bag } = table.game.apply(guess, moveOf(table, 'challenge'));
    expect([racks[0]!.length, bag.length]).toEqual([7, 86]);
  });

  it('stay out of a record that is written in mid-game', () => {
    const text = recordOf(
      tableUnder('5-point'),
      ['8D JOKEV', 'challenge', '-', '8D JOKER', 'challenge', '-', '-U'],
      1,
    );
    expect(text.split('\n').slice(3, -1)).toEqual([
      '#description Played on 2026-03-31.',
      '>N: EJKOV 8D JOKEV +54 54',
      '>N: EJKOV -- -54 0',
      '>S: AEINRST - +0 0',
      '>N: EJKOR 8D JOKER +48 48',
      '>N:  (challenge) +5 53',
      '>S: AEINRST - +0 0',
      '>N: -1 +0 53',
      '#rack2 AEINRST',
    ]);
  });
});

describe.each(RULES)('whole games under %s', (challenge) => {
  it('save, and read back from GCG to the same board and scores', () => {
    for (const [seed, players] of [2, 2, 2, 3].entries()) {
      const game = crossword({
        lexicon: englishLexicon(),
        challenge,
        players,
        ending: 'tournament',
      });
      const match = new Match(game, { seed });
      playWithBluffs(game, match);
      const { board, scores } = match.state;
      const text = formatGcg(gcgFromMatch(game, match));
      expect([...readGcg(text)]).toMatchObject([
        { fault: undefined, warnings: [], position: { board, scores } },
      ]);
      expect(Match.load(game, match.save()).state).toEqual(match.state);
      expect(text.match(/ \([A-Z?]+\) /g)).toHaveLength(
        players === 2 && match.state.racks.includes('') ? 1 : players,
      );
    }
  });
});

it('passes the conformance kit', () => {
  const game = crossword({ lexicon: englishLexicon(), challenge: 'double' });
  expect(checkGame(game, { games: 1 }).plies).toBeGreaterThan(5);
});
