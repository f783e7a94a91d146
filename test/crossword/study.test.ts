import { describe, expect, it } from 'vitest';
import { draftingHand } from '../../src/core/board/scene-parts.js';
import { kwgOf, numbered } from '../../scripts/kwg-writer.js';
import definition from '../../src/games/crossword/definition.js';
import { at } from '../../src/index.js';
import type { MoveNode } from '../../src/records/index.js';
import { fakeHost } from './support.js';

const PLAYERS = '#character-encoding UTF-8\n#player1 N North\n#player2 S South\n';
const GAME = `${PLAYERS}#description Hello
>N: EJKORVV 8D JOKEV +54 54
#note Bold
>N: EJKORVV -- -54 0
>S: -3 +0 0
>N: EJKORVV 8D JOKER +48 48
>N:  (challenge) +5 53
#their-own pragma
>S: AEINRST - +0 0
>S:  (time) -10 -10
#rack1 AEIOSVV
`;

async function open(text: string, files = {}, settings = {}) {
  const [game] = (await definition.records!.open(settings, fakeHost(files))).read(
    text,
    'club/game.gcg',
  );
  const study = (await game!.study())!;
  return { study, nodes: study.root.mainLine(), judge: await study.rules.judge!() };
}

describe('a record under study', () => {
  it('has a row for each event', async () => {
    const { study, nodes } = await open(GAME);
    const rows = nodes
      .map((node) => study.stepAt(node))
      .map(({ player, rack, text, score, total }) => [player, rack, text, score, total]);
    expect(rows).toEqual([
      [0, 'EJKORVV', '8D JOKEV', 54, 54],
      [0, 'EJKORVV', 'JOKEV withdrawn', -54, 0],
      [1, '', 'Exchange 3 tiles', 0, 0],
      [0, 'EJKORVV', '8D JOKER', 48, 48],
      [0, '', 'JOKER stands a challenge', 5, 53],
      [1, 'AEINRST', 'Pass', 0, 0],
      [1, '', 'Time penalty', -10, -10],
    ]);
    expect([study.root.comment, nodes[0]!.comment, study.format()]).toEqual([
      'Hello',
      'Bold',
      GAME,
    ]);
  });

  it('shows the next rack and the unseen tiles, and says when a rack is made up', async () => {
    const { study, nodes } = await open(GAME);
    const { after } = study.stepAt(nodes[4]!);
    expect(
      draftingHand(study.sceneOf(after))!
        .pieces.map(({ type }) => type)
        .join(''),
    ).toBe('AEINRST');
    expect(study.rules.unseen!(after)).toHaveLength(88);
    expect(study.sceneOf(study.stepAt(nodes[1]!).after).caption).toContain('dealt at random');
  });

  it('keeps variations, comments and arrows, even with the record made a variation', async () => {
    const { study, nodes } = await open(GAME);
    const added = study.play(nodes[4]!, '8I S') as MoveNode;
    added.comment = 'Better\n>S: - +1 1';
    nodes[3]!.arrows = [{ squares: [at(7, 3), at(7, 7)] }];
    const texts = async (text: string) => {
      const again = await open(text);
      expect(again.study.format()).toBe(text);
      expect(again.nodes[3]!.arrows).toEqual(nodes[3]!.arrows);
      return again.nodes[4]!.children.map((node) => again.study.stepAt(node).text);
    };
    expect(await texts(study.format())).toEqual(['Pass', '8D JOKERS']);
    added.promote();
    expect(study.format()).toContain('>S: AEINRST 8D .....S +17 17\n#note Better\n');
    expect(await texts(study.format())).toEqual(['8D JOKERS', 'Pass']);
  });

  it('loses nothing that follows a fault', async () => {
    const text = `${PLAYERS}>N: 8H OR +4 4\n>S: 1A OR +9 9\n#note Odd\n>N: - +0 4\n`;
    expect((await open(text)).study.format()).toBe(text);
  });
});

describe('its judge', () => {
  async function verdictOn(event: string) {
    const { study, nodes, judge } = await open(`${PLAYERS}>N: ${event}`);
    const { before, move } = study.stepAt(nodes[0]!);
    return judge.weigh(before, move, { iterations: 30, lines: 3 });
  }

  it('gives candidates with their score and leave, the same each time', async () => {
    const verdict = (await verdictOn('EJKORVV 8H OR +4 4'))!;
    expect(verdict.candidates).toHaveLength(3);
    expect(verdict.candidates[0]).toMatchObject({
      move: { word: 'JOKER' },
      score: 48,
      leave: 'VV',
    });
    expect(verdict.played).toMatchObject({ score: 4, leave: 'EJKVV' });
    expect(await verdictOn('EJKORVV 8H OR +4 4')).toEqual(verdict);
  });

  it('weighs a withdrawn play as a pass', async () => {
    const { played } = (await verdictOn('EJKORVV 8D JOKER +48 48\n>N: -- -48 0'))!;
    expect(played).toMatchObject({ score: 0, leave: 'EJKORVV' });
  });

  it.each([
    '- +0 0',
    'AB -CD +0 0',
    'ABCDEFG -3 +0 0',
    'EJKOR 8E JOKER +32 32',
    '8E JOKER +32 32',
    'AB 8H OR +4 4',
  ])('says nothing of %s, whose rack is not known', async (event) => {
    expect(await verdictOn(event)).toBeUndefined();
  });

  it.each([
    ['NWL23', { 'club/nwl23.kwg': kwgOf(numbered('AT')) }, {}, 1, undefined],
    ['NWL23', { 'NWL23.txt': 'at\nto' }, {}, 2, undefined],
    ['NWL23', {}, {}, 3, 'judged by another list, the built-in one'],
    [
      'NWL23',
      { 'NWL23.txt': 'at\nto', 'mine.txt': 'at' },
      { lexicon: 'mine.txt' },
      1,
      'another list, "mine"',
    ],
    ['FRA20', {}, {}, 0, 'no move is judged'],
  ])(
    '%#: uses %s if it is at hand, and otherwise says so',
    async (name, files, settings, size, caveat) => {
      const { study, judge } = await open(
        `${PLAYERS}#lexicon ${name}\n>N: 8H AT +4 4`,
        files,
        settings,
      );
      expect(study.rules.game).toHaveProperty('lexicon.size', size);
      expect(judge.caveat ?? 'no caveat').toContain(caveat ?? 'no caveat');
    },
  );
});
