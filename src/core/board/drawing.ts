/** From a board, its contents and some hands to a scene. */
import { GridwrightError } from '../error.js';
import type { Player } from '../game/rules.js';
import type { LoosePiece, Scene, SceneHand, ScenePiece, SceneSquare } from './scene.js';
import { areaName, EMPTY, HIDDEN, type Board, type Cell } from './shape.js';

/** One kind of piece. Contents and hands hold indexes into a game's list of these. */
export interface PieceKind extends LoosePiece {
  /** How a move from a hand writes it: `QS`. The default is its `type`. */
  readonly name?: string;
  /** Whose it is. The default is the player whose colour it has. */
  readonly player?: Player;
}

/** For each cell, `EMPTY`, a kind of piece, or a stack of them from the bottom up. */
export type Stacks = readonly (number | readonly number[])[];

/** Pieces off the board: a hand of cards, a pile or a reserve of men. */
export interface Hand extends Partial<Pick<SceneHand, 'kind' | 'title' | 'player'>> {
  /** Kinds of piece, or `HIDDEN`. The last of a pile is on top. */
  readonly pieces: readonly number[];
  /** The word that a click on it plays, such as `draw`. */
  readonly move?: string;
}

/** What a game adds to the scene that its board draws. */
export interface SceneExtras extends Pick<
  Scene,
  'caption' | 'shortCaption' | 'dice' | 'bottom' | 'pictures' | 'links'
> {
  /** Further pieces, which lie under the contents. A long one has a run of cells. */
  readonly pieces?: readonly (LoosePiece & { readonly cells: readonly Cell[] })[];
  /** Plain lines, each through its cells, beside those that are printed on the board. */
  readonly lines?: readonly (readonly Cell[])[];
  /** Changes to how a cell looks or is named. */
  readonly square?: (cell: Cell) => Partial<SceneSquare> | undefined;
  /** Cells to light up, such as the line that won. */
  readonly highlight?: readonly Cell[];
  /** A title for each of several boards. */
  readonly titles?: readonly string[];
  /** For each player's panel, a score and a few words. */
  readonly scores?: readonly number[];
  readonly notes?: readonly (string | undefined)[];
}

/** The parts of a game that never change: its board, its kinds of piece and its players. */
export interface Equipment {
  readonly board: Board;
  readonly kinds: readonly PieceKind[];
  readonly players: readonly string[];
  /** Each player's colour, if any piece has it. */
  readonly colors: readonly (string | undefined)[];
}

interface Part {
  readonly cells: readonly Cell[];
  readonly squares: readonly SceneSquare[];
}

const partsOfBoards = new WeakMap<Board, readonly Part[]>();
const placedPieces = new WeakMap<Equipment, ScenePiece[][]>();
const COLORS = ['black', 'white', 'red', 'blue', 'green', 'yellow', 'orange', 'purple'];

/** A single piece stands for one like it in each player's colour. */
export function equip(
  board: Board,
  players: readonly string[],
  pieces: PieceKind | readonly PieceKind[] = { type: 'stone', shape: 'stone' },
): Equipment {
  const named = players.map((name) => name.toLowerCase());
  const spare = COLORS.filter((color) => !named.includes(color));
  const usual = named.map((name) => (COLORS.includes(name) ? name : spare.shift()));
  const listed =
    'type' in pieces ? usual.map((color, player) => ({ color, player, ...pieces })) : pieces;
  const kinds = listed.map((kind) => {
    const player = named.indexOf(kind.color ?? '');
    return player < 0 ? kind : { player, ...kind };
  });
  const colors = players.map((_, player) => kinds.find((kind) => kind.player === player)?.color);
  return { board, kinds, players, colors };
}

/** The `area` of the positions in a game's hand number `index`. */
export function handName(index: number): string {
  return `hand-${index + 1}`;
}

export function drawBoard(
  equipment: Equipment,
  contents: Stacks,
  hands: readonly Hand[],
  viewer: Player = 0,
  extras: SceneExtras = {},
): Scene {
  const { board, players, colors } = equipment;
  const { pieces = [], square, highlight = [], lines, titles, scores, notes, ...rest } = extras;
  const placed = placedPiecesOf(equipment);
  const placeOf = (cell: Cell) => {
    const seat = board.plan.isSeated ? (cell + players.length - viewer) % players.length : cell;
    const { row, col } = board.position(seat);
    return { row, col };
  };

  const [main, ...others] = partsOf(board).map(({ cells: own, squares: plain }, index) => {
    const part = board.plan.parts[index];
    const isPlain = !square && highlight.length === 0 && !board.plan.isSeated;
    const squares = isPlain
      ? plain
      : own.map((cell, at): SceneSquare => {
          const lit = highlight.includes(cell) && ({ shade: 'good' } as const);
          const seat = board.plan.isSeated && {
            name: players[cell],
            label: players[cell]?.charAt(0),
          };
          return { ...plain[at], ...seat, ...square?.(cell), ...lit, ...placeOf(cell) };
        });
    const stacks = own.some((cell) => typeof contents[cell] === 'object') && { stacks: true };
    const added = lines
      ?.filter(([first]) => own.includes(first ?? -1))
      .map((line) => line.map(placeOf));
    const lined = added && { lines: [...(part?.lines ?? []), ...added] };
    const title = titles && { title: titles[index] };
    const drawn: ScenePiece[] = [];
    for (const { cells, ...piece } of pieces) {
      const [first = -1] = cells;
      const end = cells.length > 1 && { end: placeOf(cells.at(-1) ?? first) };
      if (own.includes(first)) drawn.push(Object.assign(piece, placeOf(first), end));
    }
    for (const cell of own) {
      const held = contents[cell];
      if (held === EMPTY) continue;
      const isAlone = typeof held === 'number' && held >= 0 && !board.plan.isSeated;
      if (isAlone)
        drawn.push(
          ((placed[held] ??= [])[cell] ??= { ...pieceOf(equipment, held), ...placeOf(cell) }),
        );
      else
        for (const piece of stackOf(equipment, held))
          drawn.push(Object.assign(piece, placeOf(cell)));
    }
    drawn.sort((a, b) => a.row - b.row || a.col - b.col);
    // Fields that follow a spread are slow to add, and a host draws two scenes for each move.
    return Object.assign({}, part, { ...stacks, ...lined, ...title }, { squares, pieces: drawn });
  });
  const areas = [
    ...others.map((part, index) => ({
      ...part,
      kind: 'board' as const,
      name: areaName(index + 1),
    })),
    ...hands.map((hand, index) => drawHand(equipment, hand, index)),
  ];
  const panels = players.map((name, player) => {
    return { name, color: colors[player], score: scores?.[player], note: notes?.[player] };
  });
  const first = main ?? { rows: 0, cols: 0, pieces: [] };
  return Object.assign(first, areas.length > 0 && { areas }, { panels }, rest);
}

/** Each kind of piece on each cell, made when it is first drawn. Scenes share these as they do squares. */
function placedPiecesOf(equipment: Equipment): ScenePiece[][] {
  const placed = placedPieces.get(equipment) ?? [];
  placedPieces.set(equipment, placed);
  return placed;
}

/** The cells and the plain squares of each part. Scenes share them, so a host sees at once that they are unchanged. */
function partsOf(board: Board): readonly Part[] {
  const parts =
    partsOfBoards.get(board) ??
    board.plan.parts.map((part, index) => {
      const cells = board.cells.filter((cell) => board.part(cell) === index);
      const squares = cells.map((cell, at) => {
        const { row, col } = board.position(cell);
        return { ...part.squares[at], row, col };
      });
      return { cells, squares };
    });
  partsOfBoards.set(board, parts);
  return parts;
}

function drawHand(equipment: Equipment, hand: Hand, index: number): SceneHand {
  const { kind = 'hand', player, pieces } = hand;
  const title =
    hand.title ?? (player === undefined ? kind : `${equipment.players[player]}'s ${kind}`);
  const drawn = pieces.map((piece) => pieceOf(equipment, piece));
  return { kind, name: handName(index), title, player, pieces: drawn };
}

/** Like pieces that lie on each other are one piece with a `count`. */
function stackOf(equipment: Equipment, held: Stacks[number] = EMPTY): LoosePiece[] {
  if (typeof held === 'number') return held === EMPTY ? [] : [pieceOf(equipment, held)];
  return held.flatMap((piece, start) => {
    if (held[start - 1] === piece) return [];
    const end = held.findIndex((other, at) => at > start && other !== piece);
    return { ...pieceOf(equipment, piece), count: (end < 0 ? held.length : end) - start };
  });
}

function pieceOf({ kinds }: Equipment, piece: number): LoosePiece {
  if (piece === HIDDEN) {
    const shape = kinds[0]?.shape;
    return { type: shape === 'card' || shape === 'tile' ? shape : 'piece', shape, faceDown: true };
  }
  const kind = kinds[piece];
  if (kind) {
    const { name: _name, player: _player, ...look } = kind;
    return look;
  }
  const message = `A cell or a hand holds ${piece}, but the pieces are numbered 0 to ${kinds.length - 1}. A free cell holds EMPTY.`;
  throw new GridwrightError('broken-game', message);
}
