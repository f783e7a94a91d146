import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { at, GameBoard, GamePiece } from '../../src/index.js';
  import { CheckerPiece } from '../../src/games/checkers/index.js';
  import { ScrabblePiece } from '../../src/games/scrabble/index.js';
  import { NotSquareError, type ScenarioError } from '../../src/games/eenvg/index.js';
  const checkerBoard = new GameBoard<CheckerPiece>(8, 8);
  const tileBoard = new GameBoard<ScrabblePiece>(15, 15);
  declare const error: ScenarioError;`;

/** The lines, of those given, that the compiler rejects. */
function rejected(lines: string[]) {
  const file = join(import.meta.dirname, 'snippet.ts');
  const options = { strict: true, noEmit: true, types: [], module: ts.ModuleKind.NodeNext };
  const host = ts.createCompilerHost(options);
  const source = [PRELUDE.replaceAll('\n', ''), ...lines].join('\n');
  host.readFile = (name) => (name === file ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  const snippet = program.getSourceFile(file)!;
  return program
    .getSemanticDiagnostics(snippet)
    .map(({ start }) => lines[snippet.getLineAndCharacterOfPosition(start!).line - 1]);
}

test('the compiler keeps a tile off a checker board, and narrows errors by code', () => {
  const right = [
    `checkerBoard.putPiece(new CheckerPiece('red'), at(0, 0));`,
    `tileBoard.putPiece(new ScrabblePiece('Q'), at(0, 0));`,
    `if (error.code === 'not-square') error satisfies NotSquareError;`,
  ];
  const wrong = [
    `checkerBoard.putPiece(new ScrabblePiece('Q'), at(0, 0));`,
    `tileBoard.putPiece(new CheckerPiece('red'), at(0, 0));`,
    `const anyBoard: GameBoard<GamePiece> = checkerBoard;`,
    `if (error.code === 'bad-target') error satisfies NotSquareError;`,
  ];
  expect(rejected([...right, ...wrong])).toEqual(wrong);
});
