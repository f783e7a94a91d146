import { expect, test } from 'vitest';
import { readPgn } from '../../src/games/chess/index.js';
import { pdnFormat } from '../../src/games/draughts/pdn/record-format.js';
import { readSgf } from '../../src/games/go/index.js';
import { morris } from '../../src/games/morris/index.js';
import { EditHistory } from '../../src/records/edit-history.js';
import connectFour from '../../examples/connect-four.js';
import { botJudge, MoveNode, recordedGame, Study } from '../../src/records/index.js';
import { moveLabel } from '../../src/records/wording.js';

const pdn = await pdnFormat.open({});
const COLUMN_FULL = '0 0 0 0 0 0 0';

/** A record of a main line, with `variation` in place of its first move. */
function recorded(line: string, { variation = '', ...fields } = {}, rules = {}) {
  const tree = () => {
    const root = new MoveNode();
    for (const moves of [line, variation].filter(Boolean)) {
      moves
        .split(' ')
        .reduce((node, move, at) => node.add({ move, line: 3, column: 2 * at + 1 }), root);
    }
    return root;
  };
  const write = (study) =>
    `${study.root
      .mainLine()
      .map((node) => moveLabel(study, node, false))
      .join(' ')}\n`;
  return recordedGame({
    players: ['Player A', 'Player B'],
    source: `as written: ${line}`,
    line: 1,
    tree,
    rules: { game: connectFour, start: connectFour.start(), write, ...rules },
    ...fields,
  });
}

test('an illegal move in the main line is the fault, and the game is then copied as written', () => {
  const record = recorded(COLUMN_FULL);
  const { fault, details } = record;
  expect(fault).toMatchObject({ code: 'column-full', ply: 7, line: 3, column: 13 });
  expect(fault?.scene?.pieces).toHaveLength(6);
  expect([details.plies, record.format()]).toEqual([6, `as written: ${COLUMN_FULL}\n`]);
});

test('an illegal move in a variation, and a result that the board denies, are warnings', () => {
  const { fault, warnings } = recorded('0 1 0 1 0 1 0', { variation: COLUMN_FULL, winner: 1 });
  expect(fault).toBeUndefined();
  expect(warnings.map(({ code }) => code)).toEqual(['result-contradicted', 'bad-variation']);
  expect(recorded('0 1 0 1 0 1 0', { winner: 0 }).warnings).toEqual([]);
});

test('moves are numbered singly, or in pairs from where the record starts', () => {
  expect(recorded('3 4 5').format()).toBe('1. 3 2. 4 3. 5\n');
  expect(recorded('3 4 5', {}, { numbering: 'pairs', firstNumber: 9 }).format()).toBe(
    '9. 3 4 10. 5\n',
  );
});

test('playing follows the tree where it has the move, branches where not, and refuses nonsense', async () => {
  const record = recorded('3 4');
  const study = (await record.study())!;
  const [first] = study.root.mainLine();
  expect(study.play(study.root, '3')).toBe(first);
  expect(study.play(study.root, 'what')).toMatchObject({ ok: false, code: 'bad-notation' });
  expect(study.play(study.root, '2')).toMatchObject({ move: '2' });
  expect(study.root.children).toHaveLength(2);
  expect((await record.study())!.root.children).toHaveLength(1);
});

test('the last step of a very long game can be asked for first', async () => {
  const play = (state, node) => node.move && { after: { ...state, turn: 1 - state.turn }, move: 0 };
  const study = (await recorded('0 '.repeat(50_000).trim(), {}, { play }).study())!;
  expect(study.stepAt(study.root.mainLine().at(-1)!).number).toBe(50_000);
});

test('a wrong argument is answered with the right call', async () => {
  const study = (await recorded('3').study())!;
  for (const slip of [
    () => study.root.add('3'),
    () => study.play('3'),
    () => study.play(study.root, 3),
    () => study.stepAt(undefined),
    () => new Study(study.rules),
    () => recordedGame({ players: [], source: '', tree: study.root }),
    () => botJudge(connectFour, 'mcts'),
  ]) {
    expect(slip).toThrow(/Write: /);
  }
});

test('moves after a refused one keep their numbers', async () => {
  const [record] = readPgn('1. e4 e5 2. Ke3 Nc6 3. Bb5 a6 4. Ba4 *');
  const study = (await record!.study())!;
  const labels = study.root.mainLine().map((node) => moveLabel(study, node));
  expect(labels.slice(2)).toEqual(['2. Ke3', '2… Nc6', '3. Bb5', '3… a6', '4. Ba4']);
});

test('every edit is undone and redone in order, with typing as one edit', async () => {
  const [record] = readPgn('1. e4 e5 {Solid.} (1... c5) 2. Nf3 *');
  const study = (await record!.study())!;
  const [first, reply] = study.root.mainLine();
  const history = new EditHistory(study.root);
  const texts = [study.format()];
  const edit = (change: () => unknown, group?: unknown) =>
    history.record(first!, () => (change(), first!), group);
  for (const change of [
    () => reply!.remove(),
    () => study.play(first!, 'e6'),
    () => first!.children[1]!.promote(),
    () => first!.remove(),
    () => (study.root.arrows = [{ squares: [{ row: 0, col: 0 }] }]),
  ]) {
    expect(edit(change)).toBe(true);
    texts.push(study.format());
  }
  for (const text of ['H', 'Hm']) edit(() => (study.root.comment = text), study.root);
  texts.push(study.format());
  expect(edit(() => study.play(study.root, 'e9'))).toBe(false);

  const after = (step: () => unknown) => texts.slice(1).map(() => step() && study.format());
  expect(after(() => history.undo())).toEqual(texts.slice(0, -1).toReversed());
  expect(history.canUndo).toBe(false);
  expect(after(() => history.redo())).toEqual(texts.slice(1));
});

test.for([
  ['plies', '1. a7 2. a1 3. d7 4. d1 5. g7 xa1 6. g1'],
  ['pairs', '1. a7 a1 2. d7 d1 3. g7 xa1 g1'],
] as const)('numbered in %s, the steps of a turn share a number', ([numbering, expected]) => {
  const [game, root] = [morris(), new MoveNode()];
  'a7 a1 d7 d1 g7 xa1 g1'.split(' ').reduce((node, move) => node.add({ move }), root);
  const study = new Study({ game, start: game.start(), numbering, write: () => '' }, root);
  const labels = root.mainLine().map((node) => moveLabel(study, node, false));
  expect(labels.join(' ')).toBe(expected);
});

test.for([
  [
    readPgn,
    '[Result "1-0"]\n\n1. e4 e5 1-0',
    'c5',
    /\[Result "\*"]\n\[OtherResult "1-0"][^]*\*\n$/,
  ],
  [
    (text) => pdn.read(text),
    '[Result "1-0"]\n\n1. 11-15 22-18 1-0',
    '23-19',
    /\[Result "\*"][^]*\[OtherResult "1-0"]/,
  ],
  [readSgf, '(;SZ[9]RE[B+R];B[ee];W[cc])', 'G3', /^(?![^]*RE\[).*GC\[[^\]]*B\+R/],
])(
  'a promoted line does not take the result of the game, case %#',
  async ([read, text, move, wanted]) => {
    const [game] = read(text);
    const study = await game.study();
    const [first, played] = study.root.mainLine();
    const other = study.play(first, move);
    const asPlayed = study.format();
    other.promote();
    expect(study.format()).toMatch(wanted);
    expect([...read(study.format())]).toMatchObject([{ winner: undefined, fault: undefined }]);
    played.promote();
    expect([study.format(), [...read(asPlayed)][0].winner]).toEqual([asPlayed, 0]);
  },
);

test('a line that ends on the board has its own result', async () => {
  const [game] = readPgn('1. f3 e5 2. g4 d5 1-0');
  const study = (await game!.study())!;
  study.play(study.root.mainLine()[2]!, 'Qh4').promote();
  expect([...readPgn(study.format())]).toMatchObject([{ winner: 1, warnings: [] }]);
});
