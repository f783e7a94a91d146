/** Moves as text. We write Standard Algebraic Notation, and also read coordinates such as `e2e4`. */
import { capitalise, isRefusal, listOf, quote, refuse, type Refusal } from '../../index.js';
import {
  BISHOP,
  castlingOf,
  castlingMove,
  castlingsOf,
  castlingWith,
  cornerOf,
  isStandard,
  KING,
  rankFor,
  ROOK,
  colOf,
  fromOf,
  kindOn,
  moveOf,
  PAWN,
  pieceOn,
  play,
  positionOf,
  promotionOf,
  rowOf,
  squaresOf,
  targetOf,
  toOf,
  type Board,
  type Move,
  type Square,
} from './board.js';
import { canMove, isInCheck, movesTo } from './generator.js';
import { kindLettered, kindName, letterOf, nameOf, sideName, squareNamed } from './names.js';
import { whyIllegal, whyNotCastle } from './referee.js';

export const NOTATION_HELP =
  'Write a move as e4, Nf3, exd5, O-O or e8=Q, or give both squares, as in g1f3.';
const MOVE = /^([KQRBNPkqrn])?([a-h]?[1-8]?)([-x:]?)([a-h][1-8])[=(/]?([KQRBNPkqrbnp])?\)?[+#]?$/;
const CASTLE = /^[O0]-?[O0](-?[O0])?$/i;
const ORNAMENTS = /(?:[+#!?]{0,4} ?e\.?p\.?)?[+#!?]{0,6}$/;
const LONGEST = 24;
/** Among pieces that cannot make a move, the one whose refusal comes last here came nearest. */
const NEAR_MISSES = ['out-of-reach', 'blocked', 'own-piece', 'nothing-to-take'];
const NUMBERS = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight'];

/** What a player has said of a move. `origin` is a file, a rank, both or neither. */
interface Wish {
  readonly kind: number;
  readonly origin: string;
  readonly to: Square;
  readonly promotion: number;
}

/** An archive repeats the same few thousand moves. */
const knownWishes = new Map<string, Wish>();
const MOST_REMEMBERED = 20_000;

export function formatSan(board: Board, move: Move): string {
  const after = play(board, move);
  const check = !isInCheck(after) ? '' : canMove(after) ? '+' : '#';
  const castling = castlingOf(board, move);
  if (castling) return (castling.wing === 'kingside' ? 'O-O' : 'O-O-O') + check;
  const [from, kind] = [fromOf(move), kindOn(board, fromOf(move))];
  const takes = pieceOn(board, targetOf(board, move)) ? 'x' : '';
  const mover =
    kind === PAWN ? takes && nameOf(from).charAt(0) : letterOf(kind) + originOf(board, move);
  const promotion = promotionOf(move) ? `=${letterOf(promotionOf(move))}` : '';
  return mover + takes + nameOf(toOf(move)) + promotion + check;
}

/** As little of the first square as tells a move from those of the other pieces of its kind. */
function originOf(board: Board, move: Move): string {
  const from = fromOf(move);
  const name = nameOf(from);
  const origins = ['', name.charAt(0), name.charAt(1)];
  const wish = { kind: kindOn(board, from), origin: '', to: toOf(move), promotion: 0 };
  const rivals = movesFitting(board, wish).filter((other) => other !== move);
  return origins.find((origin) => !rivals.some((other) => isFrom(fromOf(other), origin))) ?? name;
}

const isFrom = (square: Square, origin: string) => origin === '' || nameOf(square).includes(origin);

function movesFitting(board: Board, { kind, origin, to, promotion }: Wish): Move[] {
  const moves = movesTo(board, kind, to);
  const fits = (move: Move) =>
    isFrom(fromOf(move), origin) && (promotion === 0 || promotionOf(move) === promotion);
  return moves.every(fits) ? moves : moves.filter(fits);
}

/** The legal move that a text stands for. It need not be right about captures and checks. */
export function parseSan(board: Board, text: string): Move | Refusal {
  const wish = knownWishes.get(text) ?? wishIn(text);
  if (!wish) return parseCastling(board, plain(text)) ?? unreadable(text);
  const { kind, origin, to, promotion } = wish;
  if (kind === 0) return moveBetween(board, squareNamed(origin), to, promotion);
  const move = resolve(board, wish);
  // In a record, "Kg1" from e1 is likelier a slip for another move than a way to castle.
  if (kind !== KING || isRefusal(move) || origin.length === 2 || !castlingOf(board, move))
    return move;
  const message = `The king cannot step to ${nameOf(to)}. To castle, write ${formatSan(board, move)}.`;
  return refuse('out-of-reach', message, [fromOf(move), to].map(positionOf));
}

/** Its `kind` is 0 where the text gives only two squares. */
function wishIn(text: string): Wish | undefined {
  const [, letter, origin = '', sign, target, promoted] =
    MOVE.exec(text) ?? MOVE.exec(plain(text)) ?? [];
  if (target === undefined) return undefined;
  const kind = !letter && origin.length === 2 ? 0 : kindLettered(letter ?? 'P');
  const isPush = kind === PAWN && origin === '' && sign !== 'x';
  const [to, promotion] = [squareNamed(target), kindLettered(promoted)];
  const wish = { kind, origin: isPush ? target.charAt(0) : origin, to, promotion };
  if (knownWishes.size < MOST_REMEMBERED) knownWishes.set(text, wish);
  return wish;
}

/** Without marks and figurines, and with the dashes and capitals that a phone puts in undone. */
function plain(text: string): string {
  if (text.length > LONGEST) return '';
  return text
    .trim()
    .replace(ORNAMENTS, '')
    .replace(/[\u2010-\u2014\u2212]|(?<=\d) (?=[a-h])/g, '-')
    .replace(/[X×]/, 'x')
    .replace(/[AC-H]|B(?=\d(?![x:]?[a-h]))/g, (file) => file.toLowerCase())
    .replace(/[♔-♟]/g, (figure) => 'KQRBNP'.charAt((figure.charCodeAt(0) - 0x2654) % 6));
}

function parseCastling(board: Board, text: string): Move | Refusal | undefined {
  const match = CASTLE.exec(text);
  const wing = match?.[1] ? 'queenside' : 'kingside';
  if (!match) return undefined;
  const corner = cornerOf(board.turn);
  const way =
    castlingsOf(board, board.turn).find((one) => one.wing === wing) ??
    castlingWith(corner + 4, wing === 'kingside' ? corner + 7 : corner);
  return whyNotCastle(board, way) ?? castlingMove(way.king, way.rook);
}

function unreadable(text: string): Refusal {
  const [, square] = /^[KQRBN]?[a-h]?[1-8]?[-x]?([a-z]\d\d?)[+#]?$/.exec(text) ?? [];
  return square === undefined
    ? refuse('bad-notation', `${quote(text)} is not a move. ${NOTATION_HELP}`)
    : refuse('off-board', `There is no square ${square}: the board runs from a1 to h8.`);
}

export function moveBetween(board: Board, from: Square, to: Square, promotion = 0): Move | Refusal {
  const move = (!promotion && castlingMeant(board, from, to)) || moveOf(from, to, promotion);
  const refusal = whyIllegal(board, move);
  if (refusal?.code !== 'bad-promotion') return refusal ?? move;
  return promotion ? refusal : resolve(board, { kind: PAWN, origin: nameOf(from), to, promotion });
}

/** Castling may be given from the king to its rook, or to where the king ends if that is no step. */
function castlingMeant(board: Board, from: Square, to: Square): Move | undefined {
  if (pieceOn(board, from) !== board.turn + KING || rankFor(board.turn, from) !== 1)
    return undefined;
  const isOntoRook = rowOf(to) === rowOf(from) && pieceOn(board, to) === board.turn + ROOK;
  if (isOntoRook && isStandard(from, to)) return castlingMove(from, to);
  const way = castlingsOf(board, board.turn).find(({ kingTo }) => kingTo === to);
  return way && Math.abs(to - from) > 1 ? castlingMove(from, way.rook) : undefined;
}

function resolve(board: Board, wish: Wish): Move | Refusal {
  const moves = movesFitting(board, wish);
  const [move] = moves;
  if (move === undefined) return whyNone(board, wish);
  if (moves.length === 1) return move;
  const choices = moves.map((one) => ({ text: formatSan(board, one), label: labelOf(board, one) }));
  const movers = [...new Set(moves.map(fromOf))];
  const problem =
    movers.length > 1
      ? `${NUMBERS[movers.length - 2]} ${kindName(wish.kind)}s can reach ${nameOf(wish.to)}`
      : `The pawn must be promoted on ${nameOf(wish.to)}`;
  const message = `${problem}: write ${listOf(choices.map(({ text }) => text).toSorted(), 'or')}.`;
  return { ...refuse('ambiguous-move', message, [...movers, wish.to].map(positionOf)), choices };
}

/** The refusal of the piece that was most likely meant. */
function whyNone(board: Board, { kind, origin, to, promotion }: Wish): Refusal {
  const distance = (from: Square) => Math.hypot(rowOf(from) - rowOf(to), colOf(from) - colOf(to));
  const rank = ({ code }: Refusal) => NEAR_MISSES.toReversed().indexOf(code);
  const movers = squaresOf(board, board.turn + kind).filter((from) => isFrom(from, origin));
  const [nearest] = movers
    .toSorted((first, second) => distance(first) - distance(second))
    .flatMap((from) => whyIllegal(board, moveOf(from, to, promotion)) ?? [])
    .toSorted((first, second) => rank(first) - rank(second));
  const place =
    origin.length === 2 ? origin : /\d/.test(origin) ? `rank ${origin}` : `the ${origin}-file`;
  const missing = `${sideName(board.turn)} has no ${kindName(kind)}${origin && ` on ${place}`}.`;
  const refusal = nearest ?? refuse('no-such-piece', missing, [positionOf(to)]);
  const meansBishop =
    kind === PAWN &&
    origin === 'b' &&
    movesFitting(board, { kind: BISHOP, origin: '', to, promotion }).length > 0;
  if (!meansBishop) return refusal;
  return { ...refusal, message: `${refusal.message} A bishop takes a capital B.` };
}

/** A move in a chooser: the piece that it promotes to, or else its notation. */
export function labelOf(board: Board, move: Move): string {
  return capitalise(kindName(promotionOf(move))) || formatSan(board, move);
}
