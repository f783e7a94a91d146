/** Portable Game Notation: what is chess's own in it. The rest is shared with draughts. */
import {
  GridwrightError,
  quote,
  refuse,
  refuseAsOver,
  type Match,
  type Refusal,
  type TextInput,
  type TextOptions,
} from '../../index.js';
import {
  portableFormat,
  type MoveNode,
  type Played,
  type RecordedGame,
} from '../../records/index.js';
import { isChess960, passTurn, SIZE } from './board.js';
import { formatFen, parseFen, START } from './fen.js';
import { chess, unpack, type ChessMove } from './game.js';
import { canMove, enPassantOf, isInCheck } from './generator.js';
import { parseSan } from './san.js';
import { outcomeOf, playerOf, stateAfter, type ChessState } from './state.js';

const STANDARD = /^(?:standard|normal|chess|classical|from ?position|\??)$/i;
const CHESS960 =
  /^(?:(?:chess)?[ -]?960|fischer+[ -]?(?:r?andom)?(?: chess)?|frc|freestyle(?: chess)?)$/i;
const NULL_MOVE = /^(?:--|Z0)$/;
const DASH = String.raw`[-\u2010-\u2014\u2212]`;
const HALF = '(?:1/2|½)';
const CASTLING = `O-?O(?:-?O)?|[O0]${DASH}[O0](?:${DASH}[O0])?`;
const STEP = String.raw`[KQRBNP♔-♟]?[a-h]?[1-8]?(?:[x×:]|${DASH})?[a-h][1-8](?:[=/]?[QRBN♕-♞]|\([QRBN]\))?`;
// A plus that runs on into "+-" or "+=" is a verdict, and not a check.
const SUFFIX = String.raw`(?:\+{0,2} ?e\.?p\.?)?(?:\+(?![-=]|/-)){0,2}#?(?![\w@]|=\w)`;
const USUAL = chess({ draws: 'forced' });

export const pgnFormat = portableFormat<ChessState, ChessMove>({
  name: 'PGN',
  move: new RegExp(`(?:${STEP}|${CASTLING}|--|Z0)${SUFFIX}`),
  garbledMove: /[a-z]{1,3}[-@]?\d[^\s(){}[\]]*/,
  score: new RegExp(
    `(?:1 ?(?:${DASH}|:) ?0|0 ?(?:${DASH}|:) ?1|${HALF}(?: ?${DASH} ?${HALF})?)(?!\\d)`,
  ),
  ignored: /<br ?\/?>/,
  // prettier-ignore
  symbols: {
    '□': 7, '=': 10, '∞': 13, '+=': 14, '⩲': 14, '=+': 15, '⩱': 15, '+/-': 16, '±': 16,
    '-/+': 17, '∓': 17, '+-': 18, '-+': 19, N: 146,
  },
  isStrict: true,
  size: SIZE,
  telltale:
    /\d\.\s?(?:[KQRBN♔-♞][a-h1-8]{0,2}[-x]?[a-h][1-8]|O-O|[a-h][1-8](?!\w|\s?[-x:–]))|\b([a-h])(?:2-?\1[34]|7-?\1[56])\b|^\[(?:ECO|FEN "\w+\/)/,

  rulesOf({ Variant = '', FEN = '', SetUp = '' }) {
    const variant = CHESS960.test(Variant.trim()) ? 'chess960' : 'standard';
    if (variant === 'standard' && !STANDARD.test(Variant.trim())) {
      const message = `The variant ${quote(Variant)} is not supported.`;
      throw new GridwrightError('unsupported-variant', message);
    }
    const warnings: { code: string; message: string }[] = [];
    // With [SetUp "0"] the game has the usual start, and a FEN is left over from something else.
    const fen = SetUp.trim() === '0' && variant === 'standard' ? '' : FEN.trim();
    if (fen)
      parseFen(fen, {
        variant,
        warn: (message) => warnings.push({ code: 'stale-castling', message }),
      });
    // Players need not claim a draw, so a record goes on past one.
    const game = fen ? chess({ position: fen, variant, draws: 'forced' }) : USUAL;
    const start = game.start();
    return {
      game,
      start,
      numbering: 'pairs',
      firstNumber: start.moveNumber,
      play,
      position,
      warnings,
    };
  },
  tagsOf: (start): Record<string, string> => ({
    ...(isChess960(start.board) && { Variant: 'Chess960' }),
    ...(formatFen(start) !== START && { SetUp: '1', FEN: formatFen(start) }),
  }),
  numberOf: (state) => state.moveNumber,
});

function position({ board }: ChessState): number[] {
  return [...board.sets, board.turn, board.rights, enPassantOf(board)];
}

type Verdict = Played<ChessState, ChessMove> | Refusal;

/** Only mate and stalemate stop a record: older games went on past draws that are now forced. */
function play(state: ChessState, node: MoveNode): Verdict | undefined {
  const { board } = state;
  const { move: text } = node;
  if (text === undefined) return undefined;
  const move = parseSan(board, text);
  if (typeof move === 'number') return { move: unpack(move), after: stateAfter(state, move) };
  if (NULL_MOVE.test(text)) return pass(state, node);
  const outcome = canMove(board) ? undefined : outcomeOf(state, 'forced');
  return outcome ? refuseAsOver(outcome) : move;
}

/** An annotator may pass the turn to show a threat. A player may not. */
function pass({ board, halfmoves, moveNumber }: ChessState, node: MoveNode): Verdict {
  if (!isInVariation(node) || isInCheck(board)) {
    const message = `${node.move} passes the turn, which is allowed only in a variation, and never in check.`;
    return refuse('null-move', message);
  }
  const player = playerOf(board.turn);
  const after = { board: passTurn(board), halfmoves, moveNumber: moveNumber + player };
  return { after, player, text: '--' };
}

function isInVariation(start: MoveNode): boolean {
  for (let node = start; node.parent; node = node.parent) {
    // An earlier pass was allowed, so the search need go no further.
    if (node.parent.children[0] !== node || NULL_MOVE.test(node.parent.move ?? '')) return true;
  }
  return false;
}

/**
 * Reads and replays each game of a PGN text as it arrives. A bad game has a `fault`, and reading
 * goes on. Only binary input and input past a limit throw.
 */
export function readPgn(input: TextInput, options?: TextOptions): Generator<RecordedGame> {
  return pgnFormat.read(input, options);
}

/** Writes a match as PGN, dated today unless `tags` has a `Date`. */
export function formatPgn(
  match: Match<ChessState, ChessMove>,
  tags?: Readonly<Record<string, string>>,
): string {
  return pgnFormat.format(match, tags);
}
