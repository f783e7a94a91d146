import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatSgf, readSgf } from '../../src/games/go/index.js';
import { at } from '../../src/index.js';
import { folderWith, gridwright } from '../support/cli.js';
import { FINISHED, matchOn } from './support.js';

const read = (input, options?) => [...readSgf(input, options)];
const one = (input, options?) => read(input, options)[0]!;
const bytes = (text) => Buffer.from(text, 'latin1');
const quirks = readFileSync('test/fixtures/samples/quirks.sgf');

test('old names, escapes, set-ups and variations are read, and written in standard form', () => {
  const [first, second] = read(quirks);
  expect(first).toMatchObject({ players: ['Player A', 'Player B'], winner: 1, fault: undefined });
  expect(first!.details).toMatchObject({
    size: 9,
    komi: 6.5,
    handicap: 2,
    rules: 'japanese',
    plies: 5,
  });
  expect(first!.warnings).toMatchObject([{ code: 'bad-variation', line: 9, column: 41 }]);
  const tags = 'FF[4]GM[1]CA[UTF-8]SZ[9]KM[6,5]RU[Japanese]HA[2]PB[Player A]PW[Player B]RE[W+R]';
  const comment = String.raw`C[A bracket \], a backslash \\ and a soft break. Ça va?]`;
  expect(first!.format()).toBe(String.raw`(;${tags}AB[cg][gc]${comment}
;W[ee]LB[ee:a\:b]TE[1]
;B[ec]CR[ee]AR[ec:ce]
(;W[ce]
;B[]
;W[gg]XX[kept][whole])
(;AW[aa:bb]AE[cg]PL[B]
;B[ca]BM[2]
(;W[])
(;W[ee])))
`);
  expect(second).toMatchObject({ event: 'No first semicolon', details: { size: 5, plies: 3 } });
});

test('chunks of any size give the same games', () => {
  const formats = (input) => read(input).map((game) => game.format());
  expect(formats(Array.from(quirks, (byte) => Uint8Array.of(byte)))).toEqual(formats(quirks));
});

test.each([
  [
    '(;SZ[9];B[aa]\n ;W[aa])',
    { code: 'occupied', ply: 2, line: 2, column: 2, squares: [at(0, 0)] },
  ],
  ['(;SZ[9]AW[ab][ba];B[aa])', { code: 'suicide', ply: 1 }],
  ['(;SZ[9]AB[ba][ab]AW[ca][bb];W[aa];B[ba])', { code: 'ko', ply: 2 }],
  ['(;SZ[9];B[jj])', { code: 'off-board', ply: 1 }],
  ['(;B[D4])', { code: 'bad-notation' }],
  ['(;B[aa]W[bb])', { code: 'bad-notation', message: expect.stringContaining('one move') }],
  ['(;SZ[9]AB[aa:zz])', { code: 'bad-position' }],
  ['(;GM[3];B[aa])', { code: 'unsupported-variant' }],
  ['(;SZ[21])', { code: 'unsupported-variant' }],
  ['(;SZ[9:23])', { code: 'unsupported-variant' }],
  ['(;B[aa]\n;W[bb]', { code: 'bad-syntax', line: 1, column: 1 }],
  ['(;B[aa]C[open', { code: 'bad-syntax', line: 1, column: 9 }],
  ['  (;C[a [b] c];B[aa])', { code: 'bad-syntax', line: 1, column: 13 }],
  ['(;B[aa](W[bb]))', { code: 'bad-syntax', column: 9 }],
])('%j is refused, and kept as written', (text, fault) => {
  expect(one(text).fault).toMatchObject(fault);
  expect(one(text).format()).toBe(`${text.trim()}\n`);
});

test('a broken game hides neither the next one nor its own remains', () => {
  const codes = (text) => read(text).map(({ fault }) => fault?.code);
  expect(codes('(;GM[1];B[aa]C[cut\n(;GM[1];B[aa])')).toEqual(['bad-syntax', undefined]);
  expect(codes('(;B[aa]);W[bb])')).toEqual([undefined, 'bad-syntax']);
});

test('RU decides what is legal', () => {
  const suicide = (rules) => one(`(;SZ[9]RU[${rules}]AB[aa]AW[ab][bb][ca];B[ba])`);
  expect(['Japanese', 'NZ', 'Tromp Taylor'].map((rules) => suicide(rules).fault?.code)).toEqual([
    'suicide',
    undefined,
    undefined,
  ]);
  expect(suicide('Lunar').warnings).toMatchObject([{ code: 'bad-tag' }]);
});

test.each([
  ['(;SZ[9]HA[2];W[cg])', 'occupied'],
  ['(;SZ[9]HA[2];AB[aa][bb];W[cg])', undefined],
  ['(;SZ[9]HA[2];B[aa];B[bb];W[cg])', undefined],
  ['(;SZ[5]HA[12]AB[aa:cd];W[ee])', undefined],
])('the handicap of %s is placed once', (text, code) => {
  expect([one(text).fault?.code, one(text).warnings]).toEqual([code, []]);
});

test('play may go on after two passes, and a lost move is a warning', () => {
  const { details, warnings } = one('(;B[];W[];B[aa];B[bb])');
  expect([details.plies, warnings]).toMatchObject([4, [{ code: 'out-of-turn', column: 16 }]]);
});

test('brackets round every move are not levels of variations', () => {
  expect(one(`(;${'(;B[](;W[]'.repeat(500)}${')'.repeat(1001)}`).details.plies).toBe(1000);
});

test.each([
  ['AP[GNU Go:3.8]KM[375]AP[foxwq]', { komi: 7.5 }],
  ['AP[foxwq]KM[650]', { komi: 6.5 }],
  ['AP[foxwq]KM[50]', { komi: 0.5 }],
  ['AP[foxwq]KM[0]', { komi: 0 }],
  ['KM[750]', { komi: 7.5 }],
  ['KM[3.75]', { komi: 7.5 }],
  ['KM[50]', { komi: 50 }],
  ['', { komi: 0, rules: 'chinese' }],
  ['PC[IGS]', { rules: 'japanese' }],
  ['PC[IGS]RU[Chinese]', { rules: 'chinese' }],
  ['RU[Japanese Rules]', { rules: 'japanese' }],
  ['RU[AGA (area)]', { rules: 'aga' }],
  ['RU[chinese_ogs]', { rules: 'chinese-ogs' }],
  ['RU[koSIMPLEscoreTERRITORYtaxSEKIsui0]', { rules: 'japanese' }],
  ['SZ[13:7];B[mg]', { size: 13, rows: 7, plies: 1 }],
])('%s means %j', (properties, details) => {
  expect(one(`(;${properties})`)).toMatchObject({ details, warnings: [], fault: undefined });
});

test('an oblong board is written as it was read', () => {
  expect(one('(;SZ[13:7];B[mg])').format()).toContain('SZ[13:7]');
});

test.each([
  ['KM[0.5]RU[Chinese]RE[B+4.5]', [15, 10.5], []],
  ['RU[Chinese]RE[W+1.5]', [15, 16.5], []],
  ['KM[5.5]AW[ea]RE[B+0.5]', [10, 9.5], []],
  ['RE[W+30.5]', undefined, []],
  ['KM[0.5]RU[Chinese]RE[W+1.5]', [15, 10.5], ['result-contradicted']],
])('with %s the count is %j: a guess contradicts no result', async (tags, scores, codes) => {
  const record = one(`(;SZ[5]${tags}AB[ca:ce]AW[da:de];B[];W[]TB[aa:be])`);
  const study = await record.study();
  const { after } = study.stepAt(study.root.mainLine().at(-1));
  expect(study.rules.game.outcome(after)?.scores).toEqual(scores);
  expect(record.warnings.map(({ code }) => code)).toEqual(codes);
});

test('each game of a file has its own encoding', () => {
  const games = [
    bytes('(;CA[cp932]PB[\x83\x5c];B[aa])\n'),
    bytes('(;GM[1]CA[cp936]PB[\xba\xda];B[aa])'),
    Buffer.from('(;GM[1]PB[Zoë];B[aa])\n'),
    bytes('(;CA[cp949]PB[\xc8\xe6];B[aa])\n'),
    Buffer.from('(;CA[UTF-8]PB[Игрок];B[aa];W[aa])'),
  ];
  const records = read(Buffer.concat(games));
  expect(records.map(({ players }) => players[0])).toEqual(['ソ', '黑', 'Zoë', '흑', 'Игрок']);
  expect(records.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(records[4].fault).toMatchObject({ line: 4, column: 27 });
});

test('a very long game keeps its encoding throughout', () => {
  const game = `(;CA[Shift_JIS]${';C[\x83\x5c\x83\x5c]'.repeat(4000).replaceAll(';C[', `;C[${'\x83\x5c'.repeat(40)}`)})`;
  expect(one(bytes(game)).format().match(/ソ/g)).toHaveLength(4000 * 42);
});

test('labels and marks reach the study board', async () => {
  const study = await one('(;SZ[9]LB[aa:x\\:y]TR[bb]SQ[cc]MA[dd])').study();
  expect(study.rules.marksOf(study.root).map(({ shape, text }) => shape ?? text)).toEqual([
    'triangle',
    'square',
    'cross',
    'x:y',
  ]);
});

test.each([
  // The second byte of ソ is a backslash.
  [bytes('(;PB[\x83\x5c]CA[Shift_JIS];B[aa])'), 'ソ'],
  [bytes('(;CA[GB2312]PB[\xba\xda];B[aa])'), '黑'],
  [bytes('(;CA[ISO-8859-1]PB[\xc3\xa9];B[aa])'), 'Ã©'],
  [Buffer.from('\uFEFF(;CA[GB2312]PB[黑];B[aa])'), '黑'],
  [Buffer.from('\uFEFF(;CA[UTF16LE]PB[黑];B[aa])', 'utf16le'), '黑'],
  [Buffer.from('(;PB[黑];B[aa])'), '黑'],
])('the encoding of case %# is followed', (input, name) => {
  expect(one(input)).toMatchObject({
    players: [name, 'White'],
    warnings: [],
    details: { plies: 1 },
  });
  expect(one(Buffer.from(one(input).format())).players[0]).toBe(name);
});

test('an encoding that is guessed draws a warning, and an unknown one is refused', () => {
  const input = bytes('(;PB[\xba\xda\xba\xda];B[aa])');
  expect(one(input).warnings).toMatchObject([{ code: 'doubtful-encoding' }]);
  expect(one(input, { encoding: 'gbk' })).toMatchObject({
    players: ['黑黑', 'White'],
    warnings: [],
  });
  expect(() => read(bytes('(;CA[runes])'))).toThrow('no encoding called "runes"');
});

test('what is added on the study board is written', async () => {
  const study = (await one('(;SZ[9];B[ee];W[cc])').study())!;
  const [first] = study.root.children;
  expect(study.play(first!, 'E5')).toMatchObject({ code: 'occupied' });
  expect(study.play(first!, 'C7')).toBe(first!.children[0]);
  Object.assign(study.play(first!, 'G3'), {
    comment: 'Or [here]',
    glyphs: [5],
    arrows: [{ squares: [at(0, 0), at(1, 1)] }],
  });
  expect(study.format()).toContain('(;W[cc])\n(;W[gg]IT[]AR[aa:bb]C[Or [here\\]]))');
});

test('a match is written with its count, and read back to the same end', async () => {
  const { game, match, outcome } = matchOn(
    FINISHED,
    'pass, pass, play on, A1, pass, pass, accept, accept',
    { rules: 'japanese' },
  );
  const record = one(formatSgf(game, match, { players: ['A]', 'B'] }));
  expect(record).toMatchObject({
    players: ['A]', 'B'],
    result: 'W+5.5',
    warnings: [],
    details: { plies: 5 },
  });
  const study = (await record.study())!;
  expect(study.rules.game.outcome(study.stepAt(study.root.mainLine().at(-1)!).after)).toEqual(
    outcome(),
  );
});

test('analysis ends on the margin of a counted game', () => {
  const { game, match } = matchOn(FINISHED, 'pass, pass, accept, accept');
  const cwd = folderWith({ 'game.sgf': formatSgf(game, match, { players: ['A', 'B'] }) });
  const moves = gridwright(['analyze', 'game.sgf', '--json'], { cwd }).json();
  expect(moves.findLast(({ ply }) => ply === 2)).toMatchObject({
    move: 'pass',
    advantage: Math.round(-6.5),
  });
});

test('check and format know SGF by its content', () => {
  const cwd = folderWith({ 'games.txt': '(;SZ[9];B[aa];W[aa])\n(;SZ[9];B[aa];W[])' });
  const { status, json } = gridwright(['check', 'games.txt', '--json'], { cwd });
  expect([status, json()]).toMatchObject([
    1,
    [
      { game: 1, code: 'occupied', ply: 2, line: 1, column: 14 },
      { game: 2, ok: true, plies: 2 },
    ],
  ]);
  expect(gridwright(['format', 'examples/go.sgf']).stdout).toBe(
    readFileSync('examples/go.sgf', 'utf8'),
  );
});

test('a komi that binary cannot hold leaves no stray digits', () => {
  const { game, match, outcome } = matchOn('X. ..', 'pass, pass, accept, accept', { komi: 3.9 });
  expect(outcome().message).toBe('Black wins by 0.1 points, 4 to 3.9.');
  expect(formatSgf(game, match)).toContain('RE[B+0.1]');
});

test('a faulty game that is copied as written does not keep an encoding that it has lost', () => {
  const games = read(bytes('(;CA[Shift_JIS]PB[\x83\x5c];B[aa];W[aa])(;PB[\x83\x5c];B[aa])'));
  const written = Buffer.from(games.map((game) => game.format()).join('\n'));
  expect(read(written).map(({ players }) => players[0])).toEqual(['ソ', 'ソ']);
});

test('a bare bracket in a comment is explained', () => {
  expect(one('(;B[aa]C[Player A [3k] says hello])').fault.message).toContain('is written "\\]"');
});

test.each([undefined, 5, [5]])('%j is refused as input, with the right call', (input) => {
  expect(() => read(input)).toThrow('Write: ');
});
